"""What the shared code needs of a game, and of a player's progress in it."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol, Self

from skillkit.direction import Direction


class Unranked(StrEnum):
    """Why a game does not count. `ranking.py` decides."""

    # A kind of game that has no table, or one that format 1 stored without its reason.
    FOR_FUN = auto()
    HELPED = auto()
    # The day's try is spent, or the course's best route has been told that day.
    SPENT = auto()
    # Storage was out of reach, so there was no telling. Only a game from format 2 can be this.
    UNCHECKED = auto()
    CLOSED = auto()
    # An earlier day's challenge, asked for as such.
    PAST = auto()


class Deal(NamedTuple):
    """What a new game is made from, besides its settings."""

    id: str
    seed: int


class Progress(Protocol):
    """Levels, medals and the last settings: a Value that only ever gains."""

    @classmethod
    def from_format_1(cls, progress: Mapping[str, int], settings: str) -> Self: ...

    def plus(self, gain: Any) -> Self: ...

    @property
    def levels_won(self) -> int: ...


class Game(Protocol):
    """A game as it is saved: a Value."""

    @classmethod
    def of_level(cls, deal: Deal, level: int) -> Self: ...

    @classmethod
    def of_the_day(cls, deal: Deal, day: date) -> Self: ...

    @classmethod
    def of_grade(cls, deal: Deal, grade: int, number: int) -> Self:
        """A puzzle. `number` rises by one from each to the next."""

    @classmethod
    def of_match(cls, deal: Deal, players: int, near: date) -> Self:
        """It must give away no daily challenge of the days around `near`."""

    @classmethod
    def like_the_last(cls, deal: Deal, progress: Any) -> Self | None:
        """With the settings of the last classic game, if there was one."""

    def afresh(self, deal: Deal) -> Self: ...

    def unranking(self, why: Unranked) -> Self: ...

    def corrected(self, moves_made: int) -> Self:
        """Taken back to that many moves, with one more correction spent."""

    def steps_since(self, moves_made: int) -> tuple[Direction, ...]:
        """The player's own moves after that many, as far as the game still has them."""

    @property
    def id(self) -> str: ...

    @property
    def in_progress(self) -> bool: ...

    @property
    def moves_made(self) -> int: ...

    @property
    def players(self) -> int:
        """More than one in a match."""

    @property
    def has_score_waiting(self) -> bool:
        """It has earned a score that is not yet posted, so a bare "no" must not drop it."""

    @property
    def unranked(self) -> Unranked | None: ...

    @property
    def corrections(self) -> int: ...

    @property
    def level(self) -> int:
        """Nought for a game that is no level."""

    @property
    def grade(self) -> int:
        """Nought for a game that "next puzzle" did not deal."""

    @property
    def day(self) -> str:
        """The day of a daily challenge, and nothing for any other game."""

    @property
    def puzzle(self) -> str:
        """Shared by all games that have the same answer. Nothing if no other does."""

    def check(self) -> None:
        """Raise ValueError unless play could have led here."""


class Kinds(NamedTuple):
    """One skill's classes for the two protocols above."""

    game: type[Game]
    progress: type[Progress]

    @property
    def classes(self) -> tuple[tuple[type, type], ...]:
        """As the codec takes them."""
        return (Game, self.game), (Progress, self.progress)
