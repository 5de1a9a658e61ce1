"""search.c, compiled when first wanted. It is some hundred times as fast as the engine."""

import ctypes
import shutil
import subprocess
from enum import IntFlag
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from prehistoric_escape.engine.board import Space, Start
from prehistoric_escape.engine.picture import COLUMNS
from prehistoric_escape.engine.solver import Route
from skillkit import Direction
from tools.players.escape_plan import BOREDOM, LAPSES, MINDS, PATIENCE, WHIM

# As in rules.h.
_WAYS = Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT


class Without(IntFlag):
    """As in rules.h."""

    NOTHING = 0
    HIDE = 1
    LURE = 2
    FEINT = 4
    WAIT = 8
    BLOCK = 16
    SHADOWS = 32


class NoCompiler(Exception): ...


class Trial:
    """Questions about one course. The library holds one at a time, so a new trial ends the last."""

    def __init__(self, picture: str, start: Start) -> None:
        self._library, self.start = _library(), start
        marks = picture.replace("/", "").encode()
        ends = _number(start.space), _number(start.goal)
        self.moves_without_flames: int = self._library.set_course(marks, *ends)

    def par(self, without: Without = Without.NOTHING) -> int:
        """Nought if there is no escape, and below nought if the search grew too big."""
        return int(self._library.par(without.value))

    def falls_to(self, legs: int) -> bool:
        return bool(self._library.falls_to(legs))

    def escapes_by(self, route: Route) -> bool:
        return bool(self._library.escapes_by(bytes(map(_WAYS.index, route)), len(route)))

    def most_work(self, samples: int, limit: int) -> int:
        return int(self._library.most_work(samples, limit))

    def ease(self, games: int) -> float:
        """The share of their games that the three model players win."""
        habits = [ctypes.c_double(habit) for habit in (LAPSES, WHIM, BOREDOM)]
        won: int = sum(self._library.wins(games, m.look_ahead, PATIENCE, *habits) for m in MINDS)
        return won / games / len(MINDS)


def _number(space: Space) -> int:
    return (space.row - 1) * COLUMNS + space.column - 1


@cache
def _library() -> ctypes.CDLL:
    if not (compiler := shutil.which("cc")):
        raise NoCompiler("making boards needs a C compiler, as cc on the PATH")
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("search.c"), Path(folder) / "search.so"
        flags = ["-O2", "-ffp-contract=off", "-shared", "-fPIC"]
        subprocess.run([compiler, *flags, "-o", built, source], check=True)
        return ctypes.CDLL(str(built))
