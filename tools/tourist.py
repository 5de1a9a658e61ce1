"""What the tours of both games share."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from math import inf
from pathlib import Path

from msgspec.structs import replace

from gridgames.alexa.device import Exchange
from gridgames.alexa.envelopes import Json, Setting
from gridgames.alexa.household import zone_of
from gridgames.alexa.reminders import ReminderService
from gridgames.alexa.understanding import understanding
from gridgames.options import local_storage
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from skillkit.alexa.envelope import read_request
from skillkit.alexa.skill import Skill
from skillkit.model.commands import Command, Listening, ThisIs, to_arguments
from skillkit.model.request import Heard
from skillkit.model.screen import Browse
from tools.peeking import Peeker

Tour = Iterator[tuple[str, Exchange]]

ENGLISH = "en-US"
_NOON = datetime(2027, 3, 5, 12, tzinfo=UTC)
# As many as a household can have, and some as long as a keypad takes.
_FAMILY = "Maximiliana", "Christopher", "Alexandria", "Bartholomew", "Emma", "Tom", "Zoe", "William"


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
        self._skill = Skill(
            dialog, storage, seed=3, turn_seconds=inf, zones=zone_of, amazon=ReminderService()
        )
        self._input: object = None

    def _answer(self, event: Json) -> Json:
        self._input = read_request(event, SKILLS[self.skill].commands).input
        return self._skill(event)

    def _hear(self, heard: Heard, listening: Listening, language: str) -> Command:
        # A screen hears her own offers too, and those are in her language.
        return SKILLS[self.skill].hear(heard, listening, "en" if heard == self._input else language)

    def says(self, *sentences: str) -> Exchange:
        return [self.say(sentence) for sentence in sentences][-1]

    def comes_back(self, days: int) -> Exchange:
        now = (self.setting.now or _NOON) + timedelta(days)
        self.setting = self.setting._replace(now=now)
        return self.open()

    def wins(self) -> Exchange:
        """Plays the game or the match to its end, as well as it can be played."""
        raise NotImplementedError

    def wins_the_daily(self) -> Exchange:
        self.say("daily challenge")
        ending = self.wins()
        return self.say("skip") if self.talk.get("signing") else ending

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


def family(player: Tourist) -> Tour:
    """A full household's league, from Friday to Monday, and its match."""
    for name in _FAMILY:
        player.says(f"this is {name}", "yes")
        player.wins_the_daily()
    yield "who-of-eight", player.say("switch player")
    yield "family-today", player.says("cancel", "family scores")
    player.comes_back(1)
    yield "league-position", player.wins_the_daily()
    yield "league", player.say("who's winning this week")
    yield "weeks-winner", player.comes_back(2)
    yield "last-week", player.say("who won last week")
    yield "line-up", player.say("four players")
    yield "line-up-later", player.touches(ThisIs(number=1), ThisIs(number=2))
    yield "line-up-name", player.touches(Browse("keypad"))
    yield "named-match", player.touches(ThisIs(number=3), ThisIs(number=4))
    yield "named-match-results", player.wins()
    yield "match-wins", player.say("who has won the most matches")
    yield "menu-scores", player.touches(Browse("scores"))
    yield "menu-together", player.touches(Browse("together"))


def club(arrives: Callable[[str], Tourist]) -> Tour:
    founder = arrives("founder")
    founder.open()
    yield "menu-no-club", founder.touches(Browse("club"))
    yield "club-initials", founder.say("start a club")
    yield "club-started", (started := founder.says("w m w", "yes"))
    code = " ".join(re.findall(r"\d", started.response["response"]["card"]["content"])[:9])
    for initials in ("r e x", "z o e", "m a x"):
        member = arrives(f"member {initials}")
        member.says("join a club", initials, "yes", code, "yes")
        member.wins_the_daily()
    member = arrives("newcomer")
    yield "code", member.says("join a club", "j k l", "yes")
    yield "code-begun", member.say(code[:11])
    yield "join-club", member.say(code[12:])
    yield "joined", member.say("yes")
    yield "club-position", member.wins_the_daily()
    founder.wins_the_daily()
    yield "club-scores", founder.say("how is my club doing")
    yield "club-members", founder.say("who is in my club")
    yield "menu-club", founder.touches(Browse("club"))
    yield "member", founder.say("remove a member")
    yield "expel", founder.say("z o e")
    yield "leave-club", founder.says("yes", "leave my club")
    yield "own-initials", founder.says("no", "change my initials")
    yield "own-read-back", founder.say("a b c")


def reminders(player: Tourist) -> Tour:
    for _ in range(3):
        player.comes_back(1)
        ending = player.wins_the_daily()
    yield "offer-reminder", ending
    yield "menu-reminder", player.touches(Browse("reminder"))
    yield "reminder", player.say("remind me every evening")
    yield "reminder-set", player.says("yes", "yes")
    yield "routine", player.say("how do I make a routine")


def together(arrives: Callable[[str], Tourist]) -> Tour:
    """What brings players back. Each who `arrives` has an account of their own."""
    yield from family(arrives("family"))
    yield from club(arrives)
    yield from reminders(arrives("regular"))
