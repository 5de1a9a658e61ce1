import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gridgames import __version__
from gridgames.cli import app
from gridgames.options import local_skill, local_storage
from skillkit.storage.deadline import READ_SECONDS, TURN_SECONDS
from tests.support.dynamodb import empty_storage
from tests.support.homes import holds
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, EXAMPLE_SEED, TREK, World

TO_A_RECORD = (*WAYS_IN[TREK]["read_back"], "yes")


def play(skill, *options, typed=()):
    arguments = ["play", skill, "--seed", str(EXAMPLE_SEED), *map(str, options)]
    return CliRunner().invoke(app, arguments, input="".join(f"{line}\n" for line in typed))


def shows(result, key, skill=TREK, **blanks):
    """Whether it printed that entry of the catalogue, wherever the lines were broken."""
    return holds(" ".join(result.stdout.split()), World(skill).player(), key, **blanks)


def turns(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("kind", ["--data-dir", "--dynamodb-url"])
def test_the_next_run_knows_the_record(kind, tmp_path, dynamodb_url):
    empty_storage(dynamodb_url, TREK)
    place = tmp_path / "new folder" if kind == "--data-dir" else dynamodb_url
    assert shows(play(TREK, kind, place, typed=TO_A_RECORD), "post.record")
    other = play(TREK, kind, place, "--user", "other", typed=["high score"])
    assert shows(other, "scores.line", count=27, holder="ABC")


def test_local_play_waits_no_longer_on_dynamodb_than_lambda_does(dynamodb_url):
    skill = local_skill(TREK, local_storage(TREK, None, dynamodb_url), None)
    client = skill._storage.adapter.dynamodb.meta.client
    assert (client.meta.config.read_timeout, skill._turn_seconds) == (READ_SECONDS, TURN_SECONDS)


def test_json_gives_a_line_a_turn_and_stops_when_the_skill_does(tmp_path):
    options = ("--json", "--screen", "--locale", "en-GB", "--now", "2027-03-01T23:00:00-05:00")
    lines = turns(play(TREK, "--data-dir", tmp_path, *options, typed=["four", "", "stop", "help"]))
    assert [line["ended"] for line in lines] == [False, False, False, True]
    assert lines[1].keys() == {"speech", "ended", "request", "response"}
    request = lines[1]["request"]["request"]
    assert (request["locale"], request["timestamp"]) == ("en-GB", "2027-03-02T04:00:00Z")
    assert request["intent"]["slots"]["number"]["value"] == "4"
    assert lines[1]["response"]["response"]["directives"]


def test_naming_the_skill_starts_a_new_conversation(tmp_path):
    typed = [
        "Alexa, ask Tile Trek for a four by four grid with twelve moves",
        "down",
        "open tile trek",
    ]
    lines = turns(play(TREK, "--data-dir", tmp_path, "--json", typed=typed))
    assert [line["request"]["session"]["new"] for line in lines] == [True, True, False, True]


def test_the_board_is_drawn_unless_playing_by_ear(tmp_path):
    drawn = play(ESCAPE, "--data-dir", tmp_path / "a", typed=["top two"]).stdout
    by_ear = play(ESCAPE, "--data-dir", tmp_path / "b", "--no-board", typed=["top two"])
    assert "1  .  D  .  .  .  .  #  .  .  ." in drawn and "4  .  .  .  .  #  R  .  #  .  ." in drawn
    assert shows(by_ear, "start.at", ESCAPE, par=9) and "#" not in by_ear.stdout


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--now", "soon"], "--now takes a time"),
        (["--locale", "ja-JP"], "no model for 'ja-JP'"),
        (["--dynamodb-url", "localhost:8000"], "is not an address"),
        (["--dynamodb-url", "http://127.0.0.1:1", "--data-dir", "."], "not both"),
        (["--data-dir", __file__], "Cannot keep data in"),
    ],
)
def test_a_bad_option_gets_a_clear_message(options, complaint):
    result = play(TREK, *options)
    assert result.exit_code == 2 and complaint in result.stderr


def test_a_file_that_is_no_database_is_reported_and_kept(tmp_path):
    path = tmp_path / "tiletrek.sqlite3"
    path.write_text("my shopping list " * 100)
    result = play(TREK, "--data-dir", tmp_path, typed=("yes", *TO_A_RECORD))
    assert shows(result, "phases.offer_guest.question")
    assert shows(result, "tile.right") and not shows(result, "post.record")
    assert f"{path} is damaged" in result.stderr and "move it away" in result.stderr
    assert not shows(result, "trouble.damaged") and path.read_text() == "my shopping list " * 100


def test_ctrl_c_leaves_quietly(tmp_path):
    command = [
        Path(sys.executable).with_name("gridgames"),
        "play",
        TREK,
        "--json",
        "--data-dir",
        tmp_path,
    ]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A shell starts background jobs deaf to Ctrl-C, and children inherit that.
    listen = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, preexec_fn=listen, **pipes) as game:
        assert json.loads(game.stdout.readline())["speech"]
        game.stdin.write(b"?\n")
        game.stdin.flush()
        assert json.loads(game.stdout.readline())["response"]["sessionAttributes"]["talk"]["misses"]
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (0, b"")


def test_a_speaker_is_greeted_by_name_and_plays_on_their_own_date(tmp_path):
    options = "--data-dir", tmp_path, "--now", "2027-03-02T01:00:00Z", "--speaker", "Zoë"
    west = (*options, "--time-zone", "America/Los_Angeles")
    first = play(TREK, *west, typed=["daily challenge", "right", "give up", "yes"])
    assert shows(first, "welcome.hello", name="Zoë") and shows(first, "daily.next", count=7)
    assert shows(play(TREK, *west, typed=["daily challenge"]), "daily.tried")
    assert shows(play(TREK, *options, typed=["no", "daily challenge"]), "daily.ranked")


@pytest.mark.parametrize("zone", ["Mars/Olympus", "", "Europe", "../UTC"])
def test_an_unknown_time_zone_is_refused(tmp_path, zone):
    result = play(TREK, "--data-dir", tmp_path, "--time-zone", zone)
    assert result.exit_code == 2 and "such as Europe/London" in result.stderr


def piped(tmp_path, typed, *options):
    """As on Windows, where a pipe has the machine's code page."""
    command = [sys.executable, "-m", "gridgames", "play", TREK, "--data-dir", tmp_path, *options]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, input=typed, env=environment, capture_output=True)


def test_pipes_carry_utf_8_both_ways(tmp_path):
    done = piped(tmp_path, "\ufeffhelp\r\nhelp\rthis is Zoë\n".encode(), "--speaker", "Łucja")
    assert "Łucja" in done.stdout.decode() and "> this is Zoë\n" in done.stdout.decode()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_input_that_is_not_utf_8_is_refused(tmp_path, encoding):
    done = piped(tmp_path, "this is Zoë\n".encode(encoding))
    assert done.returncode == 2 and done.stderr.startswith(b"Standard input is not UTF-8")


def test_the_version_is_shown():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"gridgames {__version__}\n"
