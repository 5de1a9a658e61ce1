"""What a player can mean, by voice or by touch. A game adds its own."""

from collections.abc import Mapping, Sequence
from enum import Enum, EnumType, auto
from typing import Any, NamedTuple, Self

from msgspec import convert, to_builtins
from msgspec.structs import fields

from skillkit.model.direction import Direction
from skillkit.model.value import Value

# A member of an enum such as Ask, or a Value such as Move.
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
    CODE = auto()
    # Side questions: she suggests something; a yes costs something; she checks what she heard.
    OFFER = auto()
    CONSENT = auto()
    READ_BACK = auto()
    # A check that also takes another time of day.
    TIME = auto()


class Listening(NamedTuple):
    phase: Listen
    aside: Listen | None = None


class Risk(Enum):
    """What it would cost the player if an intent was not what they meant."""

    # She only tells something, so a fair guess will do.
    HARMLESS = auto()
    # It answers, moves, starts, switches, sets or leaves. If she is not sure, she asks.
    CHANGES = auto()
    # It cannot be taken back, so she never suggests it.
    DESTROYS = auto()


HARMLESS, CHANGES, DESTROYS = Risk


class Plain(Enum):
    """Commands that carry nothing. Each is stored by its name, so members can be added.

    A member with a risk also declares the intent of that name: `HINT` declares `HintIntent`.
    """

    risk: Risk | None

    def __new__(cls, value: str, risk: Risk | None = None) -> Self:
        member = object.__new__(cls)
        member._value_, member.risk = value, risk
        return member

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
    BRIEF_MODE = auto(), CHANGES
    FULL_MODE = auto(), CHANGES
    SLOWER = auto(), CHANGES
    FASTER = auto(), CHANGES
    USUAL_SPEED = auto(), CHANGES
    SOUNDS_OFF = auto(), CHANGES
    SOUNDS_ON = auto(), CHANGES
    # The next level or the next puzzle, whichever was played last.
    NEXT = auto(), CHANGES
    NEXT_PUZZLE = auto(), CHANGES
    EASIER = auto(), CHANGES
    TOO_EASY = auto(), HARMLESS
    TOO_HARD = auto(), HARMLESS
    HARDER = auto(), CHANGES
    CARRY_ON = auto(), CHANGES
    DAILY = auto(), CHANGES
    DAILY_SCORES = auto(), HARMLESS
    DELETE_DATA = auto(), DESTROYS
    # The word that agrees to a deletion, for which a yes is not enough.
    DELETE = auto()
    DONT_KNOW = auto(), HARMLESS
    GIVE_UP = auto(), DESTROYS
    HINT = auto(), CHANGES
    LETS_PLAY = auto(), CHANGES
    MODES = auto(), HARMLESS
    MOVE_COUNT = auto(), HARMLESS
    NEW_GAME = auto(), CHANGES
    PLAY_AGAIN = auto(), CHANGES
    RULES = auto(), HARMLESS
    SKIP = auto(), CHANGES
    STATS = auto(), HARMLESS
    TEACH = auto(), CHANGES
    UNDO = auto(), CHANGES
    WAIT = auto(), HARMLESS
    WHERE_AM_I = auto(), HARMLESS
    LOST = auto(), HARMLESS
    WHAT_WAS_HEARD = auto(), HARMLESS
    # She got the last sentence wrong, and the player has yet to say what it was.
    MISHEARD = auto()
    # A negation with nothing in its place: "don't go left".
    NOT_THAT = auto(), HARMLESS
    # Thanks, or a remark to someone else in the room.
    CHAT = auto(), HARMLESS
    TOO_LONG = auto()
    YESTERDAY = auto(), CHANGES
    YESTERDAYS_SCORES = auto()
    SWITCH_PLAYER = auto(), CHANGES
    WHO_IS_PLAYING = auto(), HARMLESS
    MY_VOICE = auto(), CHANGES
    HOUSEHOLD_SCORES = auto(), HARMLESS
    DELETE_ALL = auto(), DESTROYS
    # The match or the other saved game, from the middle of another.
    OTHER_GAME = auto(), CHANGES
    RESUME_MATCH = auto(), CHANGES
    END_MATCH = auto(), CHANGES
    WHO_LEADS = auto(), HARMLESS
    MATCH_WINS = auto(), HARMLESS
    LEAGUE = auto(), HARMLESS
    LEAGUE_RULES = auto(), HARMLESS
    LAST_WEEK = auto(), HARMLESS
    SUGGEST = auto(), HARMLESS
    CHANGE_INITIALS = auto(), CHANGES


class Cannot(Plain):
    """What players ask for, and the games do not have."""

    ACT = auto(), HARMLESS
    ITEMS = auto(), HARMLESS
    DIAGONAL = auto(), HARMLESS
    SOUND = auto(), HARMLESS


class ClubAsk(Plain):
    START_CLUB = auto(), CHANGES
    CLUB_CODE = auto(), HARMLESS
    NEW_CLUB_CODE = auto(), CHANGES
    CLUB_SCORES = auto(), HARMLESS
    CLUB_LAST_WEEK = auto(), HARMLESS
    CLUB_MEMBERS = auto(), HARMLESS
    LEAVE_CLUB = auto(), CHANGES
    SHARE = auto(), HARMLESS


class Extreme(Plain):
    """ "The smallest" or "the biggest" of whatever she asked for."""

    LEAST = auto(), CHANGES
    MOST = auto(), CHANGES

    def of(self, choices: range) -> "Number":
        return Number(choices[0 if self is Extreme.LEAST else -1])


class Move(Value, frozen=True):
    direction: Direction


class Run(Value, frozen=True):
    """A direction and a number: steps in play, and a start while one is being chosen."""

    direction: Direction
    # None for all the way.
    steps: int | None = None


class Route(Value, frozen=True):
    legs: tuple[Run, ...]


class Again(Value, frozen=True):
    """The player's last direction, once more."""

    times: int = 1


class WhatIf(Value, frozen=True):
    """Any question about a step."""

    direction: Direction


# As a row or a column.
LAST = -1
MIDDLE = -2


def along(named: int | None, length: int) -> int | None:
    """A row's or a column's number. An even side has no middle, so that is nought."""
    middle = (length + 1) // 2 if length % 2 else 0
    return length if named == LAST else middle if named == MIDDLE else named


class Place(Value, frozen=True):
    """A row, a column or both, said with no verb."""

    row: int | None = None
    column: int | None = None


class Number(Value, frozen=True):
    value: int


class Letters(Value, frozen=True):
    text: str


class Level(Value, frozen=True):
    """A level by number, or the player's next one."""

    number: int | None = None


class ThisIs(Value, frozen=True):
    """A player, by name or by number."""

    name: str = ""
    number: int | None = None


class Namesake(Value, frozen=True):
    """A new name that may be a known one, said or spelled in another way."""

    name: str
    known: str


class AddPlayer(Value, frozen=True):
    name: str


class Rename(Value, frozen=True):
    name: str


class Remove(Value, frozen=True):
    name: str = ""
    number: int | None = None
    # The id, filled in once she has found the player, so that the answer can remove no other.
    player: str = ""


class ForPlayer(Value, frozen=True):
    """A request with a name: "daily challenge for Ben", "what's Ben's streak"."""

    name: str
    command: Ask


class GiveVoice(Value, frozen=True):
    """From now on, that voice is the present player's."""

    voice: str


class PlayTogether(Value, frozen=True):
    players: int | None = None
    # An empty one is the speaker's.
    names: tuple[str, ...] = ()


class JoinClub(Value, frozen=True):
    # As much of the code as was said.
    digits: str = ""


class RemoveMember(Value, frozen=True):
    initials: str = ""


class Correction(Value, frozen=True):
    """What the player meant by the sentence before."""

    command: Command
    # "Left, not down" corrects only a move that went down.
    instead_of: Direction | None = None


class Either(Value, frozen=True):
    """Two readings of one sentence. She asks which."""

    first: Command
    second: Command


class Unsure(Value, frozen=True):
    """What the player may have meant. She asks whether they did."""

    command: Command


def to_arguments(command: Any) -> tuple[str, ...]:
    """What a touch sends: the command's kind, then its fields in order, empty at their default."""
    if isinstance(command, Enum):
        return type(command).__name__, command.value
    given = to_builtins(command)
    texts = [str(given.get(name, "")) for name in command.__struct_fields__]
    while texts and not texts[-1]:
        texts.pop()
    return type(command).__name__, *texts


def from_arguments(arguments: Sequence[str], kinds: Mapping[str, Any]) -> Command:
    try:
        name, *texts = arguments
        if isinstance(kinds[name], EnumType):
            return convert(texts[0], kinds[name])
        values = (int(text) if text.isdecimal() else text for text in texts)
        given = {
            field.name: value == "True" if field.type is bool else value
            for field, value in zip(fields(kinds[name]), values, strict=False)
            if value != ""
        }
        return convert(given, kinds[name])
    except (LookupError, TypeError, ValueError):
        return Ask.UNCLEAR
