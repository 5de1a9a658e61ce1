"""A device that can see the game, for tools and tests that must win or lose on purpose."""

from typing import Any

from gridgames.alexa.device import Device, Handler
from gridgames.alexa.envelopes import Json, Setting
from gridgames.inspecting import Stored
from skillkit.storage.database import Database


class Peeker(Device):
    def __init__(self, skill: str, handler: Handler, setting: Setting, database: Database) -> None:
        super().__init__(skill, handler, setting)
        self.skill, self.stored = skill, Stored(skill, database)

    @property
    def phase(self) -> str:
        """The side question, if there is one."""
        return str(self.talk.get("aside") or self.talk.get("phase", ""))

    @property
    def game(self) -> Any:
        """The conversation's game, or None."""
        return self.stored.game(self)

    @property
    def talk(self) -> Json:
        session = self.session
        return session.attributes["talk"] if session and not session.permission_token else {}
