"""TileTrek's own commands."""

from dataclasses import dataclass
from enum import auto

from skillkit import Plain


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


@dataclass(frozen=True)
class SetUp:
    """Any part of a game's settings. `width` is the second number of "four by four"."""

    size: int | None = None
    width: int | None = None
    length: int | None = None
    practice: bool = False


@dataclass(frozen=True)
class HighScore:
    size: int | None = None
    width: int | None = None
