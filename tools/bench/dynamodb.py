"""A DynamoDB server on loopback, and a proxy that notes each call made to it."""

import json
import subprocess
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from math import ceil
from typing import Any, NamedTuple

from tools import outside_tools

# Its command line takes port 0 to mean the default port.
_START_DYNALITE = """
const server = require(process.argv[1])({createTableMs: 0, deleteTableMs: 0})
server.listen(0, "127.0.0.1", () => console.log(server.address().port))
"""
_READS = ("GetItem", "BatchGetItem", "TransactGetItems", "Query", "Scan")


class Call(NamedTuple):
    operation: str
    request: dict[str, Any]
    reply: dict[str, Any]

    @property
    def is_read(self) -> bool:
        return self.operation in _READS

    @property
    def wire_bytes(self) -> int:
        return _size(self.request) + _size(self.reply)

    @property
    def item_bytes(self) -> int:
        """As JSON, which is somewhat more than DynamoDB counts."""
        item = self.request.get("Item") or self.reply.get("Item") or self.reply.get("Attributes")
        return _size(item) if item else 0

    @property
    def units(self) -> int:
        """The request units billed for a write, or for a strongly consistent read."""
        return max(1, ceil(self.item_bytes / (4096 if self.is_read else 1024)))


def _size(data: object) -> int:
    return len(json.dumps(data, separators=(",", ":")))


@contextmanager
def dynalite() -> Iterator[str]:
    """Yields the address of an empty server. It answers sooner than moto, so hides less."""
    command = ["node", "-e", _START_DYNALITE, str(outside_tools.node_modules() / "dynalite")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (port := server.stdout.readline().strip()):
                raise outside_tools.CannotInstall("dynalite did not start: run make outside-tools.")
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


@contextmanager
def watching(url: str) -> Iterator[tuple[str, list[Call]]]:
    """Yields an address to use in place of `url`, and the list that its calls are added to."""
    calls: list[Call] = []

    class Relay(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = self.rfile.read(int(self.headers["Content-Length"]))
            with closing(HTTPConnection(url.removeprefix("http://"))) as connection:
                connection.request("POST", "/", request, dict(self.headers))
                answer = connection.getresponse()
                reply = answer.read()
            operation = self.headers["X-Amz-Target"].rpartition(".")[2]
            calls.append(Call(operation, json.loads(request), json.loads(reply)))
            self.send_response_only(answer.status)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    with HTTPServer(("127.0.0.1", 0), Relay) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", calls
        finally:
            server.shutdown()
