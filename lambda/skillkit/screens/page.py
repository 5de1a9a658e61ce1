"""What a screen is to show, in words that are ready to show. `apl/` lays it out."""

from collections.abc import Sequence
from typing import NamedTuple

from skillkit.model.commands import Command

MOST_BUTTONS = 4


class Button(NamedTuple):
    label: str
    command: Command
    is_main: bool = False


class Panel(NamedTuple):
    """The words and buttons of any screen. Put first what matters most."""

    heading: str
    question: str
    menu: Button
    # How the game stands, and what she has just said.
    facts: Sequence[str] = ()
    notes: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    player: str = ""
    # The notes that play depends on. Where there is not room for all, these stay.
    vital: Sequence[str] = ()

    def stressing(self, note: str) -> "Panel":
        """With that as its first vital note."""
        notes = self.notes if note in self.notes else [note, *self.notes]
        return self._replace(notes=notes, vital=[note, *self.vital])


class Title(NamedTuple):
    panel: Panel


class Reading(NamedTuple):
    """Words too long for a note, such as the rules."""

    panel: Panel
    text: str


class Choices(NamedTuple):
    panel: Panel
    choices: Sequence[Button]


class Check(NamedTuple):
    """A question whose yes cannot be taken back."""

    panel: Panel
    yes: Button
    no: Button
    # A yes has led to another such question, so the finger is where this yes would be.
    is_swapped: bool = False


class Keypad(NamedTuple):
    """Sends `kind` with what has been typed."""

    panel: Panel
    kind: type
    keys: Sequence[str]
    columns: int
    # How many keys an answer takes. With one at most, a key replaces the last.
    lengths: range
    erase: str
    enter: str
    typed: str = ""
    # Keys with nothing written on them.
    is_bare: bool = False


class ScoreRow(NamedTuple):
    """With only a place, it names the table that follows."""

    place: str
    initials: str = ""
    score: str = ""
    is_player: bool = False


class Scores(NamedTuple):
    panel: Panel
    rows: Sequence[ScoreRow]
    empty: str


# The screens that every game has.
Page = Title | Reading | Choices | Check | Keypad | Scores
