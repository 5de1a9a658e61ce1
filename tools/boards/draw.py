"""Prints a board for a level, to paste into expedition.txt: `python -m tools.boards.draw`."""

import argparse

from prehistoric_escape.courses import EXPEDITION_LENGTH, LESSONS, Course, Idea
from prehistoric_escape.engine.picture import COLUMNS
from tools.boards import orders
from tools.boards.climb import NotFound, find
from tools.boards.fast import NoCompiler
from tools.boards.levels import clashes
from tools.boards.proof import LEVELS, in_files, levels


def draw(level: int, idea: Idea, seed: int) -> Course:
    taken = {course.board for course in (*levels(), *in_files())}
    others = [other for other in LEVELS if other != level]

    def is_fresh(course: Course) -> bool:
        return course.board not in taken and not any(clashes(level, course, idea, others))

    return find(orders.for_level(level, idea), f"level {level}, seed {seed}", is_fresh)


def as_level(level: int, idea: Idea, course: Course) -> str:
    columns = " ".join(str(column + 1) for column in range(COLUMNS))
    rows = enumerate(course.board.picture.split("/"), 1)
    picture = "".join(f"\n  {row}  {' '.join(marks)}" for row, marks in rows)
    return f"level {level}: {idea}\n{course.start} par {course.par}\n     {columns}{picture}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Print a board for a new or a redrawn level.")
    parser.add_argument("idea", choices=list(map(str, Idea)))
    parser.add_argument("--level", type=int, default=EXPEDITION_LENGTH + 1, help="if not a new one")
    parser.add_argument("--seed", type=int, default=0, help="another seed draws another board")
    options = parser.parse_args(arguments)
    level, idea = options.level, Idea(options.idea)
    if not LESSONS.stop <= level <= EXPEDITION_LENGTH + 1:
        parser.error(f"--level must be from {LESSONS.stop} to {EXPEDITION_LENGTH + 1}")
    try:
        print(as_level(level, idea, draw(level, idea, options.seed)))
    except (NoCompiler, NotFound, OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
