"""Two to four players each cross a course of their own, and the nearest to par wins."""

from dataclasses import replace

from skillkit.value import Value


class Match(Value):
    """Players count from nought."""

    # By player: a number for `courses.numbered`.
    courses: tuple[int, ...]
    # For those who have crossed, the moves over par. None for one who did not escape.
    results: tuple[int | None, ...] = ()

    def __post_init__(self) -> None:
        if len(self.results) > len(self.courses):
            raise ValueError("play could not have led to this match")

    @property
    def player(self) -> int:
        return len(self.results)

    @property
    def is_over(self) -> bool:
        return self.player == len(self.courses)

    def after(self, over_par: int | None) -> "Match":
        return replace(self, results=(*self.results, over_par))

    @property
    def leaders(self) -> list[int]:
        best = min((result for result in self.results if result is not None), default=-1)
        return [player for player, result in enumerate(self.results) if result == best]
