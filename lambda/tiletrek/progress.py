"""What a TileTrek player has to show for their games."""

from collections.abc import Mapping

import skillkit
from tiletrek.engine import Settings


class Progress(skillkit.Progress, frozen=True):
    # The highest level won.
    rung: int = 0
    # Of the last classic game.
    settings: Settings | None = None
    # Of the grids above the smallest, those played to an end. The others need their trick told.
    sizes: tuple[int, ...] = ()

    @classmethod
    def from_format_1(cls, progress: Mapping[str, int], settings: str) -> "Progress":
        if progress.keys() - {"rung"}:
            raise ValueError("not TileTrek's progress")
        size, length = map(int, settings.split()) if settings else (0, 0)
        return cls(progress.get("rung", 0), Settings(size, length) if settings else None)

    def plus(self, gain: "Progress") -> "Progress":
        sizes = tuple(sorted({*self.sizes, *gain.sizes}))
        return Progress(max(self.rung, gain.rung), gain.settings or self.settings, sizes)

    @property
    def levels_won(self) -> int:
        return self.rung
