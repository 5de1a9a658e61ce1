"""Adds dailies and puzzles, and changes none that is there: `python -m tools.boards`."""

import argparse
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from prehistoric_escape.board_files import parsed, read_lines
from prehistoric_escape.courses import BOARDS, DAILIES, PUZZLES, Course
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import best_route
from skillkit.model.skill_level import GRADES
from tools.boards import orders
from tools.boards.climb import LEGS, NotFound, Order, find
from tools.boards.fast import NoCompiler
from tools.boards.proof import levels

WEEKS, PUZZLES_A_GRADE = 313, 48
# No course is won the same way as one of this many before it.
_RECENT = 36


def read(path: Path) -> list[Course]:
    lines = enumerate(read_lines(path) if path.exists() else (), 1)
    return [parsed(f"{path}, course {number}", Course.parse, line) for number, line in lines]


def extend(path: Path, count: int, order: Callable[[int], Order], taken: set[str]) -> int:
    """Each course has its own seed and is written at once, so a stopped run can be taken up."""
    made = read(path)
    if made and len(made) < count:
        # An editor may have left the last line with no line break.
        path.write_text("".join(f"{course}\n" for course in made), "utf-8", newline="\n")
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
            file.write(f"{course}\n")
    return len(numbers)


@lru_cache(maxsize=1)
def outline(course: Course) -> tuple[int, ...]:
    """The best route, the same however the board is turned or mirrored."""
    route = best_route(Escape.begin(course.board, course.start)) or ()
    ways = list(dict.fromkeys(route))
    return tuple(map(ways.index, route))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Add boards, until there are as many as asked.")
    parser.add_argument("--weeks", type=int, default=WEEKS, help="of daily challenges, in all")
    parser.add_argument("--puzzles", type=int, default=PUZZLES_A_GRADE, help="of each grade")
    parser.add_argument("--folder", type=Path, default=BOARDS)
    options = parser.parse_args(arguments)
    if min(options.weeks, options.puzzles) < 0:
        parser.error("--weeks and --puzzles must be 0 or more")
    daily, puzzles = options.folder / DAILIES, options.folder / PUZZLES
    try:
        taken = {course.board.picture for course in (*levels(), *read(daily), *read(puzzles))}
        for path, count, order in (
            (daily, options.weeks * len(orders.WEEK), orders.for_day),
            (puzzles, options.puzzles * len(GRADES), orders.for_puzzle),
        ):
            print(f"Added {extend(path, count, order, taken)} to {path}")
    except (NoCompiler, NotFound, OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
