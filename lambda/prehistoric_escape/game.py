"""A game of Prehistoric Escape as it is saved. Its mode says what to make of it."""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import NamedTuple

import skillkit
from prehistoric_escape.courses import Course
from prehistoric_escape.engine.board import Board, Space, Start
from prehistoric_escape.engine.escape import Escape, Outcome
from skillkit import Direction, from_letters, to_letters

# A game has no longest length, but a save and a response do. So a route that reaches twice this
# many steps keeps only the later half, and where the earlier half led.
STEPS_KEPT = 90
_STEPS_BETWEEN_MILESTONES = 4


class Waypoint(NamedTuple):
    steps: int
    moves: int
    dinosaur: Space
    red: Space
    blue: Space


@dataclass(frozen=True)
class Match:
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


@dataclass(frozen=True)
class Game(skillkit.Game):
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

    def at(self, escape: Escape) -> "Game":
        return replace(self, route=to_letters(escape.route))

    def taken_back(self, moves_made: int) -> "Game":
        route = self.route[: max(0, len(self.route) - self.moves_made + moves_made)]
        reopened = self.reopened or not self.in_progress
        return replace(self, route=route, told_no_escape=False, reopened=reopened)

    def corrected(self, moves_made: int) -> "Game":
        return replace(self.taken_back(moves_made), corrections=self.corrections + 1)

    def steps_since(self, moves_made: int) -> tuple[Direction, ...]:
        since = self.moves_made - moves_made
        return from_letters(self.route[-since:]) if since > 0 else ()

    def shortened(self) -> "Game":
        if len(self.route) < 2 * STEPS_KEPT:
            return self
        earlier = replace(self, route=self.route[:-STEPS_KEPT])
        then = earlier.escape
        waypoint = Waypoint(earlier.moves_made, then.moves, then.dinosaur, *then.flames)
        return replace(self, route=self.route[-STEPS_KEPT:], waypoint=waypoint)

    @property
    def escape(self) -> Escape:
        return _replayed(self.board, self.start, self.waypoint, self.route)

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
        return len(self.route) + (self.waypoint.steps if self.waypoint else 0)


# A turn looks at the position before the move and after it, each several times.
@lru_cache(maxsize=8)
def _replayed(board: str, start: str, waypoint: Waypoint | None, route: str) -> Escape:
    # Those two nearly always share a milestone, so the way to it is replayed once.
    reached = len(route) - len(route) % _STEPS_BETWEEN_MILESTONES
    escape = _milestone(board, start, waypoint, route[:reached])
    return reduce(Escape.step, from_letters(route[reached:]), escape)


@lru_cache(maxsize=2)
def _milestone(board: str, start: str, waypoint: Waypoint | None, route: str) -> Escape:
    escape = Escape.begin(Board.parse(board), Start.parse(start))
    if waypoint:
        _, moves, dinosaur, red, blue = waypoint
        escape = escape._replace(dinosaur=dinosaur, flames=(red, blue), moves=moves)
    return reduce(Escape.step, from_letters(route), escape)
