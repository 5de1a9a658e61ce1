"""Prehistoric Escape's own commands."""

from enum import StrEnum, auto

from prehistoric_escape.board import Crossing, Side, Terrain
from skillkit.commands import CHANGES, HARMLESS, Plain
from skillkit.direction import Direction
from skillkit.value import Value

# While a start is being chosen, a direction names a side.
SIDES = {
    Direction.LEFT: Side.LEFT,
    Direction.RIGHT: Side.RIGHT,
    Direction.UP: Side.TOP,
    Direction.DOWN: Side.BOTTOM,
}


class Axis(StrEnum):
    ROW = "row"
    COLUMN = "column"


class EscapeAsk(Plain):
    BEST_ROUTE = auto(), HARMLESS
    EXPEDITION_MAP = auto(), HARMLESS
    FLAMES = auto(), HARMLESS
    # To the last position that had an escape.
    GO_BACK = auto(), CHANGES
    GOAL = auto(), HARMLESS
    HIDE = auto(), HARMLESS
    LOOK = auto()
    PASS = auto(), HARMLESS
    SEEN = auto(), HARMLESS
    SEND_MAP = auto(), HARMLESS
    WHY_LOST = auto(), HARMLESS
    YOU_CHOOSE = auto(), CHANGES


class Rule(Plain):
    """A question about one rule, or one of her words."""

    # Of two that a sentence names, it is about the earlier: "can flames see over water".
    FEINT = auto()
    LURE = auto()
    # Whichever idea this level needs.
    TRICK = auto()
    TIES = auto()
    SIGHT = auto()
    BEARINGS = auto()
    STARS = auto()
    MEDALS = auto()
    PAR = auto()
    RANKING = auto()
    FATAL = auto()
    WATER = auto()
    PITS = auto()
    STONE = auto()
    FLAMES = auto()
    GOAL = auto()


class CanGo(Value):
    """A question about a step, to which "yes" means that it is safe."""

    direction: Direction


class ChooseStart(Value):
    """Any part of a start."""

    side: Side | None = None
    number: int | None = None
    # Set if the number was called a row or a column, or a crossing was named.
    crossing: Crossing | None = None


class Describe(Value):
    """A row, a column, or the space where they meet."""

    row: int | None = None
    column: int | None = None


class GoTo(Value):
    row: int | None = None
    column: int | None = None


class DescribeBoard(Value):
    # How many shapes she has told already.
    told: int = 0
    terrain: Terrain | None = None
    # Only a conversation in format 1, which went by rows, sets this.
    from_row: int = 1


class Nearest(Value):
    terrain: Terrain


class Wall(Value):
    """The one that lies that way, or the nearest."""

    direction: Direction | None = None


class HighScores(Value):
    crossing: Crossing | None = None
