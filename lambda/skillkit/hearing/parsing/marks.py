"""The classes of words that the reader knows. A language's words.toml lists the words of each.

That file also has groups. Most hold words of like meaning, and these have a job of their own:

- `also_yes` is a direction that is also a yes, such as "right".
- `also_side` is a direction that is also a side: between games, "oben zwei" is a start.
- `also_not` is a "no" that is also "not", as in "dije izquierda, no derecha".
- `contrast` marks a correction that begins with its denial: "nicht runter, sondern rechts".
- `title` can begin a name, as in "Oma Käthe".
- `endearment` is no name when it follows a title: "this is Grandma, honey".
- `owned` follows a name that has lost its apostrophe: "it's Noras turn".
- `after_name` follows the name of a player to be removed: "Emma entfernen".
- `belonging` is what a named player has: "Ben's streak".

A language may leave out any of them but `title`.
"""

from collections.abc import Container
from enum import StrEnum, auto
from typing import NamedTuple

from skillkit.model.direction import Direction


class Mark(StrEnum):
    # Values.
    DIRECTION = auto()
    SIDE = auto()
    NUMBER = auto()
    ORDINAL = auto()
    LEAST = auto()
    MOST = auto()
    MIDDLE = auto()
    # What a value is.
    ROW = auto()
    COLUMN = auto()
    SIZE = auto()
    MOVES = auto()
    STEPS = auto()
    TALLY = auto()
    EDGE = auto()
    BORDER = auto()
    CORNER = auto()
    START = auto()
    INITIALS = auto()
    AGAIN = auto()
    ALL = auto()
    UNTIL = auto()
    DOUBLE = auto()
    TRIPLE = auto()
    # How values are joined.
    BY = auto()
    TO = auto()
    FROM = auto()
    AND = auto()
    THEN = auto()
    OR = auto()
    # What the speaker makes of them.
    NO = auto()
    SORRY = auto()
    WAIT = auto()
    WRONG = auto()
    MEANT = auto()
    NOT = auto()
    MISHEARD = auto()
    ASKING = auto()
    QUESTION = auto()
    REASON = auto()
    # Talk about someone else, or to them.
    PERSON = auto()
    HUSH = auto()
    # Words that change nothing.
    GO = auto()
    ARTICLE = auto()
    PAUSE = auto()
    UNSURE = auto()
    REMARK = auto()
    FILLER = auto()
    # In a frame only. For raw words these are groups, since their phrases have other uses.
    INTRODUCING = auto()
    IT_IS = auto()
    REMOVING = auto()
    # Two words, once a name is looked for.
    FULL_NAME = auto()
    # Any other word, and idioms in which a direction or a number is neither.
    OTHER = auto()


WAYS = frozenset({Mark.DIRECTION, Mark.SIDE})
COUNTS = frozenset({Mark.NUMBER, Mark.ORDINAL})
VALUES = WAYS | COUNTS | {Mark.LEAST, Mark.MOST, Mark.MIDDLE}
CONTENT = VALUES | {Mark.AGAIN, Mark.ALL}
RETRACTIONS = frozenset({Mark.NO, Mark.SORRY, Mark.WAIT, Mark.WRONG, Mark.MEANT})
LINES = frozenset({Mark.ROW, Mark.COLUMN})
IDLE = frozenset({Mark.GO, Mark.ARTICLE, Mark.PAUSE, Mark.UNSURE, Mark.REMARK, Mark.FILLER})
# What the grammar cannot account for.
UNKNOWN = frozenset({Mark.OTHER, Mark.PERSON, Mark.HUSH})


class Token(NamedTuple):
    """A word or a phrase, with its class."""

    mark: Mark
    text: str = ""
    number: int = 0
    # For a side, the way that leads to it.
    direction: Direction | None = None
    # A bit for each word of the sentence that it stands on.
    span: int = 0

    @property
    def start(self) -> int:
        """The place of its first word."""
        return (self.span & -self.span).bit_length() - 1


Tokens = list[Token]

# What the ids of the models' slot values stand for.
BY_ID = {
    **{way.value: Token(Mark.DIRECTION, direction=way) for way in Direction},
    "top": Token(Mark.SIDE, direction=Direction.UP),
    "bottom": Token(Mark.SIDE, direction=Direction.DOWN),
    "row": Token(Mark.ROW),
    "column": Token(Mark.COLUMN),
}


def has(tokens: Tokens, *marks: Mark) -> bool:
    return any(token.mark in marks for token in tokens)


def only(tokens: Tokens, marks: Container[Mark]) -> Tokens:
    return [token for token in tokens if token.mark in marks]


def without(tokens: Tokens, marks: Container[Mark]) -> Tokens:
    return [token for token in tokens if token.mark not in marks]


def mark_at(tokens: Tokens, index: int) -> Mark | None:
    """None past either end."""
    return tokens[index].mark if 0 <= index < len(tokens) else None
