"""Records a finished game on the profile and its table. What storage cannot take is owed."""

from dataclasses import replace
from typing import Any, NamedTuple

from skillkit.dialog.conversation import Conversation
from skillkit.dialog.turn import Turn
from skillkit.profile import Result
from skillkit.storage.shelf import StorageError, Unreadable
from skillkit.tables import Line, Lines, Table, place_of

# Keeps the saved game small through a long outage.
MOST_OWED = 8


class Standing(NamedTuple):
    """How recording a result went."""

    result: Result
    # False if the result is owed, and the rest of this is unknown.
    settled: bool
    ranked: bool = True
    lines: Lines = ()
    # The rank among all counted results, and how many there are.
    rank: tuple[int, int] | None = None

    @property
    def place(self) -> int | None:
        return place_of(self.lines, self.result.game_id)


def record(turn: Turn[Any], result: Result) -> Standing:
    state = turn.state
    state.owed = tuple(owed for owed in state.owed if owed.game_id != result.game_id)
    try:
        result, is_first_time, ranked = _credit(turn, result)
        # Without the profile there is no telling whose the day's try is.
        if result.day and ranked and not result.credited:
            _owe(state, result)
            return Standing(result, settled=False)
        standing = Standing(result, settled=True, ranked=ranked)
        if ranked and result.listed:
            standing = _post(turn, result, is_first_time)
    except StorageError as fault:
        if isinstance(fault, Unreadable):
            state.unreadable_tables += (result.table,)
        turn.memory.faults.append(fault)
        _owe(state, result)
        return Standing(result, settled=False)
    if state.profile_locked and not result.credited:
        _owe(state, replace(result, listed=False))
    return standing


def payable(state: Conversation) -> list[Result]:
    """The owed results that this conversation can do something about."""
    return [
        result
        for result in state.owed
        if result.table not in state.unreadable_tables
        and (not state.profile_locked or result.credited or (result.listed and not result.day))
    ]


def _credit(turn: Turn[Any], result: Result) -> tuple[Result, bool, bool]:
    """The result as it now stands, whether the profile is seeing it first, and if it is ranked."""
    name = result.table or result.best
    lower_wins = bool(name) and turn.dialog.table(name).lower_wins
    before = turn.memory.swap_profile(lambda profile: profile.after(result, lower_wins))
    if before is None or result.credited:
        return result, False, bool(result.table)
    ranked = bool(result.table) and turn.profile.allows_ranking(result)
    return replace(result, credited=True), not before.has_finished(result.game_id), ranked


def _owe(state: Conversation, result: Result) -> None:
    owed = [*state.owed, result]
    if len(owed) > MOST_OWED:
        owed.remove(next((each for each in owed if not each.listed), owed[0]))
    state.owed = tuple(owed)


def _post(turn: Turn[Any], result: Result, is_first_time: bool) -> Standing:
    table, rank = turn.dialog.table(result.table), None
    if table.counted and (is_first_time or result.initials is None):
        rank = _rank(turn, table, result.score, count_it=is_first_time)

    def with_their_line(lines: Lines) -> Lines:
        # Until the player answers, a line that replaces their last keeps its initials.
        earlier = next((old.initials for old in lines if old.player == turn.player), "")
        initials = earlier if result.initials is None else result.initials
        line = Line(result.game_id, turn.player, result.score, initials, turn.today)
        return table.with_line(lines, line)

    lines = turn.memory.records.change_lines(table, with_their_line)
    return Standing(result, settled=True, lines=lines, rank=rank)


def _rank(turn: Turn[Any], table: Table, score: int, count_it: bool) -> tuple[int, int] | None:
    records = turn.memory.records
    try:
        counts = records.add_count(table, score) if count_it else records.counts(table)
    except Unreadable as fault:
        turn.memory.faults.append(fault)
        return None
    return table.rank(counts, score)
