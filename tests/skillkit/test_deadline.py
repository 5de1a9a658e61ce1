"""The turn's deadline. `make bench` times it on a real clock; here a call simply never returns."""

from threading import Barrier, Event, Thread, current_thread

import pytest
from skillkit.storage.shelf import Unavailable

from skillkit.storage import workers
from skillkit.storage.deadline import TURN_SECONDS, Deadline
from tests.support.memory import InMemory
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, TREK, World


def test_a_call_that_never_returns_is_given_up_on_and_the_game_goes_on():
    class Stuck(InMemory):
        def write_save(self, *arguments):
            released.wait()

    released = Event()
    player = World(TREK, Stuck(), turn_seconds=0.2).player()
    try:
        assert player.says(*WAYS_IN[TREK]["moving"]) == "Down. Your move."
    finally:
        released.set()
    assert "the turn's time ran out" in str(player.world.log[-1]["storage"])
    assert TURN_SECONDS < 4


def test_no_call_starts_once_the_time_is_up_or_after_one_has_failed():
    def refuse():
        raise Unavailable

    failed = Deadline(60)
    assert failed.call(str, "in time") == "in time"
    with pytest.raises(Unavailable):
        failed.call(refuse)
    for deadline in (Deadline(0), failed):
        with pytest.raises(Unavailable):
            deadline.call(pytest.fail, "called too late")


def test_calls_made_together_run_side_by_side_and_a_bug_in_one_is_not_hidden():
    meeting = Barrier(3, timeout=30)
    assert sorted(Deadline(60).together(*[meeting.wait] * 3)) == [0, 1, 2]
    with pytest.raises(ZeroDivisionError):
        Deadline(60).together(lambda: 1, lambda: 1 / 0)


@pytest.mark.parametrize(("skill", "tables"), [(TREK, 9), (ESCAPE, 2)])
def test_the_tables_of_a_summary_are_read_side_by_side(skill, tables):
    class Meeting(InMemory):
        def read(self, key):
            if key.startswith("table/"):
                arrivals.append(meeting.wait())
            return super().read(key)

    meeting, arrivals = Barrier(tables, timeout=10), []
    player = World(skill, Meeting(), turn_seconds=60).player()
    player.open()
    player.say("what are the high scores")
    assert sorted(arrivals) == [*range(tables)]


def test_a_thread_is_used_again_unless_it_is_stuck_or_dead(monkeypatch):
    monkeypatch.setattr(workers, "_idle", [Thread()])
    turn, released = Deadline(60), Event()
    first = turn.call(current_thread)
    assert first.daemon, "a call that hangs must not keep the process alive"
    assert turn.call(current_thread) is first is not current_thread()
    try:
        with pytest.raises(Unavailable):
            turn.within(0.05, released.wait)
        assert turn.call(current_thread) is not first
    finally:
        released.set()
