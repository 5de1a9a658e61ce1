"""Items as format version 1 stored them. Every later release must open them: never regenerate."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import boto3
import pytest

from gridgames import template
from gridgames.sqlite import Sqlite
from tests.support.dynamodb import empty_storage
from tests.support.playing import ESCAPE, TREK, World

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format_1"


@pytest.fixture(params=["dynamodb", "sqlite"])
def stored(request, tmp_path):
    def load(skill):
        if request.param == "sqlite":
            with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as database:
                database.executescript((FIXTURES / f"{skill}.sql").read_text())
            return World(skill, Sqlite(tmp_path / "old.sqlite3"))
        url = request.getfixturevalue("dynamodb_url")
        storage, client = empty_storage(url, skill), boto3.client("dynamodb", endpoint_url=url)
        for variable, items in json.loads((FIXTURES / f"{skill}.json").read_text()).items():
            for item in items:
                client.put_item(TableName=template.table_ids(skill)[variable], Item=item)
        return World(skill, storage)

    return load


def resumed(world, user):
    player = world.player(user)
    player.open()
    player.say("yes")
    return player


def check_what_both_games_store(world):
    veteran = resumed(world, "veteran")
    profile = veteran.profile
    assert (profile.played, profile.won, profile.streak, profile.longest_streak) == (3, 3, 1, 1)
    assert (profile.brief, profile.initials) == (True, "ABC")
    assert profile.settings == {TREK: "3 5", ESCAPE: "top 2"}[world.name]
    assert "just for fun" in veteran.says("daily challenge", "yes")
    assert resumed(world, "level").game.level == 1
    daily = resumed(world, "daily")
    assert (daily.game.day, daily.game.ranked) == ("2027-03-01", True)
    signing = world.player("signing")
    signing.open()
    assert "Posted!" in signing.says("j r t", "yes")
    assert "is now posted" in world.player("owed").open().speech
    assert "resume" not in world.player("finished").open().speech
    assert not [line for line in world.log if line["level"] == "ERROR"]


def test_tiletrek(stored):
    world = stored(TREK)
    veteran = resumed(world, "veteran")
    assert (veteran.profile.bests, veteran.profile.progress) == ({"3x3": 27}, {"rung": 1})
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
    assert "with 3 stars. You have 1 of 32 medals" in veteran.says("my stats")
    assert (veteran.game.escape.dinosaur, veteran.game.escape.flames) == ((2, 2), ((4, 6), (5, 4)))
    assert resumed(world, "trapped").game.told_no_escape
    check_what_both_games_store(world)
    tables = [world.lines(name) for name in ("short", "long", "daily-2027-03-01")]
    assert tables == [[("ABC", 9), ("XYZ", 10)], [("JRT", 13)], [("ABC", 10)]]
    assert world.storage.read_counts("counts/short") == {9: 1, 10: 1}
