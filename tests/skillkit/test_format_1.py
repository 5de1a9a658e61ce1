"""Items as format version 1 stored them. Every later release must open them: never regenerate."""

from skillkit.model.game import Unranked
from tests.support.homes import TODAY
from tests.support.playing import ESCAPE, TREK
from tests.support.released import old_items_left, resumed, stored_in
from tiletrek.progress import Progress

stored = stored_in(1)


def check_what_both_games_store(world):
    veteran = resumed(world, "veteran")
    profile = veteran.profile
    assert (profile.played, profile.won, veteran.streak, profile.longest_streak) == (3, 3, 1, 1)
    assert (profile.brief, profile.initials) == (True, "ABC")
    veteran.say("daily challenge")
    assert veteran.game.unranked is Unranked.SPENT
    assert resumed(world, "level").game.level == 1
    daily = resumed(world, "daily")
    # TileTrek's daily has changed, so there it goes on as an ordinary game.
    assert (daily.game.day, daily.game.unranked) == ("2027-03-01" * (world.name == ESCAPE), None)
    signing = world.player("signing")
    signing.open(), signing.says("j r t", "yes")
    owed = world.player("owed")
    owed.open()
    assert (owed.profile.played, owed.profile.won, owed.profile.initials) == (1, 1, "XYZ")
    finished = world.player("finished")
    finished.open(), finished.say("play again")
    assert finished.phase == "moving" and finished.profile.played == 1
    assert old_items_left(world, 1) == []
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
    scoring.say("thirty")
    assert scoring.profile.played == scoring.profile.won == 1
    check_what_both_games_store(world)
    tables = [world.lines(name) for name in ("3x3", "4x4", "6x6", TODAY)]
    assert tables == [[("ABC", 27)], [("JRT", 20)], [("XYZ", 26)], [("ABC", 232)]]


def test_prehistoric_escape(stored):
    world = stored(ESCAPE)
    veteran = resumed(world, "veteran")
    progress = veteran.profile.progress
    assert (progress.start, progress.stars, progress.medals) == (("top", 2), (3,), (("top", 2),))
    assert veteran.profile.bests == {"short": 9}
    assert (veteran.game.escape.dinosaur, veteran.game.escape.flames) == ((2, 2), ((4, 6), (5, 4)))
    assert resumed(world, "trapped").game.told_no_escape
    check_what_both_games_store(world)
    tables = [world.lines(name) for name in ("short", "long", TODAY)]
    assert tables == [[("ABC", 9), ("XYZ", 10)], [("JRT", 13)], [("ABC", 10)]]
    assert [world.counts(name) for name in ("short", "long")] == [{9: 1, 10: 1}, {13: 1}]
