"""How a day's challenge went, at home and in the world."""

from datetime import date, timedelta

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.names import name_of
from skillkit.conversation.phases import AnyTurn
from skillkit.features.scores import tell_list
from skillkit.model.commands import Ask
from skillkit.model.player import Player
from skillkit.model.profile import Try
from skillkit.model.tables import Rank
from skillkit.speech.catalogue import Listing, Phrase, phrase

_TOLD_OF_YESTERDAY = 3


@EVERYWHERE.on(Ask.DAILY_SCORES)
def tell_todays_best(turn: AnyTurn) -> None:
    table, tried = turn.dialog.tables.of_day(turn.today), turn.profile.try_on(str(turn.today))
    tell_list(turn, table, phrase("scores.today"))
    if tried and tried.score and (rank := turn.scores.rank(table, tried.score)):
        turn.tell(standing(rank))


def standing(rank: Rank) -> Phrase:
    """Among everyone in the world who has played that day."""
    if not rank.place:
        return phrase("daily.solved_by", solved=rank.scored, count=rank.among)
    return phrase(
        "daily.rank_shared" if rank.is_shared else "daily.rank", rank=rank.place, count=rank.among
    )


@EVERYWHERE.on(Ask.HOUSEHOLD_SCORES)
def _tell_today(turn: AnyTurn) -> None:
    waiting = _tell_day(turn, turn.today, phrase("household.today"))
    if not turn.has_company:
        tell_todays_best(turn)
    elif waiting:
        turn.say("household.yet_to_play", names=Listing(waiting), count=len(waiting))


@EVERYWHERE.on(Ask.YESTERDAYS_SCORES)
def _tell_yesterday(turn: AnyTurn) -> None:
    day = turn.today - timedelta(1)
    _tell_day(turn, day, phrase("household.yesterday"))
    table, heading = turn.dialog.tables.of_day(day), phrase("scores.yesterday")
    tell_list(turn, table, heading, _TOLD_OF_YESTERDAY, if_empty=phrase("scores.none_yesterday"))


def _tell_day(turn: AnyTurn, day: date, when: Phrase) -> list[Phrase]:
    """How everyone at home did. Returns the names of those who have not finished."""
    sign = 1 if turn.dialog.tables.of_day(day).lower_wins else -1
    tries = [(name_of(turn, p), _finished_try(turn, p, day)) for p in turn.household.players]
    done = [(name, tried) for name, tried in tries if tried]
    done.sort(key=lambda each: (-each[1].points, not each[1].score, sign * each[1].score))
    results = [(name, _result(tried)) for name, tried in done]
    if results and turn.has_company:
        lines = [phrase("household.line", name=name, result=result) for name, result in results]
        turn.say("household.results", when=when, lines=Listing(lines, "semicolon"))
    elif results:
        turn.say("household.own", when=when, result=results[0][1])
    return [name for name, tried in tries if not tried]


def _finished_try(turn: AnyTurn, player: Player, day: date) -> Try | None:
    game = player.unfinished(daily=True)
    is_under_way = game and game.is_days_try and game.day == str(day) == str(turn.today)
    return None if is_under_way else player.profile.try_on(str(day))


def _result(tried: Try) -> Phrase:
    points = phrase("league.points", count=tried.points)
    return phrase("household.scored", points=points, count=tried.score) if tried.score else points
