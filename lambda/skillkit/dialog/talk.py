"""Where the conversation stands. It travels in the session attributes, and is never stored."""

from collections.abc import Mapping
from typing import Any

from skillkit.codec import decode, encode
from skillkit.commands import Command
from skillkit.save import Entry
from skillkit.value import mutable

_COMMANDS = ("draft", "pending", "heard", "played")


@mutable
class Talk:
    phase: str = ""
    # A command that the phase is putting together, such as a grid size without its moves.
    draft: Command = None
    # A side question over the phase, and the command that a yes to it carries out.
    aside: str = ""
    pending: Command = None
    # The score whose initials she is asking for, and the game that an answer would leave.
    signing: Entry | None = None
    at_stake: str = ""
    misses: int = 0
    # The last thing worth repeating, as SSML, without its question.
    said: str = ""
    # The last command; and the last move, setting or guess, which a correction replaces.
    heard: Command = None
    played: Command = None
    moves_before: int | None = None
    # She has asked what the player meant, so the answer is a correction.
    is_correcting: bool = False

    def packed(self) -> dict[str, Any]:
        fields: dict[str, Any] = encode(self)
        for name in fields.keys() & _COMMANDS:
            fields[name] = [type(getattr(self, name)).__name__, fields[name]]
        return fields

    @classmethod
    def unpacked(cls, fields: Any, commands: Mapping[str, type]) -> "Talk":
        """Raises ValueError for what `packed` did not write."""
        talk = decode(cls, fields)
        for name in fields.keys() & _COMMANDS:
            match fields[name]:
                case [str(kind), data] if kind in commands:
                    setattr(talk, name, decode(commands[kind], data))
                case _:
                    raise ValueError("not a command")
        return talk
