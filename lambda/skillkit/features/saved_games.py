"""Leaving a game for a new one, and going back to a saved one."""

from skillkit.conversation.actions import EVERYWHERE, Blanks, Needs
from skillkit.conversation.phases import ABANDON, ABANDON_DAILY, ABANDON_SCORE, RESUME, AnyTurn
from skillkit.features.initials import sign
from skillkit.model.commands import Ask, Command
from skillkit.model.game import Game
from skillkit.speech.catalogue import phrase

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
        turn.enter()
    for old in filter(None, games):
        question = turn.mode_of(old).question_before_leaving(old)
        # A yes is for the game that she asked about, and for no other.
        if question and not (turn.agreed is question and turn.talk.at_stake == old.id):
            if turn.phase.needs is Needs.GAME and not turn.playing:
                turn.enter()
            turn.ask(question, command)
            turn.talk.at_stake = old.id
            return False
        turn.mode_of(old).on_leaving(turn, old)
        turn.drop(old)
    if turn.playing:
        turn.mode.tell_kept(turn, turn.game)
    return True


@ABANDON.fills
def _which_game(turn: AnyTurn, _: Command) -> Blanks:
    if (game := turn.saved(turn.talk.at_stake)) and game.players > 1:
        return {"game": phrase("kept.match")}
    is_other = turn.playing and turn.game != game
    return {"game": phrase("kept.other_game" if is_other else "kept.this_game")}


# A player who stays may have just arrived, so they hear where the game stands.
@ABANDON.on(*_STAYING)
@ABANDON_DAILY.on(*_STAYING)
def _stay(turn: AnyTurn) -> None:
    game = turn.saved(turn.talk.at_stake)
    if game and turn.playing and turn.game != game:
        turn.mode_of(game).tell_kept(turn, game)
        game = turn.game
    resume(turn, game)


@EVERYWHERE.on(Ask.CARRY_ON)
def carry_on(turn: AnyTurn) -> None:
    resume(turn, waiting(turn) or turn.household.unfinished_match)


@EVERYWHERE.on(Ask.OTHER_GAME)
def _resume_the_other(turn: AnyTurn) -> None:
    resume(turn, next(iter(other_games(turn)), None) or waiting(turn))


def other_games(turn: AnyTurn) -> list[Game]:
    """Those in progress, besides the conversation's own."""
    games = (*turn.player.games, *turn.household.matches)
    return [game for game in games if game.in_progress and game != turn.current]


def drop_past_daily(turn: AnyTurn) -> None:
    """Its day is over, and what it earned is already counted."""
    if (game := turn.player.unfinished(daily=True)) and turn.is_past(game):
        turn.drop(game)


def offer_own_game(turn: AnyTurn) -> None:
    """For a player who has said no to something that was offered ahead of it."""
    if own := turn.player.unfinished():
        turn.turn_to(own)
        turn.enter()
        turn.ask(RESUME, Ask.CARRY_ON)


@RESUME.fills
def _game_waiting(turn: AnyTurn, _: Ask) -> Blanks:
    game = waiting(turn)
    return {"game": turn.mode_of(game).title(game) if game else phrase("kept.a_game")}


def waiting(turn: AnyTurn) -> Game | None:
    return turn.game if turn.playing else turn.player.unfinished()


def resume(turn: AnyTurn, game: Game | None) -> None:
    turn.drop_aside()
    if turn.talk.signing or not (game and game.in_progress):
        turn.say("okay" if turn.talk.signing else "nothing_to_resume")
        return
    if game != turn.current or turn.agreed is RESUME:
        turn.mode_of(game).name_the_game(turn, game)
    if game != turn.current:
        turn.talk.played = turn.talk.moves_before = None
    turn.turn_to(game)
    turn.enter()
    turn.mode.remind(turn)


def go_back_to(turn: AnyTurn, game: Game, command: Command) -> None:
    """Resume a game that was asked for by name, once any score has been dealt with."""
    if turn.talk.signing and turn.confirms(ABANDON_SCORE, command):
        sign(turn, "")
    if not turn.talk.signing:
        resume(turn, game)
