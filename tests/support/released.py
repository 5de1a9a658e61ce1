"""Loads what a release stored, from tests/fixtures, into either backend."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gridgames import template
from gridgames.sqlite import Sqlite
from skillkit.storage.database import SAVES
from tests.support.faults import Call, empty_wire
from tests.support.memory import Patchy
from tests.support.playing import World

FIXTURES = Path(__file__).parents[1] / "fixtures"


def _items(version, skill):
    return json.loads((FIXTURES / f"format_{version}" / f"{skill}.json").read_text())


def keys_of(version, skill):
    items = _items(version, skill)
    prefixes = {"SAVES_TABLE": SAVES, "RECORDS_TABLE": ""}
    return [prefixes[table] + item["id"]["S"] for table in items for item in items[table]]


def released_wire(version, skill):
    wire, tables = empty_wire(skill), template.table_ids(skill)
    for variable, items in _items(version, skill).items():
        for item in items:
            put = Call("PutItem", {"TableName": tables[variable], "Item": item})
            assert wire.send(put)[0] == 200
    return wire


def released_file(version, skill, folder):
    with closing(sqlite3.connect(path := folder / f"{skill}.sqlite3")) as database:
        database.executescript((FIXTURES / f"format_{version}" / f"{skill}.sql").read_text())
    return Sqlite(path)


def stored_in(version):
    """A fixture that gives a skill's world, as that format left it."""

    @pytest.fixture(params=["dynamodb", "sqlite"])
    def stored(request, tmp_path):
        def load(skill):
            if request.param == "sqlite":
                return World(skill, Patchy(released_file(version, skill, tmp_path)))
            return World(skill, Patchy(released_wire(version, skill).storage))

        return load

    return stored


def resumed(world, user):
    player = world.player(user)
    player.open()
    assert player.phase == "resume"
    player.say("yes")
    return player


def old_items_left(world, version):
    """The keys of all that the fixture held for its accounts, and that is still in its format."""
    keys = [key for key in keys_of(version, world.name) if not key.startswith(("table", "counts"))]
    return [key for key, item in world.storage.read(keys).items() if item["format"] <= version]
