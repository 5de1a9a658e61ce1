"""Many turns at once, on a simulated clock, so that the machine's own speed plays no part."""

from concurrent.futures import ThreadPoolExecutor
from heapq import heappop, heappush
from itertools import count
from threading import Event

from skillkit.storage.database import Unavailable
from skillkit.storage.deadline import TURN_SECONDS

SECONDS_A_CALL = 0.010


class Crowd:
    """Runs one thread at a time: whichever is due first. It is also the turns' deadline."""

    def __init__(self, database):
        self.database, self.now, self.conflicts = database, 0.0, 0
        self._due, self._order, self._held = [], count(), set()

    def run(self, tasks):
        def take_turn(task, start):
            start.wait()
            try:
                return task()
            finally:
                self._wake_the_next()

        starts = [self._due_in(0) for _ in tasks]
        with ThreadPoolExecutor(len(tasks)) as pool:
            outcomes = pool.map(take_turn, tasks, starts)
            self._wake_the_next()
            return list(outcomes)

    def call(self, task, most_seconds=None):
        if self.now >= TURN_SECONDS:
            raise Unavailable("the turn's time ran out")
        return task()

    def pause(self, seconds):
        due = self._due_in(seconds)
        self._wake_the_next()
        due.wait()

    def read(self, keys):
        self.pause(SECONDS_A_CALL / 2)
        items = self.database.read(keys)
        self.pause(SECONDS_A_CALL / 2)
        return items

    def commit(self, writes, expired_by=None):
        """As in DynamoDB, an item that is in one transaction cancels any other that wants it."""
        keys = {write.key for write in writes}
        is_free = self._held.isdisjoint(keys)
        self._held |= keys if is_free else set()
        self.conflicts += not is_free
        self.pause(SECONDS_A_CALL)
        self._held -= keys if is_free else set()
        return is_free and self.database.commit(writes)

    def _due_in(self, seconds):
        heappush(self._due, (self.now + seconds, next(self._order), due := Event()))
        return due

    def _wake_the_next(self):
        if self._due:
            self.now, _, due = heappop(self._due)
            due.set()
