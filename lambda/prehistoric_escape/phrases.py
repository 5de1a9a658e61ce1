"""Phrases that several parts of the dialog use."""

from collections.abc import Iterable

from prehistoric_escape.engine.board import Crossing, Side, Space, Start, Terrain
from prehistoric_escape.engine.escape import Flame, Refusal
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.engine.pursuit import Flames
from skillkit import Direction, Family, Joint, Listing, Phrase, along, phrase, way

crossing_name = Family("crossings", Crossing)
flame_name = Family("flames", Flame)
side_name = Family("sides", Side)
terrain_name = Family("terrain", Terrain)
_beside = Family("beside", Direction)
_BARRIERS = Refusal.EDGE, Refusal.STONE, Refusal.PIT
cannot_go, in_the_way = Family("refused", _BARRIERS), Family("run", _BARRIERS)
_WAYS = {direction.offset: direction for direction in Direction}


def way_to(here: Space, there: Space) -> Direction | None:
    """None unless it is one step."""
    return _WAYS.get((there.row - here.row, there.column - here.column))


def ways(directions: Iterable[Direction], joint: Joint = "and") -> Listing:
    return Listing([way(direction) for direction in directions], joint)


def beside(directions: Iterable[Direction]) -> Listing:
    """As in "stone above and on your left"."""
    return Listing([_beside(direction) for direction in directions])


def place(space: Space) -> Phrase:
    return phrase("place", row=space.row, column=space.column)


def numbered(row: int | None, column: int | None) -> tuple[int | None, int | None]:
    """With "the last" row or column as its number."""
    return along(row, ROWS), along(column, COLUMNS)


def legs_between(here: Space, there: Space) -> list[tuple[Direction, int]]:
    rows, columns = there.row - here.row, there.column - here.column
    legs = [
        (Direction.DOWN if rows > 0 else Direction.UP, abs(rows)),
        (Direction.RIGHT if columns > 0 else Direction.LEFT, abs(columns)),
    ]
    return [(direction, count) for direction, count in legs if count]


def offset(here: Space, there: Space) -> Listing:
    """As in "2 up, 1 left"."""
    legs = [phrase("steps", way=way(each), count=n) for each, n in legs_between(here, there)]
    return Listing(legs, "comma")


def start_name(start: Start) -> Phrase:
    return phrase("start.name", side=side_name(start.side), number=start.number)


def flame_places(flames: Flames) -> Phrase:
    return phrase("look.flame_places", red=place(flames[0]), blue=place(flames[1]))


def moves(count: int) -> Phrase:
    return phrase("moves", count=count)
