"""The real `gridgames` command, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from gridgames.inspecting import Stored
from gridgames.storage import open_storage

GRIDGAMES = Path(sys.executable).with_name("gridgames")
REPLAYS = Path(__file__).parents[2] / "replays"


@contextmanager
def served(data_dir, **environment):
    """Gives the address that the server prints. Alexa plays the rules' worked example."""
    command = [GRIDGAMES, "serve", "--port", "0", "--seed", "3", "--data-dir", data_dir]
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=inherited | environment
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.terminate()


def posted(data_dir, skill, table):
    """A stored table, as (initials, score) pairs."""
    scores = Stored(skill, open_storage(skill, data_dir, None)).scores()
    lines = scores.lines(scores.tables.named(table))
    return [(line.initials, line.score) for line in lines]
