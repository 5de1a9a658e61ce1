"""DynamoDB servers on loopback, and a proxy that notes each call made to one."""

import json
import logging
import subprocess
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from moto.dynamodb.models import dynamodb_backends
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import make_server

from gridgames.alexa.envelopes import Json
from gridgames.storage import open_dynamodb
from skillkit.storage.database import Database, Item, Write
from tools import outside_tools
from tools.bench.billing import READS

# Its command line takes port 0 to mean the default port.
_START_DYNALITE = """
const [cert, key] = process.argv.slice(2).map((path) => fs.readFileSync(path))
const options = {createTableMs: 0, deleteTableMs: 0, ssl: !!cert, cert, key, ca: cert}
const server = require(process.argv[1])(options)
server.listen(0, "127.0.0.1", () => console.log(server.address().port))
"""


class Call(NamedTuple):
    operation: str
    request: Json
    reply: Json
    # How long the server took.
    seconds: float

    @property
    def is_read(self) -> bool:
        return self.operation in READS


@contextmanager
def dynalite(*certificate_and_key: Path) -> Iterator[str]:
    """Yields the address of an empty server. It is quicker than moto, but has no transactions."""
    paths = outside_tools.node_modules() / "dynalite", *certificate_and_key
    command = ["node", "-e", _START_DYNALITE, *map(str, paths)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (port := server.stdout.readline().strip()):
                raise outside_tools.CannotInstall("dynalite did not start: run make outside-tools.")
            yield f"https://localhost:{port}" if certificate_and_key else f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


@contextmanager
def moto(skill: str, items: Mapping[str, Item]) -> Iterator[tuple[str, Database]]:
    """Yields the address of the skill's tables, holding just `items`, and a way in to them.

    All of moto's servers in a process share their tables, so use one at a time.
    """
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    dynamodb_backends.reset()
    app = DomainDispatcherApplication(create_backend_app)
    with _serving(make_server("127.0.0.1", 0, app, threaded=False)) as url:
        database = open_dynamodb(skill, url)
        for key, item in items.items():
            database.commit([Write(key, None, item)])
        yield url, database


@contextmanager
def watching(url: str) -> Iterator[tuple[str, list[Call]]]:
    """Yields an address to use in place of `url`, and the list that its calls are added to."""
    calls: list[Call] = []

    class Relay(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request, began = self.rfile.read(int(self.headers["Content-Length"])), perf_counter()
            with closing(HTTPConnection(url.removeprefix("http://"))) as connection:
                connection.request("POST", "/", request, dict(self.headers))
                answer = connection.getresponse()
                reply = answer.read()
            operation = self.headers["X-Amz-Target"].rpartition(".")[2]
            seconds = perf_counter() - began
            calls.append(Call(operation, json.loads(request), json.loads(reply), seconds))
            self.send_response_only(answer.status)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    with _serving(HTTPServer(("127.0.0.1", 0), Relay)) as relay:
        yield relay, calls


@contextmanager
def _serving(server: HTTPServer) -> Iterator[str]:
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
