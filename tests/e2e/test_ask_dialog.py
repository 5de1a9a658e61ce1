"""The real ask-cli talks to the local skills."""

import json
import subprocess

import pytest

from gridgames.ask_home import ask_environment
from tests.support.homes import holds
from tests.support.playing import ESCAPE, TREK, World
from tests.support.server import GRIDGAMES, REPLAYS, posted, served


def dialog(*arguments, environment=None):
    return subprocess.run(
        [GRIDGAMES, "dialog", *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        env=environment,
        timeout=120,
    )


def captions(path):
    """Alexa's words for each turn, from ask-cli's own record."""
    bodies = [turn["response"]["body"] for turn in json.loads(path.read_text())["invocations"]]
    assert {body["status"] for body in bodies} == {"SUCCESSFUL"}
    replies = [body["result"]["alexaExecutionInfo"]["alexaResponses"] for body in bodies]
    return [reply["content"]["caption"] for (reply,) in replies]


def turns_with(path, skill, *keys):
    """The numbers of the turns in which she said one of those entries of the catalogue."""
    player, said = World(skill).player(), enumerate(captions(path))
    return [turn for turn, words in said if any(holds(words, player, key) for key in keys)]


def write_replay(folder, *sentences):
    (path := folder / "replay.json").write_text(json.dumps({"userInput": sentences}))
    return path


@pytest.mark.parametrize(
    ("skill", "verdict", "table", "score"),
    [(TREK, "tile.right", "3x3", 27), (ESCAPE, "escaped.at_par", "short", 9)],
)
def test_a_whole_game_is_replayed_to_a_posted_score(tmp_path, skill, verdict, table, score):
    replay, out = REPLAYS / f"{skill}-game.json", tmp_path / "io.json"
    done = dialog(skill, "--replay", replay, "--save-skill-io", out, "--data-dir", tmp_path)
    assert done.returncode == 0, done.stderr
    won, ended = turns_with(out, skill, verdict), turns_with(out, skill, "goodbye.plain")
    assert won[0] < turns_with(out, skill, "post.record", "post.listed")[0] < ended[0]
    assert posted(tmp_path, skill, table) == [("ABC", score)]


@pytest.mark.parametrize("skill", [TREK, ESCAPE])
def test_a_smoke_test_runs_through_the_owners_own_profile(tmp_path, skill):
    replay, out = REPLAYS / f"{skill}-smoke.json", tmp_path / "io.json"
    # The profile is a dummy, and `gridgames serve` stands where Amazon would.
    with served(tmp_path) as url:
        arguments = ["--skill-id", skill, "--replay", replay, "--save-skill-io", out]
        done = dialog(skill, *arguments, environment=ask_environment(tmp_path, url))
    assert done.returncode == 0, done.stderr
    said = captions(out)
    assert len(said) == len(json.loads(replay.read_text())["userInput"]) - 1
    assert turns_with(out, skill, "welcome.new") == [0]
    assert turns_with(out, skill, "goodbye.plain")[-1] == len(said) - 1


def test_with_no_replay_file_it_takes_what_is_typed(tmp_path):
    out = tmp_path / "io.json"
    command = [GRIDGAMES, "dialog", ESCAPE, "--save-skill-io", out]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as ask:
        print("open prehistoric escape", file=ask.stdin, flush=True)
        assert any("Alexa >" in line for line in ask.stdout)
        ask.communicate(".quit\n", timeout=60)
    assert ask.returncode == 0 and turns_with(out, ESCAPE, "welcome.new") == [0]


def test_a_failed_turn_fails_the_command(tmp_path):
    done = dialog(TREK, "--replay", write_replay(tmp_path, "open tile trek", "stop", "right"))
    assert done.returncode == 1 and '"right" failed' in done.stderr


def test_a_game_that_goes_off_script_fails_the_command():
    done = dialog(TREK, "--replay", REPLAYS / f"{TREK}-game.json", "--seed", "4")
    assert done.returncode == 1 and '"eight" failed: Alexa should have said' in done.stderr


def test_a_refused_turn_fails_the_command(tmp_path):
    done = dialog(TREK, "--replay", write_replay(tmp_path, "open tile trek", "up " * 200))
    assert done.returncode == 1 and "Only 1 of 2" in done.stderr


def test_a_trial_stages_name_takes_the_place_of_the_usual_one(tmp_path):
    replay = write_replay(tmp_path, "open tile trek")
    done = dialog(TREK, "--replay", replay, "--invocation", "beta trek")
    assert '"open beta trek" failed' in done.stderr
