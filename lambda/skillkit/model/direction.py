"""The four ways to step on a grid."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from skillkit.speech.catalogue import Family


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    @cached_property
    def offset(self) -> tuple[int, int]:
        """The change of row and column. Rows count from the top."""
        return _OFFSETS[self]

    @cached_property
    def opposite(self) -> "Direction":
        return _OPPOSITES[self]


way = Family("directions", Direction)

_OFFSETS = dict(zip(Direction, [(-1, 0), (1, 0), (0, -1), (0, 1)], strict=True))
_OPPOSITES = {
    Direction.UP: Direction.DOWN,
    Direction.DOWN: Direction.UP,
    Direction.LEFT: Direction.RIGHT,
    Direction.RIGHT: Direction.LEFT,
}
_LETTERS = {direction: direction.name[0] for direction in Direction}
_BY_LETTER = {letter: direction for direction, letter in _LETTERS.items()}


def to_letters(directions: Iterable[Direction]) -> str:
    """The stored form of a route: one of U, D, L and R for each step."""
    return "".join([_LETTERS[direction] for direction in directions])


def from_letters(letters: str) -> tuple[Direction, ...]:
    try:
        return tuple([_BY_LETTER[letter] for letter in letters])
    except KeyError as error:
        raise ValueError(f"{error} is not a direction") from None
