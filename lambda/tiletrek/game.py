"""A game of TileTrek as it is saved. Its mode, in `modes/`, says what to make of it."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

import skillkit
from skillkit import Direction, Unranked, Value, from_letters, roll, to_letters
from tiletrek.engine import FIRST_TILE, LENGTHS, SIZES, Grid, Settings, Trek

LIVES = 3
# Of a match, and of the daily challenge.
ROUNDS = 3
_FIRST_STRETCH = 4
_POINTS_A_SIZE = 3
_MATCH_ROUNDS = Settings(3, 6), Settings(4, 8), Settings(5, 10)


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


class Scorecard(NamedTuple):
    """How a daily challenge stands. Rounds count from nought."""

    round: int = 0
    points: int = 0
    # In the rounds before this one.
    moves_made: int = 0
    # A recap has been given, so this round earns no more.
    is_helped: bool = False
    # As this round began.
    points_before: int = 0


class Match(Value, frozen=True):
    """In each round, every player has a trek of their own. Players and rounds count from nought."""

    # By player: one for each tile named.
    points: tuple[int, ...]
    round: int = 0
    # This round's, in the order given. Nought is a pass.
    guesses: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not (0 <= self.round < ROUNDS and len(self.guesses) < len(self.points)):
            raise ValueError("play could not have led to this match")

    @property
    def settings(self) -> Settings:
        return _MATCH_ROUNDS[self.round]

    @property
    def start(self) -> int:
        """A corner each: all are as hard as one another, and no path can be played twice."""
        return Grid(self.settings.size).corners[len(self.guesses)]

    @property
    def player(self) -> int:
        """Whose turn it is. The next player goes first in each round."""
        return (self.round + len(self.guesses)) % len(self.points)

    def scoring(self, is_right: bool) -> "Match":
        points = (had + (is_right and n == self.player) for n, had in enumerate(self.points))
        return replace(self, points=tuple(points))

    def after(self, guess: int) -> "Match | None":
        """The next turn, unless a round has ended that leaves nobody able to catch the leader."""
        if len(self.guesses) + 1 < len(self.points):
            return replace(self, guesses=(*self.guesses, guess))
        rounds_left = ROUNDS - 1 - self.round
        second, first = sorted(self.points)[-2:]
        is_open = rounds_left and first - second <= rounds_left
        return Match(self.points, self.round + 1) if is_open else None

    @property
    def leaders(self) -> list[int]:
        return [player for player, had in enumerate(self.points) if had == max(self.points) > 0]


class Walked(NamedTuple):
    """A trek that is over, kept so that she can explain it."""

    size: int
    start: int
    moves: str


class Stage(StrEnum):
    TREKKING = "trekking"
    # The tile is known, and the score is still to be guessed.
    SCORING = "scoring"
    WON = "won"
    LOST = "lost"


class Game(skillkit.Game, frozen=True, dict=True):
    size: int
    length: int
    seed: int
    moves: str = ""
    stage: Stage = Stage.TREKKING
    # With any of these, the size, length, seed, start and moves are those of the trek in play.
    match: Match | None = None
    marathon: Marathon | None = None
    scorecard: Scorecard = Scorecard()
    previous: Walked | None = None
    start: int = FIRST_TILE
    wraps: bool = False
    missing: tuple[int, ...] = ()

    def upgraded(self) -> "Game":
        """Formats 1 and 2 had a daily of one trek, and judged a match's guesses all together."""
        if self.day:
            unranked = self.unranked and Unranked.FOR_FUN
            return replace(self, mode="classic", day="", unranked=unranked)
        if not self.match:
            return self
        match = replace(self.match, guesses=())
        for guess in self.match.guesses:
            match = match.scoring(guess == self.trek.tile).after(guess) or match
        return replace(self, match=match)

    def followed_by(self, settings: Settings, start: int = FIRST_TILE) -> "Game":
        """The same game, at the start of its next trek."""
        (size, length), seed = settings, roll(self.seed, self.moves)
        fresh = replace(self, size=size, length=length, start=start, seed=seed, moves="")
        walked = Walked(self.size, self.start, self.moves) if self.moves else None
        return replace(fresh, stage=Stage.TREKKING, previous=walked)

    @property
    def just_ended(self) -> "Game":
        """As the trek before ended, until a move is made in this one."""
        if self.moves or not self.previous:
            return self
        size, start, moves = self.previous
        return replace(self, size=size, length=len(moves), start=start, moves=moves)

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
        return len(self.moves) + (self.marathon or self.scorecard).moves_made

    @property
    def players(self) -> int:
        return len(self.match.points) if self.match else 1

    def at(self, trek: Trek) -> "Game":
        return replace(self, moves=to_letters(trek.moves))
