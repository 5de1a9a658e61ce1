"""The idea behind a route, read from what the flames do along it."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from prehistoric_escape.engine.board import Space
from prehistoric_escape.engine.escape import Escape, Flame
from prehistoric_escape.engine.shapes import apart
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import Route


class Ploy(StrEnum):
    # From the space, step out so that the flame follows, and straight back.
    FEINT = auto()
    # The flame follows as far as the space, and there loses sight of the dinosaur.
    LURE = auto()
    # Step into the water on the space, while a flame moves.
    WADE = auto()
    # No trick is needed, but the route turns at the space.
    OUTRUN = auto()
    # The goal is straight ahead.
    DASH = auto()


class Plan(NamedTuple):
    ploy: Ploy
    space: Space
    flame: Flame = Flame.RED


def plan_of(escape: Escape, route: Route) -> Plan:
    """The first trick on a route to the goal, or with none its widest turn."""
    if len(set(route)) == 1:
        return Plan(Ploy.DASH, escape.goal)
    path = list(accumulate(route, Escape.step, initial=escape))
    if trick := next(_tricks(path), None):
        return trick
    turns = [path[n].dinosaur for n in range(1, len(route)) if route[n] is not route[n - 1]]
    widest = max(turns, key=lambda turn: apart(escape.dinosaur, turn) + apart(turn, escape.goal))
    return Plan(Ploy.OUTRUN, widest)


def _tricks(path: list[Escape]) -> Iterator[Plan]:
    for before, now, after in zip(path, path[1:], path[2:], strict=False):
        for flame, was, at in zip(Flame, before.flames, now.flames, strict=True):
            if was == at:
                continue
            if now.is_in_water:
                yield Plan(Ploy.WADE, now.dinosaur)
            elif after.dinosaur == before.dinosaur:
                yield Plan(Ploy.FEINT, before.dinosaur, flame)
            elif after.dinosaur != after.goal and not sees(now.board, at, after.dinosaur):
                yield Plan(Ploy.LURE, at, flame)
