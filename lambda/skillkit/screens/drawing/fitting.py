"""Fits words to their place. APL 1.4 cannot, so they are measured here, a little generously."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

LINE_HEIGHT = 1.2
# The steps by which words shrink, in proportion to their full size.
SCALES = tuple(percent / 100 for percent in range(100, 35, -5))

# In ems, of bold letters.
_WIDTHS = {
    **dict.fromkeys(" ijlíìîïI.,'·", 0.28),
    **dict.fromkeys("ftr:;!-()", 0.37),
    **dict.fromkeys("aceksvxyzáàâäçéèêë0123456789", 0.56),
    **dict.fromkeys("mwMWœ—", 0.92),
}
_CAPITAL, _OTHER = 0.74, 0.61
_PLAIN_TO_BOLD = 0.95


@lru_cache(maxsize=2048)
def _ems(words: str) -> float:
    return sum(_WIDTHS.get(each) or (_CAPITAL if each.isupper() else _OTHER) for each in words)


class Room(NamedTuple):
    """A place for words, and their full size. Lengths are in the screen's units."""

    width: float
    size: float
    lines: int = 1
    is_bold: bool = True

    def wrap(self, parts: Sequence[str], scale: float, joint: str = " ") -> list[str]:
        """The lines that the parts take. No part is broken, so a line may be too wide."""
        lines: list[str] = []
        used, room = 0.0, self._ems_across(scale)
        for part in parts:
            used += _ems(joint) + _ems(part)
            if lines and used <= room:
                lines[-1] += joint + part
            else:
                lines.append(part)
                used = _ems(part)
        return lines

    def holds(self, parts: Sequence[str], scale: float, joint: str = " ") -> bool:
        return len(self.wrap(parts, scale, joint)) <= self.lines and all(
            _ems(part) <= self._ems_across(scale) for part in parts
        )

    def scale(self, words: str) -> float:
        """The largest at which the words fit."""
        return next((each for each in SCALES if self.holds(words.split(" "), each)), SCALES[-1])

    def height(self, words: str, scale: float) -> float:
        return len(self.wrap(words.split(), scale)) * self.size * scale * LINE_HEIGHT

    def scale_within(self, height: float, words: str) -> float:
        """The largest at which the words fit that height, in any number of lines."""
        return next((each for each in SCALES if self.height(words, each) <= height), SCALES[-1])

    def _ems_across(self, scale: float) -> float:
        return self.width / (self.size * scale * (1 if self.is_bold else _PLAIN_TO_BOLD))
