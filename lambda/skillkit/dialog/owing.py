"""Pays what the save owes: results to the profile, lines to their tables, and then the counts.

Each debt is in the save before it is paid, and paying twice changes nothing. So whatever fails,
a later turn on any device can finish the work.
"""

from dataclasses import field, replace
from datetime import date
from typing import NamedTuple

from skillkit import ranking
from skillkit.dialog.memory import Memory, Reach
from skillkit.game import Game
from skillkit.profile import Result
from skillkit.save import Entry, Step
from skillkit.storage.shelf import StorageError, Unreadable
from skillkit.tables import Line, Lines, Rank, Table, Tally, place_of
from skillkit.value import mutable


class Posting(NamedTuple):
    """A table as it stood once an entry had been put to it."""

    entry: Entry
    table: Table
    # None if the table would not take it: it has closed, or the day's try was another game's.
    lines: Lines | None

    @property
    def place(self) -> int | None:
        return place_of(self.lines or (), self.entry.game_id)

    @property
    def is_shown(self) -> bool:
        return self.place is not None and self.place <= self.table.shown


@mutable
class Paid:
    """By game. What is missing here is still owed."""

    postings: dict[str, Posting] = field(default_factory=dict)
    ranks: dict[str, Rank] = field(default_factory=dict)


def is_owing(memory: Memory[Game]) -> bool:
    """Whether anything is owed that this conversation could pay."""
    can_credit = memory.save.results and memory.kept.profile_reach is Reach.READ
    return bool(can_credit or _postable(memory))


def pay(memory: Memory[Game], today: date) -> Paid:
    paid = Paid()
    if not memory.lock():
        return paid
    credits = [(result, _credit(memory, result)) for result in memory.save.results]
    for entry in _postable(memory):
        if posting := _post(memory, entry, today):
            paid.postings[entry.game_id] = posting
    memory.write()
    # A count cannot be repeated safely, so it is not owed. It goes last, and fails alone.
    for result, is_first_time in credits:
        tally = None if is_first_time is None else result.tally
        if tally and (rank := _count(memory, tally, bool(is_first_time), today)):
            paid.ranks[result.game_id] = rank
    return paid


def _postable(memory: Memory[Game]) -> list[Entry]:
    kept, tables = memory.kept, memory.records.tables
    return [
        entry
        for entry in memory.save.entries
        if entry.step is not Step.UNSIGNED and entry.table not in kept.unreadable_tables
        # Without the profile there is no telling whose the day's try is.
        if kept.profile_reach is Reach.READ or not tables.named(entry.table).day
    ]


def _credit(memory: Memory[Game], result: Result) -> bool | None:
    """Whether the profile had not seen the result before, or None if it is still owed."""
    before = memory.swap_profile(lambda profile: profile.after(result))
    if before is None:
        return None
    memory.save = memory.save.without_result(result)
    return result.mark not in before.endings


def _post(memory: Memory[Game], entry: Entry, today: date) -> Posting | None:
    table = memory.records.tables.named(entry.table)
    posting = Posting(entry, table, None)
    if entry.initials and entry.initials != memory.kept.profile.initials:
        memory.swap_profile(lambda profile: replace(profile, initials=entry.initials))
    if not table.is_closed(today) and ranking.holds_try(memory.profile, table.day, entry.game_id):
        line = Line(entry.game_id, memory.player, entry.score, entry.initials, str(today))
        try:
            lines = memory.records.change_lines(table, lambda lines: table.with_line(lines, line))
        except StorageError as fault:
            memory.faults.append(fault)
            if isinstance(fault, Unreadable):
                memory.kept.unreadable_tables += (entry.table,)
            return None
        posting = Posting(entry, table, lines)
    if entry.step is Step.UNLISTED and posting.is_shown:
        memory.save = memory.save.with_entry(replace(entry, step=Step.UNSIGNED))
    else:
        memory.save = memory.save.without_entry(entry.game_id)
    return posting


def _count(memory: Memory[Game], tally: Tally, is_first_time: bool, today: date) -> Rank | None:
    records = memory.records
    table = records.tables.named(tally.table)
    if table.is_closed(today):
        return None
    try:
        counts = records.count(tally) if is_first_time else records.counts(table)
    except StorageError as fault:
        memory.faults.append(fault)
        return None
    return table.rank(counts, tally.score)
