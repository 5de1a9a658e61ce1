"""What the shared code needs of a game, and of a player's progress in it."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar, cast

from msgspec.structs import replace

from skillkit.model.direction import Direction
from skillkit.model.value import Value

if TYPE_CHECKING:
    from skillkit.model.profile import Profile

T = TypeVar("T")

# A correction keeps the ranking, so more would be a way to search the board.
MOST_CORRECTIONS = 2


class Unranked(StrEnum):
    """Why a game does not count."""

    # A kind of game that has no table, or one that format 1 stored without its reason.
    FOR_FUN = auto()
    HELPED = auto()
    # The day's try is spent, or the course's best route has been told that day.
    SPENT = auto()
    # Only a game from format 2 can be one of these: storage was out of reach, or its table closed.
    UNCHECKED = auto()
    CLOSED = auto()
    # An earlier day's challenge, asked for as such.
    PAST = auto()


class Deal(NamedTuple):
    """What a new game is made from, besides its settings."""

    id: str
    seed: int


class Progress(Value, frozen=True):
    """Each game adds its levels, medals and last settings. They only ever gain."""

    @classmethod
    def of(cls, profile: "Profile") -> Self:
        return profile.progress if isinstance(profile.progress, cls) else cls()

    @classmethod
    def from_format_1(cls, progress: Mapping[str, int], settings: str) -> Self:
        raise NotImplementedError

    def plus(self, gain: Self) -> Self:
        raise NotImplementedError

    @property
    def levels_won(self) -> int:
        raise NotImplementedError


class _Standing(Value, frozen=True, kw_only=True):
    """These are given by name, so that each game can add fields that have no default."""

    unranked: Unranked | None = None
    corrections: int = 0
    # Which level, puzzle or daily challenge it is, if any.
    level: int = 0
    grade: int = 0
    day: str = ""
    # A daily challenge that counts for the streak and the league, but not on the world's table.
    at_home: bool = False
    # Who plays a match, in order. A guest has an empty name, or none.
    names: tuple[str, ...] = ()


class Game(_Standing, frozen=True):
    """A game as it is saved. Each game adds its board and its moves."""

    id: str
    # The name of its `Mode`.
    mode: str

    def upgraded(self) -> Self:
        """What a game that an earlier format stored goes on as."""
        return self

    def unranking(self, why: Unranked) -> Self:
        return replace(self, unranked=self.unranked or why)

    @property
    def may_correct(self) -> bool:
        return self.corrections < MOST_CORRECTIONS

    @property
    def takes_daily_slot(self) -> bool:
        """Whether it takes the daily's place among a player's games."""
        return bool(self.day) and self.unranked is not Unranked.PAST

    @property
    def is_days_try(self) -> bool:
        """Whether it is its player's one game of that day that counts, helped or not."""
        return bool(self.day) and self.unranked in (None, Unranked.HELPED)

    @property
    def is_untouched(self) -> bool:
        """Whether it is a day's ranked try with no move made, which can be left at no cost."""
        is_begun = self.moves_made or self.corrections or not self.in_progress
        return bool(self.day) and not (self.unranked or is_begun)

    @property
    def in_progress(self) -> bool:
        raise NotImplementedError

    @property
    def moves_made(self) -> int:
        raise NotImplementedError

    @property
    def players(self) -> int:
        """More than one in a match."""
        raise NotImplementedError

    def corrected(self, moves_made: int) -> Self:
        """Taken back to that many moves, with one more correction spent."""
        raise NotImplementedError

    def steps_since(self, moves_made: int) -> tuple[Direction, ...]:
        """The player's own moves after that many, as far as the game still has them."""
        raise NotImplementedError


# A class that holds a game or its progress is generic, so that msgspec can be told which it is.
if TYPE_CHECKING:
    # The defaults, which Python 3.11 lacks, let all other code write a plain `Household`.
    import typing_extensions

    G = typing_extensions.TypeVar("G", bound=Game, default=Game, covariant=True)
    P = typing_extensions.TypeVar("P", bound=Progress, default=Progress, covariant=True)
else:
    G, P = TypeVar("G", bound=Game), TypeVar("P", bound=Progress)


class Kinds(NamedTuple):
    """One skill's classes for a game and for progress, and its check of a stored game."""

    game: type[Game]
    progress: type[Progress]
    check: Callable[[Any], None]

    def own(self, generic: type[T]) -> type[T]:
        """Such as `Household[tiletrek.Game, tiletrek.Progress]`, given `Household`."""
        classes = {Game: self.game, Progress: self.progress}
        kind: Any = generic
        return cast(type[T], kind[tuple(classes[each.__bound__] for each in kind.__parameters__)])
