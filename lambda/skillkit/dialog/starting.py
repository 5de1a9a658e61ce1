"""What starting any game involves: leaving the last one, and claiming the day's try."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar

from skillkit.commands import Command, Level
from skillkit.dialog.asides import confirmation, decline
from skillkit.dialog.phase import Action, Game, Phase
from skillkit.dialog.turn import Turn
from skillkit.speech import phrase

T = TypeVar("T", bound=Turn[Any])
C = TypeVar("C")


def leaves_the_game(action: Callable[[T, C], None]) -> Callable[[T, C], None]:
    """For an action that starts something new: asks first if that would lose anything."""

    @wraps(action)
    def asking_first(turn: T, command: C) -> None:
        question = _what_is_at_stake(turn)
        if question is None or turn.confirms(question, command):
            if question == "abandon_daily":
                forfeit_try(turn)
            turn.state.signing = None
            action(turn, command)

    return asking_first


def _what_is_at_stake(turn: Turn[Any]) -> str | None:
    if turn.state.signing:
        return "abandon_score"
    if turn.playing and turn.game.day and turn.game.ranked:
        return "abandon_daily"
    return "abandon" if turn.playing and turn.game.moves_made else None


def carry_on(turn: Turn[Any], _: Command) -> None:
    turn.drop_aside()
    if turn.playing:
        turn.dialog.remind(turn)
    else:
        turn.say("okay" if turn.state.signing else "nothing_to_resume")


def new_game(turn: Turn[Any], _: Command) -> None:
    turn.state.game = None
    turn.dialog.enter(turn)


def begin(turn: Turn[Any], game: Game, phase: str) -> None:
    turn.game = game
    turn.go(phase)
    turn.events.append("started")


def level_to_play(turn: Turn[Any], wanted: Level, highest_won: int, levels: int) -> int:
    """Announce and return the level asked for, or the next one if that is out of reach."""
    next_level = min(highest_won + 1, levels)
    level = next_level if wanted.number is None else wanted.number
    if not 1 <= level <= next_level:
        why = "out_of_reach" if turn.state.profile_locked else "locked"
        turn.say(f"level.{why}" if 1 <= level <= levels else "level.unknown", levels=levels)
        level = next_level
    turn.say("level.name", level=level)
    return level


def unless_under_way(start_daily: Action) -> Action:
    """Asking for today's challenge in the middle of it must not cost the ranked try."""

    def begin_or_carry_on(turn: Turn[Any], command: Command) -> None:
        is_under_way = turn.playing and turn.game.day == turn.today
        (carry_on if is_under_way else start_daily)(turn, command)

    return begin_or_carry_on


def claim_try(turn: Turn[Any]) -> bool:
    """Claim today's ranked try for the game that starts now, and say whether it got it."""
    game_id = turn.occasion.request
    is_stored = turn.memory.change_profile(lambda profile: profile.claiming(turn.today, game_id))
    if turn.state.profile_locked:
        turn.say("daily.out_of_reach")
        return False
    ranked = turn.profile.tries[turn.today] == game_id
    turn.say("daily.ranked" if ranked else "daily.tried")
    if ranked and not is_stored:
        turn.state.unclaimed_day = turn.today
    return ranked


def claim_again(turn: Turn[Any]) -> None:
    """Make good a claim that storage missed, so that a fault gives no second ranked try."""
    day = turn.state.unclaimed_day
    holder = turn.profile.tries.get(day, "")
    if turn.memory.change_profile(lambda profile: profile.claiming(day, holder)):
        turn.state.unclaimed_day = ""


def forfeit_try(turn: Turn[Any]) -> None:
    """Once a daily try is helped or abandoned, no other device may finish it as ranked."""
    day, state = turn.game.day, turn.state
    # A score that has been earned, and is only waiting to be posted, keeps its try.
    is_earned = any(
        result and result.day == day and result.table for result in (state.signing, *state.owed)
    )
    if day and not is_earned and turn.profile.tries.get(day) != "":
        turn.memory.change_profile(lambda profile: profile.forfeiting(day))


def accepts_unranking(turn: Turn[Any], aside: str, command: Command) -> bool:
    """Help costs a ranked game its ranking, so it is given only once the player has agreed."""
    if not turn.game.ranked:
        return True
    if not turn.confirms(aside, command):
        return False
    turn.game = replace(turn.game, ranked=False)
    forfeit_try(turn)
    return True


def _which_challenge(turn: Turn[Any]) -> dict[str, object]:
    is_old = turn.playing and turn.game.day != turn.today
    return {"challenge": phrase("daily.earlier" if is_old else "daily.todays")}


def _abandoning(name: str) -> Phase:
    """A player who stays may have just arrived, so they hear where the game stands."""
    phase = confirmation(name, _which_challenge)
    takes = {kind: carry_on if act is decline else act for kind, act in phase.takes.items()}
    return phase._replace(takes=takes)


PHASES = tuple(map(_abandoning, ("abandon", "abandon_daily", "abandon_score")))
