"""What a conversation carries from one turn to the next, in its session attributes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from skillkit.codec import decode, encode
from skillkit.commands import Command
from skillkit.profile import Profile, Result

# A conversation that a deployment has outdated starts again from storage.
_VERSION = 1
CommandType = Callable[[str], type | None]


@dataclass
class Conversation:
    phase: str = ""
    # A command that the phase is putting together, such as a grid size without its moves.
    draft: Any = None
    # A side question over the phase, and the command that a yes to it carries out.
    aside: str = ""
    pending: Any = None
    misses: int = 0
    # The last thing worth repeating, as SSML, without its question.
    said: str = ""

    game: Any = None
    profile: Profile = field(default_factory=Profile)
    signing: Result | None = None
    owed: tuple[Result, ...] = ()

    # Items that could not be read, which this conversation must not write.
    save_locked: bool = False
    profile_locked: bool = False
    unreadable_tables: tuple[str, ...] = ()
    # The day whose ranked try this game holds, if storage has yet to hear of it.
    unclaimed_day: str = ""
    unsaved: bool = False
    warned: bool = False


def to_attributes(conversation: Conversation, skill: str) -> dict[str, Any]:
    attributes = {"skill": skill, "format": _VERSION, **encode(conversation)}
    for name in ("draft", "pending"):
        if (command := getattr(conversation, name)) is not None:
            attributes[name] = [type(command).__name__, attributes[name]]
    return attributes


def from_attributes(
    attributes: Mapping[str, Any], skill: str, command_type: CommandType
) -> Conversation:
    """Raises ValueError for attributes that this skill did not write. `game` stays encoded."""
    fields = dict(attributes)
    if (fields.pop("skill", None), fields.pop("format", None)) != (skill, _VERSION):
        raise ValueError("not this skill's attributes")
    conversation = decode(Conversation, fields)
    conversation.draft = _command(conversation.draft, command_type)
    conversation.pending = _command(conversation.pending, command_type)
    return conversation


def _command(packed: Any, command_type: CommandType) -> Command | None:
    match packed:
        case None:
            return None
        case [str(name), data] if kind := command_type(name):
            return decode(kind, data)
    raise ValueError("not a command")
