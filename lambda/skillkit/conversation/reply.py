"""What a turn has to say and show so far, as phrases in no language yet."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct, field

from skillkit.model.commands import Command
from skillkit.speech.catalogue import Phrase


class Event(StrEnum):
    """For the log."""

    STARTED = auto()
    WON = auto()
    LOST = auto()
    POSTED = auto()
    ERASED = auto()
    REMINDER_FAILED = auto()


class Sound(StrEnum):
    WIN = auto()
    LOSS = auto()
    RECORD = auto()


class Card(NamedTuple):
    title: Phrase
    lines: list[Phrase]


class Row(NamedTuple):
    label: Phrase
    # None on a table that has no column for them.
    initials: str | None
    score: int
    is_players: bool


class Scoreboard(NamedTuple):
    heading: Phrase
    rows: list[Row]


class Reply(Struct):
    # The pending question is added after these, so no action asks it.
    lines: list[Phrase] = field(default_factory=list)
    # Asked in its place, just this once.
    question: Phrase | None = None
    card: Card | None = None
    scoreboards: list[Scoreboard] = field(default_factory=list)
    # What the game's own screen should draw besides the position, such as a hint.
    sketch: object = None
    # A question that would draw that again, if the player's own words would not.
    as_if_asked: Command = None
    events: list[Event] = field(default_factory=list)
    missed: bool = False
    # Say the last real reply again.
    repeats: bool = False
    # Not a real reply, such as a pause: "repeat" passes over it.
    is_passing: bool = False
    ends: bool = False
    # The screen is left as it is.
    keeps_screen: bool = False
    # In place of all this, Amazon asks for permission to set reminders, and returns the token.
    permission_token: str = ""
