"""Starting a game of any kind: again, a level, a daily challenge or a match."""

from datetime import date, timedelta

from skillkit import ranking
from skillkit.commands import Ask, Command, Level, PlayTogether
from skillkit.dialog.leaving import carry_on, may_end, may_leave, resume, waiting
from skillkit.dialog.names import name_the_player, numbered
from skillkit.dialog.phases import (
    ABANDON_SCORE,
    AGAIN,
    EVERYWHERE,
    RESUME,
    AnyTurn,
)
from skillkit.dialog.reply import Event
from skillkit.dialog.routing import decline
from skillkit.dialog.signing import sign
from skillkit.dialog.suggesting import next_level
from skillkit.game import Game, Unranked
from skillkit.player import is_daily
from skillkit.speech import Listing, phrase

_PLAYERS = range(2, 5)


@RESUME.on(Ask.NO, Ask.SKIP, Ask.NEW_GAME)
def _decline_resume(turn: AnyTurn) -> None:
    """ "No" drops an ordinary game. A ranked try is kept; anything dearer is asked about."""
    game = waiting(turn)
    decline(turn)
    is_ranked_try = game and is_daily(game) and not game.unranked
    if game and not (game.has_score_waiting or is_ranked_try or turn.is_touch):
        turn.drop(game)
    if game and is_daily(game):
        if turn.saved(game.id):
            turn.say("kept.daily")
        _set_up_afresh(turn)
    else:
        _new_game(turn)


@EVERYWHERE.on(Ask.LETS_PLAY)
def _lets_play(turn: AnyTurn) -> None:
    (carry_on if turn.playing else _new_game)(turn)


@EVERYWHERE.on(Ask.NEW_GAME)
def _new_game(turn: AnyTurn) -> None:
    # Leaving a match need not cost the player their own game.
    ending = turn.game if turn.is_in_a_match else turn.player.unfinished(daily=False)
    if may_end(turn, Ask.NEW_GAME, ending):
        _set_up_afresh(turn)


@EVERYWHERE.on(Ask.END_MATCH)
def _end_the_match(turn: AnyTurn) -> None:
    is_elsewhere = turn.playing and not turn.is_in_a_match
    if not (match := turn.household.unfinished_match):
        _new_game(turn)
    elif may_end(turn, Ask.END_MATCH, match) and not is_elsewhere:
        _set_up_afresh(turn)


def _set_up_afresh(turn: AnyTurn) -> None:
    turn.turn_to(None)
    turn.dialog.enter(turn)


def begin(turn: AnyTurn, game: Game) -> None:
    if ranking.is_spent(game, turn.player, lambda: turn.today):
        game = game.unranking(Unranked.SPENT)
    elif turn.is_guest and not (game.level or game.grade):
        game = game.unranking(Unranked.FOR_FUN)
    turn.game = game
    turn.talk.played = turn.talk.moves_before = None
    turn.reply.events.append(Event.STARTED)
    if game.unranked is Unranked.PAST:
        turn.say("daily.yesterdays")
    elif game.day:
        if turn.has_company:
            name_the_player(turn)
        turn.say("daily.tried" if game.unranked else "daily.ranked")
    turn.dialog.enter(turn)
    turn.dialog.introduce(turn)


@EVERYWHERE.on(Ask.PLAY_AGAIN)
@AGAIN.on(Ask.YES, Ask.LETS_PLAY)
def _play_again(turn: AnyTurn) -> None:
    if game := turn.latest_game:
        _begin_again(turn, game, Ask.PLAY_AGAIN)
    elif may_leave(turn, Ask.PLAY_AGAIN):
        game = turn.dialog.kinds.game.like_the_last(turn.deal, turn.profile.progress)
        begin(turn, game) if game else _set_up_afresh(turn)


@EVERYWHERE.on(Ask.START_OVER)
def _start_over(turn: AnyTurn) -> None:
    if game := turn.current:
        _begin_again(turn, game, Ask.START_OVER)
    else:
        _new_game(turn)


def _begin_again(turn: AnyTurn, game: Game, command: Ask) -> None:
    if game.players > 1:
        _begin_match(turn, command, game.players)
    elif not may_leave(turn, command, is_daily(game)):
        return
    elif is_daily(game):
        begin(turn, turn.dialog.kinds.game.of_the_day(turn.deal, turn.today))
    elif game.day:
        begin(turn, _past(turn, date.fromisoformat(game.day)))
    elif game.level:
        begin_level(turn, game.level)
    else:
        begin(turn, game.afresh(turn.deal))


@EVERYWHERE.on(Level)
def _play_level(turn: AnyTurn, wanted: Level) -> None:
    saved = turn.player.unfinished(daily=False)
    is_waiting = saved != turn.current or turn.aside is RESUME or wanted.number is None
    # From within the level, its number starts it again.
    if saved and is_waiting and saved.level == (wanted.number or next_level(turn)):
        _go_back_to(turn, saved, wanted)
    elif may_leave(turn, wanted):
        begin_level(turn, wanted.number)


def begin_level(turn: AnyTurn, wanted: int | None) -> None:
    """The level asked for, or the next one if that is out of reach."""
    level, levels = next_level(turn), turn.dialog.levels
    if wanted is None or 1 <= wanted <= level:
        level = wanted or level
    elif 1 <= wanted <= levels:
        turn.say("level.out_of_reach" if turn.is_guest else "level.locked")
    else:
        turn.say("level.unknown", levels=levels)
    turn.say("level.name", level=level)
    begin(turn, turn.dialog.kinds.game.of_level(turn.deal, level))


@EVERYWHERE.on(Ask.DAILY)
def _play_daily(turn: AnyTurn) -> None:
    if not _resumes(turn, turn.today, Ask.DAILY) and may_leave(turn, Ask.DAILY, daily=True):
        begin(turn, turn.dialog.kinds.game.of_the_day(turn.deal, turn.today))


@EVERYWHERE.on(Ask.YESTERDAY)
def _play_yesterdays(turn: AnyTurn) -> None:
    day = turn.today - timedelta(1)
    if not _resumes(turn, day, Ask.YESTERDAY) and may_leave(turn, Ask.YESTERDAY):
        begin(turn, _past(turn, day))


def _past(turn: AnyTurn, day: date) -> Game:
    return turn.dialog.kinds.game.of_the_day(turn.deal, day).unranking(Unranked.PAST)


def _resumes(turn: AnyTurn, day: date, command: Ask) -> bool:
    """Asking for a challenge in the middle of it must not cost the ranked try."""
    games = (game for game in turn.player.games if game.in_progress)
    game = next((game for game in games if game.day == str(day)), None)
    if game:
        _go_back_to(turn, game, command)
    return game is not None


def _go_back_to(turn: AnyTurn, game: Game, command: Command) -> None:
    if turn.talk.signing and turn.confirms(ABANDON_SCORE, command):
        sign(turn, "")
    if not turn.talk.signing:
        resume(turn, game)


@EVERYWHERE.on(PlayTogether)
def _play_together(turn: AnyTurn, wanted: PlayTogether) -> None:
    players = _PLAYERS.start if wanted.players is None else wanted.players
    if players == 1:
        _new_game(turn)
    elif players not in _PLAYERS:
        turn.miss(phrase("match.size"))
    else:
        _begin_match(turn, wanted, players)


def _begin_match(turn: AnyTurn, command: Command, players: int) -> None:
    if may_end(turn, command, turn.household.unfinished_match):
        turn.say("match.begins", count=players)
        begin(turn, turn.dialog.kinds.game.of_match(turn.deal, players, turn.utc_day))


def tell_winners(turn: AnyTurn, leaders: list[int]) -> None:
    winners = Listing([numbered(player + 1) for player in leaders])
    turn.say("match.won" if leaders else "match.drawn", players=winners, count=len(leaders))
