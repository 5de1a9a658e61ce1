"""`gridgames upgrade` finishes the deletions that stored format 2 had left unfinished."""

import json

import pytest
from typer.testing import CliRunner

from gridgames.cli import app
from skillkit.model.tables import Line
from skillkit.storage.database import Write, version_of
from tests.support.homes import TABLE, both, initials_on
from tests.support.playing import ESCAPE, TREK, World
from tests.support.released import old_items_left, released_file

DELETED_FROM = {TREK: "5x5", ESCAPE: "short"}


@pytest.fixture
def world(skill, tmp_path):
    return World(skill, released_file(2, skill, tmp_path))


def upgrade(world, folder):
    return CliRunner().invoke(app, ["upgrade", world.name, "--data-dir", str(folder)])


def put(world, key, body, version=2):
    over = version_of(key, world.storage.read([key]).get(key))
    assert world.storage.commit([Write(key, over, {"format": version, "body": body})])


@both
def test_it_finishes_a_deletion_touches_no_other_account_and_can_run_again(world, tmp_path):
    before, gone = old_items_left(world, 2), world.player("deleting").key
    for finished in (1, 0):
        result = upgrade(world, tmp_path)
        assert result.exit_code == 0 and f": {finished}." in result.stdout
        assert "DEL" not in initials_on(world, DELETED_FROM[world.name])
        assert {*before} - {*old_items_left(world, 2)} == {
            *("deletions", f"account/{gone}", f"saves/{gone}")
        }


@both
def test_it_deletes_a_disabled_account_whose_deletion_never_began(world, tmp_path):
    veteran = world.player("veteran")
    put(world, "deletions", json.dumps({"disabled": [veteran.key]}))
    assert upgrade(world, tmp_path).exit_code == 0
    assert not veteran.household.players and "ABC" not in initials_on(world, TABLE[world.name])


@pytest.mark.parametrize("skill", [ESCAPE])
def test_a_blocked_deletion_waits_for_its_table_and_spares_lines_posted_since(world, tmp_path):
    key = world.player("veteran").key
    erasure = {"id": "x", "players": [key], "tables": ["long"], "day": "2027-02-01"}
    put(world, "deletions", json.dumps({"blocked": [erasure]}))
    put(world, "table/long", "junk", 1)
    result = upgrade(world, tmp_path)
    assert result.exit_code != 0 and "table/long" in result.stderr
    put(world, "table/long", "{}", 1)
    world.set_lines("long", Line("old", key, 20, "OLD", "2027-01-31"))
    assert upgrade(world, tmp_path).exit_code == 0 and "deletions" not in old_items_left(world, 2)
    assert initials_on(world, "long") == [] and "ABC" in initials_on(world, "short")


@both
def test_one_damaged_account_holds_up_no_other_deletion(world, tmp_path):
    damaged, deleting = (world.player(user).key for user in ("family", "deleting"))
    put(world, "deletions", json.dumps({"accounts": [damaged, deleting]}))
    put(world, f"account/{damaged}", "junk")
    assert upgrade(world, tmp_path).exit_code != 0 and "deletions" in old_items_left(world, 2)
    assert "DEL" not in initials_on(world, DELETED_FROM[world.name])
