"""Where a lost game went wrong."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import can_escape


class Slip(NamedTuple):
    """The last position that had an escape, and the one after it."""

    before: Escape
    after: Escape


def slip_in(positions: Sequence[Escape]) -> Slip | None:
    """The last position has no escape. None if the first had none either."""
    # An escape once lost never comes back, so the positions are in order.
    lost = bisect_left(positions, True, hi=len(positions) - 1, key=lambda at: not can_escape(at))
    return Slip(*positions[lost - 1 : lost + 1]) if lost else None
