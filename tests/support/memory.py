"""A database that fails on demand."""

from skillkit.storage.database import Unavailable
from tools.in_memory import InMemory

__all__ = ["InMemory", "Patchy"]


class Patchy:
    """Stands before a database. A call fails if "METHOD KEYS" holds any of the texts in `down`.

    A commit that fails is applied all the same with `is_lossy`, and otherwise kept in `held`.
    """

    def __init__(self, database=None):
        self.database, self.down, self.is_lossy = database or InMemory(), (), False
        self.calls, self.held = [], []

    def everything(self):
        return self.database.everything()

    def read(self, keys):
        if self._fails("read", keys):
            raise Unavailable("read")
        return self.database.read(keys)

    def commit(self, writes, expired_by=None):
        if not self._fails("commit", [each.key for each in writes]):
            return self.database.commit(writes, expired_by)
        if self.is_lossy:
            self.database.commit(writes, expired_by)
            # Otherwise the turn would read its own write, and know.
            self.down = (*self.down, "read")
        else:
            self.held.append(writes)
        raise Unavailable("commit")

    def thaw(self):
        """The writes that seemed to fail arrive at last. Returns how many were applied."""
        held, self.held = self.held, []
        return sum(self.database.commit(writes) for writes in held)

    def _fails(self, method, keys):
        self.calls.append(call := " ".join([method, *keys]))
        return any(text in call for text in self.down)
