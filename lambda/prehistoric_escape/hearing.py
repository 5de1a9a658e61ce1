"""Prehistoric Escape's own commands, and the intents that carry them."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import TypeVar

from prehistoric_escape.board import Crossing, Side
from skillkit.commands import Ask, Command
from skillkit.direction import Direction
from skillkit.hearing import BARE_INTENTS, SHARED_READERS, Heard, Reader, readers_for

E = TypeVar("E", bound=StrEnum)

SIDES = {
    Direction.LEFT: Side.LEFT,
    Direction.RIGHT: Side.RIGHT,
    Direction.UP: Side.TOP,
    Direction.DOWN: Side.BOTTOM,
}


class Axis(StrEnum):
    ROW = "row"
    COLUMN = "column"


class EscapeAsk(Enum):
    BEST_ROUTE = "BestRouteIntent"
    FLAMES = "FlamesIntent"
    GOAL = "GoalIntent"
    HINT = "HintIntent"
    LOOK = "LookIntent"
    PASS = "PassIntent"
    UNDO = "UndoIntent"
    YOU_CHOOSE = "YouChooseIntent"


@dataclass(frozen=True)
class Run:
    """A direction and a number: steps in play, and a start while one is being chosen."""

    direction: Direction
    steps: int


@dataclass(frozen=True)
class ChooseStart:
    """Any part of a start."""

    side: Side | None = None
    number: int | None = None
    # Set if the number was called a row or a column, or a crossing was named.
    crossing: Crossing | None = None


@dataclass(frozen=True)
class Describe:
    """A row, a column, or the space where they meet."""

    row: int | None = None
    column: int | None = None
    # Said with no verb, this answers "where will you start?".
    bare: bool = False


@dataclass(frozen=True)
class DescribeBoard:
    from_row: int = 1


@dataclass(frozen=True)
class HighScores:
    crossing: Crossing | None = None


def crossing_along(axis: Axis) -> Crossing:
    return Crossing.LONG if axis is Axis.ROW else Crossing.SHORT


def _named(kind: type[E], words: str) -> E | None:
    return next((member for member in kind if member.value in words.split()), None)


def _side(heard: Heard) -> Side | None:
    direction = heard.words.direction(heard.meant)
    return _named(Side, heard.meant) or (SIDES[direction] if direction else None)


def _read_bare_words(heard: Heard) -> Command | None:
    """Only what a lone direction, number or letter would not cover."""
    side, direction = _side(heard), heard.words.direction(heard.meant)
    numbers = [number for slot in heard.slots if (number := heard.number(slot)) is not None]
    if side is None:
        return None
    if "number" in heard.slots and not numbers:
        return Ask.UNCLEAR
    if direction is None:
        return ChooseStart(side, numbers[0] if numbers else None)
    return Run(direction, numbers[0]) if numbers else None


def _read_start(heard: Heard) -> ChooseStart | None:
    axis = _named(Axis, heard.meaning("axis"))
    crossing = crossing_along(axis) if axis else _named(Crossing, heard.meaning("crossing"))
    start = ChooseStart(_side(heard), heard.number("number"), crossing)
    return None if start == ChooseStart() else start


def _read_describe(heard: Heard) -> Describe | None:
    axis, number = _named(Axis, heard.meaning("axis")), heard.number("number")
    row = number if axis is Axis.ROW else heard.number("row")
    column = number if axis is Axis.COLUMN else heard.number("column")
    if row is None and column is None:
        return None
    return Describe(row, column, bare=heard.intent == "PlaceIntent")


READERS: dict[str, Reader] = {
    **SHARED_READERS,
    **readers_for(EscapeAsk),
    **dict.fromkeys(BARE_INTENTS, _read_bare_words),
    "StartIntent": _read_start,
    "PlaceIntent": _read_describe,
    "DescribeIntent": _read_describe,
    "DescribeBoardIntent": lambda heard: DescribeBoard(),
    "HighScoreIntent": lambda heard: HighScores(_named(Crossing, heard.meaning("crossing"))),
}
