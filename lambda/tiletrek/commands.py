"""TileTrek's own commands."""

from enum import auto

from skillkit.commands import Plain
from skillkit.value import Value


class TrekAsk(Plain):
    RECAP = auto()
    EXPLAIN = auto()
    GRID_SIZE = auto()
    FIRST_TILE = auto()
    MISSING_TILES = auto()
    EDGES = auto()
    TWIST = auto()
    # What each direction adds to the tile's number.
    TRICK = auto()
    SCORE_SO_FAR = auto()
    MARATHON = auto()
    NEW_MARATHON = auto()
    MARATHON_RULES = auto()
    MARATHON_SCORES = auto()
    LIVES = auto()


class Rule(Plain):
    """A question about one rule. Of two that a sentence names, it is about the earlier."""

    RANKING = auto()
    SCORING = auto()
    NUMBERING = auto()
    REVERSING = auto()


class SetUp(Value):
    """Any part of a game's settings. `width` is the second number of "four by four"."""

    size: int | None = None
    width: int | None = None
    length: int | None = None
    practice: bool = False


class HighScore(Value):
    size: int | None = None
    width: int | None = None
