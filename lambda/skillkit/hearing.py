"""Turns an intent and its slots into a command. Nothing behind this sees a slot.

Alexa picks an intent without knowing the phase, and bare words land in each other's intents.
So those are read for what the phase is listening for, whichever intent carried them.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from skillkit.commands import Ask, Command, Doubt, Letters, Level, Move, Number
from skillkit.vocabulary import Vocabulary, tidy

BARE_INTENTS = ("MoveIntent", "NumberIntent", "LettersIntent")
LETTER_SLOTS = ("first", "second", "third", "fourth")


class Listen(Enum):
    ANYTHING = auto()
    LETTERS = auto()
    # "Right" means yes.
    READ_BACK = auto()
    # "Right" could be a yes or a move, and either mistake costs the player: ask again.
    CONSENT = auto()


class Word(NamedTuple):
    """A filled slot: what was said, and the id that Alexa matched it to."""

    raw: str
    id: str | None = None


class Heard(NamedTuple):
    intent: str
    slots: Mapping[str, Word]
    words: Vocabulary

    @property
    def said(self) -> str:
        """The words of every slot."""
        return " ".join(map(self.text, self._in_order()))

    @property
    def meant(self) -> str:
        """The same, with ids in place of the words that Alexa matched."""
        return tidy(" ".join(map(self.meaning, self._in_order())))

    def text(self, slot: str) -> str:
        return tidy(self.slots[slot].raw) if slot in self.slots else ""

    def meaning(self, slot: str) -> str:
        """The slot's id, or failing that its words."""
        return (self.slots[slot].id if slot in self.slots else None) or self.text(slot)

    def number(self, slot: str) -> int | None:
        return self.words.number(self.text(slot))

    def _in_order(self) -> list[str]:
        # Alexa sends slots in any order.
        return sorted(self.slots, key=lambda slot: (*LETTER_SLOTS, slot).index(slot))


Reader = Callable[[Heard], Command | None]


def readers_for(asks: type[Enum]) -> dict[str, Reader]:
    """A reader for each command of an enum whose values are intent names."""
    return {ask.value: lambda heard: asks(heard.intent) for ask in asks}


def read_level(heard: Heard) -> Level | None:
    number = heard.number("number")
    return None if number is None and "number" in heard.slots else Level(number)


SHARED_READERS: dict[str, Reader] = {**readers_for(Ask), "LevelIntent": read_level}


def hear(heard: Heard, listening: Listen, readers: Mapping[str, Reader]) -> Command:
    command: Command | None = heard.words.command(heard.said)
    is_bare = heard.intent in BARE_INTENTS
    if command is None and is_bare and listening is Listen.LETTERS:
        command = _read_bare_words(heard, listening)
    # A game's reader may give bare words a richer meaning, such as "right three".
    if command is None and heard.intent in readers:
        command = readers[heard.intent](heard)
    if command is None and is_bare:
        command = _read_bare_words(heard, listening)
    return Ask.UNCLEAR if command is None else command


def _read_bare_words(heard: Heard, listening: Listen) -> Command | None:
    direction = heard.words.direction(heard.meant)
    if direction is heard.words.right and listening is not Listen.ANYTHING:
        return Doubt.YES_OR_RIGHT if listening is Listen.CONSENT else Ask.YES
    if direction:
        return Move(direction)
    if listening is Listen.LETTERS and (letters := heard.words.letters(heard.meant)):
        return Letters(letters)
    number = heard.words.number(heard.said)
    return None if number is None else Number(number)
