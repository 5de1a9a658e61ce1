"""Phases and side questions, and how an action is bound to a command in one."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, overload

from msgspec import Struct
from msgspec.structs import asdict

from skillkit.model.commands import Command, Listen
from skillkit.model.screen import Scene

if TYPE_CHECKING:
    from skillkit.conversation.turn import Turn
    from skillkit.model.game import Game

# A game's turn, and a kind of command.
T = TypeVar("T")
C = TypeVar("C")
Blanks = Mapping[str, object]
# Under `phases.NAME` in the catalogue. A side question has only the first two.
Part = Literal["question", "help", "reprompt", "example", "not_now"]


class Actions(Generic[T]):
    """What to do for each kind of command. mypy checks that an action takes its command."""

    def __init__(self) -> None:
        self.by_kind: dict[object, Callable[[T, Any], None]] = {}

    @overload
    def on(
        self, kind: type[C], /
    ) -> Callable[[Callable[[T, C], None]], Callable[[T, C], None]]: ...

    @overload
    def on(self, *kinds: Enum) -> Callable[[Callable[[T], None]], Callable[[T], None]]: ...

    def on(self, *kinds: Any) -> Any:
        """Decorates an action. One for a plain command, such as Ask.HELP, takes only the turn."""

        def bind(action: Any) -> Any:
            for kind in kinds:
                if kind in self.by_kind:
                    raise ValueError(f"{kind} already has an action here")
                is_plain = isinstance(kind, Enum)
                self.by_kind[kind] = (lambda turn, _: action(turn)) if is_plain else action
            return action

        return bind

    def action_for(self, command: Command) -> Callable[[T, Any], None] | None:
        return self.by_kind.get(command) or self.by_kind.get(type(command))

    def do(self, turn: T, command: Command) -> None:
        """For a mode that wants the usual action after all."""
        action = self.action_for(command)
        assert action
        action(turn, command)


# Commands that work in every phase of any game.
EVERYWHERE: "Actions[Turn[Game]]" = Actions()


class Needs(Enum):
    """What the conversation holds while it is in a phase."""

    NOTHING = auto()
    GAME = auto()
    SCORE_TO_SIGN = auto()


class Phase(Actions[T]):
    """A question and the commands that answer it."""

    def __init__(
        self, name: str, listens: Listen, scene: Scene = Scene.GAME, needs: Needs = Needs.NOTHING
    ) -> None:
        super().__init__()
        self.name, self.listens, self.scene, self.needs = name, listens, scene, needs
        self.blanks: Callable[[T], Blanks] = lambda turn: {}
        self._like: Phase[T] | None = None

    def variant(self, name: str) -> "Phase[T]":
        """A phase with words of its own, which falls back on this one's actions."""
        variant = Phase[T](name, self.listens, self.scene, self.needs)
        variant._like = self
        return variant

    def action_for(self, command: Command) -> Callable[[T, Any], None] | None:
        return super().action_for(command) or (
            self._like.action_for(command) if self._like else None
        )

    def fills(self, blanks: Callable[[T], Blanks]) -> Callable[[T], Blanks]:
        """Decorates the function that fills the blanks in this phase's words."""
        self.blanks = blanks
        return blanks


class Aside(Actions[T], Generic[T, C]):
    """A yes-or-no question over a phase. A yes carries out the command that it is `about`."""

    def __init__(
        self, name: str, listens: Listen, about: type[C], scene: Scene | None = None
    ) -> None:
        """With no `scene`, the phase's stays."""
        super().__init__()
        self.name, self.listens, self.about, self.scene = name, listens, about, scene
        self.blanks: Callable[[T, C], Blanks] = lambda turn, command: _fields(command)

    def fills(self, blanks: Callable[[T, C], Blanks]) -> Callable[[T, C], Blanks]:
        """Without this, the blanks are the fields of the command."""
        self.blanks = blanks
        return blanks


def _fields(command: Command) -> Blanks:
    return asdict(command) if isinstance(command, Struct) else {}
