"""Finds the step that lost a game."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import can_escape


class Slip(NamedTuple):
    """The last position that had an escape, and the one after it."""

    before: Escape
    after: Escape


def slip_in(origin: Escape, lost: Escape) -> Slip | None:
    """`lost` has no escape, and its route begins at `origin`. None if that had none either."""
    positions = list(accumulate(lost.route, Escape.step, initial=origin))
    first_lost = len(positions) - 1
    # It is usually the last step. Otherwise bisect, since an escape once lost never comes back.
    if first_lost and not can_escape(positions[-2]):
        first_lost = bisect_left(positions, True, hi=first_lost - 1, key=_is_lost)
    return Slip(*positions[first_lost - 1 : first_lost + 1]) if first_lost else None


def _is_lost(escape: Escape) -> bool:
    return not can_escape(escape)
