"""One turn of a conversation: what an action reads, and the reply that it builds."""

from datetime import date
from typing import Generic, NamedTuple, TypeVar, cast

from skillkit.commands import Command
from skillkit.dialog.conversation import Conversation
from skillkit.dialog.memory import Memory
from skillkit.dialog.phase import Dialog, Game
from skillkit.profile import Profile
from skillkit.speech import Phrase

G = TypeVar("G", bound=Game)


class Occasion(NamedTuple):
    """All that a turn knows of the outside world."""

    # The same for two deliveries of one request. A game that starts now takes it as its id.
    request: str
    today: date
    seed: int


class Card(NamedTuple):
    title: Phrase
    lines: list[Phrase]


class Scoreboard(NamedTuple):
    """For a screen. A row is a label, initials, a score, and whether it is the player's."""

    heading: Phrase
    rows: list[tuple[Phrase, str, int, bool]]


class Turn(Generic[G]):
    def __init__(self, dialog: Dialog, memory: Memory, occasion: Occasion, player: str) -> None:
        self.dialog, self.memory, self.occasion, self.player = dialog, memory, occasion, player
        self.lines: list[Phrase] = []
        self.card: Card | None = None
        self.scoreboard: Scoreboard | None = None
        # The side question that the player has just said yes to.
        self.agreed = ""
        self.repeating = False
        self.missed = False
        self.ended = False
        # For the log: "started", "won", "lost", "posted", "erased".
        self.events: list[str] = []

    @property
    def state(self) -> Conversation:
        return self.memory.state

    @property
    def profile(self) -> Profile:
        return self.state.profile

    @property
    def latest_game(self) -> G | None:
        """The game in progress, or the one that has just ended."""
        return cast(G | None, self.state.game)

    @property
    def game(self) -> G:
        """For the phases that are reached only with a game."""
        return cast(G, self.state.game)

    @game.setter
    def game(self, game: G) -> None:
        self.state.game = game

    @property
    def playing(self) -> bool:
        return self.state.game is not None and self.state.game.in_progress

    @property
    def today(self) -> str:
        return self.occasion.today.isoformat()

    @property
    def daily_is_open(self) -> bool:
        return self.today not in self.profile.tries and not self.state.profile_locked

    def say(self, key: str, /, **values: object) -> None:
        self.lines.append(Phrase(key, values))

    def sound(self, name: str) -> None:
        if not self.profile.brief:
            self.say(f"sounds.{name}")

    def miss(self, key: str, /, **values: object) -> None:
        """Say why the answer will not do. Misses in a row bring more help."""
        self.say(key, **values)
        self.missed = True

    def go(self, phase: str, draft: Command | None = None) -> None:
        if phase != self.state.phase:
            self.state.misses = 0
        self.state.phase, self.state.draft = phase, draft
        self.drop_aside()

    def ask(self, aside: str, pending: Command | None = None) -> None:
        self.state.aside, self.state.pending = aside, pending

    def drop_aside(self) -> None:
        self.ask("")

    def confirms(self, aside: str, command: Command) -> bool:
        """True once the player has agreed. Until then, asks; a yes brings the command back."""
        if self.agreed != aside:
            self.ask(aside, command)
        return self.agreed == aside
