"""Prehistoric Escape's own commands."""

from enum import StrEnum, auto

from prehistoric_escape.engine.board import Crossing, Side, Terrain
from skillkit import CHANGES, HARMLESS, Direction, Plain, Value

# While a start is being chosen, a direction names a side.
SIDES = {side.inward.opposite: side for side in Side}


class Axis(StrEnum):
    ROW = "row"
    COLUMN = "column"


class EscapeAsk(Plain):
    BEST_ROUTE = auto(), HARMLESS
    EXPEDITION_MAP = auto(), HARMLESS
    FLAMES = auto(), HARMLESS
    # To the last position that had an escape.
    GO_BACK = auto(), CHANGES
    GENTLE_DAILIES = auto(), CHANGES
    GOAL = auto(), HARMLESS
    HIDE = auto(), HARMLESS
    LOOK = auto()
    PASS = auto(), HARMLESS
    # What "repeat" says after a hint, since asking again would give the next one.
    SAME_HINT = auto()
    SEEN = auto(), HARMLESS
    SEND_MAP = auto(), HARMLESS
    STARS_LEFT = auto(), HARMLESS
    USUAL_DAILIES = auto(), CHANGES
    # Into the water.
    WADE = auto(), CHANGES
    # Whether there still is one.
    WAY_OUT = auto(), HARMLESS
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


class CanGo(Value, frozen=True):
    """A question about a step, to which "yes" means that it is safe."""

    direction: Direction


class ChooseStart(Value, frozen=True):
    """Any part of a start."""

    side: Side | None = None
    number: int | None = None
    # Set if the number was called a row or a column, or a crossing was named.
    crossing: Crossing | None = None


class Describe(Value, frozen=True):
    """A row, a column, or the space where they meet."""

    row: int | None = None
    column: int | None = None


class GoTo(Value, frozen=True):
    row: int | None = None
    column: int | None = None


class DescribeBoard(Value, frozen=True):
    # How many shapes she has told already.
    told: int = 0
    terrain: Terrain | None = None


class Nearest(Value, frozen=True):
    terrain: Terrain


class Wall(Value, frozen=True):
    """The one that lies that way, or the nearest."""

    direction: Direction | None = None


class HighScores(Value, frozen=True):
    crossing: Crossing | None = None
