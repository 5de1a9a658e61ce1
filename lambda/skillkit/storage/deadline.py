"""One deadline on the wall clock for all of a turn's outside calls.

A socket's time-out starts again with every byte, so a server that trickles would never meet it.
Each call therefore runs on a thread of its own, which the turn stops waiting for. A write that
lands after that can do no harm, because it is conditional.
"""

from collections.abc import Callable
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic, sleep
from typing import TypeVar

from skillkit.storage.database import Unavailable

T = TypeVar("T")

# Leaves half a second of the turn's four for putting the reply together.
TURN_SECONDS = 3.5
# botocore would wait a minute. With this, a dead connection is tried again well inside the turn.
READ_SECONDS = 0.65
# For Amazon's settings service, which a turn can do without.
ZONE_SECONDS = 0.8


class Deadline:
    def __init__(self, seconds: float = TURN_SECONDS) -> None:
        self._ends = monotonic() + seconds

    def call(self, task: Callable[[], T], most_seconds: float = inf) -> T:
        """Raises Unavailable if the task has not returned in time."""
        if self._ends == inf:
            return task()
        outcomes: SimpleQueue[T | Exception] = SimpleQueue()

        def run() -> None:
            try:
                outcomes.put(task())
            except Exception as error:
                outcomes.put(error)

        if (seconds := min(most_seconds, self._ends - monotonic())) > 0:
            Thread(target=run, daemon=True).start()
        try:
            outcome = outcomes.get(timeout=max(0, seconds))
        except Empty:
            raise Unavailable("the turn's time ran out") from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def pause(self, seconds: float) -> None:
        """With no deadline there is no Alexa, and no crowd to give way to."""
        if self._ends < inf:
            sleep(max(0, min(seconds, self._ends - monotonic())))
