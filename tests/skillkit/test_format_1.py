"""Items as format version 1 stored them. Every later release must open them: never regenerate."""

import json

import pytest
from skillkit.storage.shelf import Item

from gridgames.alexa.envelopes import Session
from tests.support.memory import InMemory
from tests.support.playing import ESCAPE, TREK, World
from tests.support.released import FIXTURES, resumed, stored_in
from tiletrek.progress import Progress

stored = stored_in(1)


def check_what_both_games_store(world):
    veteran = resumed(world, "veteran")
    profile = veteran.profile
    assert (profile.played, profile.won, veteran.streak, profile.longest_streak) == (3, 3, 1, 1)
    assert (profile.brief, profile.initials) == (True, "ABC")
    assert "just for fun" in veteran.says("daily challenge")
    assert resumed(world, "level").game.level == 1
    daily = resumed(world, "daily")
    assert (daily.game.day, daily.game.unranked) == ("2027-03-01", None)
    signing = world.player("signing")
    signing.open()
    assert "Posted!" in signing.says("j r t", "yes")
    assert "is now posted" in world.player("owed").open().speech
    finished = world.player("finished")
    assert "resume" not in finished.open().speech
    finished.say("play again")
    assert finished.phase == "moving"
    assert not [line for line in world.log if line["level"] == "ERROR"]


def test_tiletrek(stored):
    world = stored(TREK)
    veteran = resumed(world, "veteran")
    assert (veteran.profile.bests, veteran.profile.progress) == ({"3x3": 27}, Progress(1, (3, 5)))
    # Alexa's replies to a saved seed are part of the format too.
    veteran.say("left")
    assert veteran.game.trek.path == (1, 2, 5, 4, 7)
    scoring = resumed(world, "scoring")
    assert (scoring.phase, scoring.game.trek.score) == ("score", 30)
    check_what_both_games_store(world)
    tables = [world.lines(name) for name in ("3x3", "4x4", "6x6", "daily-2027-03-01")]
    assert tables == [[("ABC", 27)], [("JRT", 20)], [("XYZ", 26)], [("ABC", 232)]]


def test_prehistoric_escape(stored):
    world = stored(ESCAPE)
    veteran = resumed(world, "veteran")
    assert veteran.profile.bests == {"short": 9}
    assert veteran.profile.progress.start == ("top", 2)
    assert "with 3 stars. You have 1 of 32 medals" in veteran.says("my stats")
    assert (veteran.game.escape.dinosaur, veteran.game.escape.flames) == ((2, 2), ((4, 6), (5, 4)))
    assert resumed(world, "trapped").game.told_no_escape
    check_what_both_games_store(world)
    tables = [world.lines(name) for name in ("short", "long", "daily-2027-03-01")]
    assert tables == [[("ABC", 9), ("XYZ", 10)], [("JRT", 13)], [("ABC", 10)]]
    assert world.storage.read_counts("counts/short") == {9: 1, 10: 1}


def left_open(skill):
    """Each phase as format 1's code left it: the session attributes, and what was stored."""
    return json.loads((FIXTURES / "conversations_1" / f"{skill}.json").read_text())


def upgraded(skill, phase):
    old, storage = left_open(skill)[phase], InMemory()
    storage.saves = {key: json.dumps(save) for key, save in old["saves"].items()}
    storage.items = {key: Item(1, text) for key, text in old["records"].items()}
    player = World(skill, storage).player()
    player.session = Session("open", False, old["attributes"])
    return player


@pytest.mark.parametrize(
    ("skill", "phase"), [(skill, phase) for skill in (TREK, ESCAPE) for phase in left_open(skill)]
)
def test_a_conversation_that_is_open_during_the_upgrade_goes_on(skill, phase):
    player, old = upgraded(skill, phase), left_open(skill)[phase]["attributes"]
    assert "Welcome" not in player.says("where am I") and player.phase == phase.partition(",")[0]
    assert (player.game and player.game.id) == old.get("game", {}).get("id")
    assert "device" not in player.says("yes")
    assert not [line for line in player.world.log if line["level"] == "ERROR"]


@pytest.mark.parametrize(("skill", "table"), [(TREK, "3x3"), (ESCAPE, "short")])
def test_a_game_that_is_open_during_the_upgrade_is_won_and_posted(skill, table):
    player = upgraded(skill, "moving")
    player.say("left" if skill == TREK else "down")
    player.wins()
    assert "Posted!" in player.says("a b c", "yes") and player.world.lines(table)[0][0] == "ABC"
    assert "Posted!" in upgraded(skill, "read_back").says("yes")


def test_a_conversation_from_before_the_upgrade_can_be_behind_too():
    player = upgraded(TREK, "moving")
    player.world.player().say("left")
    assert "has moved on" in player.says("left") and player.game.moves == "RDLD"


def test_a_try_that_format_1_had_forfeited_stays_unranked():
    player = upgraded(ESCAPE, "abandon_daily")
    player.world.storage.items[f"profile/{player.key}"] = Item(1, '{"tries": {"2027-03-01": ""}}')
    player.open()
    assert player.game.unranked
