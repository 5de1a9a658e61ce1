"""What to offer next."""

from datetime import timedelta

from skillkit.commands import Ask, Level
from skillkit.dialog.phase import Blanks
from skillkit.dialog.phases import (
    OFFER_DAILY,
    OFFER_LEVEL,
    OFFER_PUZZLE,
    RESUME,
    AnyTurn,
)


def next_level(turn: AnyTurn) -> int:
    return min(turn.profile.levels_won + 1, turn.dialog.levels)


def suggest(turn: AnyTurn) -> None:
    """Offer one good thing to play next."""
    dialog, profile = turn.dialog, turn.profile
    is_ready = dialog.is_ready_for_daily(profile) and not turn.is_guest
    if turn.player.unfinished():
        turn.ask(RESUME, Ask.CARRY_ON)
    elif is_ready and not _has_tried_today(turn):
        turn.ask(OFFER_DAILY, Ask.DAILY)
    elif profile.levels_won < dialog.levels:
        turn.ask(OFFER_LEVEL, Level(next_level(turn)))
    else:
        dialog.suggest_more(turn)
        if not turn.aside:
            suggest_puzzle(turn)


def suggest_puzzle(turn: AnyTurn) -> None:
    turn.ask(OFFER_PUZZLE, Ask.NEXT_PUZZLE)


def _has_tried_today(turn: AnyTurn) -> bool:
    """With no try on any date that it could be, there is no need to ask Amazon for the zone."""
    days = (turn.utc_day + timedelta(ahead) for ahead in (-1, 0, 1))
    tried = [day for day in days if turn.profile.try_on(str(day))]
    return bool(tried) and turn.today in tried


def suggest_after_level(turn: AnyTurn, level: int) -> None:
    if level < turn.dialog.levels:
        turn.ask(OFFER_LEVEL, Level(level + 1))
    else:
        turn.say("level.all_won")
        suggest(turn)


@OFFER_LEVEL.fills
def _level_offered(turn: AnyTurn, level: Level) -> Blanks:
    return {"level": level.number}
