"""The benchmark's own judgement. `make bench ARGS=--quick` runs the whole of it."""

import json
from functools import partial
from itertools import product

import boto3
import pytest

from prehistoric_escape import courses
from prehistoric_escape.engine.escape import Escape, Outcome, Refused
from skillkit.model.direction import Direction
from tests.support.dynamodb import empty_storage
from tests.support.languages import LOCALE, each_language
from tests.support.playing import ESCAPE, TREK, World
from tools.bench import boards, turns, year
from tools.bench.billing import Meter, item_bytes
from tools.bench.dynamodb import watching
from tools.bench.function import Broken, check_log
from tools.bench.games import OPENINGS, SCREEN, SPEAKER, TYPICAL, Player, Rehearsal
from tools.bench.report import Figure, paired_ratio, table, times

GAMES_KINDS = ["launch", "start", "move", "ending"]


def test_the_table_says_which_targets_were_missed():
    figures = {
        "one": [paired_ratio("Start", [0.1], [0.2], 0.5), Figure("Cost", "$1")],
        "other": [times("Start", 0.5001, 0.5), Figure("Cost", "$2")],
    }
    assert table(figures).splitlines() == [
        "| Measure | Target | one | other |",
        "| --- | --- | --- | --- |",
        "| Start | at most 0.5x | 0.50x (100 / 200 ms): met | 0.50x: **MISSED** |",
        "| Cost |  | $1 | $2 |",
    ]


def test_load_that_arrives_in_mid_round_does_not_decide_a_ratio():
    figure = paired_ratio("Start", [0.09, 0.18, 0.18], [0.1, 0.1, 0.2], 1.1)
    assert figure.met and figure.text == "0.90x (180 / 100 ms)"


@pytest.mark.parametrize(
    "log",
    [
        json.dumps({"level": "ERROR", "outcome": "answered"}),
        "Traceback (most recent call last):",
    ],
)
def test_a_turn_that_went_wrong_is_not_a_measurement(log):
    good = json.dumps({"level": "INFO", "outcome": "answered"})
    check_log(good)
    with pytest.raises(Broken):
        check_log(f"{good}\n{log}")


@pytest.mark.parametrize(("skill", "name"), [(TREK, "5x5"), (ESCAPE, "long")])
def test_the_typical_game_ends_with_a_post(skill, name):
    world = World(skill)
    player = Player(skill, world.handle, SPEAKER, world.storage)
    assert [*dict.fromkeys(player.wins(TYPICAL[skill]))] == GAMES_KINDS
    assert [initials for initials, _ in world.lines(name)] == ["ABC"]


@each_language
@pytest.mark.parametrize("skill", [TREK, ESCAPE])
def test_every_kind_of_turn_is_played_in_the_players_language(skill, language):
    setting = SCREEN._replace(locale=LOCALE[language])
    played = list(turns.every_kind(skill, setting, {}, OPENINGS[skill][0], raw_words=2))
    assert {kind for kind, _ in played} == {*GAMES_KINDS, "raw words", *turns.ASKED}
    erasing = dict(played)["deletion"]
    rehearsal = Rehearsal(skill, erasing.items)
    rehearsal(erasing.event)
    assert rehearsal.outcome == "erased"


def test_a_turn_that_she_did_not_understand_is_not_a_measurement(monkeypatch):
    monkeypatch.setattr(turns, "ASKED", {"move with no game": ("left",)})
    with pytest.raises(Broken, match="not understood"):
        list(turns.every_kind(TREK, SPEAKER, {}, TYPICAL[TREK], raw_words=0))


def test_the_slowest_language_and_the_slowest_turn_are_what_is_judged():
    cases = map(turns.Case._make, product((False, True), (False, True), ("en-US", "de-DE")))
    timed = [turns.Turn("move", case, 3) for case in cases for _ in range(3)]
    assert all(figure.met for figure in turns.figures(timed))
    timed += [turns.Turn("move", turns.Case(False, False, "de-DE"), 5)] * 4
    timed += [turns.Turn("move", turns.Case(True, True, "en-US"), 41)]
    assert [(figure.text, figure.met) for figure in turns.figures(timed)] == [
        ("new 5.00 / 3.00, eight 3.00 / 3.00", True),
        ("5.00x", False),
        ("41.0x (move, en-US)", False),
    ]


def test_the_proxy_sees_each_call_and_passes_refusals_on(dynamodb_url):
    empty_storage(dynamodb_url, TREK)
    with watching(dynamodb_url) as (url, calls):
        client = boto3.client("dynamodb", endpoint_url=url)
        put = partial(client.put_item, TableName="TileTrekSavesTable", Item={"id": {"S": "a"}})
        put()
        with pytest.raises(client.exceptions.ConditionalCheckFailedException):
            put(ConditionExpression="attribute_not_exists(id)")
        client.get_item(TableName="TileTrekSavesTable", Key={"id": {"S": "a"}})
    assert [(call.operation, call.is_read) for call in calls] == [
        *[("PutItem", False)] * 2,
        ("GetItem", True),
    ]


def item(key, size):
    return {"id": {"S": key}, "body": {"S": "x" * (size - len(f"id{key}body"))}}


def put(key, size):
    return {"TableName": "t", "Item": item(key, size)}


def test_an_item_is_measured_without_the_quoting_that_it_has_on_the_wire():
    assert item_bytes({"id": '"é"'}) == 2 + 4
    assert item_bytes({"map": {"n": 3, "s": "ab"}}) == 3 + 3 + (1 + 1 + 2) + (1 + 1 + 2)


def test_a_write_is_billed_by_the_kilobyte_of_the_larger_of_the_old_item_and_the_new():
    meter, sizes = Meter(), (1024, 1025, 4100, 10, 10)
    assert [meter.units("PutItem", put("a", size), {}) for size in sizes] == [1, 2, 5, 5, 1]


def test_each_item_of_a_batch_is_rounded_up_alone_and_a_missing_one_is_billed():
    request = {"RequestItems": {"t": {"Keys": [{"id": {"S": key}} for key in "abc"]}}}
    reply = {"Responses": {"t": [item("b", 4097), item("a", 10)]}}
    assert Meter().units("BatchGetItem", request, reply) == 1 + 2 + 1


def test_a_transaction_is_billed_twice_for_each_item_that_it_writes_or_deletes():
    meter, read = Meter(), {"TableName": "t", "Key": {"id": {"S": "a"}}}
    assert meter.units("GetItem", read, {"Item": item("a", 3000)}) == 1
    request = {"TransactItems": [{"Delete": read}, {"Put": put("b", 1500)}]}
    assert meter.units("TransactWriteItems", request, {}) == 2 * (3 + 2)


def test_a_scan_stops_the_benchmark():
    with pytest.raises(Broken, match="Scan"):
        Meter().units("Scan", {"TableName": "t"}, {})


def test_a_year_that_leaves_levels_unwon_is_not_a_measurement(monkeypatch):
    monkeypatch.setattr(year, "DAYS", 3)
    with pytest.raises(Broken, match=r"were \[\(2, 2, 0\)\]"):
        year.play(TREK)


def test_every_shipped_board_is_surveyed():
    shipped = boards.shipped()
    assert len(shipped) == 32 + courses.EXPEDITION_LENGTH + sum(
        len(courses.lines_of(name)) for name in (courses.DAILIES, courses.PUZZLES)
    )
    assert set(boards.KNOWN_SLOW) <= set(shipped)
    assert shipped["daily 1"] == courses.daily(courses.FIRST_MONDAY)
    assert shipped["puzzle 2"] == courses.puzzle(grade=2, number=0)


def test_the_survey_reaches_just_the_positions_that_the_engine_does():
    first = Escape.begin(*boards.shipped()["daily 6"][:2])
    reached = dict(boards.reachable(first))
    known = {*reached, (first.dinosaur, first.flames)}
    assert len(reached) > 100
    for position, route in list(reached.items())[:: len(reached) // 100]:
        escape = Escape.replay(first.board, first.start, route)
        assert (escape.dinosaur, escape.flames) == position and escape.outcome is Outcome.PLAYING
        for direction in Direction:
            try:
                after = escape.step(direction)
            except Refused:
                continue
            if after.outcome is Outcome.PLAYING:
                assert (after.dinosaur, after.flames) in known


def test_the_hardest_spot_is_harder_than_the_first_and_can_be_played():
    course = courses.expedition(9)
    spot = boards.hardest("level", course, samples=30)
    assert spot.work > boards.hardest("level", course, samples=1).work
    recording = boards.saying(spot.route[-1], spot, spot.route[:-1])
    attributes = Rehearsal(ESCAPE, recording.items)(recording.event)["sessionAttributes"]
    assert attributes == recording.attributes_after
    assert attributes["session"]["moves_made"] == len(spot.route)
