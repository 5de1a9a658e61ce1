"""Makes the daily challenge's boards: `python -m tools.daily_boards`. See docs/boards.md."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from prehistoric_escape.board import COLUMNS, ROWS, Board, Crossing, Space, Start, Terrain
from prehistoric_escape.courses import BOARDS, Course
from prehistoric_escape.engine import Escape, Outcome, Refused, steps_between
from prehistoric_escape.picture import FLAME, GROUND, PIT, STONE, WATER
from prehistoric_escape.solver import moves_without_flames, par

Item = TypeVar("Item")

SEED = 1
WEEKS = 105  # The fewest whole weeks that cover two years.


class Recipe(NamedTuple):
    detours: range
    stones: int  # Besides those in the middle and on the edge.
    facing_pairs: int
    waters: int
    pits: int


# Monday first. Easy days are sparse too, so there is less to keep in mind.
WEEK = (
    Recipe(range(2, 3), stones=3, facing_pairs=0, waters=1, pits=1),
    Recipe(range(3, 5), stones=4, facing_pairs=0, waters=1, pits=1),
    Recipe(range(5, 7), stones=4, facing_pairs=1, waters=2, pits=1),
    Recipe(range(7, 9), stones=5, facing_pairs=1, waters=2, pits=1),
    Recipe(range(9, 11), stones=5, facing_pairs=1, waters=2, pits=2),
    Recipe(range(11, 13), stones=5, facing_pairs=2, waters=2, pits=2),
    Recipe(range(13, 17), stones=6, facing_pairs=2, waters=2, pits=2),
)

MIDDLE = {Space(4, 5): STONE, Space(4, 6): FLAME, Space(5, 5): FLAME, Space(5, 6): STONE}
INLAND = [
    Space(row, column)
    for row in range(2, ROWS)
    for column in range(2, COLUMNS)
    if (row, column) not in MIDDLE
]
FACING = [(Space(row, 1), Space(row, COLUMNS)) for row in range(2, ROWS)] + [
    (Space(1, column), Space(ROWS, column)) for column in range(2, COLUMNS)
]


def detour(course: Course) -> int:
    """The measure of difficulty: how many moves par is over an unhindered crossing."""
    return course.par - (COLUMNS if course.start.side.crossing is Crossing.LONG else ROWS)


def won_by_walking_straight(board: Board, start: Start) -> bool:
    escape = Escape.begin(board, start)
    try:
        while escape.outcome is Outcome.PLAYING:
            escape = escape.step(start.side.inward)
    except Refused:
        return False
    return escape.outcome is Outcome.ESCAPED


def make_course(seed: int, day: int) -> Course:
    """Each day has its own random stream, so one line can be made again without the rest."""
    random = Random(f"{seed} {day}")
    recipe = WEEK[day % len(WEEK)]
    # Without this, the hard days would nearly all be long crossings.
    crossing = Crossing.LONG if day % 2 else Crossing.SHORT
    while True:
        board = _scatter(random, recipe)
        if not _flames_roam(board):
            continue
        starts = [start for start in board.starts if start.side.crossing is crossing]
        for course in _puzzles(board, _shuffled(random, starts)):
            if detour(course) in recipe.detours:
                return course


def _puzzles(board: Board, starts: list[Start]) -> Iterator[Course]:
    """The starts that can be won, but only by going out of one's way because of the flames."""
    for start in starts:
        if won_by_walking_straight(board, start):
            continue
        moves = par(board, start)
        if moves is not None and moves != moves_without_flames(board, start):
            yield Course(board, start, moves)


def _scatter(random: Random, recipe: Recipe) -> Board:
    obstacles = STONE * recipe.stones + WATER * recipe.waters + PIT * recipe.pits
    marks = MIDDLE | dict(zip(_shuffled(random, INLAND), obstacles, strict=False))
    for pair in _shuffled(random, FACING)[: recipe.facing_pairs]:
        marks |= dict.fromkeys(pair, STONE)
    return Board.parse(
        "/".join(
            "".join(marks.get(Space(row, column), GROUND) for column in range(1, COLUMNS + 1))
            for row in range(1, ROWS + 1)
        )
    )


def _flames_roam(board: Board) -> bool:
    """No flame is penned in, and no ground is walled off from them."""
    red, _ = board.flames
    ground = (space for space in board.spaces if board[space] is Terrain.GROUND)
    return all(steps_between(board, space, red) is not None for space in ground)


def _shuffled(random: Random, items: list[Item]) -> list[Item]:
    # Only random() is promised to give the same numbers in every version of Python.
    return sorted(items, key=lambda _: random.random())


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Make the daily challenge's boards.")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--weeks", type=int, default=WEEKS)
    parser.add_argument("--output", type=Path, default=BOARDS / "daily.txt")
    options = parser.parse_args(arguments)
    if options.weeks < 1:
        parser.error("--weeks must be 1 or more")
    if options.output.is_dir() or not options.output.parent.is_dir():
        parser.error(f"--output must name a file in a folder that exists, not {options.output}")
    courses = [make_course(options.seed, day) for day in range(options.weeks * len(WEEK))]
    options.output.write_text("".join(f"{course}\n" for course in courses), encoding="utf-8")
    print(f"Wrote {len(courses)} boards to {options.output}")


if __name__ == "__main__":
    main()
