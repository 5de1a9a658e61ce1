"""What a player can mean, by voice or by touch. A game adds its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import Enum, EnumType, auto
from typing import Any, NamedTuple

from skillkit.model.codec import decode, encode
from skillkit.model.direction import Direction

# A member of an enum such as Ask, or a dataclass such as Move.
Command = object


class Listen(Enum):
    """What a question asks for. The same words can mean different things to each."""

    CHOICE = auto()
    MOVE = auto()
    SIZE = auto()
    LENGTH = auto()
    TILE = auto()
    SCORE = auto()
    START = auto()
    ROW = auto()
    COLUMN = auto()
    LETTERS = auto()
    NAME = auto()
    # Side questions: she suggests something; a yes costs something; she checks what she heard.
    OFFER = auto()
    CONSENT = auto()
    READ_BACK = auto()


class Listening(NamedTuple):
    phase: Listen
    aside: Listen | None = None


class Plain(Enum):
    """Commands that carry nothing. Each is stored by its name, so members can be added."""

    @staticmethod
    def _generate_next_value_(name: str, *_: Any) -> str:
        return name.lower()


class Ask(Plain):
    HELP = auto()
    STOP = auto()
    CANCEL = auto()
    GO_HOME = auto()
    UNCLEAR = auto()
    REPEAT = auto()
    START_OVER = auto()
    YES = auto()
    NO = auto()
    # A word that is both a yes and a direction, where either mistake would cost the player.
    YES_OR_RIGHT = auto()
    # Probably a yes, but not plain enough for what cannot be taken back.
    LOOSE_YES = auto()
    BRIEF_MODE = auto()
    FULL_MODE = auto()
    SLOWER = auto()
    FASTER = auto()
    USUAL_SPEED = auto()
    SOUNDS_OFF = auto()
    SOUNDS_ON = auto()
    # The next level or the next puzzle, whichever was played last.
    NEXT = auto()
    NEXT_PUZZLE = auto()
    EASIER = auto()
    TOO_EASY = auto()
    TOO_HARD = auto()
    HARDER = auto()
    CARRY_ON = auto()
    DAILY = auto()
    DAILY_SCORES = auto()
    DELETE_DATA = auto()
    # The word that agrees to a deletion, for which a yes is not enough.
    DELETE = auto()
    DONT_KNOW = auto()
    GIVE_UP = auto()
    HINT = auto()
    LETS_PLAY = auto()
    MODES = auto()
    MOVE_COUNT = auto()
    NEW_GAME = auto()
    PLAY_AGAIN = auto()
    RULES = auto()
    SKIP = auto()
    STATS = auto()
    TEACH = auto()
    UNDO = auto()
    WAIT = auto()
    WHERE_AM_I = auto()
    LOST = auto()
    WHAT_WAS_HEARD = auto()
    # She got the last sentence wrong, and the player has yet to say what it was.
    MISHEARD = auto()
    # A negation with nothing in its place: "don't go left".
    NOT_THAT = auto()
    # Thanks, or a remark to someone else in the room.
    CHAT = auto()
    TOO_LONG = auto()
    YESTERDAY = auto()
    YESTERDAYS_SCORES = auto()
    SWITCH_PLAYER = auto()
    WHO_IS_PLAYING = auto()
    MY_VOICE = auto()
    HOUSEHOLD_SCORES = auto()
    DELETE_ALL = auto()
    # The match or the other saved game, from the middle of another.
    OTHER_GAME = auto()
    RESUME_MATCH = auto()
    END_MATCH = auto()
    WHO_LEADS = auto()


class Cannot(Plain):
    """What players ask for, and the games do not have."""

    ACT = auto()
    ITEMS = auto()
    DIAGONAL = auto()
    SOUND = auto()


class Extreme(Plain):
    """ "The smallest" or "the biggest" of whatever she asked for."""

    LEAST = auto()
    MOST = auto()

    def of(self, choices: range) -> "Number":
        return Number(choices[0 if self is Extreme.LEAST else -1])


@dataclass(frozen=True)
class Move:
    direction: Direction


@dataclass(frozen=True)
class Run:
    """A direction and a number: steps in play, and a start while one is being chosen."""

    direction: Direction
    # None for all the way.
    steps: int | None = None


@dataclass(frozen=True)
class Route:
    legs: tuple[Run, ...]


@dataclass(frozen=True)
class Again:
    """The player's last direction, once more."""

    times: int = 1


@dataclass(frozen=True)
class WhatIf:
    """Any question about a step."""

    direction: Direction


# As a row or a column.
LAST = -1
MIDDLE = -2


def along(named: int | None, length: int) -> int | None:
    """A row's or a column's number. An even side has no middle, so that is nought."""
    middle = (length + 1) // 2 if length % 2 else 0
    return length if named == LAST else middle if named == MIDDLE else named


@dataclass(frozen=True)
class Place:
    """A row, a column or both, said with no verb."""

    row: int | None = None
    column: int | None = None


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Letters:
    text: str


@dataclass(frozen=True)
class Level:
    """A level by number, or the player's next one."""

    number: int | None = None


@dataclass(frozen=True)
class ThisIs:
    """A player, by name or by number."""

    name: str = ""
    number: int | None = None


@dataclass(frozen=True)
class Namesake:
    """A new name that may be a known one, said or spelled in another way."""

    name: str
    known: str


@dataclass(frozen=True)
class AddPlayer:
    name: str


@dataclass(frozen=True)
class Rename:
    name: str


@dataclass(frozen=True)
class Remove:
    name: str = ""
    number: int | None = None
    # The id, filled in once she has found the player, so that the answer can remove no other.
    player: str = ""


@dataclass(frozen=True)
class ForPlayer:
    """A request with a name: "daily challenge for Ben", "what's Ben's streak"."""

    name: str
    command: Ask


@dataclass(frozen=True)
class GiveVoice:
    """From now on, that voice is the present player's."""

    voice: str


@dataclass(frozen=True)
class PlayTogether:
    players: int | None = None


@dataclass(frozen=True)
class Correction:
    """What the player meant by the sentence before."""

    command: Command
    # "Left, not down" corrects only a move that went down.
    instead_of: Direction | None = None


@dataclass(frozen=True)
class Either:
    """Two readings of one sentence. She asks which."""

    first: Command
    second: Command


def to_arguments(command: Any) -> tuple[str, ...]:
    """What a touch sends: the command's kind, then its fields in order, empty at their default."""
    if isinstance(command, Enum):
        return type(command).__name__, command.value
    given = encode(command)
    texts = [str(given.get(field.name, "")) for field in fields(command)]
    while texts and not texts[-1]:
        texts.pop()
    return type(command).__name__, *texts


def from_arguments(arguments: Sequence[str], kinds: Mapping[str, Any]) -> Command:
    try:
        name, *texts = arguments
        if isinstance(kinds[name], EnumType):
            return decode(kinds[name], texts[0])
        values = (int(text) if text.isdecimal() else text for text in texts)
        given = {
            field.name: value == "True" if field.type is bool else value
            for field, value in zip(fields(kinds[name]), values, strict=False)
            if value != ""
        }
        return decode(kinds[name], given)
    except (LookupError, TypeError, ValueError):
        return Ask.UNCLEAR
