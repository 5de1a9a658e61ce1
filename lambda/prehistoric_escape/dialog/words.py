"""Phrases that several parts of the dialog use."""

from collections.abc import Iterable

from prehistoric_escape.board import Crossing, Space, Start
from prehistoric_escape.game import Game
from skillkit.dialog.turn import Turn
from skillkit.direction import Direction
from skillkit.speech import Listing, Phrase, phrase, way

EscapeTurn = Turn[Game]


def ways(directions: Iterable[Direction], joint: str = "and") -> Listing:
    return Listing([way(direction) for direction in directions], joint)


def beside(directions: Iterable[Direction]) -> Listing:
    """As in "stone above and on your left"."""
    return Listing([phrase(f"beside.{direction}") for direction in directions])


def place(space: Space) -> Phrase:
    return phrase("place", row=space.row, column=space.column)


def steps(direction: Direction, count: int) -> Phrase:
    return phrase("steps", way=way(direction), count=count)


def offset(here: Space, there: Space) -> Listing:
    """As in "2 up, 1 left"."""
    rows, columns = there.row - here.row, there.column - here.column
    legs = [
        (Direction.DOWN if rows > 0 else Direction.UP, abs(rows)),
        (Direction.RIGHT if columns > 0 else Direction.LEFT, abs(columns)),
    ]
    return Listing([steps(direction, count) for direction, count in legs if count], "comma")


def start_name(start: Start) -> Phrase:
    return phrase("start.name", side=phrase(f"sides.{start.side}"), number=start.number)


def crossing_name(crossing: Crossing | str) -> Phrase:
    return phrase(f"crossings.{crossing}")


def moves(count: int) -> Phrase:
    return phrase("moves", count=count)
