"""Homes with several players and devices, for the tests of whose turn it is and what is stored."""

from datetime import timedelta
from html import unescape

import pytest

from gridgames.alexa.envelopes import envelope
from gridgames.entries import is_in
from gridgames.skills import SKILLS
from gridgames.sqlite import Sqlite
from skillkit.speech.catalogue import catalogue
from tests.support.dynamodb import empty_storage
from tests.support.memory import InMemory
from tests.support.playing import ESCAPE, NOON, TREK, World

both = pytest.mark.parametrize("skill", SKILLS)

TODAY = "daily-2027-03-01"
# The table and the score of the game that WAYS_IN signs.
TABLE, SCORE = {TREK: "3x3", ESCAPE: "short"}, {TREK: 27, ESCAPE: 9}
LONG = {TREK: "five by five with twenty moves", ESCAPE: "expedition"}
RANKED = {TREK: "three by three with five moves", ESCAPE: "top two"}
HELP = {TREK: "recap", ESCAPE: "hint"}


def told(player, key, /, **blanks):
    """Whether her last reply holds that entry of the catalogue, with these among its blanks."""
    return holds(player.last.speech, player, key, **blanks)


def holds(text, player, key, /, **blanks):
    """The same of other words of hers: a card, a screen or an earlier reply."""
    entry = catalogue(SKILLS[player.skill].package, player.setting.locale)[key]
    return is_in(unescape(text), entry, blanks)


def backend(request, skill):
    """Empty storage of the kind that a fixture's parameter names."""
    if request.param == "dynamodb":
        return empty_storage(request.getfixturevalue("dynamodb_url"), skill)
    path = request.getfixturevalue("tmp_path") / f"{skill}.sqlite3"
    return Sqlite(path) if request.param == "sqlite" else InMemory()


def moves(player):
    return player.says(player.next_move)


def posts_the_daily(player, initials):
    player.say("daily challenge")
    player.wins()
    player.says(initials, "yes")
    assert initials.replace(" ", "").upper() in initials_on(player.world, TODAY)


def plays_the_daily(player, day=0, wins=True):
    """On that day of the week, for all of its points or none. Returns her words at its end."""
    player.at(NOON + timedelta(day)).session = None
    if player.setting.device in names(player):
        player.say(f"this is {player.setting.device}")
    player.say("daily challenge")
    ending = player.wins() if wins else player.says(player.next_move, "give up", "yes")
    if player.phase == "initials":
        player.say("skip")
    return ending


def initials_on(world, table):
    return [initials for initials, _ in world.lines(table)]


def names(player):
    return [each.name for each in player.household.players]


def home(skill, *names, storage=None, by_voice=False):
    """A device for each named player, none of whom has played or is in a conversation."""
    world = World(skill, storage)
    devices = [world.player(device=name, speaker=name * by_voice) for name in names]
    for name, device in zip(names, devices, strict=True):
        device.says(f"this is {name}", "yes", "stop")
    assert [(each.name, bool(each.voice)) for each in device.household.players] == [
        (name, by_voice) for name in names
    ]
    return devices


def family(skill, storage=None):
    """Emma by voice and Tom by name, each with a line on today's table."""
    world = World(skill, storage)
    emma, tom = world.player(speaker="Emma"), world.player(device="hall")
    emma.open()
    posts_the_daily(emma, "e m w")
    tom.says("this is Tom", "yes")
    posts_the_daily(tom, "t j w")
    return emma, tom


def disabling(player, status="NOT_PERSISTED"):
    body = {"userInformationPersistenceStatus": status}
    return envelope({"type": "AlexaSkillEvent.SkillDisabled", "body": body}, player.setting, None)


def before_the_next_commit(database, meanwhile):
    """Make a turn overlap another: `meanwhile` runs after it has read, and before it writes."""

    def commit(*arguments):
        del database.commit
        meanwhile()
        return database.commit(*arguments)

    database.commit = commit
