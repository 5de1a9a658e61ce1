"""What an ending adds to the profile, the tables and the counts, and what help costs."""

from dataclasses import replace
from typing import Any, TypeVar

from skillkit import ranking
from skillkit.commands import Ask
from skillkit.dialog.phase import Aside
from skillkit.dialog.phases import GIVE_UP, GIVE_UP_DAILY, AnyTurn
from skillkit.player import Entry
from skillkit.profile import Result
from skillkit.tables import Line, Lines, Rank

C = TypeVar("C")


def record(turn: AnyTurn, result: Result) -> Rank | None:
    """The result's rank among all, if it is of a kind that is counted."""
    if turn.current and ranking.tells_of_skill(turn.game) and not result.is_sequel:
        knack = turn.knack.after(result.won and not turn.game.unranked)
        turn.profile = replace(turn.profile, knack=knack)
    turn.profile = turn.profile.after(result, turn.zone if result.adds_to_streak else "")
    tally = result.tally
    if tally is None or turn.dialog.tables.named(tally.table).is_closed(turn.utc_day):
        return None
    return turn.scores.count(tally)


def post(turn: AnyTurn, entry: Entry, initials: str = "") -> Lines | None:
    """The table with the score on it, if it is good enough. None if the table takes no more."""
    table = turn.dialog.tables.named(entry.table)
    if table.is_closed(turn.utc_day):
        return None
    return turn.scores.post(table, _line(turn, entry, initials))


def is_listed(turn: AnyTurn, entry: Entry) -> bool:
    """Post a score at once, without initials, and say whether others will hear it."""
    table = turn.dialog.tables.named(entry.table)
    return table.shows(turn.scores.try_to_post(table, _line(turn, entry)) or (), entry.game_id)


def _line(turn: AnyTurn, entry: Entry, initials: str = "") -> Line:
    return Line(entry.game_id, turn.player.id, entry.score, initials, str(turn.utc_day))


def means_to_give_up(turn: AnyTurn) -> bool:
    """The day's ranked try is not given up on one hearing, nor any game on one touch."""
    if ranking.is_untouched(turn.game):
        turn.drop(turn.game)
        turn.say("daily.unspent")
        turn.dialog.enter(turn)
        return False
    if turn.game.day and not turn.game.unranked:
        return turn.confirms(GIVE_UP_DAILY, Ask.GIVE_UP)
    return turn.confirms_a_touch(GIVE_UP, Ask.GIVE_UP)


def accepts_help(turn: AnyTurn, aside: Aside[Any, C], command: C) -> bool:
    """Help costs a game its ranking, so it is given once the player agrees."""
    # A puzzle has no table, so there is nothing to ask about.
    if not (turn.game.unranked or turn.game.grade or turn.confirms(aside, command)):
        return False
    turn.game = ranking.after_help(turn.game)
    return True
