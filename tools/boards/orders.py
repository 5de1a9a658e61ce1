"""What each daily, puzzle and level should be like."""

from prehistoric_escape.courses import EXPEDITION_LENGTH, LESSONS, Course, Idea, idea_of
from prehistoric_escape.engine.board import Crossing
from skillkit.model.skill_level import GRADES
from tools.boards.climb import LEGS, Order
from tools.boards.fast import Without
from tools.boards.levels import best_escape
from tools.boards.shapes import Kind

WALL, ELL, POOL, PIT = Kind
_ONE = (WALL,), (ELL,)
_TWO = (WALL, WALL), (WALL, POOL), (WALL, PIT), (ELL, POOL), (ELL, PIT), (ELL, WALL)
_THREE = (WALL, WALL, POOL), (WALL, POOL, PIT), (ELL, WALL, PIT), (ELL, POOL, PIT)
_FOUR = (WALL, WALL, POOL, PIT), (ELL, WALL, POOL, PIT)
# Few boards need these ideas, and hardly any with fewer than three shapes.
_RARE = {
    Idea.LURE: ((WALL, WALL, PIT), (ELL, WALL, PIT), (WALL, PIT, PIT), (ELL, PIT, PIT)),
    Idea.WAIT: ((WALL, POOL, PIT), (ELL, POOL, PIT), (POOL, PIT, PIT), (WALL, POOL, PIT, PIT)),
}

# No best route from this many days before, gentle or usual, escapes on a gentle board.
DAYS_REMEMBERED = 28

# Monday first.
WEEK = (
    Order(_TWO, ease=0.95, leeway=0.05, longest_par=14, legs=1),
    Order(_TWO, ease=0.82, leeway=0.05, longest_par=18),
    Order(_TWO + _THREE, ease=0.70, leeway=0.05, longest_par=20),
    Order(_THREE, ease=0.58, leeway=0.05, longest_par=22),
    Order(_THREE, ease=0.46, leeway=0.05, longest_par=24),
    Order(_THREE + _FOUR, ease=0.34, leeway=0.05, longest_par=26),
    Order(_THREE + _FOUR, ease=0.22, leeway=0.05, longest_par=28),
)


def for_day(number: int) -> Order:
    # Without this, the hard days would nearly all be long crossings.
    crossing = Crossing.LONG if number % 2 else Crossing.SHORT
    return WEEK[number % len(WEEK)]._replace(crossing=crossing)


def for_gentle_day(gentle: list[Course], usual: list[Course]) -> Order:
    """The one after those gentle dailies. It is as easy as a Monday, but no old route wins it."""
    today = len(gentle)
    since = max(0, today - DAYS_REMEMBERED)
    recent = *gentle[since:], *usual[since : today + 1]
    return WEEK[0]._replace(
        longest_par=16,
        stale_starts=frozenset(course.start for course in gentle[-len(WEEK) :]),
        stale_routes=frozenset(best_escape(course).route for course in recent),
    )


def for_puzzle(line: int) -> Order:
    step = line % len(GRADES)
    kits = (_ONE + _TWO, _TWO, _TWO + _THREE, _THREE + _FOUR)[step // 4]
    ease, leeway = 1 - 0.06 * step, 0.03 if step else 0.005
    return Order(kits, ease, leeway, longest_par=13 + step, legs=1 if step < 3 else LEGS)


def for_level(level: int, idea: Idea) -> Order:
    taught = set(filter(None, map(idea_of, range(1, level))))
    is_new = idea not in taught
    # A new idea comes alone if it can, but hiding is part of nearly every escape.
    allowed = {idea, Idea.HIDE} | (set() if is_new and idea not in _RARE else taught)
    along = (level - LESSONS.stop) / max(level - LESSONS.stop, EXPEDITION_LENGTH - LESSONS.stop, 1)
    return Order(
        _RARE.get(idea, _ONE + _TWO if is_new else _TWO + _THREE),
        ease=0.92 - 0.8 * along,
        leeway=0.06 if is_new or idea in _RARE else 0.03,
        longest_par=round(16 + 10 * along),
        needs=without(idea) | (Without.SHADOWS if idea is Idea.HIDE else Without.NOTHING),
        spares=without(*set(Idea) - allowed),
    )


def without(*ideas: Idea) -> Without:
    return Without(sum(Without[idea.name] for idea in ideas))
