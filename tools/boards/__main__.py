"""Adds dailies and puzzles, and changes none that is there: `python -m tools.boards`."""

import argparse
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from prehistoric_escape.board_files import parsed, read_lines
from prehistoric_escape.courses import BOARDS, DAILIES, GENTLE, PUZZLES, Course
from skillkit.model.skill_level import GRADES
from tools.boards import orders
from tools.boards.climb import LEGS, NotFound, Order, find
from tools.boards.fast import NoCompiler
from tools.boards.levels import best_escape
from tools.boards.proof import levels

WEEKS, PUZZLES_A_GRADE = 313, 48
# No course is won the same way as one of this many before it.
_RECENT = 36


def read(path: Path) -> list[Course]:
    lines = enumerate(read_lines(path) if path.exists() else (), 1)
    return [parsed(f"{path}, course {number}", Course.parse, line) for number, line in lines]


def extend(path: Path, count: int, order: Callable[[list[Course]], Order], taken: set[str]) -> None:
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
        wanted = order(made)
        course = find(wanted, f"{path.stem} {number}", is_fresh)
        made.append(course)
        recent.append(outline(course))
        taken.add(course.board.picture)
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(f"{course}\n")
    print(f"Added {len(numbers)} to {path}")


def outline(course: Course) -> tuple[int, ...]:
    """The best route, the same however the board is turned or mirrored."""
    route = best_escape(course).route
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
    daily, puzzles, gentle = (options.folder / name for name in (DAILIES, PUZZLES, GENTLE))
    days = options.weeks * len(orders.WEEK)
    try:
        taken = {course.board.picture for course in levels()}
        taken |= {each.board.picture for path in (daily, puzzles, gentle) for each in read(path)}
        extend(daily, days, lambda made: orders.for_day(len(made)), taken)
        count = options.puzzles * len(GRADES)
        extend(puzzles, count, lambda made: orders.for_puzzle(len(made)), taken)
        extend(gentle, days, partial(orders.for_gentle_day, usual=read(daily)), taken)
    except (NoCompiler, NotFound, OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
