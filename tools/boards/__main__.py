"""Adds boards to the game's files, and changes none that is there: `python -m tools.boards`."""

import argparse
import re
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from prehistoric_escape.courses import BOARDS, EXPEDITION_LENGTH, Course, parse_at
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.picture import COLUMNS
from prehistoric_escape.engine.solver import best_route
from skillkit.model.skill_level import GRADES
from tools.boards import orders
from tools.boards.climb import LEGS, NotFound, Order, find
from tools.boards.fast import NoCompiler

WEEKS, PUZZLES_A_GRADE = 313, 48
# No course is won the same way as one of this many before it.
_RECENT = EXPEDITION_LENGTH
_LEVEL_HEADING = re.compile(r"level \d+:.*")


def read(path: Path) -> list[Course]:
    text = path.read_text("utf-8-sig") if path.exists() else ""
    if path.stem == "expedition":
        unit, parts = "level", _LEVEL_HEADING.split(text)[1:]
    else:
        unit, parts = "line", text.rstrip().splitlines()
    return [parse_at(f"{path}, {unit} {n}", part) for n, part in enumerate(parts, 1)]


def extend(
    path: Path,
    count: int,
    order: Callable[[int], Order],
    written: Callable[[int, Course], str],
    taken: set[str],
) -> int:
    """Each course has its own seed and is written at once, so a stopped run can be taken up."""
    made = read(path)
    if made and len(made) < count:
        _end_the_last_line(path)
    numbers = range(len(made), count)
    recent = deque(map(outline, made[-_RECENT:]), _RECENT)

    def is_fresh(course: Course) -> bool:
        # The gentlest courses have too few ways out to keep them all apart.
        may_echo = wanted.legs < LEGS
        return course.board.picture not in taken and (may_echo or outline(course) not in recent)

    for number in numbers:
        wanted = order(number)
        course = find(wanted, f"{path.stem} {number}", is_fresh)
        recent.append(outline(course))
        taken.add(course.board.picture)
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(written(number, course))
    return len(numbers)


def _end_the_last_line(path: Path) -> None:
    """An editor may have left it with no line break, or several."""
    text = path.read_text("utf-8")
    if text != (tidy := text.rstrip() + "\n") or b"\r" in path.read_bytes():
        path.write_text(tidy, "utf-8", newline="\n")


@lru_cache(maxsize=1)
def outline(course: Course) -> tuple[int, ...]:
    """The best route, the same however the board is turned or mirrored."""
    route = best_route(Escape.begin(course.board, course.start)) or ()
    ways = list(dict.fromkeys(route))
    return tuple(map(ways.index, route))


def as_line(_: int, course: Course) -> str:
    return f"{course}\n"


def as_level(number: int, course: Course) -> str:
    columns = " ".join(str(column + 1) for column in range(COLUMNS))
    rows = enumerate(course.board.picture.split("/"), 1)
    picture = "".join(f"  {row}  {' '.join(marks)}\n" for row, marks in rows)
    heading = f"level {number + 1}: {orders.IDEAS[number + 1]}\n{course.start} par {course.par}"
    return f"\n{heading}\n     {columns}\n{picture}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Add boards, until there are as many as asked.")
    parser.add_argument("--weeks", type=int, default=WEEKS, help="of daily challenges, in all")
    parser.add_argument("--puzzles", type=int, default=PUZZLES_A_GRADE, help="of each grade")
    parser.add_argument("--folder", type=Path, default=BOARDS)
    options = parser.parse_args(arguments)
    if min(options.weeks, options.puzzles) < 0:
        parser.error("--weeks and --puzzles must be 0 or more")
    levels, daily, puzzles = (
        options.folder / f"{n}.txt" for n in ("expedition", "daily", "puzzles")
    )
    try:
        if len(read(levels)) < orders.FIRST_IDEA_LEVEL - 1:
            parser.error(f"{levels} must hold the four lessons, which are not generated")
        taken = {course.board.picture for path in (levels, daily, puzzles) for course in read(path)}
        for path, count, order, written in (
            (levels, EXPEDITION_LENGTH, lambda number: orders.for_level(number + 1), as_level),
            (daily, options.weeks * len(orders.WEEK), orders.for_day, as_line),
            (puzzles, options.puzzles * len(GRADES), orders.for_puzzle, as_line),
        ):
            print(f"Added {extend(path, count, order, written, taken)} to {path}")
    except (NoCompiler, NotFound, OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
