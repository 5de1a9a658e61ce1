"""What the tours of both games share."""

from collections.abc import Iterator
from datetime import UTC, datetime
from math import inf
from pathlib import Path

from msgspec.structs import replace

from gridgames.alexa.device import Exchange
from gridgames.alexa.envelopes import Json, Setting
from gridgames.alexa.household import zone_of
from gridgames.alexa.understanding import understanding
from gridgames.options import local_storage
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from skillkit.alexa.envelope import read_request
from skillkit.alexa.skill import Skill
from skillkit.model.commands import Command, Listening, to_arguments
from skillkit.model.request import Heard
from skillkit.model.screen import Browse
from tools.peeking import Peeker

Tour = Iterator[tuple[str, Exchange]]

ENGLISH = "en-US"
_NOON = datetime(2027, 3, 5, 12, tzinfo=UTC)


class Tourist(Peeker):
    """A player with a screen, who peeks at the game in order to win or lose it on purpose.

    The tourist speaks English in any locale, and is answered in the locale's language.
    """

    def __init__(self, skill: str, data_dir: Path, locale: str, user: str = "player") -> None:
        setting = Setting(user, locale=locale, viewport=VIEWPORTS["large"], now=_NOON)
        storage = local_storage(skill, data_dir, None)
        super().__init__(skill, self._answer, setting, storage)
        self.alexa = understanding(skill, "en")
        dialog = replace(SKILLS[skill], hear=self._hear)
        self._skill = Skill(dialog, storage, seed=3, turn_seconds=inf, zones=zone_of)
        self._input: object = None

    def _answer(self, event: Json) -> Json:
        self._input = read_request(event, SKILLS[self.skill].commands).input
        return self._skill(event)

    def _hear(self, heard: Heard, listening: Listening, language: str) -> Command:
        # A screen hears her own offers too, and those are in her language.
        return SKILLS[self.skill].hear(heard, listening, "en" if heard == self._input else language)

    def says(self, *sentences: str) -> Exchange:
        return [self.say(sentence) for sentence in sentences][-1]

    def touches(self, *commands: Command) -> Exchange:
        return [self.touch(to_arguments(command)) for command in commands][-1]


def household(player: Tourist) -> Tour:
    yield "is-it-yours", player.says("this is Alexandria", "yes")
    yield "new-player", player.say("no")
    yield "who", player.say("switch player")
    yield "name", player.touches(Browse("keypad"))
    yield "remove", player.say("remove Alexandria")
    yield "delete-all", player.says("no", "delete everyone's data")
    player.say("no")
    player.setting = player.setting._replace(speaker="Maximiliana")
    yield "give-voice", player.say("remember my voice")
    player.say("no")
    player.open()
    yield "own-name", player.say("no")
