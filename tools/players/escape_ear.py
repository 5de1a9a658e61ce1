"""Reads Prehistoric Escape's speech as a listener would: from the words alone."""

import re
from collections.abc import Callable
from itertools import product

Place = tuple[int, int]  # Row, then column.

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_JUST = {"just above": "1 up", "just below": "1 down", "just to your": "1"}
MORE = "Want the rest?"
_MARKS = {"wall": "#", "stone": "#", "water": "~", "pit": "O", "pits": "O"}
_SHAPE = re.compile(
    r"(wall|stone|water|pits?),? ((?:on|along|down|filling|where|\d)[^.]*(?:\. The \w+ end[^.]*)?)",
    re.IGNORECASE,
)
_AWAY_FROM = {"top": "down", "bottom": "up", "left": "right", "right": "left"}


def places(speech: str) -> list[Place]:
    found = re.findall(r"row (\d+), column (\d+)", speech)
    return [(int(row), int(column)) for row, column in found]


def moved(place: Place, way: str, count: int = 1) -> Place:
    return place[0] + count * STEPS[way][0], place[1] + count * STEPS[way][1]


def flame_in(report: str, colour: str, here: Place) -> Place | None:
    """From "Red flame 2 down, 1 left". None if she does not place it, as it has not moved."""
    if not (found := re.search(rf"{colour} flame ((?:\d|just)[^.]*)", report)):
        return None
    offset = found[1]
    for words, steps in _JUST.items():
        offset = offset.replace(words, steps)
    return _counted(here, offset)


def _counted(here: Place, words: str) -> Place:
    for count, way in re.findall(r"(\d+) (\w+)", words):
        here = moved(here, way, int(count))
    return here


def shapes(speech: str, here: Place | None = None) -> list[tuple[str, list[Place]]]:
    """Each shape's mark and places, in the order told. In play she counts from `here`."""
    return [(_MARKS[name.lower()], _covered(words, here)) for name, words in _SHAPE.findall(speech)]


def _covered(words: str, here: Place | None) -> list[Place]:
    if not here or words.startswith("filling"):
        return [*product(_range("row", words), _range("column", words))]
    if not (line := re.match(r"(\d+) .* The (\w+) end is (.*)", words)):
        return [_counted(here, words)]
    length, end, offset = line.groups()
    return [moved(_counted(here, offset), _AWAY_FROM[end], steps) for steps in range(int(length))]


def _range(axis: str, words: str) -> range:
    if not (found := re.search(rf"{axis}s? (\d+)(?: to (\d+))?", words)):
        raise ValueError(f"no {axis} in: {words}")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def pages(ask: Callable[[str], str], question: str = "describe the board") -> list[str]:
    heard = [ask(question)]
    while heard[-1].endswith(MORE):
        heard.append(ask("yes"))
    return heard


def terrain(heard: list[str], here: Place | None = None) -> tuple[str, ...]:
    """Rows of marks, as in a board's picture."""
    marks = {place: mark for mark, covered in shapes(" ".join(heard), here) for place in covered}
    return tuple("".join(marks.get((r, c), ".") for c in range(1, 11)) for r in range(1, 9))
