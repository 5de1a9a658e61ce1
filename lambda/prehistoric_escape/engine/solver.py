"""Finds escapes. The flames have no choices, so this is a path search over positions."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from heapq import heappop, heappush

from prehistoric_escape.engine.board import BOARDS_KEPT, Board, Space, Start
from prehistoric_escape.engine.escape import Escape, Outcome, Refused, flames_after, stride
from prehistoric_escape.engine.pursuit import Flames
from skillkit import Direction

Route = tuple[Direction, ...]
Position = tuple[Space, Flames]  # The dinosaur and the flames: all that the future depends on.

_VERDICTS_KEPT = 500


def best_route(escape: Escape) -> Route | None:
    """The rest of an escape in the fewest moves: empty once escaped, None if there is none."""
    if escape.outcome is Outcome.CAUGHT:
        return None
    return _solver(escape.board, escape.goal).best_route((escape.dinosaur, escape.flames))


def can_escape(escape: Escape) -> bool:
    if escape.outcome is Outcome.CAUGHT:
        return False
    return _solver(escape.board, escape.goal).can_escape((escape.dinosaur, escape.flames))


def par(board: Board, start: Start) -> int | None:
    route = best_route(Escape.begin(board, start))
    return None if route is None else Escape.replay(board, start, route).moves


def moves_without_flames(board: Board, start: Start) -> int | None:
    """What par would be with only the terrain in the way."""
    to_go = moves_to_go(board, start.goal).get(start.space)
    return None if to_go is None else 1 + to_go


class _Solver:
    """Searches toward one goal, and remembers which positions it found winnable or lost."""

    def __init__(self, board: Board, goal: Space) -> None:
        self._board = board
        self._goal = goal
        self._strides = strides_on(board)
        self._least = moves_to_go(board, goal)
        self._winnable: dict[Position, bool] = {}

    def best_route(self, origin: Position) -> Route | None:
        """A* search. Ties go to the position found first, so the answer is always the same."""
        board, goal, least, winnable = self._board, self._goal, self._least, self._winnable
        if origin[0] not in least or winnable.get(origin) is False:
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
            for direction, space, cost in self._strides[dinosaur]:
                hunters = flames_after(board, goal, space, cost, flames)
                after = space, hunters
                if space in hunters or (after in fewest and fewest[after] <= moves + cost):
                    continue
                fewest[after] = moves + cost
                found += 1
                to_go = least[space]
                heappush(queue, (moves + cost + to_go, to_go, found, after, (*route, direction)))
        self._remember(dict.fromkeys(fewest, False))
        return None

    def can_escape(self, origin: Position) -> bool:
        """Greedy search: any escape will do, so go on from wherever is nearest the goal."""
        board, goal, least, winnable = self._board, self._goal, self._least, self._winnable
        if origin[0] not in least or winnable.get(origin) is False:
            return False
        came_from: dict[Position, Position] = {origin: origin}
        queue = [(0, origin)]
        while queue:
            _, position = heappop(queue)
            dinosaur, flames = position
            if dinosaur == goal or winnable.get(position):
                way = {position: True}
                while position != origin:
                    position = came_from[position]
                    way[position] = True
                self._remember(way)
                return True
            for _, space, cost in self._strides[dinosaur]:
                hunters = flames_after(board, goal, space, cost, flames)
                after = space, hunters
                if space in hunters or after in came_from or winnable.get(after) is False:
                    continue
                came_from[after] = position
                heappush(queue, (0 if after in winnable else least[space], after))
        self._remember(dict.fromkeys(came_from, False))
        return False

    def _remember(self, verdicts: dict[Position, bool]) -> None:
        if len(self._winnable) > _VERDICTS_KEPT:
            self._winnable = {}
        self._winnable.update(verdicts)


def _solver(board: Board, goal: Space) -> _Solver:
    return _solvers_on(board)(goal)


@lru_cache(maxsize=BOARDS_KEPT)
def _solvers_on(board: Board) -> Callable[[Space], _Solver]:
    """Kept by board, so that the classic one's 32 goals do not push each other out."""
    return cache(partial(_Solver, board))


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
