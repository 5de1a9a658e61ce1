"""The shape of a game's dialog: its phases, and the hooks that the shared parts call."""

from collections.abc import Callable, Mapping
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from skillkit.hearing import Listen, Reader
from skillkit.screen import Screen
from skillkit.speech import Voice
from skillkit.tables import Table

if TYPE_CHECKING:
    from skillkit.dialog.results import Standing
    from skillkit.dialog.turn import Turn

Action = Callable[["Turn[Any]", Any], None]
# By kind of command: a member of an enum, or a dataclass.
Actions = Mapping[object, Action]


class Game(Protocol):
    """A game as it is saved: a frozen dataclass."""

    @property
    def id(self) -> str: ...

    @property
    def in_progress(self) -> bool: ...

    @property
    def moves_made(self) -> int: ...

    @property
    def ranked(self) -> bool: ...

    @property
    def day(self) -> str:
        """The day of a daily challenge, and nothing for any other game."""

    def check(self) -> None:
        """Raise ValueError unless play could have led here."""


class Phase(NamedTuple):
    """A question and the commands that answer it.

    Its words are under `phases.NAME` in the catalogue, and `values` fills their blanks. A side
    question has `question` and `help`. A phase also has `reprompt`, `example` and `not_now`.
    """

    name: str
    takes: Actions
    listens: Listen = Listen.ANYTHING
    values: Callable[["Turn[Any]"], Mapping[str, object]] = lambda turn: {}
    # What the conversation must hold to be in this phase.
    needs: Literal["nothing", "game", "signing"] = "nothing"


class Dialog(NamedTuple):
    """Everything that makes one skill differ from the other."""

    name: str
    # The game's package, which holds its `languages/`.
    package: Path
    game_type: type[Game]
    phases: tuple[Phase, ...]
    # Commands that work in every phase that does not take them itself.
    anywhere: Actions
    readers: Mapping[str, Reader]
    table: Callable[[str], Table]
    permanent_tables: tuple[str, ...]

    # Go to the phase that the saved game is in, or with no game to the one that sets one up.
    enter: Callable[["Turn[Any]"], None]
    # Say where a resumed game stands.
    remind: Callable[["Turn[Any]"], None]
    # Offer one good thing to play next, as a side question.
    suggest: Callable[["Turn[Any]"], None]
    # The player has given initials (with how the post went) or declined to (with None).
    signed: Callable[["Turn[Any]", "Standing | None"], None]
    show: Callable[["Turn[Any]", Voice, str], Screen]

    def command_type(self, name: str) -> type | None:
        """The class of a command that this dialog takes, by its name."""
        for actions in (self.anywhere, *(phase.takes for phase in self.phases)):
            for kind in actions:
                found = type(kind) if isinstance(kind, Enum) else kind
                if isinstance(found, type) and found.__name__ == name:
                    return found
        return None
