"""What a reply asks the screen to draw besides the position."""

from typing import Literal, NamedTuple

from prehistoric_escape.engine.board import Space
from prehistoric_escape.engine.escape import Escape
from skillkit import Direction, Phrase


class Moved(NamedTuple):
    """The pieces slide from where they were."""

    before: Escape


class Hinted(NamedTuple):
    direction: Direction


class Foretold(NamedTuple):
    """A step that has not been taken, and the flames' answer to it."""

    ahead: Escape


class BestRoute(NamedTuple):
    escaped: Escape


class LostAt(NamedTuple):
    """The last position from which there was an escape, and the step that threw it away."""

    escape: Escape
    direction: Direction


class PointedOut(NamedTuple):
    """The spaces that an answer is about, such as a wall or a place to hide."""

    spaces: tuple[Space, ...]


class ExpeditionMap(NamedTuple):
    stars: tuple[int, ...]


class Prize(NamedTuple):
    """So many stars, medals, lives or days of a streak, out of the most that are drawn."""

    picture: Literal["star", "medal", "footprint", "heart"]
    won: int
    most: int
    label: Phrase
