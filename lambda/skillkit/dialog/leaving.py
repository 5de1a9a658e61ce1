"""Leaving a game for a new one, and going back to a saved one."""

from skillkit import ranking
from skillkit.commands import Ask, Command
from skillkit.dialog.phase import Blanks
from skillkit.dialog.phases import (
    ABANDON,
    ABANDON_DAILY,
    ABANDON_SCORE,
    RESUME,
    AnyTurn,
)
from skillkit.dialog.signing import sign
from skillkit.game import Game
from skillkit.save import is_daily
from skillkit.speech import phrase

_STAYING = Ask.NO, Ask.SKIP, Ask.CANCEL, Ask.CARRY_ON, Ask.MISHEARD


def may_leave(turn: AnyTurn, command: Command, daily: bool = False) -> bool:
    """For a command that starts something new: asks first if that would lose anything.

    The daily challenge has a place of its own, so it neither ends another game nor is ended by one.
    """
    memory = turn.memory
    if turn.talk.signing:
        if not turn.confirms(ABANDON_SCORE, command):
            return False
        sign(turn, "")
        turn.dialog.enter(turn)
    old = memory.save.unfinished(daily)
    if old and ranking.is_untouched(old):
        memory.save = ranking.handed_back(memory.save, old)
    elif old:
        question = ABANDON_DAILY if is_daily(old) and not old.unranked else ABANDON
        is_at_stake = question is ABANDON_DAILY or old.moves_made or old.players > 1
        if is_at_stake and not turn.confirms(question, command):
            turn.talk.at_stake = old.id
            return False
        turn.dialog.on_leaving(turn, old)
        memory.save = memory.save.without_game(old.id)
    if turn.playing:
        turn.say("kept.other" if daily else "kept.daily")
    return True


def _at_stake(turn: AnyTurn) -> Game | None:
    return turn.memory.save.game(turn.talk.at_stake)


@ABANDON.fills
def _which_game(turn: AnyTurn, _: Command) -> Blanks:
    if (game := _at_stake(turn)) and game.players > 1:
        return {"game": phrase("kept.match")}
    is_other = turn.playing and turn.game != game
    return {"game": phrase("kept.other_game" if is_other else "kept.this_game")}


@ABANDON_DAILY.fills
def _which_challenge(turn: AnyTurn, _: Command) -> Blanks:
    is_other = (game := _at_stake(turn)) and game.day != str(turn.today)
    return {"challenge": phrase("daily.another" if is_other else "daily.todays")}


# A player who stays may have just arrived, so they hear where the game stands.
@ABANDON.on(*_STAYING)
@ABANDON_DAILY.on(*_STAYING)
def _stay(turn: AnyTurn) -> None:
    game = _at_stake(turn)
    if game and turn.playing and turn.game != game:
        turn.say("kept.daily" if is_daily(game) else "kept.other")
        game = turn.game
    resume(turn, game)


def carry_on(turn: AnyTurn) -> None:
    resume(turn, waiting(turn))


def waiting(turn: AnyTurn) -> Game | None:
    return turn.game if turn.playing else turn.memory.save.unfinished()


def resume(turn: AnyTurn, game: Game | None) -> None:
    turn.drop_aside()
    if turn.talk.signing or not (game and game.in_progress):
        turn.say("okay" if turn.talk.signing else "nothing_to_resume")
        return
    # Its one try is too dear to be played in the belief that it is another game.
    if is_daily(game) and (game != turn.memory.game or turn.agreed is RESUME):
        turn.say("daily.resumed")
    if game != turn.memory.game:
        turn.talk.played = turn.talk.moves_before = None
    turn.memory.turn_to(game)
    turn.dialog.enter(turn)
    turn.dialog.remind(turn)
