"""As much about screens as every turn needs. The rest loads only for a device that has one."""

import json
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from skillkit.value import Value

APL_VERSION = (1, 4)


class Scene(Enum):
    """The kind of screen that a phase asks for."""

    TITLE = auto()
    SET_UP = auto()
    # The game in play or just ended, or with none the title.
    GAME = auto()


class Document(dict[str, Any]):
    """An APL document. Turns share it, so it is measured once and must never change."""

    @cached_property
    def size(self) -> int:
        return len(json.dumps(self))


class Screen(NamedTuple):
    document: dict[str, Any]
    datasources: dict[str, Any]


class Browse(Value):
    """A touch that turns to a page of the menu, or with none back. It changes nothing else."""

    page: str = ""
