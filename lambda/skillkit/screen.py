"""What a game hands over to be shown on a device with a screen."""

from typing import Any, NamedTuple

APL_VERSION = (1, 4)


class Screen(NamedTuple):
    document: dict[str, Any]
    datasources: dict[str, Any]


class Button(NamedTuple):
    """A touch sends `arguments`: an intent's name, then slot names and values in turn."""

    label: str
    arguments: tuple[str, ...]


class ScoreRow(NamedTuple):
    place: str
    initials: str
    score: str
    is_player: bool = False
