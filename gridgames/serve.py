"""`gridgames serve`: both skills over HTTP, with a page to play them on."""

import errno
import os
from typing import Annotated

import typer

from gridgames.options import DataDir, DynamoDbUrl, Seed, fail, local_skill, local_storage
from gridgames.skills import SKILLS


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8080,
    data_dir: DataDir = None,
    dynamodb_url: DynamoDbUrl = None,
    seed: Seed = None,
) -> None:
    """Play in a browser, or send request envelopes to /skills/SKILL. Loopback only."""
    # Flask loads only for the commands that need it.
    from gridgames.web.server import address, listen

    skills = {
        name: local_skill(name, local_storage(name, data_dir, dynamodb_url), seed)
        for name in SKILLS
    }
    try:
        server = listen(skills, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Choose another with --port, or any free one with 0.")
        fail(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.")
    print(f"Play at {address(server)}/ (Ctrl-C stops the server)", flush=True)
    server.serve_forever()
