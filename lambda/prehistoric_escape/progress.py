"""What a Prehistoric Escape player has to show for their games."""

from collections.abc import Mapping
from itertools import zip_longest

from msgspec.structs import replace

import skillkit
from prehistoric_escape.engine.board import Start

MOST_STARS = 3


class Progress(skillkit.Progress, frozen=True):
    # The most won at each expedition level, from the first.
    stars: tuple[int, ...] = ()
    # The classic starts won at par.
    medals: tuple[Start, ...] = ()
    # Of the last classic game.
    start: Start | None = None
    wants_gentle_dailies: bool = False

    @classmethod
    def of_level(cls, level: int, stars: int) -> "Progress":
        return cls(stars=(*[0] * (level - 1), stars))

    @classmethod
    def from_format_1(cls, progress: Mapping[str, int], settings: str) -> "Progress":
        total = cls(start=Start.parse(settings) if settings else None)
        for key, value in progress.items():
            match key.split(maxsplit=1):
                case ["stars", level] if len(level) <= 2:
                    total = total.plus(cls.of_level(int(level), value))
                case ["medal", start]:
                    total = total.plus(cls(medals=(Start.parse(start),)))
                case _:
                    raise ValueError("not Prehistoric Escape's progress")
        return total

    def plus(self, gain: "Progress") -> "Progress":
        stars = tuple(map(max, zip_longest(self.stars, gain.stars, fillvalue=0)))
        medals = tuple(sorted({*self.medals, *gain.medals}))
        return replace(self, stars=stars, medals=medals, start=gain.start or self.start)

    @property
    def levels_won(self) -> int:
        return sum(map(bool, self.stars))
