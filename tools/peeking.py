"""A device that can see the game, for tools and tests that must win or lose on purpose."""

from typing import Any

from gridgames.alexa.device import Device, Handler
from gridgames.alexa.envelopes import Json, Setting
from gridgames.skills import SKILLS
from skillkit.codec import decode


class Peeker(Device):
    def __init__(self, skill: str, handler: Handler, setting: Setting) -> None:
        super().__init__(skill, handler, setting)
        self.skill = skill

    @property
    def phase(self) -> str:
        """The side question, if there is one."""
        return str(self._attributes.get("aside") or self._attributes.get("phase", ""))

    @property
    def game(self) -> Any:
        """The conversation's game, or None."""
        data = self._attributes.get("game")
        return decode(SKILLS[self.skill].game_type, data) if data else None

    @property
    def _attributes(self) -> Json:
        return self.session.attributes if self.session else {}
