"""Every stored item, read and written as a value, once for any shelf.

Every change is conditional. Each is also safe to repeat, so a write that was applied but not
acknowledged is found already done on the next round.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from math import inf
from typing import Any, TypeVar

from skillkit.codec import decode, encode
from skillkit.game import Kinds
from skillkit.household import Account
from skillkit.profile import Profile
from skillkit.save import Save
from skillkit.storage.deadline import Deadline
from skillkit.storage.shelf import Item, Shelf, Unavailable, Unreadable
from skillkit.tables import Lines, Table, Tables, Tally
from skillkit.value import Value

T = TypeVar("T")

FORMAT = 2
# Someone wins every round, so this many writers can collide and all get through.
MOST_ROUNDS = 40


class _Sheet(Value):
    lines: Lines = ()


class Records:
    def __init__(
        self, shelf: Shelf, kinds: Kinds, tables: Tables, deadline: Deadline | None = None
    ) -> None:
        self.kinds, self.tables, self.deadline = kinds, tables, deadline or Deadline(inf)
        self._shelf, self._call = shelf, self.deadline.call

    def save(self, player: str) -> Save:
        with _reading("a saved game"):
            data = dict(decode(dict[str, Any], self._call(self._shelf.read_save, player)))
            if not data:
                return Save()
            return self.as_save(decode(int, data.pop("format", None)), data)

    def as_save(self, version: int, data: Any) -> Save:
        save = self._decode(Save, version, data)
        save.check()
        return save

    def write_save(
        self, player: str, save: Save, over: str | None, expires: date | None = None
    ) -> bool:
        data = {"format": FORMAT, **encode(save)}
        return self._call(self._shelf.write_save, player, data, over, expires)

    def profile(self, player: str) -> Profile:
        return self.read(f"profile/{player}", Profile)

    def change_profile(
        self, player: str, change: Callable[[Profile], Profile], expected: Profile
    ) -> tuple[Profile, Profile]:
        """The profile before and after. If it is still as `expected`, this takes no read."""
        key, hoped = f"profile/{player}", change(expected)
        old = None if expected == Profile() else _item(expected)
        if hoped != expected and self._call(self._shelf.swap, key, old, _item(hoped)):
            return expected, hoped
        return self.change(key, Profile, change)

    def account(self, account: str) -> Account:
        return self.read(f"account/{account}", Account)

    def change_account(self, account: str, change: Callable[[Account], Account]) -> Account:
        return self.change(f"account/{account}", Account, change)[1]

    def lines(self, table: Table) -> Lines:
        return self.read(f"table/{table.name}", _Sheet).lines

    def change_lines(self, table: Table, change: Callable[[Lines], Lines]) -> Lines:
        _, sheet = self.change(
            f"table/{table.name}", _Sheet, lambda old: _Sheet(change(old.lines)), table.expires
        )
        return sheet.lines

    def counts(self, table: Table) -> dict[int, int]:
        return self._call(self._shelf.read_counts, f"counts/{table.name}")

    def count(self, tally: Tally) -> dict[int, int]:
        table = self.tables.named(tally.table)
        more = table.counts_for(tally)
        return self._call(self._shelf.add_counts, f"counts/{table.name}", more, table.expires)

    def delete(self, key: str) -> None:
        self._call(self._shelf.delete, key)

    def sweep(self, today: date) -> None:
        self._call(self._shelf.sweep, today)

    def read(self, key: str, kind: type[T]) -> T:
        return self._read(key, kind)[1]

    def change(
        self, key: str, kind: type[T], change: Callable[[T], T], expires: date | None = None
    ) -> tuple[T, T]:
        for _ in range(MOST_ROUNDS):
            item, before = self._read(key, kind)
            after = change(before)
            if after == before or self._call(self._shelf.swap, key, item, _item(after), expires):
                return before, after
        raise Unavailable("too many writers at once")

    def _read(self, key: str, kind: type[T]) -> tuple[Item | None, T]:
        # The name reaches the log, where a player's key must not.
        with _reading(key if kind is _Sheet else f"an item of the kind {key.partition('/')[0]}"):
            item = self._call(self._shelf.read, key)
            return item, self._decode(kind, item.format, json.loads(item.text)) if item else kind()

    def _decode(self, kind: type[T], version: int, data: Any) -> T:
        if version == _format_of(kind):
            return decode(kind, data, self.kinds.classes)
        if version != 1 or kind not in (Save, Profile):
            raise ValueError(f"its format is {version}")
        # Loaded only for an item that needs it.
        from skillkit.storage import format_1

        migrated: Any = (
            format_1.read_save(data, self.kinds, self.tables)
            if kind is Save
            else format_1.read_profile(data, self.kinds)
        )
        return migrated  # type: ignore[no-any-return]


def _format_of(kind: type) -> int:
    # Score tables have not changed, so every release can share them.
    return 1 if kind is _Sheet else FORMAT


def _item(value: object) -> Item:
    text = json.dumps(encode(value), sort_keys=True, separators=(",", ":"))
    return Item(_format_of(type(value)), text)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(f"{name} cannot be read: {error}") from error
    except (ValueError, OverflowError, RecursionError) as error:
        # The message may quote the item, and so a name or initials.
        raise Unreadable(f"{name} cannot be read: it is damaged, or newer") from error
