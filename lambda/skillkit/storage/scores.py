"""What strangers share: score tables, and the counts that give a player their rank."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from datetime import date, timedelta

from msgspec import Struct

from skillkit.model.codec import decode
from skillkit.model.tables import Line, Lines, Rank, Table, Tables, Tally
from skillkit.storage.clubs import Clubs
from skillkit.storage.database import Item, Unreadable
from skillkit.storage.transaction import FORMAT, Transaction, body_of, item_of, reading

# Score tables have not changed, so every release can share them.
_TABLE_FORMAT = 1
# A count is spread over this many items, so that a crowd does not queue for one.
COUNT_PARTS = 8
# DynamoDB may keep a daily table for some days after it expires.
_DAYS_TO_SEARCH = 16


class _Sheet(Struct, frozen=True):
    lines: Lines = ()


class Scores:
    """Changes wait in the transaction. A guest has none, and so has no tables.

    A table that cannot be read is None, and is left as it is.
    """

    def __init__(self, transaction: Transaction | None, tables: Tables) -> None:
        self._transaction, self.tables = transaction, tables

    def clubs(self, today: date) -> Clubs:
        assert self._transaction
        return Clubs(self._transaction, today)

    def read_ahead(self, *tables: Table) -> None:
        """Read in one call the tables that `lines` is about to be asked for."""
        if self._transaction:
            self._transaction.read(*map(_key, tables))

    def lines(self, table: Table) -> Lines | None:
        if not self._transaction:
            return None
        (item,) = self._transaction.read(_key(table))
        try:
            with reading(_key(table)):
                return () if item is None else decode(_Sheet, body_of(item, _TABLE_FORMAT)).lines
        except Unreadable as fault:
            self._transaction.report(fault)
            return None

    def change(self, table: Table, change: Callable[[Lines], Lines]) -> Lines | None:
        """The table as it will stand."""
        if (before := self.lines(table)) is None or not self._transaction:
            return None
        if (after := change(before)) != before:
            item = item_of(_Sheet(after), _TABLE_FORMAT)
            self._transaction.write(_key(table), item, table.expires)
        return after

    def post(self, table: Table, line: Line, home: Collection[str] = ()) -> Lines | None:
        return self.change(table, lambda lines: table.with_line(lines, line, home))

    def try_to_post(self, table: Table, line: Line, home: Collection[str]) -> Lines | None:
        """A table takes one writer at a time, so in a crowd the line waits for its initials."""
        if not (self._transaction and self._transaction.is_crowded):
            return self.post(table, line, home)
        return None if (lines := self.lines(table)) is None else table.with_line(lines, line, home)

    def unlink(
        self, is_gone: Callable[[Line], bool], today: date, days: Iterable[str] = ()
    ) -> bool:
        """Take deleted players off every table. False if one could not be read."""
        # Somewhere it is already tomorrow.
        recent = (str(today - timedelta(ago)) for ago in range(-1, _DAYS_TO_SEARCH))
        tables = [*self.tables.permanent.values()]
        tables += map(self.tables.of_day, sorted({*recent, *days}))
        self.read_ahead(*tables)
        if self._transaction:
            self._transaction.expired_by = today
        return None not in [self.remove(table, is_gone) for table in tables]

    def remove(self, table: Table, is_gone: Callable[[Line], bool]) -> Lines | None:
        return self.change(table, lambda lines: table.without(lines, is_gone))

    def counts(self, table: Table) -> Counter[int]:
        """How many games had each score. Raises Unreadable."""
        assert self._transaction
        counts: Counter[int] = Counter()
        for part in self._transaction.read(*_count_keys(table)):
            with reading(f"counts/{table.name}"):
                counts.update(_counts_in(part))
        return counts

    def rank(self, table: Table, score: int) -> Rank | None:
        """Among the games counted so far. None if the counts cannot be read."""
        assert self._transaction
        try:
            return table.rank(self.counts(table), score)
        except Unreadable as fault:
            self._transaction.report(fault)
            return None

    def count(self, tally: Tally, times: int = 1) -> Rank | None:
        """Count a game, and give its rank among all that were counted before it."""
        if not (transaction := self._transaction):
            return None
        table = self.tables.named(tally.table)
        if not (before := self.rank(table, tally.score)):
            return None
        # The first games all meet in one part, so that only one of them is told that it is first.
        parts = min(COUNT_PARTS, max(1, before.among + 1))
        key = _count_keys(table)[1 + transaction.seed // 1000 % parts]
        part = Counter(_counts_in(*transaction.read(key)))
        part[table.counted_as(tally.score)] += times
        transaction.write(key, item_of(dict(part)), table.expires)
        return self.rank(table, tally.score)


def _key(table: Table) -> str:
    return f"table/{table.name}"


def _count_keys(table: Table) -> list[str]:
    """The first part holds what earlier releases counted, and no longer changes."""
    return [f"counts/{table.name}", *(f"counts/{table.name}/{n}" for n in range(COUNT_PARTS))]


def _counts_in(part: Item | None) -> dict[int, int]:
    if part is None:
        return {}
    if "body" in part:
        counts = body_of(part, _TABLE_FORMAT if part["format"] == _TABLE_FORMAT else FORMAT)
    else:
        # In DynamoDB, the first part has an attribute for each score.
        counts = {name.removeprefix("score_"): n for name, n in part.items() if "score_" in name}
    return {int(score): count for score, count in decode(dict[str, int], counts).items()}
