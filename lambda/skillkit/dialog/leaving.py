"""Leaving a game for a new one, and going back to a saved one."""

from dataclasses import replace

from skillkit import ranking
from skillkit.commands import Ask, Command
from skillkit.dialog.names import name_the_player
from skillkit.dialog.phase import Blanks, Needs
from skillkit.dialog.phases import (
    ABANDON,
    ABANDON_DAILY,
    ABANDON_SCORE,
    EVERYWHERE,
    RESUME,
    RESUME_MATCH,
    AnyTurn,
)
from skillkit.dialog.routing import decline
from skillkit.dialog.signing import sign
from skillkit.game import Game
from skillkit.player import is_daily
from skillkit.speech import phrase

_STAYING = Ask.NO, Ask.SKIP, Ask.CANCEL, Ask.CARRY_ON, Ask.MISHEARD


def may_leave(turn: AnyTurn, command: Command, daily: bool = False) -> bool:
    """For a command that starts a player's own game: asks first if that would lose anything.

    The daily challenge has a place of its own, so it neither ends another game nor is ended by one.
    """
    match = turn.game if turn.is_in_a_match and not daily else None
    return may_end(turn, command, match, turn.player.unfinished(daily))


def may_end(turn: AnyTurn, command: Command, *games: Game | None) -> bool:
    """True once those games are dropped, and any score that awaits initials is posted."""
    if turn.talk.signing:
        if not turn.confirms(ABANDON_SCORE, command):
            return False
        sign(turn, "")
        turn.dialog.enter(turn)
    for old in filter(None, games):
        question = ABANDON_DAILY if is_daily(old) and not old.unranked else ABANDON
        is_at_stake = question is ABANDON_DAILY or old.moves_made or old.players > 1
        # A yes is for the game that she asked about, and for no other.
        is_agreed = turn.agreed is question and turn.talk.at_stake == old.id
        if is_at_stake and not (is_agreed or ranking.is_untouched(old)):
            if turn.phase.needs is Needs.GAME and not turn.playing:
                turn.dialog.enter(turn)
            turn.ask(question, command)
            turn.talk.at_stake = old.id
            return False
        turn.dialog.on_leaving(turn, old)
        turn.drop(old)
    if turn.playing:
        tell_kept(turn, turn.game)
    return True


def tell_kept(turn: AnyTurn, game: Game) -> None:
    if game.players > 1:
        turn.say("kept.match_waits")
    else:
        turn.say("kept.daily" if is_daily(game) else "kept.other")


@ABANDON.fills
def _which_game(turn: AnyTurn, _: Command) -> Blanks:
    if (game := turn.saved(turn.talk.at_stake)) and game.players > 1:
        return {"game": phrase("kept.match")}
    is_other = turn.playing and turn.game != game
    return {"game": phrase("kept.other_game" if is_other else "kept.this_game")}


@ABANDON_DAILY.fills
def _which_challenge(turn: AnyTurn, _: Command) -> Blanks:
    is_other = (game := turn.saved(turn.talk.at_stake)) and game.day != str(turn.today)
    return {"challenge": phrase("daily.another" if is_other else "daily.todays")}


# A player who stays may have just arrived, so they hear where the game stands.
@ABANDON.on(*_STAYING)
@ABANDON_DAILY.on(*_STAYING)
def _stay(turn: AnyTurn) -> None:
    game = turn.saved(turn.talk.at_stake)
    if game and turn.playing and turn.game != game:
        tell_kept(turn, game)
        game = turn.game
    resume(turn, game)


@EVERYWHERE.on(Ask.CARRY_ON)
def carry_on(turn: AnyTurn) -> None:
    resume(turn, waiting(turn) or turn.household.unfinished_match)


@EVERYWHERE.on(Ask.RESUME_MATCH)
def _resume_the_match(turn: AnyTurn) -> None:
    resume(turn, turn.household.unfinished_match or waiting(turn))


@RESUME_MATCH.on(Ask.NO, Ask.SKIP)
def _pass_over_the_match(turn: AnyTurn) -> None:
    decline(turn)
    if match := turn.household.unfinished_match:
        turn.player = replace(turn.player, declined_match=match.id)
    if own := turn.player.unfinished():
        turn.turn_to(own)
        turn.dialog.enter(turn)
        turn.ask(RESUME, Ask.CARRY_ON)


@EVERYWHERE.on(Ask.OTHER_GAME)
def _resume_the_other(turn: AnyTurn) -> None:
    resume(turn, next(iter(other_games(turn)), None) or waiting(turn))


def other_games(turn: AnyTurn) -> list[Game]:
    """Those in progress, besides the conversation's own."""
    games = (*turn.player.games, *turn.household.matches)
    return [game for game in games if game.in_progress and game != turn.current]


def waiting(turn: AnyTurn) -> Game | None:
    return turn.game if turn.playing else turn.player.unfinished()


def resume(turn: AnyTurn, game: Game | None) -> None:
    turn.drop_aside()
    if turn.talk.signing or not (game and game.in_progress):
        turn.say("okay" if turn.talk.signing else "nothing_to_resume")
        return
    # Its one try is too dear to be played in the belief that it is another game, or another's.
    if is_daily(game) and (game != turn.current or turn.agreed is RESUME):
        if turn.has_company and ranking.is_untouched(game):
            name_the_player(turn)
        turn.say("daily.resumed")
    if game != turn.current:
        turn.talk.played = turn.talk.moves_before = None
    turn.turn_to(game)
    turn.dialog.enter(turn)
    turn.dialog.remind(turn)
