"""Proves the shipped boards with the game's own engine: `python -m tools.boards.proof`."""

import sys
from collections.abc import Iterator

from prehistoric_escape import courses
from prehistoric_escape.courses import DAILIES, EXPEDITION_LENGTH, PUZZLES, Course, Idea, lines_of
from prehistoric_escape.engine.board import Board, Start
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import best_route, moves_to_go
from tools.boards import orders
from tools.boards.climb import LEGS
from tools.boards.ideas import falls_to, needs


def par(board: Board, start: Start) -> int | None:
    route = best_route(Escape.begin(board, start))
    return None if route is None else Escape.replay(board, start, route).moves


def moves_without_flames(board: Board, start: Start) -> int | None:
    """What par would be with only the terrain in the way."""
    to_go = moves_to_go(board, start.goal).get(start.space)
    return None if to_go is None else 1 + to_go


def faults(course: Course, legs: int, idea: Idea | None = None) -> list[str]:
    board, start, stored = course
    if (least := par(board, start)) is None:
        return ["there is no escape"]
    found = {
        f"par is {least}, not {stored}": least != stored,
        f"it falls to {legs} straight legs or fewer": falls_to(course, legs),
        "the flames cost no move": legs == LEGS and least == moves_without_flames(board, start),
        f"it can be won with no {idea}": idea and not needs(course, idea),
    }
    return [fault for fault, is_so in found.items() if is_so]


def in_levels() -> Iterator[str]:
    for level in range(1, EXPEDITION_LENGTH + 1):
        idea = courses.idea_of(level)
        for fault in faults(courses.expedition(level), LEGS if idea else 1, idea):
            yield f"expedition.txt, level {level}: {fault}"


def in_lines() -> Iterator[str]:
    for name, order in (DAILIES, orders.for_day), (PUZZLES, orders.for_puzzle):
        for number in range(len(lines_of(name))):
            for fault in faults(courses.on_line(name, number), order(number).legs):
                yield f"{name}, line {number + 1}: {fault}"


def main() -> None:
    try:
        # The levels are the ones that an owner edits, so their faults are told without a wait.
        found = [*in_levels()] or [*in_lines()]
    except (OSError, ValueError) as error:
        found = [str(error)]
    if found:
        sys.exit("\n".join(found))
    dailies, puzzles = len(lines_of(DAILIES)), len(lines_of(PUZZLES))
    print(f"Proved {EXPEDITION_LENGTH} levels, {dailies} dailies and {puzzles} puzzles.")


if __name__ == "__main__":
    main()
