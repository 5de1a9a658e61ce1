"""What every screen has besides its picture, in words that are ready to show."""

from collections.abc import Sequence
from typing import NamedTuple

from skillkit.model.commands import Command

MOST_BUTTONS = 4


class Button(NamedTuple):
    label: str
    command: Command
    is_main: bool = False


class Panel(NamedTuple):
    """Put first what matters most."""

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

    def with_buttons(self, *buttons: Button) -> "Panel":
        """With as many as there is room for. Of two that do the same, the first stays."""
        once: dict[Command, Button] = {}
        for button in buttons:
            once.setdefault(button.command, button)
        return self._replace(buttons=[*once.values()][:MOST_BUTTONS])
