"""One deadline on the wall clock for all of a turn's outside calls.

A socket's time-out starts again with every byte, so a server that trickles would never meet it.
Each call therefore runs on another thread, which the turn stops waiting for. A write that
lands after that can do no harm, because it is conditional.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import inf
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

# Threads are kept between turns, as starting one for each call would add a quarter to a move. A
# call that is given up on holds its thread until it ends, so there is room for many.
_THREADS = ThreadPoolExecutor(64)


class Deadline:
    def __init__(self, seconds: float = TURN_SECONDS) -> None:
        self._ends = monotonic() + seconds

    def call(self, task: Callable[[], T], most_seconds: float = inf) -> T:
        """Raises Unavailable if the task has not returned in time."""
        if self._ends == inf:
            return task()
        if (seconds := min(most_seconds, self._ends - monotonic())) > 0:
            outcome = _THREADS.submit(task)
            try:
                return outcome.result(seconds)
            except TimeoutError:
                outcome.cancel()
        raise Unavailable("the turn's time ran out")

    def pause(self, seconds: float) -> None:
        """With no deadline there is no Alexa, and no crowd to give way to."""
        if self._ends < inf:
            sleep(max(0, min(seconds, self._ends - monotonic())))
