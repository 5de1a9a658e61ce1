"""Finds escapes. The flames have no choices, so this is a path search over positions."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from prehistoric_escape.engine.board import BOARDS_KEPT, Board, Space
from prehistoric_escape.engine.escape import Escape, Outcome, Refused, flames_after, stride
from prehistoric_escape.engine.pursuit import Flames
from skillkit import Direction

Route = tuple[Direction, ...]
Position = tuple[Space, Flames]  # The dinosaur and the flames: all that the future depends on.


def best_route(escape: Escape) -> Route | None:
    """The rest of an escape in the fewest moves: empty once escaped, None if there is none."""
    if escape.outcome is Outcome.CAUGHT:
        return None
    return _search(escape.board, escape.goal, (escape.dinosaur, escape.flames))


def can_escape(escape: Escape) -> bool:
    return best_route(escape) is not None


class Slip(NamedTuple):
    """The last position that had an escape, and the one after it."""

    before: Escape
    after: Escape


def slip_in(positions: Sequence[Escape]) -> Slip | None:
    """The last position has no escape. None if the first had none either."""
    # An escape once lost never comes back, so the positions are in order.
    lost = bisect_left(positions, True, hi=len(positions) - 1, key=lambda at: not can_escape(at))
    return Slip(*positions[lost - 1 : lost + 1]) if lost else None


# A turn asks about the same few positions more than once.
@lru_cache(maxsize=16)
def _search(board: Board, goal: Space, origin: Position) -> Route | None:
    """A* search. Ties go to the position found first, so the answer is always the same."""
    strides, least = strides_on(board), moves_to_go(board, goal)
    if origin[0] not in least:
        return None
    fewest = {origin: 0}
    found = 0
    queue: list[tuple[int, int, int, Position, Route]] = [(0, 0, found, origin, ())]
    while queue:
        _, _, _, position, route = heappop(queue)
        dinosaur, flames = position
        if dinosaur == goal:
            return route
        moves = fewest[position]
        for direction, space, cost in strides[dinosaur]:
            hunters = flames_after(board, goal, space, cost, flames)
            after = space, hunters
            if space in hunters or (after in fewest and fewest[after] <= moves + cost):
                continue
            fewest[after] = moves + cost
            found += 1
            to_go = least[space]
            heappush(queue, (moves + cost + to_go, to_go, found, after, (*route, direction)))
    return None


@lru_cache(maxsize=BOARDS_KEPT)
def strides_on(board: Board) -> dict[Space, list[tuple[Direction, Space, int]]]:
    """Each step that the engine allows from each space, with where it leads and its cost."""
    strides: dict[Space, list[tuple[Direction, Space, int]]] = {}
    for space in board.spaces:
        strides[space] = []
        for direction in Direction:
            try:
                strides[space].append((direction, *stride(board, space, direction)))
            except Refused:
                continue
    return strides


@lru_cache(maxsize=BOARDS_KEPT)
def moves_to_go(board: Board, goal: Space) -> dict[Space, int]:
    """The least that is left to do from each space that is not walled off from the goal."""
    strides = strides_on(board)
    least = {goal: 0}
    queue = [goal]
    for space in queue:
        for direction, neighbour, _ in strides[space]:
            _, cost = stride(board, neighbour, direction.opposite)
            if neighbour not in least or least[space] + cost < least[neighbour]:
                least[neighbour] = least[space] + cost
                queue.append(neighbour)
    return least
