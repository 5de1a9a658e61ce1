"""How the flames act."""

from functools import cached_property, lru_cache

from prehistoric_escape.engine.board import BOARDS_KEPT, Board, Space, Terrain
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.engine.sight import sees
from skillkit import Direction

Flames = tuple[Space, Space]  # Red, then blue.

_ROWS_FIRST = Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT
_COLUMNS_FIRST = Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN


class Pursuit:
    """The hunt for a dinosaur on one space. Each answer is worked out once, when first needed."""

    def __init__(self, board: Board, dinosaur: Space) -> None:
        self._board = board
        self._dinosaur = dinosaur
        self._exits = _flame_exits(board)
        self._choices: dict[Space, tuple[Space, ...]] = {}

    def act(self, flames: Flames) -> Flames:
        """The red flame acts first, then the blue one, unless the game is already over."""
        red, blue = flames
        red = self._step(red, blue)
        if red != self._dinosaur:
            blue = self._step(blue, red)
        return red, blue

    def _step(self, flame: Space, other: Space) -> Space:
        choices = self._choices.get(flame)
        if choices is None:
            choices = self._choices[flame] = self._choose(flame)
        for space in choices:
            if space != other:
                return space
        return flame

    def _choose(self, flame: Space) -> tuple[Space, ...]:
        """The first steps of every shortest path, in the order that the flame tries them."""
        dinosaur = self._dinosaur
        if not sees(self._board, flame, dinosaur) or not (distance := self.distances.get(flame)):
            return ()
        more_rows = abs(dinosaur.row - flame.row) > abs(dinosaur.column - flame.column)
        tried = map(self._exits[flame].get, _ROWS_FIRST if more_rows else _COLUMNS_FIRST)
        return tuple(space for space in tried if space and self.distances[space] == distance - 1)

    @cached_property
    def distances(self) -> dict[Space, int]:
        """The steps of each shortest path to the dinosaur, which may end in water."""
        distances = {self._dinosaur: 0}
        queue = [self._dinosaur]
        for space in queue:
            for neighbour in self._exits[space].values():
                if neighbour not in distances:
                    distances[neighbour] = distances[space] + 1
                    queue.append(neighbour)
        return distances


# Two whole boards.
@lru_cache(maxsize=2 * ROWS * COLUMNS)
def pursuit_of(board: Board, dinosaur: Space) -> Pursuit:
    return Pursuit(board, dinosaur)


@lru_cache(maxsize=BOARDS_KEPT)
def _flame_exits(board: Board) -> dict[Space, dict[Direction, Space]]:
    """Stone and water block a flame. It floats over a pit."""
    clear = {space for space in board.spaces if board[space] in (Terrain.GROUND, Terrain.PIT)}
    return {
        space: {way: beside for way in _ROWS_FIRST if (beside := space.step(way)) in clear}
        for space in board.spaces
    }
