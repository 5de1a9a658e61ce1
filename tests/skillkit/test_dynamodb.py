"""What is asked of DynamoDB, and what happens when any one of its calls fails."""

import json
import socket
import time
from functools import partial
from itertools import product

import boto3
import pytest

from gridgames import template
from skillkit.storage.database import Unavailable, Write
from skillkit.storage.deadline import READ_SECONDS
from skillkit.storage.dynamodb import DynamoDb
from tests.support.faults import FAULTS, Call, Wire, as_reply, empty_wire
from tests.support.homes import SCORE, TABLE, both, disabling, told
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, TREK, World
from tests.support.released import released_wire

HOME, RECORD = (Write(key, None, {"format": 3}) for key in ("saves/home", "table/3x3"))
# The third and the ninth of March, at midnight UTC.
IN_TWO_DAYS, IN_EIGHT_DAYS = "1804032000", "1804550400"


def whole_game(skill, faults=None):
    """Her replies, and the wire with the game's calls on it."""
    wire = empty_wire(skill)
    wire.faults, player = faults or {}, World(skill, wire.storage).player()
    said = [player.open().speech, *map(player.says, (*WAYS_IN[skill]["read_back"], "yes"))]
    return said, wire, player


@pytest.mark.parametrize(
    ("skill", "faults"),
    [
        (ESCAPE, ["busy"]),
        *(pytest.param(skill, FAULTS, marks=pytest.mark.thorough) for skill in (TREK, ESCAPE)),
    ],
)
def test_one_fault_at_any_call_of_a_whole_game_changes_nothing_said_or_stored(skill, faults):
    expected, wire, player = whole_game(skill)
    calls, profile = wire.calls[:], player.profile
    places = range(len(calls))
    if faults == ["busy"]:
        # The last call of each kind.
        places = {call.operation: place for place, call in enumerate(calls)}.values()
    assert len(places) >= 4
    for place, fault in product(places, faults):
        said, wire, player = whole_game(skill, {place: fault})
        assert not wire.faults and (said, player.profile) == (expected, profile), (place, fault)
        assert player.world.lines(TABLE[skill]) == [("ABC", SCORE[skill])]
        assert player.world.counts(TABLE[skill]) == ({9: 1} if skill == ESCAPE else {})


@both
def test_the_policy_allows_every_call_and_no_other_and_each_is_consistent_or_conditional(skill):
    wire = released_wire(2, skill)
    world = World(skill, wire.storage)
    player = world.player()
    player.says(*WAYS_IN[skill]["read_back"], "yes", "high scores", "delete my data", "delete")
    world.player("family").open(), world.handle(disabling(world.player("veteran")))
    parts = [part for call in wire.calls for part in call.parts]
    assert {(table, right) for table, right, _ in parts} == template.allowed_calls(skill)
    for _, right, asked in parts:
        assert asked.get("ConsistentRead" if "Get" in right else "ConditionExpression"), asked


@both
def test_a_returning_launch_is_one_read_and_a_move_one_read_and_one_write(skill):
    wire = empty_wire(skill)
    player = World(skill, wire.storage).player()
    player.says(*WAYS_IN[skill]["moving"], "stop")
    turns = {"open": [], "yes": [], "left": ["PutItem"], "help": [], "stop": []}
    for sentence, writes in turns.items():
        wire.calls.clear()
        player.open() if sentence == "open" else player.say(sentence)
        assert [call.operation for call in wire.calls] == ["GetItem", *writes], sentence


@pytest.fixture
def far_from_greenwich():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


def test_only_daily_items_and_an_emptied_household_expire(far_from_greenwich):
    wire = empty_wire(ESCAPE)
    player = World(ESCAPE, wire.storage).player()

    def expiries():
        tables = template.table_ids(ESCAPE).values()
        scans = (json.loads(wire.send(Call("Scan", {"TableName": name}))[1]) for name in tables)
        items = (item for scan in scans for item in scan["Items"])
        return {item["id"]["S"]: item.get("expires_at", {}).get("N") for item in items}

    for start in ("daily challenge", "top two"):
        player.say(start), player.wins(), player.says("a b c", "yes")
    player.says("delete my data", "delete")
    found = expiries()
    assert found.pop(player.key) == IN_TWO_DAYS and len(found) == 4
    assert found == {key: IN_EIGHT_DAYS if "daily" in key else None for key in found}
    player.open()
    assert expiries()[player.key] is None


@pytest.mark.parametrize("writes", [[HOME], [HOME, RECORD]])
def test_a_conflict_is_a_lost_race_and_any_other_failure_an_outage_with_its_cause(writes):
    wire = Wire(TREK, lambda call: as_reply({"__type": "AccessDeniedException"}))
    wire.faults = {0: "busy", 1: "refuse"}
    assert wire.storage.commit(writes) is False
    for cause in ("EndpointConnectionError", "AccessDeniedException"):
        with pytest.raises(Unavailable, match=cause):
            wire.storage.commit(writes)
    with pytest.raises(Unavailable):
        wire.storage.read([write.key for write in writes])
    assert len(wire.calls) == 4, "botocore must not send a call again by itself"


def test_the_adapters_own_resource_is_not_used_with_botocores_long_waits():
    config = DynamoDb("saves", "records").adapter.dynamodb.meta.client.meta.config
    assert config.connect_timeout < config.read_timeout == READ_SECONDS


def test_a_server_that_accepts_and_never_answers_still_gets_a_reply():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        storage = DynamoDb("saves", "records", partial(boto3.resource, endpoint_url=url), 0.05)
        (player := World(TREK, storage).player()).open()
    assert told(player, "trouble.unreachable") and player.phase == "offer_guest"
    (line,) = player.world.log
    assert (line["level"], line["StorageFailures"]) == ("ERROR", 1) and player.key not in str(line)
