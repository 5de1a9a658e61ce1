import csv
import io
import json
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from gridgames import scores, template
from gridgames.sqlite import Sqlite
from skillkit.model.tables import Line
from skillkit.storage.database import Write
from tests.support.clubs import code_of, founds, joins, members
from tests.support.dynamodb import empty_storage
from tests.support.playing import TREK, World


def run(*arguments):
    return CliRunner().invoke(scores.app, list(map(str, arguments)))


@pytest.fixture(params=["local", pytest.param("deployed", marks=pytest.mark.thorough)])
def place(request, tmp_path, monkeypatch):
    """A world with two record holders, and the options that name its storage."""
    storage, options = Sqlite(tmp_path / "tiletrek.sqlite3"), ["--data-dir", tmp_path]
    if request.param == "deployed":
        url = request.getfixturevalue("dynamodb_url")
        storage, options = empty_storage(url, TREK), ["--stage", "live"]
        monkeypatch.setenv("AWS_ENDPOINT_URL", url)
        monkeypatch.setattr(scores, "stack_tables", lambda *_: template.table_ids(TREK).values())
    world = World(TREK, storage)
    for initials, moves in (("ABC", 5), ("BAD", 9)):
        player = world.player(initials)
        player.say(f"three by three with {moves} moves")
        player.wins()
        player.says(initials, "yes")
    return world, options


def test_removing_a_record_brings_back_the_previous_holder(place):
    world, options = place
    offensive, previous = json.loads(run("export", TREK, "--format", "json", *options).stdout)
    assert (offensive["initials"], previous["initials"]) == ("BAD", "ABC")
    assert offensive["id"] in run("list", TREK, *options).stdout
    assert "At the top now: ABC" in run("remove", TREK, offensive["id"], *options).stdout
    assert "ABC" in world.player().says("high score for three by three")
    again = run("remove", TREK, offensive["id"], *options)
    assert again.exit_code == 2 and "No line has the id" in again.stderr
    assert len(world.lines("3x3")) == 1


def test_the_export_is_csv_with_no_link_to_a_player(place):
    world, options = place
    exported = run("export", TREK, "--table", "3x3", *options).stdout
    header, first, _ = exported.splitlines()
    assert header == "table,place,initials,score,posted,id" and first.startswith("3x3,1,BAD,")
    assert world.player("BAD").key[:16] not in exported


@pytest.mark.parametrize("command", ["list", "export"])
def test_an_unreadable_table_fails_the_command_but_hides_no_other(place, command):
    world, options = place
    assert run(command, TREK, *options).exit_code == 0
    world.storage.commit([Write("table/4x4", None, {"format": 1, "body": "junk"})])
    result = run(command, TREK, *options)
    assert "BAD" in result.stdout and "table/4x4 is damaged" in result.stderr
    assert result.exit_code == 1
    alone = run(command, TREK, "--table", "4x4", *options)
    assert alone.exit_code == 1 and "No scores yet" not in alone.stdout


def test_a_corrupt_database_fails_the_command(tmp_path):
    (tmp_path / "tiletrek.sqlite3").write_text("not a database" * 100)
    result = run("list", TREK, "--data-dir", tmp_path)
    assert result.exit_code != 0 and "tiletrek.sqlite3" in result.stderr


@pytest.mark.parametrize(
    ("stored", "cell"),
    [
        ("=A1", "'=A1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@X", "'@X"),
        (" =1", "' =1"),
        ("A;=1", "A;'=1"),
        ("A-B", "A-B"),
    ],
)
def test_no_cell_of_the_csv_starts_a_formula(tmp_path, stored, cell):
    world = World(TREK, Sqlite(tmp_path / "tiletrek.sqlite3"))
    world.set_lines("3x3", Line(stored, "player", 27, stored))
    (row,) = csv.DictReader(io.StringIO(run("export", TREK, "--data-dir", tmp_path).stdout))
    assert (row["initials"], row["id"], row["score"]) == (cell, cell, "27")
    (exact,) = json.loads(run("export", TREK, "--format", "json", "--data-dir", tmp_path).stdout)
    assert exact["initials"] == stored


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--table", "2x2"], "no table '2x2'"),
        (["--table", "daily-soon"], "no table"),
        (["--stage", "live"], "leave out --data-dir"),
        (["--data-dir", "no/such/folder"], "no folder"),
    ],
)
def test_a_bad_option_gets_a_clear_message(tmp_path, options, complaint):
    result = run("list", TREK, "--data-dir", tmp_path, *options)
    assert result.exit_code == 2 and complaint in result.stderr


def test_a_clubs_member_is_found_by_their_initials_and_removed(place):
    world, options = place
    founder, rude = (world.player(name, now=datetime.now(UTC)) for name in ("founder", "rude"))
    code = founds(founder, "j k l")
    joins(rude, code, "b a d")
    found = run("members", TREK, "bad", *options).stdout.splitlines()[1:]
    ((_, leader, initials, member_id),) = map(str.split, found)
    assert (leader, initials) == ("JKL", "BAD")
    assert "Removed BAD" in run("remove", TREK, member_id, *options).stdout
    assert members(founder) == ["JKL"] and code_of(founder) != code
    assert "No such members" in run("members", TREK, "BAD", *options).stdout
