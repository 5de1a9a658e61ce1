"""One turn, as an action sees it, and what makes one game's dialog differ from the other's."""

from collections.abc import Callable, Mapping
from datetime import date
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from msgspec import Struct, field
from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE, Actions, Aside, Blanks, Part, Phase
from skillkit.conversation.reply import Reply, Sound
from skillkit.conversation.talk import Session, Talk
from skillkit.model.codec import UnknownField, encode
from skillkit.model.commands import Ask, Command, Listen, Listening
from skillkit.model.digest import digest
from skillkit.model.game import Deal, Game, Kinds, Progress
from skillkit.model.household import Household
from skillkit.model.player import Player
from skillkit.model.profile import Profile
from skillkit.model.request import Heard, Request, Touch
from skillkit.model.screen import Scene, Screen
from skillkit.model.tables import Tables
from skillkit.model.zones import check_day, date_in, usual_zone
from skillkit.speech.catalogue import Family, Phrase, Voice
from skillkit.speech.locales import language_of
from skillkit.storage.scores import Scores

if TYPE_CHECKING:
    from skillkit.features.modes import Mode

# Shared code takes a Turn[Game], so it can use only what every game has.
G = TypeVar("G", bound=Game, covariant=True)
C = TypeVar("C")
M = TypeVar("M")
# Asks Amazon for the device's time zone. Nothing if it does not say.
ZoneLookup = Callable[[], str]

_MOST_PLAIN_WORDS = 4
_sound = Family("sounds", Sound)


class Dialog(Struct, Generic[G], frozen=True, dict=True):
    name: str
    # The game's package, which holds its `languages/`.
    package: Path
    game: type[G]
    progress: type[Progress]
    # By name.
    modes: Mapping[str, "Mode[Any]"]
    phases: tuple[Phase[Any] | Aside[Any, Any], ...]
    # The phase in which a new game is chosen.
    set_up: Phase[Any]
    # For commands that neither the phase nor the mode takes.
    anywhere: Actions[Any]
    hear: Callable[[Heard, Listening, str], Command]
    show: Callable[["Turn[G]", Voice], Screen]

    def mode(self, kind: type[M]) -> M:
        """The game's own daily challenge, levels, puzzles or match."""
        return next(mode for mode in self.modes.values() if isinstance(mode, kind))

    @cached_property
    def kinds(self) -> Kinds:
        return Kinds(self.game, self.progress, self._check)

    def _check(self, game: Game) -> None:
        if game.mode not in self.modes:
            raise UnknownField("a later release may have that mode")
        if game.day or game.mode == "daily":
            check_day(game.day)
        self.modes[game.mode].check(game)

    @cached_property
    def tables(self) -> Tables:
        permanent = {table.name: table for mode in self.modes.values() for table in mode.tables}
        return Tables(permanent, cast(Any, self.modes["daily"]).table_named)

    @cached_property
    def named(self) -> dict[str, Phase[Any] | Aside[Any, Any]]:
        return {phase.name: phase for phase in self.phases}

    @cached_property
    def commands(self) -> Mapping[str, type]:
        """The class of every command that this dialog takes, by name."""
        owners = (*self.phases, *self.modes.values(), self.anywhere, EVERYWHERE)
        kinds = (kind for actions in owners for kind in actions.by_kind)
        classes = (type(kind) if isinstance(kind, Enum) else cast(type, kind) for kind in kinds)
        return {each.__name__: each for each in classes}


class Turn(Struct, Generic[G], eq=False):
    """An action reads `request`, changes `talk`, `household` and `scores`, and adds to `reply`.

    It never sees a write, a fault or a revision: the runner commits what it leaves.
    """

    dialog: Dialog[G]
    request: Request
    session: Session
    talk: Talk
    household: Household
    scores: Scores
    look_up_zone: ZoneLookup
    reply: Reply = field(default_factory=Reply)
    zone_told: str = ""
    # The side question that the player has just said yes to.
    agreed: Aside[Any, Any] | None = None
    # This conversation has stored a turn whose reply it never heard.
    is_repeat: bool = False
    erases_all: bool = False
    # Run once, after the commit, with Amazon's reminder service. It may change only the reply.
    errand: Callable[[Any], None] | None = None
    # See `attributes.Carried`.
    interrupted: dict[str, Any] | None = None

    def __post_init__(self) -> None:
        if self.request.person not in (None, *self.session.voices):
            self.session.voices += (str(self.request.person),)

    # The request

    @property
    def zone(self) -> str:
        """Amazon is asked once a conversation, when a date is first needed."""
        if not self.session.zone:
            self.zone_told = self.look_up_zone()
            known = self.zone_told or self.household.last_zone(self.request.device.key)
            self.session.zone = known or usual_zone(self.request.locale)
        return self.session.zone

    @property
    def today(self) -> date:
        """On the device's own calendar."""
        return date_in(self.zone, self.request.now)

    @property
    def utc_day(self) -> date:
        return self.request.now.date()

    @property
    def language(self) -> str:
        return language_of(self.request.locale, self.dialog.package)

    @property
    def is_touch(self) -> bool:
        return isinstance(self.request.input, Touch)

    @property
    def deal(self) -> Deal:
        return Deal(self.request.id, self.request.seed)

    def hear(self, heard: Heard) -> Command:
        phase = self.phase.listens if self.talk.phase else Listen.CHOICE
        listening = Listening(phase, self.aside.listens if self.aside else None)
        return self.dialog.hear(heard, listening, self.language)

    def command(self) -> Command:
        """What the player means, as an answer to the pending question."""
        match self.request.input:
            case Heard() as heard:
                return self.hear(heard)
            case Touch(command):
                return command
        return Ask.UNCLEAR

    # The household

    @property
    def is_guest(self) -> bool:
        return self.session.trouble is not None

    @property
    def has_company(self) -> bool:
        return len(self.household.players) > 1

    @property
    def player(self) -> Player:
        """A blank one, once the conversation's player has been deleted."""
        return self.household.player(self.session.player) or Player("")

    @player.setter
    def player(self, player: Player) -> None:
        self.household = self.household.with_player(player)

    @property
    def profile(self) -> Profile:
        return self.player.profile

    @profile.setter
    def profile(self, profile: Profile) -> None:
        self.player = replace(self.player, profile=profile)

    # The game

    def saved(self, game_id: str) -> G | None:
        """One of the player's games, or the household's match."""
        return cast("G | None", self.household.game(self.session.player, game_id))

    @property
    def current(self) -> G | None:
        """The game that the conversation is about: in play, just ended, or none."""
        return self.saved(self.session.game)

    @property
    def latest_game(self) -> G | None:
        """The conversation's game, or else the player's last, perhaps from another."""
        return self.current or cast("G | None", next(iter(self.player.games), None))

    @property
    def playing(self) -> bool:
        game = self.current
        return game is not None and game.in_progress

    @property
    def is_in_a_match(self) -> bool:
        return self.playing and self.game.players > 1

    @property
    def game(self) -> G:
        """`current`, where there must be one."""
        game = self.current
        assert game is not None
        return game

    @game.setter
    def game(self, game: G) -> None:  # type: ignore[misc]
        if game.players > 1:
            self.household = self.household.with_match(game)
        else:
            self.player = self.player.with_game(game)
        self.turn_to(game)
        self.mode.on_change(self, game)

    def is_past(self, game: Game) -> bool:
        """Whether it is the daily challenge of a day that has ended."""
        return game.takes_daily_slot and game.day < str(self.today)

    @property
    def mode(self) -> "Mode[Any]":
        return self.mode_of(self.game)

    def mode_of(self, game: Game) -> "Mode[Any]":
        return self.dialog.modes[game.mode]

    def enter(self) -> None:
        """Go to the phase that the game is in, or with none in play to choosing one."""
        if self.playing:
            self.mode.enter(self)
        else:
            self.go(self.dialog.set_up)

    def step_out(self, phase: Phase[Any], draft: Command = None) -> None:
        """Go to a question that is about no game. One in play waits for `step_back`."""
        self.talk = Talk(at_stake=self.game.id if self.playing else self.talk.at_stake)
        self.turn_to(None)
        self.go(phase, draft)

    def turn_to(self, game: Game | None) -> None:
        self.session.game = game.id if game else ""

    def drop(self, game: Game) -> None:
        if game.players > 1:
            self.household = self.household.without_match(game)
        else:
            self.player = self.player.without_game(game.id)

    @property
    def position(self) -> str:
        """Names how the game stands, and whether its score is still waiting for initials."""
        # Help for another player changes what the game counts toward, but not how it stands.
        game = self.current and replace(self.current, at_home=False)
        return digest(encode(game), self.talk.signing in self.player.entries, length=8)

    # The reply

    def say(self, key: str, /, **values: object) -> None:
        self.tell(Phrase(key, values))

    def tell(self, *phrases: Phrase) -> None:
        self.reply.lines += phrases

    def miss(self, why: Phrase) -> None:
        """Say why the answer will not do. Misses in a row bring more help."""
        self.tell(why)
        self.reply.missed = True

    def sound(self, sound: Sound) -> None:
        if self.profile.has_sounds:
            self.tell(_sound(sound))

    # The talk

    @property
    def phase(self) -> Phase[Any]:
        return cast("Phase[Any]", self.dialog.named[self.talk.phase])

    @property
    def aside(self) -> Aside[Any, Any] | None:
        return cast("Aside[Any, Any] | None", self.dialog.named.get(self.talk.aside))

    @property
    def scene(self) -> Scene:
        return (self.aside and self.aside.scene) or self.phase.scene

    @property
    def screen_token(self) -> str:
        """Names the position on screen, so that a stale or doubled touch is known."""
        position = self.position if self.playing else "idle"
        return f"{position}.{self.talk.phase}.{self.talk.aside}"

    @property
    def blanks(self) -> Blanks:
        return self.aside.blanks(self, self.talk.pending) if self.aside else self.phase.blanks(self)

    def words(self, part: Part, blanks: Blanks | None = None) -> Phrase:
        """A part of the pending question's words. `blanks` saves working them out again."""
        return Phrase(f"phases.{self.talk.aside or self.talk.phase}.{part}", blanks or self.blanks)

    def draft(self, empty: C) -> C:
        """What the phase has put together so far, or `empty`."""
        return self.talk.draft if isinstance(self.talk.draft, type(empty)) else empty

    def go(self, phase: Phase[Any], draft: Command = None) -> None:
        if phase.name != self.talk.phase:
            self.talk.misses = 0
        self.talk.phase, self.talk.draft = phase.name, draft
        self.drop_aside()

    def ask(self, aside: Aside[Any, C], about: C) -> None:
        self.talk.aside, self.talk.pending = aside.name, about

    def drop_aside(self) -> None:
        self.talk.aside, self.talk.pending = "", None

    def confirms(self, aside: Aside[Any, C], about: C) -> bool:
        """True once the player has agreed. Until then, asks; a yes brings the command back."""
        if self.agreed is not aside:
            self.ask(aside, about)
        return self.agreed is aside

    def confirms_unless_plain(self, aside: Aside[Any, C], about: C) -> bool:
        """For what is safe to take from a few words, but not from a long sentence or a touch."""
        given = self.request.input
        said = [each.raw for each in given.slots.values()] if isinstance(given, Heard) else []
        is_plain = not self.is_touch and len(" ".join(said).split()) <= _MOST_PLAIN_WORDS
        return is_plain or self.confirms(aside, about)
