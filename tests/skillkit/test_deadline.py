"""The turn's deadline. `make bench` times it; here the clock is pretended or a call just hangs."""

from math import inf
from threading import Event, current_thread
from types import SimpleNamespace

import pytest

from skillkit.storage import deadline
from skillkit.storage.database import Unavailable
from skillkit.storage.deadline import TURN_SECONDS, Deadline
from skillkit.storage.transaction import Store
from tests.support.homes import told
from tests.support.memory import InMemory
from tests.support.phases import WAYS_IN
from tests.support.playing import TREK, World


@pytest.fixture
def clock(monkeypatch):
    """No thread ever finishes, so each wait lasts as long as it may."""
    clock = SimpleNamespace(now=100, waits=[], started=0, cancelled=0)

    def sleep(seconds):
        clock.waits.append(seconds)
        clock.now += seconds

    def result(timeout):
        sleep(timeout)
        raise TimeoutError

    def cancel():
        clock.cancelled += 1

    def submit(task):
        clock.started += 1
        return SimpleNamespace(result=result, cancel=cancel)

    monkeypatch.setattr(deadline, "monotonic", lambda: clock.now)
    monkeypatch.setattr(deadline, "sleep", sleep)
    monkeypatch.setattr(deadline, "_THREADS", SimpleNamespace(submit=submit))
    return clock


def test_a_turns_waits_add_up_to_its_time_and_no_call_starts_after_it(clock):
    turn = Deadline()
    turn.pause(0.5)
    for most in (1, 60, inf):
        with pytest.raises(Unavailable):
            turn.call(str, most)
    turn.pause(1)
    assert clock.waits == [0.5, 1, TURN_SECONDS - 1.5, 0] and clock.started == clock.cancelled == 2
    assert TURN_SECONDS < 4


def test_without_a_limit_there_is_no_thread_and_no_pause(clock):
    turn = Deadline(inf)
    turn.pause(1)
    assert turn.call(current_thread) is current_thread() and clock.waits == []


def test_calls_that_were_given_up_on_do_not_hold_up_the_next():
    released = Event()
    try:
        for _ in range(20):
            with pytest.raises(Unavailable):
                Deadline(0.002).call(released.wait)
        assert Deadline(60).call(lambda: "answered") == "answered"
    finally:
        released.set()


def test_a_bug_in_a_call_is_not_hidden():
    with pytest.raises(ZeroDivisionError):
        Deadline(60).call(lambda: 1 / 0)


def test_a_write_that_never_returns_is_given_up_on_and_the_move_is_not_claimed():
    class Stuck(InMemory):
        def commit(self, *_):
            released.wait()

    player, released = World(TREK).player(), Event()
    player.says(*WAYS_IN[TREK]["moving"])
    stuck = Stuck()
    stuck.items = player.world.storage.items
    player.handler = (world := World(TREK, stuck, turn_seconds=0.3)).handle
    try:
        player.say("left")
    finally:
        released.set()
    assert told(player, "trouble.again") and player.household.players[0].games[0].moves == "RD"
    assert "the turn's time ran out" in str(world.log[-1]["storage"])


def test_a_writer_that_loses_every_race_gives_up():
    database = SimpleNamespace(read=lambda keys: {}, commit=lambda *_: False)
    store = Store(database, Deadline(inf))
    with pytest.raises(Unavailable):
        store.transact(lambda each: (each.read("key"), each.write("key", {})))
    assert not store.is_unsure
