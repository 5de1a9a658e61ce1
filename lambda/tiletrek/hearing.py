"""TileTrek's own commands, and the intents that carry them."""

from dataclasses import dataclass
from enum import Enum

from skillkit.hearing import SHARED_READERS, Heard, Reader, readers_for


class TrekAsk(Enum):
    RECAP = "RecapIntent"
    EXPLAIN = "ExplainIntent"
    GRID_SIZE = "GridSizeIntent"
    UNDO = "UndoIntent"


@dataclass(frozen=True)
class Leap:
    """A move of other than one tile, which the rules do not have."""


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


def _read_set_up(heard: Heard) -> SetUp | None:
    size, width = heard.number("size"), heard.number("width")
    is_practice = heard.intent == "PracticeIntent"
    settings = SetUp(size, width if size is not None else None, heard.number("moves"), is_practice)
    return None if settings == SetUp() else settings


def _read_high_score(heard: Heard) -> HighScore | None:
    size = heard.number("size")
    return (
        None if size is None and "size" in heard.slots else HighScore(size, heard.number("width"))
    )


def _read_leap(heard: Heard) -> Leap | None:
    has_both = {"direction", "number"} <= heard.slots.keys()
    return Leap() if has_both and heard.number("number") != 1 else None


READERS: dict[str, Reader] = {
    **SHARED_READERS,
    **readers_for(TrekAsk),
    "MoveIntent": _read_leap,
    "SetUpIntent": _read_set_up,
    "PracticeIntent": _read_set_up,
    "HighScoreIntent": _read_high_score,
}
