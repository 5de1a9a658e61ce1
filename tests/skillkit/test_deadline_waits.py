"""How long the deadline waits for each call, on a clock and threads that are only pretended."""

from math import inf
from queue import Empty
from types import SimpleNamespace

import pytest
from skillkit.storage.shelf import Unavailable, Unreadable

from skillkit.storage import deadline
from skillkit.storage.deadline import TURN_SECONDS, Deadline


@pytest.fixture
def clock(monkeypatch):
    """No thread ever finishes, so each wait lasts as long as it may."""
    clock = SimpleNamespace(now=100, waits=[])

    def wait(timeout):
        clock.waits.append(timeout)
        clock.now += timeout
        raise Empty

    monkeypatch.setattr(deadline, "monotonic", lambda: clock.now)
    monkeypatch.setattr(deadline, "begin", lambda task: SimpleNamespace(get=wait))
    return clock


def test_all_the_waits_of_a_turn_add_up_to_its_time(clock):
    turn = Deadline()
    with pytest.raises(Unavailable, match=r"^the turn's time ran out$"):
        turn.within(1, str)
    assert not turn.has_failed
    assert list(map(type, turn.together(str, str))) == [Unavailable] * 2
    with pytest.raises(Unavailable):
        turn.call(str)
    assert clock.waits == [1, TURN_SECONDS - 1, 0]


@pytest.mark.parametrize(
    "attempt", [lambda turn: turn.call(str), lambda turn: turn.within(60, str)]
)
def test_no_call_outlasts_the_turn(clock, attempt):
    with pytest.raises(Unavailable):
        attempt(Deadline(2))
    assert clock.waits == [2]


def test_without_a_limit_calls_are_made_in_order_and_with_no_thread(clock):
    turn = Deadline(inf)
    assert turn.together(lambda: 1, lambda: 2) == [1, 2]
    assert turn.call(int, "11", base=2) == 3
    assert clock.waits == []


def test_a_damaged_item_does_not_stop_later_calls_but_an_outage_does():
    def fail(kind):
        raise kind

    turn = Deadline(inf)
    for kind in (Unreadable, Unavailable):
        with pytest.raises(kind):
            turn.call(fail, kind)
        assert turn.has_failed is (kind is Unavailable)
    with pytest.raises(Unavailable, match=r"^no more storage calls this turn$"):
        turn.call(str)
