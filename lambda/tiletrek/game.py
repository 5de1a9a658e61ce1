"""A game of TileTrek as it is saved. Its mode, in `modes/`, says what to make of it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import ceil
from typing import NamedTuple

import skillkit
from skillkit import Direction, from_letters, to_letters
from tiletrek.engine import FIRST_TILE, LENGTHS, SIZES, Grid, Settings, Trek

LIVES = 3
_FIRST_STRETCH = 4
_POINTS_A_SIZE = 3
# Each is lengthened until everyone has the same number of moves.
_ROUNDS = Settings(3, 8), Settings(4, 10), Settings(4, 14)


class Marathon(NamedTuple):
    """Only the stretch in play is kept, so a run of any length is small to save."""

    # One for each checkpoint at which the tile was named.
    points: int = 0
    lives: int = LIVES
    # In the stretches before this one.
    moves_made: int = 0

    @property
    def settings(self) -> Settings:
        """A stretch is even, so Alexa moves last and nobody can steer to a tile that they know."""
        size = SIZES.start + self.points // _POINTS_A_SIZE
        length = _FIRST_STRETCH + self.points // 2 * 2
        return Settings(min(size, SIZES[-1]), min(length, LENGTHS[-1]))

    def after(self, is_right: bool) -> "Marathon":
        made = self.moves_made + self.settings.length
        return Marathon(self.points + is_right, self.lives - (not is_right), made)


@dataclass(frozen=True)
class Match:
    """Players and rounds count from nought."""

    # By player: one for each tile named.
    points: tuple[int, ...]
    round: int = 0
    # This round's, in the order given. Nought is a pass.
    guesses: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not (0 <= self.round < len(_ROUNDS) and len(self.guesses) < len(self.points)):
            raise ValueError("play could not have led to this match")

    @property
    def settings(self) -> Settings:
        size, least = _ROUNDS[self.round]
        lap = 2 * len(self.points)
        return Settings(size, ceil(least / lap) * lap)

    def whose_turn(self, turns_taken: int) -> int:
        """The first move and the first guess pass to the next player each round."""
        return (self.round + turns_taken) % len(self.points)

    def finders(self, guesses: tuple[int, ...], tile: int) -> list[int]:
        return sorted(self.whose_turn(n) for n, guess in enumerate(guesses) if guess == tile)

    def scoring(self, finders: list[int]) -> "Match":
        points = tuple(had + (player in finders) for player, had in enumerate(self.points))
        return replace(self, points=points, guesses=())

    @property
    def is_decided(self) -> bool:
        """Once a round has been scored: nobody can catch the leader, or no round is left."""
        rounds_left = len(_ROUNDS) - 1 - self.round
        second, first = sorted(self.points)[-2:]
        return not rounds_left or first - second > rounds_left

    @property
    def leaders(self) -> list[int]:
        return [player for player, had in enumerate(self.points) if had == max(self.points) > 0]


class Stage(StrEnum):
    TREKKING = "trekking"
    # The tile was right, and the score is still to be guessed.
    SCORING = "scoring"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Game(skillkit.Game):
    size: int
    length: int
    seed: int
    moves: str = ""
    stage: Stage = Stage.TREKKING
    match: Match | None = None
    # With a marathon, the size, length, seed, start and moves are those of the stretch in play.
    marathon: Marathon | None = None
    start: int = FIRST_TILE
    wraps: bool = False
    missing: tuple[int, ...] = ()

    def corrected(self, moves_made: int) -> "Game":
        kept = max(0, len(self.moves) - (self.moves_made - moves_made))
        return replace(self, moves=self.moves[:kept], corrections=self.corrections + 1)

    def steps_since(self, moves_made: int) -> tuple[Direction, ...]:
        since = self.moves_made - moves_made
        return self.trek.moves[-since::2] if 0 < since <= len(self.moves) else ()

    @property
    def grid(self) -> Grid:
        return Grid(self.size, self.start, self.wraps, self.missing)

    @cached_property
    def trek(self) -> Trek:
        return Trek(self.grid, self.length, self.seed, from_letters(self.moves))

    @property
    def in_progress(self) -> bool:
        return self.stage in (Stage.TREKKING, Stage.SCORING)

    @property
    def moves_made(self) -> int:
        return len(self.moves) + (self.marathon.moves_made if self.marathon else 0)

    @property
    def players(self) -> int:
        return len(self.match.points) if self.match else 1

    def at(self, trek: Trek) -> "Game":
        return replace(self, moves=to_letters(trek.moves))
