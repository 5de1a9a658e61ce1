"""How long a turn takes, on a real clock, when DynamoDB hangs or trickles."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import product
from socketserver import BaseRequestHandler, ThreadingTCPServer

from gridgames.alexa.envelopes import Json
from tools.bench.function import Broken, Function
from tools.bench.games import TYPICAL, Rehearsal
from tools.bench.report import Figure

_MOST_SECONDS = 4
_PAUSE = 0.5
_BYTES_AFTER_EACH_PAUSE = 0, 16
# A sound reply, which takes a quarter of a minute to trickle.
_BODY = b"{}".ljust(440)
_REPLY = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(_BODY), _BODY)


def measure(function: Function, quick: bool) -> Figure:
    rehearsal, events = Rehearsal(function.skill), {}
    for kind in rehearsal.player().wins(TYPICAL[function.skill]):
        events[kind] = rehearsal.latest.event
    cases = [*product(("move", "launch"), _BYTES_AFTER_EACH_PAUSE)][: 1 if quick else None]
    seconds = max(_seconds(function, events[kind], pace) for kind, pace in cases)
    measure, target = "A turn while DynamoDB hangs or trickles", f"under {_MOST_SECONDS} s"
    return Figure(measure, f"{seconds:.2f} s", target, seconds < _MOST_SECONDS)


def _seconds(function: Function, event: Json, bytes_at_once: int) -> float:
    with (
        _slow_server(bytes_at_once) as (url, was_called),
        function.at(url).started(faults_allowed=True) as instance,
    ):
        response = instance(event)["response"]
        entry = json.loads(instance.log().splitlines()[-1])
    if not (was_called.is_set() and entry.get("StorageFailures")):
        raise Broken(f"The turn did not wait for the slow server: {entry}")
    if response.get("shouldEndSession") is not False:
        raise Broken(f"The conversation did not stay open: {response}")
    return instance.seconds[0]


@contextmanager
def _slow_server(bytes_at_once: int) -> Iterator[tuple[str, threading.Event]]:
    """Yields its address, and an event that is set once a request has come."""
    was_called, is_closing = threading.Event(), threading.Event()

    class Slow(BaseRequestHandler):
        def handle(self) -> None:
            with suppress(ConnectionError):
                self.request.recv(65536)
                was_called.set()
                rest = _REPLY
                while not is_closing.wait(_PAUSE):
                    self.request.sendall(rest[:bytes_at_once])
                    rest = rest[bytes_at_once:]

    with ThreadingTCPServer(("127.0.0.1", 0), Slow) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}", was_called
        finally:
            is_closing.set()
            server.shutdown()
