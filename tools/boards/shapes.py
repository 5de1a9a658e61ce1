"""Boards drawn as a few shapes that the ear can hold: walls, L shapes, pools and pits."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple, TypeVar

from prehistoric_escape.engine.board import Crossing, Start, edge_starts
from prehistoric_escape.engine.picture import COLUMNS, FLAME, GROUND, PIT, ROWS, STONE, WATER

Item = TypeVar("Item")
Spaces = frozenset[tuple[int, int]]

MIDDLE = {(4, 5): STONE, (4, 6): FLAME, (5, 5): FLAME, (5, 6): STONE}
_INLAND = frozenset(product(range(2, ROWS), range(2, COLUMNS))) - set(MIDDLE)
_AROUND = list(product((-1, 0, 1), repeat=2))


class Kind(Enum):
    WALL = auto()
    ELL = auto()
    POOL = auto()
    PIT = auto()


class Shape(NamedTuple):
    kind: Kind
    mark: str
    spaces: Spaces
    # No other shape with its mark comes here, so that two are never heard as one.
    margin: Spaces

    def clashes(self, other: "Shape") -> bool:
        return not other.spaces.isdisjoint(self.margin if self.mark == other.mark else self.spaces)


class Layout(NamedTuple):
    shapes: tuple[Shape, ...]
    start: Start

    @classmethod
    def scattered(
        cls, random: Random, kinds: Sequence[Kind], crossing: Crossing | None
    ) -> "Layout":
        shapes: tuple[Shape, ...] = ()
        while len(shapes) < len(kinds):
            shape = pick(random, placings(kinds[len(shapes)]))
            shapes = () if any(map(shape.clashes, shapes)) else (*shapes, shape)
        return cls(shapes, pick(random, _starts(crossing)))

    def varied(self, random: Random, crossing: Crossing | None) -> "Layout":
        """With another start, or with one shape changed a little or put somewhere new."""
        if random.random() < 0.25:
            return self._replace(start=pick(random, _starts(crossing)))
        old = pick(random, self.shapes)
        new = pick(random, _near(old) if random.random() < 0.6 else placings(old.kind))
        if new == old or any(new.clashes(shape) for shape in self.shapes if shape != old):
            return self.varied(random, crossing)
        return self._replace(shapes=tuple(new if shape == old else shape for shape in self.shapes))

    @property
    def picture(self) -> str:
        rows = [[GROUND] * COLUMNS for _ in range(ROWS)]
        marks = MIDDLE | {space: shape.mark for shape in self.shapes for space in shape.spaces}
        for (row, column), mark in marks.items():
            rows[row - 1][column - 1] = mark
        return "/".join(map("".join, rows))


def pick(random: Random, items: Sequence[Item]) -> Item:
    # Only random() is promised to give the same numbers in every version of Python.
    return items[int(random.random() * len(items))]


@cache
def placings(kind: Kind) -> list[Shape]:
    """Every shape of a kind, everywhere that it fits."""
    mark = {Kind.POOL: WATER, Kind.PIT: PIT}.get(kind, STONE)
    shapes = []
    for outline, (top, left) in product(_outlines(kind), sorted(_INLAND)):
        spaces = frozenset((top + row, left + column) for row, column in outline)
        margin = frozenset((row + r, column + c) for row, column in spaces for r, c in _AROUND)
        if spaces <= _INLAND and all(MIDDLE.get(space) != mark for space in margin):
            shapes.append(Shape(kind, mark, spaces, margin))
    return shapes


def _outlines(kind: Kind) -> list[list[tuple[int, int]]]:
    if kind is Kind.ELL:
        arms = (-3, -2, -1, 1, 2, 3)
        return [_arm(a, 0) + _arm(0, b) for a in arms for b in arms if 2 < abs(a) + abs(b) < 6]
    reaches = {Kind.WALL: (1, 2, 3, 4), Kind.POOL: (1, 2, 3), Kind.PIT: (1, 2)}[kind]
    lines = [arm for reach in reaches for arm in (_arm(reach, 0), _arm(0, reach))]
    return [*lines, _arm(0, 0)] if kind is Kind.PIT else lines


def _arm(rows: int, columns: int) -> list[tuple[int, int]]:
    down, across = (
        range(min(rows, 0), max(rows, 0) + 1),
        range(min(columns, 0), max(columns, 0) + 1),
    )
    return list(product(down, across))


@cache
def _near(shape: Shape) -> list[Shape]:
    return [other for other in placings(shape.kind) if other.spaces <= shape.margin]


@cache
def _starts(crossing: Crossing | None) -> list[Start]:
    return [start for start in edge_starts() if crossing in (None, start.side.crossing)]
