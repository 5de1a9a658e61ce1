"""How a simulated Prehistoric Escape player chooses a step, on the board as they believe it."""

from collections import Counter
from functools import lru_cache
from random import Random
from typing import NamedTuple

from prehistoric_escape.engine.board import Board, Space
from prehistoric_escape.engine.escape import flames_after
from prehistoric_escape.engine.solver import Position, moves_to_go, strides_on
from skillkit.model.direction import Direction

# After this many steps they give up.
PATIENCE = 50
# On this share of turns they look only half as far.
LAPSES = 0.15
# In moves: the most that a step is misjudged by, and the price of each return to a position.
WHIM, BOREDOM = 2.5, 2.0
_DOOMED = 200


class Mind(NamedTuple):
    name: str
    # In steps.
    look_ahead: int


MINDS = Mind("beginner", 2), Mind("regular", 4), Mind("expert", 7)


def choose(
    mind: Mind, board: Board, goal: Space, at: Position, been: Counter[Position], random: Random
) -> list[Direction]:
    """The steps that seem open, the most promising first."""
    depth = mind.look_ahead // 2 if random.random() < LAPSES else mind.look_ahead
    foresight, moves = _foresight(board, goal), {}
    for direction, cost, after in foresight.steps(at):
        doubt = WHIM * random.random() + BOREDOM * been[after]
        moves[direction] = cost + foresight.outlook(after, depth - 1) + doubt
    return sorted(moves, key=moves.__getitem__)


class _Foresight:
    def __init__(self, board: Board, goal: Space) -> None:
        self._board, self._goal, self._to_go = board, goal, moves_to_go(board, goal)
        self._outlooks: dict[tuple[Position, int], int] = {}

    def steps(self, at: Position) -> list[tuple[Direction, int, Position]]:
        board, (dinosaur, flames) = self._board, at
        return [
            (direction, cost, (space, flames_after(board, self._goal, space, cost, flames)))
            for direction, space, cost in strides_on(board)[dinosaur]
        ]

    def outlook(self, at: Position, depth: int) -> int:
        """The moves left, if the flames are no trouble after `depth` more steps."""
        dinosaur, flames = at
        if dinosaur in flames:
            return _DOOMED + 2 * depth  # Being caught later is less bad.
        if not depth or dinosaur == self._goal:
            return self._to_go.get(dinosaur, _DOOMED)
        if (at, depth) not in self._outlooks:
            ahead = (cost + self.outlook(after, depth - 1) for _, cost, after in self.steps(at))
            self._outlooks[at, depth] = min(ahead, default=_DOOMED)
        return self._outlooks[at, depth]


_foresight = lru_cache(maxsize=8)(_Foresight)
