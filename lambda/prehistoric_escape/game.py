"""A game of Prehistoric Escape as it is saved. Its mode says what to make of it."""

from functools import lru_cache, reduce
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

import skillkit
from prehistoric_escape.courses import Course
from prehistoric_escape.engine.board import Board, Space, Start
from prehistoric_escape.engine.escape import Escape, Outcome
from prehistoric_escape.engine.solver import Slip, slip_in
from skillkit import Direction, Value, from_letters, to_letters

# A game has no longest length, but a save and a response do. So a route that reaches twice this
# many steps keeps only the later half, and where the earlier half led.
STEPS_KEPT = 90
# A daily challenge's lives, and the moves that a lost life and each kind of hint add to its score.
LIVES, LIFE_COST, IDEA_COST, STEP_COST = 3, 3, 1, 2


class Waypoint(NamedTuple):
    steps: int
    moves: int
    dinosaur: Space
    red: Space
    blue: Space


class Fall(NamedTuple):
    """A lost life: how many steps of the route were kept, and those that were taken back."""

    kept: int
    steps: str


class Match(Value, frozen=True):
    """Players count from nought."""

    # By player: a number for `courses.numbered`.
    courses: tuple[int, ...]
    # For those who have crossed, the moves over par. None for one who did not escape.
    results: tuple[int | None, ...] = ()

    def __post_init__(self) -> None:
        if len(self.results) > len(self.courses):
            raise ValueError("play could not have led to this match")

    @property
    def player(self) -> int:
        return len(self.results)

    @property
    def is_over(self) -> bool:
        return self.player == len(self.courses)

    def after(self, over_par: int | None) -> "Match":
        return replace(self, results=(*self.results, over_par))

    @property
    def leaders(self) -> list[int]:
        best = min((result for result in self.results if result is not None), default=-1)
        return [player for player, result in enumerate(self.results) if result == best]


class Game(skillkit.Game, frozen=True):
    # The whole picture, so that a saved game outlives a change to the shipped boards.
    board: str
    start: str
    par: int
    route: str = ""
    # Where `route` begins, if not at the start.
    waypoint: Waypoint | None = None
    told_no_escape: bool = False
    # She has said what "2 down, 1 left" means.
    told_offsets: bool = False
    given_up: bool = False
    # A fatal step has been taken back.
    reopened: bool = False
    match: Match | None = None
    hints: int = 0
    # The moves made when the last hint was given.
    hinted_at: int | None = None
    falls: tuple[Fall, ...] = ()
    is_gentle: bool = False

    def at(self, escape: Escape) -> "Game":
        return replace(self, route=to_letters(escape.route))

    def taken_back(self, steps: int) -> "Game":
        route = self.route[: max(0, len(self.route) - steps)]
        reopened = self.reopened or not self.in_progress
        return replace(self, route=route, told_no_escape=False, hinted_at=None, reopened=reopened)

    def fallen(self, slip: Slip) -> "Game":
        """Back at the last chance, with one life fewer."""
        steps = self.route[len(slip.before.route) :]
        back = self.taken_back(len(steps))
        return replace(back, falls=(*self.falls, Fall(back._steps, steps)), reopened=False)

    @property
    def has_just_fallen(self) -> bool:
        return bool(self.falls) and self.falls[-1].kept == self._steps

    @property
    def before_the_fall(self) -> "Game":
        """The game itself, unless the last thing that happened was the loss of a life."""
        if not self.has_just_fallen:
            return self
        return replace(self, route=self.route + self.falls[-1].steps, falls=self.falls[:-1])

    def corrected(self, moves_made: int) -> "Game":
        """A life that was lost to a mishearing is given back."""
        back = self.before_the_fall.taken_back(self.moves_made - moves_made)
        reopened = self.reopened or not self.in_progress
        return replace(back, corrections=self.corrections + 1, reopened=reopened)

    def steps_since(self, moves_made: int) -> tuple[Direction, ...]:
        since = self.moves_made - moves_made
        return from_letters(self.before_the_fall.route[-since:]) if since > 0 else ()

    def shortened(self) -> "Game":
        if len(self.route) < 2 * STEPS_KEPT:
            return self
        earlier = replace(self, route=self.route[:-STEPS_KEPT])
        then = earlier.escape
        waypoint = Waypoint(earlier._steps, then.moves, then.dinosaur, *then.flames)
        return replace(self, route=self.route[-STEPS_KEPT:], waypoint=waypoint)

    @property
    def escape(self) -> Escape:
        return _replayed(self.board, self.start, self.waypoint, self.route)

    @property
    def slip(self) -> Slip | None:
        """For a game with no escape. None if it was lost before the route that is kept."""
        origin = replace(self, route="").escape
        return slip_in(list(accumulate(self.escape.route, Escape.step, initial=origin)))

    @property
    def is_hinted(self) -> bool:
        return self.hinted_at == self.moves_made

    @property
    def lives(self) -> int:
        return LIVES - len(self.falls)

    @property
    def penalty(self) -> int:
        """Only a daily challenge pays for help in moves."""
        hints = IDEA_COST + STEP_COST * (self.hints - 1) if self.hints else 0
        return hints + LIFE_COST * len(self.falls) if self.day else 0

    @property
    def course(self) -> Course:
        return Course(self.escape.board, self.escape.start, self.par)

    @property
    def in_progress(self) -> bool:
        return not self.given_up and self.escape.outcome is Outcome.PLAYING

    @property
    def is_won(self) -> bool:
        return self.escape.outcome is Outcome.ESCAPED

    @property
    def players(self) -> int:
        return len(self.match.courses) if self.match else 1

    @property
    def moves_made(self) -> int:
        """Losing a life does not lower this, so a day's try never looks untouched again."""
        return self._steps + sum(len(fall.steps) for fall in self.falls)

    @property
    def _steps(self) -> int:
        return len(self.route) + (self.waypoint.steps if self.waypoint else 0)


# A turn looks at the position before the move and after it, each several times.
@lru_cache(maxsize=8)
def _replayed(board: str, start: str, waypoint: Waypoint | None, route: str) -> Escape:
    escape = Escape.begin(Board.parse(board), Start.parse(start))
    if waypoint:
        _, moves, dinosaur, red, blue = waypoint
        escape = escape._replace(dinosaur=dinosaur, flames=(red, blue), moves=moves)
    return reduce(Escape.step, from_letters(route), escape)
