"""The database in one SQLite file, for playing with no AWS account."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from skillkit.storage.database import SAVES, Item, Unavailable, Write, version_of

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS saves (id TEXT PRIMARY KEY, attributes TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS records (
        id TEXT PRIMARY KEY, format INTEGER NOT NULL, body TEXT NOT NULL, expires TEXT
    );
    CREATE TABLE IF NOT EXISTS expiring_saves (id TEXT PRIMARY KEY, expires TEXT NOT NULL);
"""
# A turn tries three times, and should still end inside its deadline.
_BUSY_SECONDS = 1.0


class Sqlite:
    """Each call is one transaction on its own connection, so threads and processes can share."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._has_schema = False

    def read(self, keys: Sequence[str]) -> dict[str, Item]:
        with self._transaction() as database:
            return {key: item for key in keys if (item := _item(database, key)) is not None}

    def record_keys(self, prefix: str) -> list[str]:
        with self._transaction() as database:
            rows = database.execute("SELECT id FROM records WHERE id LIKE ?", [f"{prefix}%"])
            return [key for (key,) in rows]

    def commit(self, writes: Sequence[Write], expired_by: date | None = None) -> bool:
        with self._transaction(writing=True) as database:
            if any(version_of(each.key, _item(database, each.key)) != each.over for each in writes):
                return False
            for write in writes:
                _apply(database, write)
            if expired_by:
                _drop_expired(database, str(expired_by))
            return True

    @contextmanager
    def _transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self._path, _BUSY_SECONDS, isolation_level=None)
            with closing(connection) as database:
                # Otherwise deleted initials would linger in the file's free pages.
                database.execute("PRAGMA secure_delete = ON")
                if not self._has_schema:
                    database.executescript(_SCHEMA)
                    self._has_schema = True
                # Taking the write lock before reading is what makes a commit atomic.
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield database
                database.execute("COMMIT")
        except (sqlite3.OperationalError, OSError) as error:
            raise Unavailable(f"{self._path}: {error}") from error
        except sqlite3.DatabaseError as error:
            # Not Damaged: she would advise "delete my data", which cannot work on such a file.
            remedy = "Put back a copy, or move it away to start afresh."
            raise Unavailable(f"{self._path} is damaged: {error}. {remedy}") from error


def _item(database: sqlite3.Connection, key: str) -> Item | None:
    if not key.startswith(SAVES):
        row = database.execute("SELECT format, body FROM records WHERE id = ?", [key]).fetchone()
        return {"format": row[0], "body": row[1]} if row else None
    query = "SELECT attributes FROM saves WHERE id = ?"
    if not (row := database.execute(query, [key.removeprefix(SAVES)]).fetchone()):
        return None
    try:
        return dict(json.loads(row[0]))
    except (ValueError, TypeError, RecursionError):
        # An item with no format, which its reader will call damaged.
        return {}


def _apply(database: sqlite3.Connection, write: Write) -> None:
    key, item = write.key.removeprefix(SAVES), write.item
    expires, is_save = write.expires and str(write.expires), write.key.startswith(SAVES)
    for table in ("saves", "expiring_saves") if is_save else ("records",):
        database.execute(f"DELETE FROM {table} WHERE id = ?", [key])
    if item and is_save:
        database.execute("INSERT INTO saves VALUES (?, ?)", [key, json.dumps(item)])
        if expires:
            database.execute("INSERT INTO expiring_saves VALUES (?, ?)", [key, expires])
    elif item:
        row = key, item["format"], item["body"], expires
        database.execute("INSERT INTO records VALUES (?, ?, ?, ?)", row)


def _drop_expired(database: sqlite3.Connection, day: str) -> None:
    expired = "SELECT id FROM expiring_saves WHERE expires <= ?"
    database.execute(f"DELETE FROM saves WHERE id IN ({expired})", [day])
    for table in ("expiring_saves", "records"):
        database.execute(f"DELETE FROM {table} WHERE expires <= ?", [day])
