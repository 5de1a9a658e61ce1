"""The board: its spaces, its terrain and the starts round its edge."""

from enum import StrEnum
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from prehistoric_escape.engine.picture import COLUMNS, FLAME, ROWS, MalformedBoard, read_picture
from skillkit import Direction

__all__ = [
    "BOARDS_KEPT",
    "COLUMNS",
    "ROWS",
    "Board",
    "Crossing",
    "MalformedBoard",
    "Side",
    "Space",
    "Start",
    "Terrain",
    "edge_starts",
]

# Every cache is sized by this, so a warm function's memory does not grow with the boards played.
BOARDS_KEPT = 8


class Space(NamedTuple):
    """Rows count from the top and columns from the left, both from 1."""

    row: int
    column: int

    def step(self, direction: Direction) -> "Space":
        return _beside(self, direction)


# Building a Space is slow, and a move takes some forty steps in thought.
@lru_cache(maxsize=(ROWS + 2) * (COLUMNS + 2) * len(Direction))
def _beside(space: Space, direction: Direction) -> Space:
    rows, columns = direction.offset
    return Space(space.row + rows, space.column + columns)


class Terrain(StrEnum):
    GROUND = "ground"
    STONE = "stone"
    WATER = "water"
    PIT = "pit"


_TERRAINS = {".": Terrain.GROUND, "#": Terrain.STONE, "~": Terrain.WATER, "O": Terrain.PIT}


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


class Board:
    """Terrain, and where the flames start. Make one with `Board.parse`."""

    def __init__(self, lines: tuple[str, ...]) -> None:
        self._picture = "/".join(lines)
        self._rows = tuple(line.replace(FLAME, ".") for line in lines)
        self._terrain = {s: _TERRAINS[self._rows[s.row - 1][s.column - 1]] for s in _spaces()}
        red, blue = (s for s, mark in zip(_spaces(), "".join(lines), strict=True) if mark == FLAME)
        self._flames = red, blue

    @staticmethod
    @lru_cache(maxsize=BOARDS_KEPT)
    def parse(picture: str) -> "Board":
        """Read a picture like the one in docs/boards.md, or raise `MalformedBoard`."""
        return _shared_board(read_picture(picture))

    @property
    def picture(self) -> str:
        """The whole board on one line, for saved games. `parse` reads it back."""
        return self._picture

    @property
    def rows(self) -> tuple[str, ...]:
        """The terrain's marks, with the flames' spaces as plain ground."""
        return self._rows

    @property
    def flames(self) -> tuple[Space, Space]:
        """Where the red flame and the blue flame start."""
        return self._flames

    @property
    def spaces(self) -> tuple[Space, ...]:
        """Every space, in reading order."""
        return _spaces()

    @cached_property
    def starts(self) -> tuple[Start, ...]:
        return tuple(start for start in edge_starts() if self[start.space] is not Terrain.STONE)

    def __getitem__(self, space: Space) -> Terrain:
        return self._terrain[space]

    def __contains__(self, space: Space) -> bool:
        return space in self._terrain

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._picture == other._picture

    def __hash__(self) -> int:
        return hash(self._picture)

    def __repr__(self) -> str:
        return f"Board.parse({self._picture!r})"


# However a board is drawn, it is one object, which the caches then recognise at a glance.
_shared_board = lru_cache(maxsize=BOARDS_KEPT)(Board)


@cache
def _spaces() -> tuple[Space, ...]:
    return tuple(Space(row + 1, column + 1) for row in range(ROWS) for column in range(COLUMNS))
