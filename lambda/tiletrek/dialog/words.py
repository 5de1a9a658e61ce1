"""Phrases that several parts of the dialog use."""

from skillkit.direction import Direction
from skillkit.speech import Phrase, phrase, way
from tiletrek.engine import SIZES


def her_move(hers: Direction, theirs: Direction) -> Phrase:
    """Said bare, the player's own word would pass for an echo, and "Right." for agreement."""
    is_mistakable = hers in (theirs, Direction.RIGHT)
    return phrase("move.plainly_hers" if is_mistakable else "move.hers", way=way(hers))


def grid(size: int) -> Phrase:
    return phrase("grid", size=size)


def points(count: int) -> Phrase:
    return phrase("marathon.points", count=count)


def why_not_a_grid(size: int, width: int | None) -> Phrase | None:
    if width is not None and width != size:
        return phrase("set_up.not_square")
    if size in SIZES:
        return None
    return phrase("set_up.too_small" if size < SIZES.start else "set_up.too_big", size=size)
