"""What the shared code needs of a game, and of a player's progress in it."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol, Self

from skillkit.model.direction import Direction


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
    """Levels, medals and the last settings: a frozen dataclass that only ever gains."""

    @classmethod
    def from_format_1(cls, progress: Mapping[str, int], settings: str) -> Self: ...

    def plus(self, gain: Any) -> Self: ...

    @property
    def levels_won(self) -> int: ...


class Game(Protocol):
    """A game as it is saved: a frozen dataclass."""

    def unranking(self, why: Unranked) -> Self: ...

    def corrected(self, moves_made: int) -> Self:
        """Taken back to that many moves, with one more correction spent."""

    def steps_since(self, moves_made: int) -> tuple[Direction, ...]:
        """The player's own moves after that many, as far as the game still has them."""

    @property
    def id(self) -> str: ...

    @property
    def mode(self) -> str:
        """The name of its `Mode`."""

    @property
    def in_progress(self) -> bool: ...

    @property
    def moves_made(self) -> int: ...

    @property
    def players(self) -> int:
        """More than one in a match."""

    @property
    def unranked(self) -> Unranked | None: ...

    @property
    def corrections(self) -> int: ...

    @property
    def level(self) -> int:
        """Nought for a game that is no level."""

    @property
    def grade(self) -> int:
        """Nought for a game that is no puzzle."""

    @property
    def day(self) -> str:
        """The day of a daily challenge, and nothing for any other game."""


class Kinds(NamedTuple):
    """One skill's classes for the two protocols above, and its check of a stored game."""

    game: type[Game]
    progress: type[Progress]
    check: Callable[[Any], None]

    @property
    def classes(self) -> tuple[tuple[type, type], ...]:
        """As the codec takes them."""
        return (Game, self.game), (Progress, self.progress)
