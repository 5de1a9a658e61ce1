"""Two to four players share Alexa's marker, and each round ends with a guess from everyone."""

from dataclasses import replace
from math import ceil

from skillkit.value import Value
from tiletrek.modes import Settings

# Each is lengthened until everyone has the same number of moves.
_ROUNDS = Settings(3, 8), Settings(4, 10), Settings(4, 14)


class Match(Value):
    """Players and rounds count from nought."""

    # By player: one for each tile named.
    points: tuple[int, ...]
    round: int = 0
    # This round's, in the order given. Nought is a pass.
    guesses: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not (0 <= self.round < len(_ROUNDS) and len(self.guesses) < len(self.points)):
            raise ValueError("play could not have led to this match")

    @property
    def settings(self) -> Settings:
        size, least = _ROUNDS[self.round]
        lap = 2 * len(self.points)
        return Settings(size, ceil(least / lap) * lap)

    def whose_turn(self, turns_taken: int) -> int:
        """The first move and the first guess pass to the next player each round."""
        return (self.round + turns_taken) % len(self.points)

    def finders(self, guesses: tuple[int, ...], tile: int) -> list[int]:
        return sorted(self.whose_turn(n) for n, guess in enumerate(guesses) if guess == tile)

    def scoring(self, finders: list[int]) -> "Match":
        points = tuple(had + (player in finders) for player, had in enumerate(self.points))
        return replace(self, points=points, guesses=())

    @property
    def is_decided(self) -> bool:
        """Once a round has been scored: nobody can catch the leader, or no round is left."""
        rounds_left = len(_ROUNDS) - 1 - self.round
        second, first = sorted(self.points)[-2:]
        return not rounds_left or first - second > rounds_left

    @property
    def leaders(self) -> list[int]:
        return [player for player, had in enumerate(self.points) if had == max(self.points) > 0]
