"""As much about screens as every turn needs. The rest loads only for a device that has one."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from skillkit.model.commands import Command
from skillkit.model.value import Value
from skillkit.speech.catalogue import Phrase

APL_VERSION = (1, 4)


class Scene(Enum):
    """The kind of screen that a phase asks for."""

    TITLE = auto()
    SET_UP = auto()
    # The game in play or just ended, or with none the title.
    GAME = auto()


class Document(dict[str, Any]):
    """Plain JSON for a screen. Turns may share it, so it must never change."""


class Screen(NamedTuple):
    document: dict[str, Any]
    datasources: dict[str, Any]


class Browse(Value, frozen=True):
    """A touch that turns to a page of the menu, or with none back. It changes nothing else."""

    page: str = ""


# A button's label and what it means, and the menu's pages of them by name.
Choice = tuple[Phrase, Command]
Menu = Mapping[str, Sequence[Choice]]
