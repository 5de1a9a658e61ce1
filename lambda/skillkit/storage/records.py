"""Profiles and score tables, written once for any shelf.

Every change is a compare-and-swap. Each change is also safe to repeat, so a write that was
applied but not acknowledged is found already done on the next round.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from math import inf
from typing import TypeVar

from skillkit.codec import decode, encode
from skillkit.profile import Profile
from skillkit.storage.allowance import Allowance
from skillkit.storage.shelf import Shelf, Unavailable, Unreadable
from skillkit.tables import HIGHEST_COUNTED, Lines, Table

T = TypeVar("T")

# Someone wins every round, so this many writers can collide and all get through.
MOST_ROUNDS = 40


@dataclass(frozen=True)
class _Sheet:
    lines: Lines = ()


class Records:
    def __init__(self, shelf: Shelf, allowance: Allowance | None = None) -> None:
        self._shelf = shelf
        self._call = (allowance or Allowance(inf)).call

    def profile(self, player: str) -> Profile:
        return self._read(f"profile/{player}", Profile)[1]

    def change_profile(
        self, player: str, change: Callable[[Profile], Profile], expected: Profile
    ) -> tuple[Profile, Profile]:
        """The profile before and after. If it is still as `expected`, this takes no read."""
        key, hoped = f"profile/{player}", change(expected)
        old = None if expected == Profile() else _text(expected)
        if hoped != expected and self._call(self._shelf.swap, key, old, _text(hoped)):
            return expected, hoped
        return self._change(key, Profile, change)

    def delete_profile(self, player: str) -> None:
        self._call(self._shelf.delete, f"profile/{player}")

    def lines(self, table: Table) -> Lines:
        return self._read(f"table/{table.name}", _Sheet)[1].lines

    def change_lines(self, table: Table, change: Callable[[Lines], Lines]) -> Lines:
        _, sheet = self._change(
            f"table/{table.name}", _Sheet, lambda old: _Sheet(change(old.lines)), table.expires
        )
        return sheet.lines

    def counts(self, table: Table) -> dict[int, int]:
        return self._call(self._shelf.read_counts, f"counts/{table.name}")

    def add_count(self, table: Table, score: int) -> dict[int, int]:
        key = f"counts/{table.name}"
        return self._call(self._shelf.add_count, key, min(score, HIGHEST_COUNTED), table.expires)

    def _read(self, key: str, kind: type[T]) -> tuple[str | None, T]:
        try:
            text = self._call(self._shelf.read, key)
            return text, kind() if text is None else decode(kind, json.loads(text))
        except (ValueError, Unreadable) as error:
            # This reaches the log, where a player's key must not.
            item = "a profile" if kind is Profile else key
            raise Unreadable(f"{item} cannot be read: {error}") from error

    def _change(
        self, key: str, kind: type[T], change: Callable[[T], T], expires: date | None = None
    ) -> tuple[T, T]:
        for _ in range(MOST_ROUNDS):
            text, before = self._read(key, kind)
            after = change(before)
            if after == before or self._call(self._shelf.swap, key, text, _text(after), expires):
                return before, after
        raise Unavailable("too many writers at once")


def _text(item: object) -> str:
    return json.dumps(encode(item), sort_keys=True, separators=(",", ":"))
