"""All that a simulated player has: a speaker with no screen, and the real handlers behind it."""

import re
from datetime import UTC, date, datetime, time
from itertools import count
from math import inf

from gridgames.alexa.device import Device
from gridgames.alexa.envelopes import Json, Setting
from gridgames.inspecting import Stored
from gridgames.skills import SKILLS
from skillkit.alexa.skill import Skill
from skillkit.model.game import Progress
from skillkit.model.household import Household
from skillkit.model.player import Player
from skillkit.model.profile import Profile
from tools.in_memory import InMemory

_DAY, _NOON = date(2027, 3, 1), time(12, tzinfo=UTC)


class Room:
    """One account. The same seed and the same sentences always get the same replies."""

    def __init__(
        self, skill: str, seed: object, progress: Progress | None = None, day: date = _DAY
    ) -> None:
        """`progress` opens levels that the player has not had to win."""
        dialog, database, user = SKILLS[skill], InMemory(), f"player {seed}"
        self._skill, self._requests = Skill(dialog, database, turn_seconds=inf), count()
        setting = Setting(now=datetime.combine(day, _NOON), user=user)
        self._device = Device(skill, self._handle, setting)
        if progress:
            player = Player("simulated", profile=Profile(welcomed=True, progress=progress))
            Stored(skill, database).change_household(self._device, lambda _: Household((player,)))

    def say(self, sentence: str) -> str:
        """Alexa's reply, as plain text."""
        return self._device.say(sentence).speech

    def ask_for(self, game: str) -> str:
        return self.say(f"ask {self._device.alexa.invocation} for {game}")

    def _handle(self, event: Json) -> Json:
        # A game's seed comes from the id of the request that starts it.
        event["request"]["requestId"] = f"{self._device.setting.user} {next(self._requests)}"
        return self._skill(event)


def number_in(speech: str, pattern: str) -> int:
    if found := re.search(pattern, speech):
        return int(found[1])
    raise ValueError(f"no {pattern!r} in: {speech}")
