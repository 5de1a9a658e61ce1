"""The boards that ship with the game. Their pars are stored, so no request solves for one."""

from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from prehistoric_escape.engine.board import Board, Crossing, Side, Start
from skillkit import GRADES, roll

BOARDS = Path(__file__).with_name("boards")
# These files hold one course a line.
DAILIES, PUZZLES = "daily.txt", "puzzles.txt"
EXPEDITION_LENGTH, CHAPTER_LENGTH = 36, 12
# The date of the first daily course.
FIRST_MONDAY = date(2026, 1, 5)
# A date outside the file borrows from these whole weeks, however long the file grows.
_DAYS_REUSED = 313 * 7
# A match uses no course this near its day as a daily challenge.
_DAYS_APART = 30
_GENTLE_GRADES = 2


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
        match text.split(maxsplit=4):
            case [side, number, "par", par, picture] if par.isdecimal():
                return cls(Board.parse(picture), Start.parse(f"{side} {number}"), int(par))
        raise ValueError("a course is a heading such as 'left 3 par 12', then a picture")

    def __str__(self) -> str:
        """One line, and as long as any other course's."""
        return f"{self.start!s:9} par {self.par:2} {self.board.picture}"


def classic_board() -> Board:
    return Board.parse("\n".join(lines_of("classic.txt")))


def classic_pars() -> dict[Start, int]:
    """The par of each of the classic board's starts."""
    pairs = (line.split(" par ") for line in lines_of("classic_pars.txt") if line.strip())
    return {Start.parse(start): int(par) for start, par in pairs}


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
    return parse_at(f"expedition.txt, level {level}", course)


def idea_of(level: int) -> Idea | None:
    """The first levels teach the rules instead."""
    name = _level(level)[0].strip()
    if name and name not in list(Idea):
        raise ValueError(f"expedition.txt, level {level}: the ideas are {', '.join(Idea)}")
    return Idea(name) if name else None


def chapter_of(level: int) -> int:
    return (level - 1) // CHAPTER_LENGTH + 1


def daily(day: date) -> Course:
    return numbered((day - FIRST_MONDAY).days)


def gentle_daily(day: date) -> Course:
    """The easiest puzzles, in turn."""
    number, step = divmod(day.toordinal(), _GENTLE_GRADES)
    return puzzle(GRADES[step], number)


def puzzle(grade: int, number: int) -> Course:
    """The file holds one of each grade in turn, so each grade's come round again."""
    if grade not in GRADES:
        raise ValueError(f"puzzles have grades 1 to {len(GRADES)}, not {grade}")
    rounds = len(lines_of(PUZZLES)) // len(GRADES)
    return on_line(PUZZLES, number % rounds * len(GRADES) + GRADES.index(grade))


def numbered(number: int) -> Course:
    """The daily course this many days after the first."""
    is_in_the_file = 0 <= number < len(lines_of(DAILIES))
    return on_line(DAILIES, number if is_in_the_file else number % _DAYS_REUSED)


def on_line(name: str, number: int) -> Course:
    return parse_at(f"{name}, line {number + 1}", lines_of(name)[number])


def parse_at(place: str, text: str) -> Course:
    try:
        return Course.parse(text)
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from error


def equally_hard(count: int, seed: int, near: date) -> tuple[int, ...]:
    """Different Monday courses with one par and one crossing, none from the weeks around `near`."""
    today = (near - FIRST_MONDAY).days
    mondays = list(range(0, _DAYS_REUSED, 7))
    alike: dict[tuple[Crossing, str], list[int]] = {}
    while mondays:
        number = mondays.pop(roll(seed, len(mondays)) % len(mondays))
        if (number - today + _DAYS_APART) % _DAYS_REUSED > 2 * _DAYS_APART:
            side, _, _, par, _ = lines_of(DAILIES)[number].split()
            group = alike.setdefault((Side(side).crossing, par), [])
            group.append(number)
            if len(group) == count:
                return tuple(group)
    raise ValueError(f"no {count} courses are equally hard")


def _level(level: int) -> tuple[str, str]:
    """The rest of the level's heading, and its course."""
    if not 1 <= level <= EXPEDITION_LENGTH:
        raise ValueError(f"the expedition has levels 1 to {EXPEDITION_LENGTH}, not {level}")
    _, found, onward = "\n".join(lines_of("expedition.txt")).partition(f"level {level}:")
    if not found:
        raise ValueError(f"expedition.txt has no heading 'level {level}:'")
    heading, _, course = onward.partition("level")[0].partition("\n")
    return heading, course


@cache
def lines_of(name: str) -> list[str]:
    if not (text := (BOARDS / name).read_text(encoding="utf-8-sig").rstrip()):
        raise ValueError(f"{name} is empty")
    return text.splitlines()
