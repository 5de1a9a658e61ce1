"""The board: its spaces, its terrain and the starts round its edge."""

from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct

from prehistoric_escape.engine.picture import COLUMNS, FLAME, GROUND, ROWS, read_picture
from skillkit import Direction

# Every cache is sized by this, so a warm function's memory does not grow with the boards played.
BOARDS_KEPT = 8


class Space(NamedTuple):
    """Rows count from the top and columns from the left, both from 1."""

    row: int
    column: int

    def step(self, direction: Direction) -> "Space":
        rows, columns = direction.offset
        return Space(self.row + rows, self.column + columns)


class Terrain(StrEnum):
    GROUND = "ground"
    STONE = "stone"
    WATER = "water"
    PIT = "pit"


_TERRAINS = {"#": Terrain.STONE, "~": Terrain.WATER, "O": Terrain.PIT}


class Crossing(StrEnum):
    LONG = "long"
    SHORT = "short"


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"

    @property
    def crossing(self) -> Crossing:
        return Crossing.LONG if self in (Side.LEFT, Side.RIGHT) else Crossing.SHORT

    @property
    def length(self) -> int:
        """How many spaces lie along this side."""
        return ROWS if self.crossing is Crossing.LONG else COLUMNS

    @property
    def inward(self) -> Direction:
        """The way straight across from this side."""
        return _INWARD[self]


_INWARD = {
    Side.LEFT: Direction.RIGHT,
    Side.RIGHT: Direction.LEFT,
    Side.TOP: Direction.DOWN,
    Side.BOTTOM: Direction.UP,
}


class Start(NamedTuple):
    """A corner belongs to two sides, so a start is more than a space: its side decides the goal."""

    side: Side
    number: int

    @classmethod
    def parse(cls, text: str) -> "Start":
        try:
            side, number = text.lower().split()
            return cls(Side(side), int(number))
        except ValueError:
            raise ValueError(f"{text!r} is not a start such as 'left 3'") from None

    @property
    def space(self) -> Space:
        return self._ends()[0]

    @property
    def goal(self) -> Space:
        return self._ends()[1]

    def _ends(self) -> tuple[Space, Space]:
        if self.side.crossing is Crossing.LONG:
            first, last = Space(self.number, 1), Space(self.number, COLUMNS)
        else:
            first, last = Space(1, self.number), Space(ROWS, self.number)
        return (first, last) if self.side in (Side.LEFT, Side.TOP) else (last, first)

    def __str__(self) -> str:
        return f"{self.side} {self.number}"


def edge_starts() -> list[Start]:
    """Every start on any board, whether or not a stone is on it."""
    return [Start(side, number + 1) for side in Side for number in range(side.length)]


class Board(Struct, frozen=True, dict=True):
    """Terrain, and where the flames start. Make one with `Board.parse`."""

    # The whole board on one line, for saved games. `parse` reads it back.
    picture: str

    @staticmethod
    @lru_cache(maxsize=BOARDS_KEPT)
    def parse(picture: str) -> "Board":
        """Read a picture like the one in docs/boards.md, or raise `MalformedBoard`."""
        return Board("/".join(read_picture(picture)))

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """The terrain's marks, with the flames' spaces as plain ground."""
        return tuple(self.picture.replace(FLAME, GROUND).split("/"))

    @cached_property
    def flames(self) -> tuple[Space, Space]:
        """Where the red flame and the blue flame start."""
        red, blue = (space for space, mark in self._marks.items() if mark == FLAME)
        return red, blue

    @property
    def spaces(self) -> tuple[Space, ...]:
        """Every space, in reading order."""
        return tuple(self._marks)

    @property
    def starts(self) -> tuple[Start, ...]:
        return tuple(start for start in edge_starts() if self[start.space] is not Terrain.STONE)

    @cached_property
    def _marks(self) -> dict[Space, str]:
        return {
            Space(row, column): mark
            for row, marks in enumerate(self.picture.split("/"), 1)
            for column, mark in enumerate(marks, 1)
        }

    def __getitem__(self, space: Space) -> Terrain:
        return _TERRAINS.get(self._marks[space], Terrain.GROUND)

    def __contains__(self, space: Space) -> bool:
        return space in self._marks
