"""The small interface that DynamoDB and SQLite both stand behind."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol

# Keys with this prefix are in the saves table, and all others in the records table.
SAVES = "saves/"

# An item's attributes, without its key.
Item = dict[str, Any]


class StorageError(Exception):
    pass


class Unavailable(StorageError):
    """The call failed. If it was a write, it may still be applied."""


class Unreadable(StorageError):
    pass


class Damaged(Unreadable):
    """No release could have written the item."""


class Newer(Unreadable):
    """A later release wrote the item, so this one must leave it alone."""


class Write(NamedTuple):
    key: str
    # The item's `version_of` when it was read. The write is refused if that has changed.
    over: Any
    # None deletes the item.
    item: Item | None
    expires: date | None = None


def version_of(key: str, item: Item | None) -> Any:
    """A household has a revision. A shared item is small, so its body serves as one."""
    return (item or {}).get("revision" if key.startswith(SAVES) else "body")


class Database(Protocol):
    """Either call may raise Unavailable."""

    def read(self, keys: Sequence[str]) -> dict[str, Item]:
        """Those of the items that exist."""

    def commit(self, writes: Sequence[Write], expired_by: date | None = None) -> bool:
        """Make all of the writes, or none if another writer got to one of the items first.

        A database that does not drop expired items itself drops those of up to `expired_by`.
        """
