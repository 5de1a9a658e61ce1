"""Reads items, collects changes to them, and commits those all at once or not at all."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import TypeVar

from msgspec import convert, to_builtins

from skillkit.model.digest import roll
from skillkit.model.value import UnknownField
from skillkit.storage.database import (
    Damaged,
    Database,
    Item,
    Newer,
    StorageError,
    Unavailable,
    Write,
    version_of,
)
from skillkit.storage.deadline import Deadline

T = TypeVar("T")

FORMAT = 3
# Lambda drops idle connections, so one failed call says little.
_MOST_FAILURES = 3
# Someone wins each collision, so a crowd gets through. The deadline usually comes first.
_MOST_ATTEMPTS = 100
_A_CROWD = 8
_LONGEST_PAUSE_MS = 80
_UNKNOWN_FIELD = "Object contains unknown field"


class Transaction:
    """Nothing reaches the database before `commit`."""

    def __init__(self, store: "Store", attempt: int) -> None:
        self._store, self.is_crowded = store, attempt >= _A_CROWD
        # Differs from one attempt to the next, and from one request to the next.
        self.seed = roll(store.request_id, attempt)
        self.expired_by: date | None = None
        self._read: dict[str, Item | None] = {}
        self._writes: dict[str, Write] = {}

    def read(self, *keys: str) -> list[Item | None]:
        """The items with this transaction's changes. Those not yet read take one call."""
        if wanted := [key for key in dict.fromkeys(keys) if key not in self._read]:
            found = self._store.deadline.call(lambda: self._store.database.read(wanted))
            self._read |= {key: found.get(key) for key in wanted}
        return [self._writes[key].item if key in self._writes else self._read[key] for key in keys]

    def write(self, key: str, item: Item | None, expires: date | None = None) -> None:
        """Replace or delete an item that has been read."""
        self._writes[key] = Write(key, version_of(key, self._read[key]), item, expires)

    @property
    def has_changes(self) -> bool:
        return bool(self._writes)

    def report(self, fault: StorageError) -> None:
        """For the log, when the transaction can go on without the item."""
        self._store.faults.append(fault)

    def commit(self) -> bool:
        store, writes = self._store, [*self._writes.values()]
        try:
            return not writes or store.deadline.call(
                lambda: store.database.commit(writes, self.expired_by)
            )
        except Unavailable:
            store.is_unsure = True
            raise


class Store:
    """One request's use of the database."""

    def __init__(self, database: Database, deadline: Deadline, request_id: str = "") -> None:
        self.database, self.deadline, self.request_id = database, deadline, request_id
        self.faults: list[StorageError] = []
        # A commit got no answer, so it may have been applied, or may be yet.
        self.is_unsure = False

    def transact(self, work: Callable[[Transaction], T]) -> T:
        """Do the work and commit it, starting again from fresh reads if that does not succeed."""
        failures = 0
        for attempt in range(_MOST_ATTEMPTS):
            transaction = Transaction(self, attempt)
            try:
                outcome = work(transaction)
                if transaction.commit():
                    return outcome
            except Unavailable:
                if (failures := failures + 1) == _MOST_FAILURES:
                    raise
            # Writers that collided must not come back in step.
            self.deadline.pause(transaction.seed % _LONGEST_PAUSE_MS / 1000)
        raise Unavailable("too many writers at once")


def item_of(value: object, version: int = FORMAT) -> Item:
    return {"format": version, "body": json.dumps(to_builtins(value), separators=(",", ":"))}


def value_of(item: Item, kind: type[T], version: int = FORMAT) -> T:
    """Call this while `reading`."""
    if item["format"] > version:
        raise UnknownField
    if item["format"] != version:
        raise ValueError("no release wrote that format")
    return convert(json.loads(item["body"]), kind)


@contextmanager
def reading(name: str) -> Iterator[None]:
    """The cause's own message is left out of the log, as it may quote a name or initials."""
    try:
        yield
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        # msgspec has one class for all that it refuses, so only its message tells them apart.
        if isinstance(error, UnknownField) or str(error).startswith(_UNKNOWN_FIELD):
            raise Newer(f"{name} is from a newer release") from error
        raise Damaged(f"{name} is damaged") from error
