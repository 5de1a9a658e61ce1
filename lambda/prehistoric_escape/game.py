"""A game of Prehistoric Escape as it is saved."""

from dataclasses import replace
from datetime import date
from functools import lru_cache, reduce
from typing import NamedTuple

from prehistoric_escape import courses, modes
from prehistoric_escape.board import Board, Space, Start
from prehistoric_escape.courses import EXPEDITION_LENGTH, Course
from prehistoric_escape.engine import Escape, Outcome, Refused
from prehistoric_escape.match import Match
from prehistoric_escape.modes import Mode
from prehistoric_escape.progress import Progress
from skillkit.direction import Direction, from_letters, to_letters
from skillkit.game import Deal, Unranked
from skillkit.grading import GRADES
from skillkit.player import is_daily
from skillkit.profile import Best, Result, Try
from skillkit.ranking import is_days_try
from skillkit.tables import NO_SCORE, Table, Tally
from skillkit.value import Value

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


class Game(Value):
    id: str
    mode: Mode
    # The whole picture, so that a saved game outlives a change to the shipped boards.
    board: str
    start: str
    par: int
    # On an expedition: out of the running for more than one star.
    unranked: Unranked | None = None
    route: str = ""
    # Where `route` begins, if not at the start.
    waypoint: Waypoint | None = None
    level: int = 0
    grade: int = 0
    day: str = ""
    told_no_escape: bool = False
    # She has said what "2 down, 1 left" means.
    told_offsets: bool = False
    given_up: bool = False
    corrections: int = 0
    # A fatal step has been taken back.
    reopened: bool = False
    match: Match | None = None

    @classmethod
    def new(cls, deal: Deal, mode: Mode, course: Course) -> "Game":
        return cls(deal.id, mode, course.board.picture, str(course.start), course.par)

    @classmethod
    def classic(cls, deal: Deal, start: Start) -> "Game":
        course = Course(courses.classic_board(), start, courses.classic_pars()[start])
        return cls.new(deal, Mode.CLASSIC, course)

    @classmethod
    def of_level(cls, deal: Deal, level: int) -> "Game":
        return replace(cls.new(deal, Mode.EXPEDITION, courses.expedition(level)), level=level)

    @classmethod
    def of_grade(cls, deal: Deal, grade: int, number: int) -> "Game":
        return replace(cls.new(deal, Mode.PUZZLE, courses.puzzle(grade, number)), grade=grade)

    @classmethod
    def of_the_day(cls, deal: Deal, day: date) -> "Game":
        return replace(cls.new(deal, Mode.DAILY, courses.daily(day)), day=str(day))

    @classmethod
    def of_match(cls, deal: Deal, players: int, near: date) -> "Game":
        match = Match(courses.equally_hard(players, deal.seed, near))
        return cls.new(deal, Mode.MATCH, courses.numbered(match.courses[0])).on_next_course(match)

    def on_next_course(self, match: Match) -> "Game":
        game = self.new(Deal(self.id, 0), Mode.MATCH, courses.numbered(match.courses[match.player]))
        return replace(game, unranked=Unranked.FOR_FUN, match=match)

    @classmethod
    def like_the_last(cls, deal: Deal, progress: Progress | None) -> "Game | None":
        start = progress.start if progress else None
        return cls.classic(deal, start) if start in courses.classic_pars() and start else None

    def afresh(self, deal: Deal) -> "Game":
        game = self.new(deal, self.mode, self.course)
        # A second try at a puzzle says nothing of the player's skill.
        return replace(game, grade=self.grade, unranked=Unranked.FOR_FUN) if self.grade else game

    def unranking(self, why: Unranked) -> "Game":
        return replace(self, unranked=self.unranked or why)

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
    def shipped_level(self) -> int:
        """Nought if its level has been redrawn since it was saved: no story or idea fits it."""
        return self.level if self.level and self.course == courses.expedition(self.level) else 0

    @property
    def course(self) -> Course:
        return Course(self.escape.board, self.escape.start, self.par)

    @property
    def puzzle(self) -> str:
        if self.day or self.match or self.grade:
            return ""
        return f"level {self.level}" if self.level else self.start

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
    def has_score_waiting(self) -> bool:
        return False

    @property
    def moves_made(self) -> int:
        return len(self.route) + (self.waypoint.steps if self.waypoint else 0)

    @property
    def stars(self) -> int:
        return modes.stars(self.escape.moves, self.par, helped=bool(self.unranked))

    @property
    def table(self) -> Table | None:
        """The one that games of its kind compete on."""
        if self.mode is Mode.CLASSIC:
            return modes.table(self.escape.start.side.crossing.value)
        return modes.TABLES.of_day(self.day) if self.day else None

    def result(self) -> Result:
        escape, won, table = self.escape, self.is_won, self.table
        result = Result(won, is_sequel=self.reopened)
        counts = won and not self.unranked
        score = escape.moves if counts else NO_SCORE
        if table and (counts or (is_days_try(self) and not self.reopened)):
            tally = Tally(table.name, score, mends_a_miss=self.reopened and bool(self.day))
            result = replace(result, tally=tally)
        if self.day:
            daily = Try(self.day, score)
            return replace(result, daily=daily, adds_to_streak=is_daily(self) and not self.given_up)
        if self.grade:
            return result
        if self.level:
            return replace(result, gain=Progress.of_level(self.level, self.stars) if won else None)
        medals = (escape.start,) if counts and escape.moves <= self.par else ()
        best = Best(table.name, escape.moves, lower_wins=True) if counts and table else None
        return replace(result, best=best, gain=Progress(medals=medals, start=escape.start))

    def check(self) -> None:
        if self.waypoint and not all(each in Board.parse(self.board) for each in self.waypoint[2:]):
            raise ValueError("a piece is off the board")
        try:
            _replayed(self.board, self.start, self.waypoint, self.route)
        except Refused as refusal:
            raise ValueError("play could not have led to this game") from refusal
        if not 0 <= self.level <= EXPEDITION_LENGTH:
            raise ValueError("the expedition has no such level")
        if self.grade and self.grade not in GRADES:
            raise ValueError("no puzzle has that grade")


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
