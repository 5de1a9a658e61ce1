import sqlite3
import subprocess
import sys

from gridgames.sqlite import Sqlite
from skillkit.storage.database import Write

# Adds one to a number by compare-and-swap, printing each number once it is stored.
WRITER = """
import sys
from contextlib import suppress
from pathlib import Path
from gridgames.sqlite import Sqlite
from skillkit.storage.database import Unavailable, Write

database, left = Sqlite(Path(sys.argv[1])), int(sys.argv[2])
while left:
    with suppress(Unavailable):
        old = database.read(["number"]).get("number", {}).get("body")
        new = str(int(old or 0) + 1)
        if database.commit([Write("number", old, {"format": 1, "body": new})]):
            left -= 1
            print(new, flush=True)
"""
# Stops for good inside a write that is too big for SQLite to hold back in memory.
STUCK_WRITER = """
import sys, time
from pathlib import Path
from gridgames.sqlite import Sqlite

with Sqlite(Path(sys.argv[1]))._transaction(writing=True) as database:
    database.execute("UPDATE records SET body = ?", ["x" * 8_000_000])
    print("writing", flush=True)
    time.sleep(60)
"""


def start(script, *arguments):
    return subprocess.Popen(
        [sys.executable, "-c", script, *map(str, arguments)], stdout=subprocess.PIPE
    )


def test_two_processes_at_once_lose_no_write(tmp_path):
    path = tmp_path / "shared.sqlite3"
    writers = [start(WRITER, path, 100) for _ in range(2)]
    stored = [int(number) for writer in writers for number in writer.communicate()[0].split()]
    assert sorted(stored) == list(range(1, 201))
    assert Sqlite(path).read(["number"])["number"]["body"] == "200"


def test_a_kill_in_mid_write_leaves_the_last_whole_write(tmp_path):
    path = tmp_path / "killed.sqlite3"
    Sqlite(path).commit([Write("number", None, {"format": 1, "body": "7"})])
    with start(STUCK_WRITER, path) as writer:
        assert writer.stdout.readline() == b"writing\n"
        assert path.stat().st_size > 1_000_000
        writer.kill()
    assert Sqlite(path).commit([Write("number", "7", {"format": 1, "body": "8"})])
    assert sqlite3.connect(path).execute("PRAGMA integrity_check").fetchall() == [("ok",)]
