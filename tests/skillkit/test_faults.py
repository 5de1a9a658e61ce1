"""DynamoDB refuses, throttles, hangs or loses its reply, and nothing is lost."""

import json
import socket
from functools import cache, partial
from itertools import cycle

import boto3
import pytest

from gridgames import template
from gridgames.skills import SKILLS
from skillkit.storage.dynamodb import DynamoDb
from tests.support.faults import FAULTS, InProcess, Wire
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, TREK, World

both = pytest.mark.parametrize("skill", SKILLS)

TABLES = {TREK: ("3x3", 27), ESCAPE: ("short", 9)}
CLAIMS = ("Posted!", "is now posted")


@cache
def _wired(skill):
    database = InProcess(skill)
    return database, Wire(skill, database)


def fresh(skill):
    database, wire = _wired(skill)
    database.empty()
    wire.calls.clear()
    wire.fault = lambda number, table, operation: None
    return wire, World(skill, wire.storage).player()


def listed(player):
    """The table, read behind the faults' back."""
    wire = _wired(player.world.name)[1]
    fault, calls, wire.fault = wire.fault, wire.calls[:], lambda *_: None
    lines = player.world.lines(TABLES[player.world.name][0])
    wire.fault, wire.calls = fault, calls
    return lines


def play_a_whole_game(wire, player):
    """Checks each turn, and returns all that Alexa said."""
    skill, said = player.world.name, []
    for sentence in (None, *WAYS_IN[skill]["read_back"], "yes", "my stats", "stop"):
        first = len(wire.calls)
        said.append((player.say(sentence) if sentence else player.open()).speech)
        # No call follows one that failed.
        assert all(call.fault in (None, "blip") for call in wire.calls[first:-1])
        if any(claim in said[-1] for claim in CLAIMS):
            assert listed(player) == [("ABC", TABLES[skill][1])]
    return " ".join(said)


@both
@pytest.mark.thorough
def test_a_fault_at_each_call_of_a_whole_game(skill, monkeypatch):
    """The kinds take turns. The household state machine tries every call with more."""
    monkeypatch.setattr("botocore.endpoint.time.sleep", lambda seconds: None)
    wire, player = fresh(skill)
    play_a_whole_game(wire, player)
    calls = len(wire.calls)
    assert calls > 10
    for failing, fault in zip(range(1, calls + 1), cycle(FAULTS)):
        wire, player = fresh(skill)
        wire.fault = lambda number, *_, failing=failing, fault=fault: (
            fault if number == failing else None
        )
        said = play_a_whole_game(wire, player)
        assert wire.calls[failing - 1].fault == fault
        assert sum(said.count(claim) for claim in CLAIMS) == 1, (failing, said)
        assert said.count("not being saved") <= 1
        wire.fault = lambda *_: None
        assert listed(player) == [("ABC", TABLES[skill][1])]
        assert wire.storage.read_counts("counts/short") in ({}, {9: 1})
        player.open()
        assert player.profile.won == 1, failing


@both
def test_a_post_that_is_applied_twice_counts_once_and_is_told_it_succeeded(skill):
    wire, player = fresh(skill)
    player.says(*WAYS_IN[skill]["read_back"])
    wire.fault = lambda *_: "blip"
    assert "Posted!" in player.says("yes")
    assert listed(player) == [("ABC", TABLES[skill][1])]


@both
def test_with_storage_down_throughout_the_game_goes_on_and_nothing_is_claimed(skill):
    wire, player = fresh(skill)
    wire.fault = lambda *_: "refuse"
    said = play_a_whole_game(wire, player)
    assert said.count("not being saved") == 1 and "couldn't confirm your score" in said
    assert not any(claim in said for claim in CLAIMS) and "game is saved" not in said


@both
@pytest.mark.parametrize("leave", [lambda p: p.say("stop"), lambda p: p.close("ERROR")])
def test_a_score_that_could_not_be_posted_is_posted_at_the_next_launch(skill, leave):
    wire, player = fresh(skill)
    player.open()
    wire.fault = lambda number, table, operation: "refuse" if "Records" in table else None
    assert "couldn't confirm" in player.says(*WAYS_IN[skill]["read_back"], "yes")
    leave(player)
    wire.fault = lambda *_: None
    assert listed(player) == []
    assert "is now posted" in player.open().speech
    assert "posted" not in player.open().speech
    assert listed(player) == [("ABC", TABLES[skill][1])] and player.profile.won == 1
    assert wire.storage.read_counts("counts/short") == ({9: 1} if skill == ESCAPE else {})


@both
def test_a_daily_whose_start_storage_missed_is_still_the_one_ranked_try(skill):
    wire, player = fresh(skill)
    player.open()
    wire.fault = lambda *_: "refuse"
    player.say("daily challenge")
    wire.fault = lambda *_: None
    player.wins()
    assert "Posted!" in player.says("a b c", "yes")
    assert "just for fun" in player.says("daily challenge")


@both
def test_the_policy_allows_every_call_that_the_code_makes_and_no_other(skill):
    wire, player = fresh(skill)
    play_a_whole_game(wire, player)
    player.say("daily challenge")
    player.wins()
    player.says("yes", "high scores", "today's scores", "brief mode", "delete my data", "delete")
    assert {(call.table, call.operation) for call in wire.calls} == template.allowed_calls(skill)


@both
def test_a_launch_makes_three_reads_and_a_move_one_small_write(skill):
    wire, player = fresh(skill)
    player.says(*WAYS_IN[skill]["moving"], "stop")
    wire.calls.clear()
    player.open()
    player.says("left", "help")
    assert [call.operation for call in wire.calls] == ["GetItem"] * 3 + ["PutItem"]
    assert wire.calls[-1].size < 1000


def test_every_read_is_consistent():
    wire, player = fresh(ESCAPE)
    play_a_whole_game(wire, player)
    reads = [call.body for call in wire.calls if call.operation == "GetItem"]
    assert len(reads) > 4 and all(read.get("ConsistentRead") for read in reads)


def test_a_server_that_accepts_and_never_answers_still_gets_a_welcome():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        storage = DynamoDb("saves", "records", partial(boto3.resource, endpoint_url=url), 0.1)
        world = World(TREK, storage)
        assert "Welcome" in world.player().open().speech
    assert (world.log[0]["level"], world.log[0]["StorageFailures"]) == ("ERROR", 1)
    assert "account" not in json.dumps(world.log)
