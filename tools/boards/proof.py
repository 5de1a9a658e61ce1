"""Proves the shipped boards with the game's own engine: `python -m tools.boards.proof`."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from prehistoric_escape import courses
from prehistoric_escape.courses import (
    DAILIES,
    EXPEDITION,
    EXPEDITION_LENGTH,
    GENTLE,
    PUZZLES,
    Course,
    Idea,
    lines_of,
)
from prehistoric_escape.engine.board import Board, Start
from prehistoric_escape.engine.escape import Escape, Outcome, Refused
from prehistoric_escape.engine.solver import Route, best_route, moves_to_go
from skillkit.speech.locales import read_language_file
from tools.boards import orders
from tools.boards.climb import LEGS
from tools.boards.ideas import falls_to, needs
from tools.boards.levels import clashes

LEVELS = range(1, EXPEDITION_LENGTH + 1)


def levels() -> list[Course]:
    return [courses.expedition(level) for level in LEVELS]


def in_files() -> list[Course]:
    """Every daily and puzzle."""
    names = DAILIES, GENTLE, PUZZLES
    return [courses.on_line(name, n) for name in names for n in range(len(lines_of(name)))]


def par(board: Board, start: Start) -> int | None:
    route = best_route(Escape.begin(board, start))
    return None if route is None else Escape.replay(board, start, route).moves


def moves_without_flames(board: Board, start: Start) -> int | None:
    """What par would be with only the terrain in the way."""
    to_go = moves_to_go(board, start.goal).get(start.space)
    return None if to_go is None else 1 + to_go


def faults(course: Course, legs: int, idea: Idea | None = None) -> list[str]:
    board, start, stored = course
    if start not in board.starts:
        return [f"{start} is stone or off the board, so it is no start"]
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
    drawn = Counter(course.board for course in (*levels(), *in_files()))
    sound: list[int] = []
    for level, course in enumerate(levels(), 1):
        idea = courses.idea_of(level)
        found = faults(course, LEGS if idea else 1, idea)
        found += ["its board is used twice"] * (drawn[course.board] > 1)
        for fault in found or clashes(level, course, idea, sound):
            yield f"{EXPEDITION}, level {level}: {fault}"
        sound += [] if found else [level]


def in_stories() -> Iterator[str]:
    game = courses.BOARDS.parent
    for folder in sorted((game / "languages").glob("*/")):
        story = read_language_file(game, folder.name, "story").get("story", {})
        place = f"languages/{folder.name}/story.toml"
        for level in LEVELS:
            if not story.pop(str(level), None):
                yield f'{place}: level {level} has no story. Add {level} = "..." under [story]'
        for extra in story:
            yield f"{place}: story {extra} has no level in {EXPEDITION}"


def in_classic() -> Iterator[str]:
    board, stored = courses.classic_board(), courses.classic_pars()
    for start in sorted({*board.starts, *stored}):
        if start not in board.starts:
            yield f"classic_pars.txt, {start}: the classic board has no such start"
        elif (least := par(board, start)) is None:
            yield f"classic.txt, {start}: there is no escape"
        elif least != stored.get(start):
            wrong = f"not {stored[start]}" if start in stored else "and its line is missing"
            yield f"classic_pars.txt, {start}: par is {least}, {wrong}"


def in_lines() -> Iterator[str]:
    for name, order in (DAILIES, orders.for_day), (PUZZLES, orders.for_puzzle):
        for number in range(len(lines_of(name))):
            for fault in faults(courses.on_line(name, number), order(number).legs):
                yield f"{name}, course {number + 1}: {fault}"


def escapes_by(course: Course, route: Route) -> bool:
    """As in play, a step that is refused costs nothing."""
    escape = Escape.begin(course.board, course.start)
    for direction in route:
        with suppress(Refused):
            escape = escape.step(direction)
    return escape.outcome is Outcome.ESCAPED


def in_gentle_days(days: range) -> Iterator[str]:
    usual, gentle = (
        [courses.on_line(name, day) for day in range(days.stop)] for name in (DAILIES, GENTLE)
    )
    for day in days:
        course, order = gentle[day], orders.for_gentle_day(gentle[:day], usual)
        found = faults(course, order.legs)
        if course.start in order.stale_starts:
            found.append("its start was used in the week before")
        if any(escapes_by(course, route) for route in order.stale_routes):
            found.append("a best route from the four weeks before escapes")
        yield from (f"{GENTLE}, course {day + 1}: {fault}" for fault in found)


def main() -> None:
    try:
        days = range(len(lines_of(GENTLE)))
        # An owner edits these first files, so their faults are told without a wait.
        found = [*in_levels(), *in_stories(), *in_classic()]
        found = found or [*in_lines(), *in_gentle_days(days)]
    except (OSError, ValueError) as error:
        found = [str(error)]
    if found:
        sys.exit("\n".join(found))
    dailies, puzzles = len(lines_of(DAILIES)) + len(days), len(lines_of(PUZZLES))
    print(f"Proved {EXPEDITION_LENGTH} levels, {dailies} dailies and {puzzles} puzzles.")


if __name__ == "__main__":
    main()
