"""Keeps a turn's storage calls inside the time that Alexa will wait."""

from collections.abc import Callable
from time import monotonic
from typing import ParamSpec, TypeVar

from skillkit.storage.shelf import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

# No call starts after this.
TURN_SECONDS = 1.8
# botocore's default is ten tries of a minute each. Two tries, with half of this again to
# connect, take about two seconds.
READ_SECONDS = 0.65


class Allowance:
    """Refuses every call after one has failed, or once the time is up."""

    def __init__(self, seconds: float = TURN_SECONDS) -> None:
        self._deadline = monotonic() + seconds
        self.failed = False

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            if self.failed or monotonic() > self._deadline:
                raise Unavailable("no more storage calls this turn")
            return function(*args, **kwargs)
        except Unavailable:
            self.failed = True
            raise
