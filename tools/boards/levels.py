"""What makes the levels a series: no idea comes before it is taught, and no two are alike."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from prehistoric_escape.courses import Course, Idea, expedition, idea_of
from prehistoric_escape.engine.board import Space
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.engine.solver import best_route
from tools.boards.ideas import ideas_on

# Two routes that have this share of their steps in common are one route.
SAME_ROUTE = 0.9
# Up, down, left and right, in each way that a route can be turned or mirrored.
_TURNINGS = "UDLR", "DULR", "UDRL", "DURL", "LRUD", "RLUD", "LRDU", "RLDU"


def clashes(level: int, course: Course, idea: Idea | None, others: Iterable[int]) -> Iterator[str]:
    """Why the course cannot be this level, among those others."""
    # The lessons teach hiding, and she teaches any other idea on the first level to name it.
    taught = {Idea.HIDE, idea, *map(idea_of, range(1, level))}
    for untaught in sorted(ideas_on(course, best_escape(course)) - taught):
        yield f"its best route uses a {untaught}, which is not yet taught"
    # The lessons are short and plain on purpose, so they are compared with nothing.
    for other in filter(idea_of, others if idea else ()):
        if likeness(course, expedition(other)) >= SAME_ROUTE:
            yield f"its best route is nearly that of level {other}"
        if idea is idea_of(other) and _ends(course) == _ends(expedition(other)):
            yield f"it has the idea and the start of level {other}"


def likeness(one: Course, other: Course) -> float:
    """The share of steps that their best routes have in common, however one is turned."""
    routes = best_escape(one).route, best_escape(other).route
    first, second = sorted("".join(way.name[0] for way in route) for route in routes)
    turned = (second.translate(str.maketrans(_TURNINGS[0], ways)) for ways in _TURNINGS)
    return max(SequenceMatcher(None, first, route).ratio() for route in turned)


@lru_cache(maxsize=128)
def best_escape(course: Course) -> Escape:
    """The route that she tells, and that her hints follow."""
    board, start, _ = course
    return Escape.replay(board, start, best_route(Escape.begin(board, start)) or ())


def _ends(course: Course) -> tuple[Space, ...]:
    """The start and goal. The middle looks the same upside down, so that counts as no change."""
    ends = course.start.space, course.start.goal
    return min(ends, tuple(Space(ROWS + 1 - row, COLUMNS + 1 - column) for row, column in ends))
