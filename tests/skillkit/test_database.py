"""What every database must do, and players racing on those that threads can share."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from skillkit.storage.database import Write, version_of
from tests.support.homes import backend, told
from tests.support.playing import ESCAPE, TREK, World

KEYS = HOME, TABLE = "saves/home", "table/3x3"
INITIALS = [f"AB{letter}" for letter in "CDEFGHIJ"]
each_key = pytest.mark.parametrize("key", KEYS)


@pytest.fixture(params=["memory", "sqlite", "dynamodb"])
def database(request):
    return backend(request, TREK)


def item(key, text):
    return {"format": 3, "body": text} | ({"revision": text} if key == HOME else {})


def write(key, over, text):
    return Write(key, over, text and item(key, text))


@each_key
def test_a_write_or_a_deletion_is_taken_only_over_what_was_read(database, key):
    steps = [("a", "b", False), (None, "a", True), (None, "b", False), ("a", "b", True)]
    steps += [("a", "b", False), ("a", None, False), (None, None, False), ("b", None, True)]
    held = None
    for over, text, is_taken in [*steps, ("b", "c", False)]:
        assert database.commit([write(key, over, text)]) is is_taken, (over, text)
        held = text if is_taken else held
        assert database.read([key]) == ({key: item(key, held)} if held else {})
        assert version_of(key, database.read(KEYS).get(key)) == held


@each_key
def test_a_commit_is_whole_or_nothing(database, key):
    assert database.commit([write(each, None, "a") for each in KEYS])
    assert not database.commit([write(each, "x" if each == key else "a", "b") for each in KEYS])
    assert database.read([*KEYS, "table/none"]) == {each: item(each, "a") for each in KEYS}


def test_a_save_with_no_revision_is_replaced_once(database):
    assert database.commit([Write(HOME, None, {"format": 1})])
    assert [database.commit([write(HOME, None, text)]) for text in "ab"] == [True, False]


def test_a_read_can_ask_for_more_than_one_batch(database):
    keys = [f"table/{number}" for number in range(101)]
    assert database.commit([write(key, None, "a") for key in (keys[0], keys[-1])])
    assert database.read(keys).keys() == {keys[0], keys[-1]}


@pytest.fixture(params=["sqlite", pytest.param("dynamodb", marks=pytest.mark.thorough)])
def shared(request, monkeypatch):
    # A busy machine must not turn a wait for the lock into an outage.
    monkeypatch.setattr("gridgames.sqlite._BUSY_SECONDS", 60)
    return lambda skill: World(skill, backend(request, skill))


def ready(world, prepare):
    """Strangers, prepared in memory for speed and then moved to the world's storage."""
    players = [World(world.name).player(initials) for initials in INITIALS]
    for number, player in enumerate(players):
        prepare(player, number)
        key = f"saves/{player.key}"
        assert world.storage.commit([Write(key, None, player.world.storage.items[key])])
        player.world, player.handler, player.stored = world, world.handle, world.stored
    return players


def all_at_once(players, speak):
    barrier = Barrier(len(players))
    with ThreadPoolExecutor(len(players)) as pool:
        list(pool.map(lambda player: (barrier.wait(), speak(player)), players))


def test_of_many_records_at_once_the_best_stands_and_each_player_is_told_the_truth(shared):
    def prepare(player, number):
        player.say(f"three by three with {5 + number} moves")
        player.wins(), player.say(INITIALS[number])

    players = ready(world := shared(TREK), prepare)
    claims = {player: (player.setting.user, player.game.trek.score) for player in players}
    all_at_once(players, lambda player: player.say("yes"))
    holders = world.lines("3x3")
    assert holders[0][1] == max(score for _, score in claims.values())
    for player, claim in claims.items():
        assert told(player, "post.record") != told(player, "post.beaten")
        if claim in holders or claim[1] > holders[-1][1]:
            assert told(player, "post.record") == (claim in holders)


def test_many_escapes_at_once_are_all_listed_and_counted(shared):
    world = shared(ESCAPE)
    players = ready(world, lambda player, _: player.says("top two", "down three", "down"))
    all_at_once(players, lambda player: player.says("down three", player.setting.user, "yes"))
    assert world.counts("short") == {9: len(players)}
    assert sorted(world.lines("short")) == [(initials, 9) for initials in INITIALS]


def test_of_eight_devices_that_move_at_once_one_moves(shared):
    world = shared(TREK)
    world.player().say("five by five with twenty moves")
    devices = [world.player(device=str(number)) for number in range(8)]
    for device in devices:
        device.say("resume")
    all_at_once(devices, lambda device: device.say("down"))
    assert sum(not told(device, "behind.moved_on") for device in devices) == 1
    assert devices[0].game.steps_since(0) == ("down",)


def test_eight_new_voices_at_once_are_eight_players(shared):
    world = shared(TREK)
    devices = [world.player(speaker=name, device=name) for name in INITIALS]
    all_at_once(devices, lambda device: device.open())
    assert len({device.saved.id for device in devices}) == len(devices[0].household.players) == 8
