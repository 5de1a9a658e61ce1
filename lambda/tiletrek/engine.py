"""The rules of TileTrek. Tile, score and whose turn it is all follow from the moves."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from skillkit import Direction, roll, to_letters

SIZES = range(3, 11)
LENGTHS = range(5, 51)
FIRST_TILE = 1


class IllegalMove(Exception):
    pass


class NoTile(IllegalMove):
    """The step leads off the grid, or onto a missing tile."""


class ReversesLastMove(IllegalMove):
    pass


class NoMovesLeft(IllegalMove):
    pass


class Settings(NamedTuple):
    size: int
    length: int


class Grid(NamedTuple):
    """Tiles are numbered from 1, left to right, top to bottom. By default it has no twist."""

    size: int
    start: int = FIRST_TILE
    # A step off one edge comes back on at the opposite one.
    wraps: bool = False
    # Nobody may stand on these. The other tiles keep their numbers.
    missing: tuple[int, ...] = ()

    @property
    def is_twisted(self) -> bool:
        return self != Grid(self.size)

    @property
    def tiles(self) -> range:
        return range(FIRST_TILE, self.size * self.size + 1)

    @property
    def corners(self) -> tuple[int, ...]:
        return FIRST_TILE, self.size, self.tiles[-self.size], self.tiles[-1]

    def neighbour(self, tile: int, direction: Direction) -> int | None:
        row, column = divmod(tile - 1, self.size)
        rows, columns = direction.offset
        row, column = row + rows, column + columns
        if self.wraps or (0 <= row < self.size and 0 <= column < self.size):
            beyond = FIRST_TILE + row % self.size * self.size + column % self.size
            return None if beyond in self.missing else beyond
        return None

    @property
    def is_playable(self) -> bool:
        """The way back is forbidden, so every tile needs a second way out."""
        if self.start not in self.tiles or self.start in self.missing:
            return False
        beside = {self.neighbour(gap, way) for gap in self.missing for way in Direction}
        return set(self.missing) <= set(self.tiles) and all(
            sum(bool(self.neighbour(tile, way)) for way in Direction) > 1 for tile in beside if tile
        )


class Trek(Struct, frozen=True, dict=True):
    grid: Grid
    # Both sides' moves count toward this.
    length: int
    seed: int
    moves: tuple[Direction, ...] = ()

    def __post_init__(self) -> None:
        if self.grid.size not in SIZES or not 0 < self.length <= LENGTHS[-1]:
            raise ValueError(f"no trek has size {self.grid.size} and {self.length} moves")

    @cached_property
    def path(self) -> tuple[int, ...]:
        """Every tile stood on. Raises IllegalMove if `moves` could not have been played."""
        if self.moves_left < 0:
            raise NoMovesLeft
        path, forbidden = [self.grid.start], None
        for direction in self.moves:
            path.append(self._step(path[-1], forbidden, direction))
            forbidden = direction.opposite
        return tuple(path)

    @property
    def tile(self) -> int:
        return self.path[-1]

    @property
    def score(self) -> int:
        return sum(self.path)

    @property
    def moves_left(self) -> int:
        return self.length - len(self.moves)

    @property
    def is_alexas_turn(self) -> bool:
        return self.moves_left > 0 and len(self.moves) % 2 == 1

    @property
    def alexas_last_move(self) -> Direction | None:
        """Her move, if hers was the latest."""
        return self.moves[-1] if self.moves and len(self.moves) % 2 == 0 else None

    @property
    def forbidden_direction(self) -> Direction | None:
        return self.moves[-1].opposite if self.moves else None

    @property
    def legal_moves(self) -> list[Direction]:
        tile, forbidden = self.tile, self.forbidden_direction
        return [way for way in Direction if way is not forbidden and self.grid.neighbour(tile, way)]

    def move(self, direction: Direction) -> "Trek":
        if not self.moves_left:
            raise NoMovesLeft
        tile = self._step(self.tile, self.forbidden_direction, direction)
        moved = replace(self, moves=(*self.moves, direction))
        # Fills the cache, which spares each move a walk from the start.
        vars(moved)["path"] = (*self.path, tile)
        return moved

    def alexas_choice(self) -> Direction:
        """An even pick among her legal moves, and always the same pick in the same game."""
        choices = self.legal_moves
        return choices[roll(self.seed, to_letters(self.moves)) % len(choices)]

    def after_round(self, direction: Direction) -> "Trek":
        """The player's move, then Alexa's if one is left."""
        trek = self.move(direction)
        return trek.move(trek.alexas_choice()) if trek.is_alexas_turn else trek

    def _step(self, tile: int, forbidden: Direction | None, direction: Direction) -> int:
        if direction is forbidden:
            raise ReversesLastMove(direction)
        if neighbour := self.grid.neighbour(tile, direction):
            return neighbour
        raise NoTile(direction)
