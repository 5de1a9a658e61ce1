"""A board as the ear holds it: walls, pools and lone stones, and how far off each is."""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from prehistoric_escape.engine.board import BOARDS_KEPT, Board, Space, Terrain
from prehistoric_escape.engine.solver import strides_on
from skillkit import Direction


class Shape(NamedTuple):
    """A rectangle of one terrain, from its top left space to its bottom right."""

    terrain: Terrain
    first: Space
    last: Space

    @property
    def rows(self) -> range:
        return range(self.first.row, self.last.row + 1)

    @property
    def columns(self) -> range:
        return range(self.first.column, self.last.column + 1)

    @property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(Space(row, column) for row in self.rows for column in self.columns)

    def distance(self, here: Space) -> int:
        return min(apart(here, space) for space in self.spaces)

    def joins(self, other: "Shape") -> bool:
        is_alike = other != self and other.terrain is self.terrain
        return is_alike and any(other.distance(space) <= 1 for space in self.spaces)


def apart(here: Space, there: Space) -> int:
    """In steps, with nothing in the way."""
    return abs(here.row - there.row) + abs(here.column - there.column)


@lru_cache(maxsize=BOARDS_KEPT)
def shapes_on(board: Board) -> tuple[Shape, ...]:
    """Few shapes that cover all but the ground. Each is whole, so two walls may share a corner."""
    untold = {space for space in board.spaces if board[space] is not Terrain.GROUND}
    possible = {
        shape: frozenset(shape.spaces)
        for space in sorted(untold)
        for shape in _rectangles_from(board, space)
    }
    shapes = []
    while untold:
        shape = max(possible, key=lambda each: (len(possible[each] & untold), len(possible[each])))
        shapes.append(shape)
        untold -= possible[shape]
    return tuple(shapes)


def _rectangles_from(board: Board, first: Space) -> Iterator[Shape]:
    """The widest of each height."""
    terrain, widths = board[first], []
    for space in _run(board, first, Direction.DOWN):
        widths.append(len(_run(board, space, Direction.RIGHT)))
        yield Shape(terrain, first, Space(space.row, first.column + min(widths) - 1))


def _run(board: Board, first: Space, direction: Direction) -> list[Space]:
    run = [first]
    while (space := run[-1].step(direction)) in board and board[space] is board[first]:
        run.append(space)
    return run


def nearest_first(shapes: Iterable[Shape], here: Space) -> list[Shape]:
    """Of two equally near, the larger comes first."""
    return sorted(shapes, key=lambda shape: (shape.distance(here), -len(shape.spaces), shape.first))


def walk_from(board: Board, here: Space, barred: Container[Space]) -> list[Space]:
    """The other spaces that the dinosaur could walk to, by the number of steps."""
    reached = [here]
    for space in reached:
        for _, beside, _ in strides_on(board)[space]:
            if beside not in barred and beside not in reached:
                reached.append(beside)
    return reached[1:]
