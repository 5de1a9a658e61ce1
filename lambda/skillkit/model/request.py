"""All that a turn knows of the outside world, read from Alexa's envelope once."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple, NewType

from msgspec import Struct

from skillkit.model.commands import Command
from skillkit.model.digest import digest

# A hash of Amazon's id, which is never stored itself.
AccountKey = NewType("AccountKey", str)
# Amazon's own id for a voice, which Alexa needs back to say its name.
PersonId = NewType("PersonId", str)
# In characters. A slot is cut here, so one that is this long has lost its end.
LONGEST_SLOT = 200


class Launch(Struct, frozen=True):
    pass


class Word(NamedTuple):
    """A filled slot: what was said, and the ids that Alexa matched it to, in no promised order."""

    raw: str
    ids: tuple[str, ...] = ()


class Heard(NamedTuple):
    intent: str
    slots: Mapping[str, Word]


class Touch(NamedTuple):
    command: Command
    # Names the screen that was touched.
    token: str


class Permission(NamedTuple):
    """The answer to Amazon's own question, with the token that the skill gave it."""

    token: str
    is_granted: bool


class Device(Struct, frozen=True):
    has_screen: bool = False
    # What Amazon's web services need. None of it is stored or logged.
    id: str = ""
    api_endpoint: str = ""
    api_token: str = ""

    def __repr__(self) -> str:
        return f"Device({self.key})"

    @property
    def key(self) -> str:
        return digest(self.id, length=8)


class Request(Struct, frozen=True):
    # The same for two deliveries of one request. A game that starts now takes it as its id.
    id: str
    seed: int
    account: AccountKey
    # A voice that Alexa recognised.
    person: PersonId | None
    locale: str
    now: datetime
    device: Device
    # None for a request that wants no answer, such as the end of a conversation.
    input: Launch | Heard | Touch | Permission | None
