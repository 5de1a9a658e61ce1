"""Where the conversation stands. It travels in the session attributes, and is never stored."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct, convert, to_builtins

from skillkit.model.commands import Command
from skillkit.model.player import Entry

_COMMANDS = ("draft", "pending", "heard", "played", "wish", "asked")


class Trouble(StrEnum):
    """Why a conversation is a guest's."""

    UNREACHABLE = auto()
    DAMAGED = auto()
    NEWER = auto()


class Session(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """What lasts as long as the conversation does."""

    # Names the conversation, and the last revision of the household that it knows that it wrote.
    id: str
    receipt: str = ""
    # The ids of the player, and of the game that is in play or has just ended.
    player: str = ""
    game: str = ""
    # How that game stood when she last spoke.
    position: str = ""
    moves_made: int = 0
    # The device's time zone, once a date has been needed.
    zone: str = ""
    # The voices that Alexa has recognised, and one that is speaking for the player.
    voices: tuple[str, ...] = ()
    helper: str | None = None
    trouble: Trouble | None = None
    # The players who have had their one piece of news.
    had_news: tuple[str, ...] = ()


class Talk(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The pending question. A change of player starts it afresh."""

    phase: str = ""
    # A command that the phase is putting together, such as a grid size without its moves.
    draft: Command = None
    # A side question over the phase, and the command that a yes to it carries out.
    aside: str = ""
    pending: Command = None
    # A request that waits while she finds out who is playing, or their initials.
    wish: Command = None
    # The score whose initials she is asking for, and the game that an answer would leave.
    signing: Entry | None = None
    at_stake: str = ""
    misses: int = 0
    # The last thing worth repeating, as SSML, without its question.
    said: str = ""
    # A question that gives the same reply again, with its picture.
    asked: Command = None
    # The last command; and the last move, setting or guess, which a correction replaces.
    heard: Command = None
    played: Command = None
    moves_before: int | None = None
    # She has asked what the player meant, so the answer is a correction.
    is_correcting: bool = False

    def packed(self) -> dict[str, Any]:
        fields: dict[str, Any] = to_builtins(self)
        for name in fields.keys() & _COMMANDS:
            fields[name] = [type(getattr(self, name)).__name__, fields[name]]
        return fields

    @classmethod
    def unpacked(cls, fields: Any, commands: Mapping[str, type]) -> "Talk":
        """Raises ValueError for what `packed` did not write."""
        talk = convert(fields, cls, strict=False)
        for name in fields.keys() & _COMMANDS:
            match fields[name]:
                case [str(kind), data] if kind in commands:
                    setattr(talk, name, convert(data, commands[kind], strict=False))
                case _:
                    raise ValueError("not a command")
        return talk
