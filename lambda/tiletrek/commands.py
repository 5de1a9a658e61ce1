"""TileTrek's own commands."""

from enum import auto

from skillkit import CHANGES, HARMLESS, Plain, Value


class TrekAsk(Plain):
    RECAP = auto(), HARMLESS
    EXPLAIN = auto(), HARMLESS
    GRID_SIZE = auto(), HARMLESS
    FIRST_TILE = auto(), HARMLESS
    MISSING_TILES = auto(), HARMLESS
    EDGES = auto(), HARMLESS
    TWIST = auto(), HARMLESS
    # What each direction adds to the tile's number.
    TRICK = auto(), HARMLESS
    SCORE_SO_FAR = auto(), HARMLESS
    YOU_CHOOSE = auto(), CHANGES
    GENTLE_DAILIES = auto(), HARMLESS
    MARATHON = auto(), CHANGES
    NEW_MARATHON = auto(), CHANGES
    MARATHON_RULES = auto(), HARMLESS
    MARATHON_SCORES = auto(), HARMLESS
    LIVES = auto(), HARMLESS


class Rule(Plain):
    """A question about one rule. Of two that a sentence names, it is about the earlier."""

    RANKING = auto()
    SCORING = auto()
    NUMBERING = auto()
    REVERSING = auto()


class SetUp(Value, frozen=True):
    """Any part of a game's settings. `width` is the second number of "four by four"."""

    size: int | None = None
    width: int | None = None
    length: int | None = None
    practice: bool = False


class HighScore(Value, frozen=True):
    size: int | None = None
    width: int | None = None
