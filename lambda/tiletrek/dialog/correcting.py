""" "No, I said...": which move, setting or guess that replaces."""

from skillkit import (
    Command,
    Correction,
    Listen,
    Listing,
    Move,
    Number,
    Phrase,
    Place,
    Run,
    carry_out,
    correct_move,
    in_words,
    phrase,
)
from tiletrek.commands import SetUp
from tiletrek.dialog.set_up import change_settings
from tiletrek.engine import LENGTHS, SIZES
from tiletrek.game import Stage
from tiletrek.phases import ANYWHERE, TrekTurn
from tiletrek.phrases import grid


@ANYWHERE.on(Correction)
def _correct(turn: TrekTurn, correction: Correction) -> None:
    meant, played, game = correction.command, turn.talk.played, turn.current
    if isinstance(meant, Run) and meant.steps == 1:
        meant = Move(meant.direction)
    if isinstance(played, SetUp) and isinstance(meant, SetUp | Number):
        change_settings(turn, _setting(played, meant))
    elif isinstance(meant, Move) and game and game.stage is Stage.TREKKING:
        correct_move(turn, meant)
    elif isinstance(played, Number) and _is_the_guess_before(turn, meant):
        turn.say("heard.guess_stands", number=played.value)
    else:
        carry_out(turn, meant)


def _setting(played: SetUp, meant: SetUp | Number) -> SetUp:
    """A bare number replaces the last one said, unless it can only be the other."""
    if isinstance(meant, SetUp):
        return meant
    if played.length is None:
        is_size = meant.value not in LENGTHS or meant.value in SIZES
    else:
        is_size = played.size is not None and meant.value < LENGTHS.start
    return SetUp(size=meant.value) if is_size else SetUp(length=meant.value)


def _is_the_guess_before(turn: TrekTurn, meant: Command) -> bool:
    if turn.phase.listens is Listen.SCORE and isinstance(meant, Number):
        # Straight after the tile, a number that could be one is no try at the score.
        is_next = turn.talk.heard == turn.talk.played and not turn.aside
        return is_next and meant.value in turn.game.trek.grid.tiles
    return isinstance(meant, Number | Place)


@in_words.register
def _settings_in_words(settings: SetUp) -> Phrase | None:
    parts = [grid(settings.size)] if settings.size else []
    parts += [phrase("screen.length", length=settings.length)] if settings.length else []
    return phrase("heard.words", words=Listing(parts, "comma")) if parts else None
