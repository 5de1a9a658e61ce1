"""A database in a dictionary, for when thousands of turns must be quick."""

import json
from collections.abc import Sequence
from datetime import date

from skillkit.storage.database import Item, Write, version_of


class InMemory:
    def __init__(self) -> None:
        self.items: dict[str, Item] = {}

    def everything(self) -> str:
        return json.dumps(self.items, sort_keys=True)

    def read(self, keys: Sequence[str]) -> dict[str, Item]:
        return {key: self.items[key] for key in keys if key in self.items}

    def commit(self, writes: Sequence[Write], expired_by: date | None = None) -> bool:
        if any(version_of(each.key, self.items.get(each.key)) != each.over for each in writes):
            return False
        for write in writes:
            if write.item is None:
                self.items.pop(write.key, None)
            else:
                self.items[write.key] = write.item
        return True
