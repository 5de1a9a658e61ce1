import json
from copy import deepcopy

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from gridgames.alexa.understanding import FALLBACK
from gridgames.cli import app
from gridgames.replay import read_replay
from tests.support.playing import ESCAPE, TREK, World
from tests.support.server import REPLAYS

# Besides the whole games. A player may leave after any sentence of these.
OTHER_GAMES = {
    TREK: ["daily challenge", "right", "I give up", "teach me", "right", "practice", "4", "9"],
    ESCAPE: ["daily challenge", "hint", "yes", "I give up", "expedition", "down", "undo", "yes"],
}


def replay(skill, kind):
    return read_replay(REPLAYS / f"{skill}-{kind}.json")


def unmet(skill, script, world):
    player, turns = world.player(), enumerate(script.sentences)
    faults = {said: script.unmet(skill, turn, player.say(said).speech) for turn, said in turns}
    return {said: fault for said, fault in faults.items() if fault}


def holdings(world):
    """All that is stored, but for who was last where, and the note that the welcome was heard."""
    household = world.player().household
    players = (
        replace(each, profile=replace(each.profile, welcomed=True))
        for each in household.players
        if not each.is_blank
    )
    return world.shared, [*players], household.matches


@pytest.mark.parametrize(("skill", "table", "score"), [(TREK, "3x3", 27), (ESCAPE, "short", 9)])
def test_a_whole_game_ends_in_a_posted_score(skill, table, score):
    game = replay(skill, "game")
    world = World(skill, seed=game.seed)
    assert unmet(skill, game, world) == {}
    assert world.lines(table) == [("ABC", score)]


def test_a_game_that_goes_off_script_is_noticed():
    game = replay(TREK, "game")
    game.sentences[game.sentences.index("eight")] = "nine"
    faults = unmet(TREK, game, World(TREK, seed=game.seed))
    assert faults["nine"].startswith('Alexa should have said "{tile.right}", and said: ')


@pytest.mark.parametrize(
    ("wanted", "fault"),
    [
        ("that's  127 POINTS", ""),
        (["127", "well done"], ""),
        (["127", "27"], 'should have said "27"'),
        ("{rules}", 'should have said "{rules}"'),
        ("{sounds.win}", "should have said"),
        ("{no.such}", "no such key"),
    ],
)
def test_an_answer_must_hold_every_whole_word_or_entry_expected(tmp_path, wanted, fault):
    path = tmp_path / "replay.json"
    path.write_text(json.dumps({"userInput": ["up", "eight"], "expect": {"Eight": wanted}}))
    found = read_replay(path).unmet(TREK, 1, "Well done! That's 127 points.")
    assert fault in found if fault else not found


@pytest.mark.parametrize("skill", [TREK, ESCAPE])
def test_a_smoke_test_changes_nothing_from_any_saved_state(skill):
    game, smoke = replay(skill, "game"), replay(skill, "smoke")
    assert smoke.seed is None
    world = World(skill, seed=game.seed)
    player, states = world.player(), [deepcopy(world.storage)]
    for sentence in game.sentences + OTHER_GAMES[skill] + game.sentences[1:]:
        player.say(sentence)
        states.append(deepcopy(world.storage))
    assert len({state.everything() for state in states}) > 10

    for state in states:
        deployed = World(skill, state, seed=None)
        before, tester = holdings(deployed), deployed.player()
        for number, sentence in enumerate(smoke.sentences):
            turn = tester.say(sentence)
            assert smoke.unmet(skill, number, turn.speech) == ""
            assert turn.request["request"].get("intent", {}).get("name") != FALLBACK, sentence
            assert turn.ended == (sentence == "stop"), turn.speech
            assert turn.ended or not tester.talk.get("misses"), turn.speech
        assert holdings(deployed) == before


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "Cannot read"),
        ("{", "Cannot read"),
        ("[]", "no sentences"),
        ('{"userInput": [".quit", "help"]}', "no sentences"),
        ('{"userInput": ["help", 3]}', "must be a sentence"),
        ('{"userInput": ["help"], "seed": "3"}', "whole number"),
        ('{"userInput": ["help"], "seed": true}', "whole number"),
        ('{"userInput": ["help"], "locale": "en_us"}', "must be one of en-US"),
        ('{"userInput": ["help"], "userInput": ["stop"]}', "stands twice"),
        ('{"userInput": ["help"], "expects": {}}', 'has no "expects"'),
        ('{"userInput": ["help"], "expect": ["Hello"]}', "must be like"),
        ('{"userInput": ["help"], "expect": {"halp": "Hello"}}', "never says"),
        ('{"userInput": ["help"], "expect": {"help": 27}}', "needs words"),
        ('{"userInput": ["help"], "expect": {"help": [""]}}', "needs words"),
        pytest.param("[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(" " * 5_000_000, "larger than 4 MB", id="large"),
        pytest.param(json.dumps({"userInput": ["up"] * 1001}), "at most 1000", id="long"),
    ],
)
def test_a_bad_replay_file_is_refused_with_its_fault(tmp_path, content, reason):
    path = tmp_path / "replay.json"
    if content:
        path.write_text(content)
    done = CliRunner().invoke(app, ["dialog", TREK, "--replay", str(path)])
    assert done.exit_code == 2 and reason in done.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_file_with_a_byte_order_mark_is_read(tmp_path, encoding):
    text = (REPLAYS / f"{TREK}-game.json").read_text("utf-8")
    (tmp_path / "replay.json").write_text(text, encoding, newline="\r\n")
    assert read_replay(tmp_path / "replay.json") == replay(TREK, "game")


def test_a_seeded_game_is_never_sent_to_a_deployed_skill(monkeypatch):
    monkeypatch.setattr("gridgames.deploy.programs.find", lambda name: None)
    game = REPLAYS / f"{ESCAPE}-game.json"
    done = CliRunner().invoke(app, ["dialog", ESCAPE, "--skill-id=x", f"--replay={game}"])
    assert done.exit_code == 2 and "smoke test" in done.output
