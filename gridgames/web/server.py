"""Listens on loopback, and nowhere else."""

import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from threading import Thread

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from gridgames.alexa.device import Handler
from gridgames.web.app import create_app

HOST = "127.0.0.1"


class _Quiet(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A line for each request would bury the skills' faults, and ask-cli's dialog."""


def listen(skills: Mapping[str, Handler], port: int) -> BaseWSGIServer:
    """Port 0 is any free one. Raises OSError where werkzeug, left to bind, would exit."""
    with socket.create_server((HOST, port)) as listener:
        return make_server(
            HOST,
            listener.getsockname()[1],
            create_app(skills),
            threaded=True,
            request_handler=_Quiet,
            fd=listener.fileno(),
        )


def address(server: BaseWSGIServer) -> str:
    return f"http://{HOST}:{server.port}"


@contextmanager
def serving(skills: Mapping[str, Handler]) -> Iterator[str]:
    """Serves in the background, on a free port. Gives the address."""
    server = listen(skills, 0)
    thread = Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True)
    thread.start()
    try:
        yield address(server)
    finally:
        server.shutdown()
        thread.join()
