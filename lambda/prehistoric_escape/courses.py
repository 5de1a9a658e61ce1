"""The boards that ship with the game. Their pars are stored, so no request solves for one."""

from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from prehistoric_escape.board_files import parsed, read_lines, split_levels
from prehistoric_escape.engine.board import Board, Crossing, Side, Start
from skillkit import GRADES, roll

BOARDS = Path(__file__).with_name("boards")
# These files hold one course a line.
DAILIES, GENTLE, PUZZLES = "daily.txt", "gentle.txt", "puzzles.txt"
EXPEDITION, CHAPTER_LENGTH = "expedition.txt", 12
# These levels teach the rules, and each later one needs an idea.
LESSONS = range(1, 5)
# The date of the first daily course.
FIRST_MONDAY = date(2026, 1, 5)
# A date outside the file borrows from these whole weeks, however long the file grows.
_DAYS_REUSED = 313 * 7
# A match uses no course this near its day as a daily challenge.
_DAYS_APART = 30


class Idea(StrEnum):
    """What a level cannot be won without. docs/boards.md defines each."""

    HIDE = "hide"
    LURE = "lure"
    FEINT = "feint"
    BLOCK = "block"
    WAIT = "wait"


class Course(NamedTuple):
    """A board with a set start."""

    board: Board
    start: Start
    par: int

    @classmethod
    def parse(cls, text: str) -> "Course":
        """Read a heading such as "left 3 par 12", and the picture that follows it."""
        *heading, picture = text.split(maxsplit=4) or [""]
        start, par = _par(" ".join(heading))
        return cls(Board.parse(picture), start, par)

    def __str__(self) -> str:
        """One line, and as long as any other course's."""
        return f"{self.start!s:9} par {self.par:2} {self.board.picture}"


@cache
def lines_of(name: str) -> list[str]:
    if not (lines := read_lines(BOARDS / name)):
        raise ValueError(f"{name} is empty")
    return lines


_LEVELS = split_levels(EXPEDITION, lines_of(EXPEDITION))
EXPEDITION_LENGTH = len(_LEVELS)


def classic_board() -> Board:
    return parsed("classic.txt", Board.parse, "\n".join(lines_of("classic.txt")))


def classic_pars() -> dict[Start, int]:
    """The par of each of the classic board's starts."""
    return dict(parsed("classic_pars.txt", _par, line) for line in lines_of("classic_pars.txt"))


def gentlest_first() -> list[Start]:
    """The classic starts, by how far par strays from a straight walk."""
    pars = classic_pars()
    straight = {Crossing.LONG: Side.TOP.length, Crossing.SHORT: Side.LEFT.length}
    return sorted(
        pars,
        key=lambda start: (
            pars[start] - straight[start.side.crossing],
            start.side is not Side.TOP,
            start,
        ),
    )


def expedition(level: int) -> Course:
    _, course = _level(level)
    return parsed(f"{EXPEDITION}, level {level}", Course.parse, course)


def idea_of(level: int) -> Idea | None:
    name, _ = _level(level)
    if level in LESSONS:
        return None
    if name not in list(Idea):
        cause = f"its heading must end with one of the ideas: {', '.join(Idea)}"
        raise ValueError(f"{EXPEDITION}, level {level}: {cause}")
    return Idea(name)


def chapter_of(level: int) -> int:
    return (level - 1) // CHAPTER_LENGTH + 1


def daily(day: date, is_gentle: bool = False) -> Course:
    return numbered((day - FIRST_MONDAY).days, GENTLE if is_gentle else DAILIES)


def puzzle(grade: int, number: int) -> Course:
    """The file holds one of each grade in turn, so each grade's come round again."""
    if grade not in GRADES:
        raise ValueError(f"puzzles have grades 1 to {len(GRADES)}, not {grade}")
    rounds = len(lines_of(PUZZLES)) // len(GRADES)
    return on_line(PUZZLES, number % rounds * len(GRADES) + GRADES.index(grade))


def numbered(number: int, name: str = DAILIES) -> Course:
    """The daily course this many days after the first."""
    is_in_the_file = 0 <= number < len(lines_of(name))
    return on_line(name, number if is_in_the_file else number % _DAYS_REUSED)


def on_line(name: str, number: int) -> Course:
    return parsed(f"{name}, course {number + 1}", Course.parse, lines_of(name)[number])


def equally_hard(count: int, seed: int, near: date) -> tuple[int, ...]:
    """Different Monday courses with one par and one crossing, none from the weeks around `near`."""
    today = (near - FIRST_MONDAY).days
    mondays = list(range(0, _DAYS_REUSED, 7))
    alike: dict[tuple[Crossing, str], list[int]] = {}
    while mondays:
        number = mondays.pop(roll(seed, len(mondays)) % len(mondays))
        if (number - today + _DAYS_APART) % _DAYS_REUSED > 2 * _DAYS_APART:
            side, _, _, par, *_ = lines_of(DAILIES)[number].lower().split()
            group = alike.setdefault((Side(side).crossing, par), [])
            group.append(number)
            if len(group) == count:
                return tuple(group)
    raise ValueError(f"no {count} courses are equally hard")


def _level(level: int) -> tuple[str, str]:
    if not 1 <= level <= EXPEDITION_LENGTH:
        raise ValueError(f"the expedition has levels 1 to {EXPEDITION_LENGTH}, not {level}")
    return _LEVELS[level - 1]


def _par(text: str) -> tuple[Start, int]:
    match text.lower().split():
        case [side, number, "par", par] if par.isdecimal():
            return Start.parse(f"{side} {number}"), int(par)
    raise ValueError(f"{text!r} is not a start and its par, such as 'left 3 par 12'")
