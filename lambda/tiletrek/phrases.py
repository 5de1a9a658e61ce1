"""Phrases that several parts of the dialog use."""

from skillkit import Listing, Phrase, phrase
from tiletrek.engine import SIZES, Grid


def grid(size: int) -> Phrase:
    return phrase("grid", size=size)


def points(count: int) -> Phrase:
    return phrase("points", count=count)


def why_not_a_grid(size: int, width: int | None) -> Phrase | None:
    if width is not None and width != size:
        return phrase("set_up.not_square")
    if size in SIZES:
        return None
    return phrase("set_up.too_small" if size < SIZES.start else "set_up.too_big", size=size)


def twist_in_full(twisted: Grid) -> Phrase:
    if twisted.wraps:
        bottom_left = twisted.tiles[-twisted.size]
        return phrase("twist.wraps_taught", top_right=twisted.size, bottom_left=bottom_left)
    return phrase("twist.missing_taught" if twisted.missing else "twist.start_taught")


def missing_tiles(gaps: tuple[int, ...]) -> Phrase:
    return phrase(
        "twist.missing" if gaps else "twist.whole", count=len(gaps), tiles=Listing([*gaps])
    )
