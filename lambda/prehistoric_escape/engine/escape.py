"""The rules of an escape. A step returns a new game and leaves the old one as it was."""

from collections.abc import Iterable
from enum import StrEnum
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from prehistoric_escape.engine.board import Board, Space, Start, Terrain
from prehistoric_escape.engine.pursuit import Flames, pursuit_of
from skillkit import Direction


class Flame(StrEnum):
    RED = "red"
    BLUE = "blue"


class Outcome(StrEnum):
    PLAYING = "playing"
    ESCAPED = "escaped"
    CAUGHT = "caught"


class Refusal(StrEnum):
    EDGE = "edge"
    STONE = "stone"
    PIT = "pit"
    GAME_OVER = "game over"


class Refused(Exception):
    """The rules do not allow this. No move is counted and the flames do not act."""

    def __init__(self, why: Refusal) -> None:
        self.why = why


class Escape(NamedTuple):
    """A game. The board, start and route decide the rest, so they are all that needs saving."""

    board: Board
    start: Start
    goal: Space
    route: tuple[Direction, ...]
    dinosaur: Space
    flames: Flames
    moves: int
    ran_into_flame: bool

    @classmethod
    def begin(cls, board: Board, start: Start) -> "Escape":
        """Stepping onto the start space is move 1, and the flames act after it."""
        space = start.space
        if space not in board:
            raise Refused(Refusal.EDGE)
        if board[space] is Terrain.STONE:
            raise Refused(Refusal.STONE)
        flames = flames_after(board, start.goal, space, 1, board.flames)
        return cls(board, start, start.goal, (), space, flames, moves=1, ran_into_flame=False)

    @classmethod
    def replay(cls, board: Board, start: Start, route: Iterable[Direction]) -> "Escape":
        return reduce(cls.step, route, cls.begin(board, start))

    def step(self, direction: Direction) -> "Escape":
        board, start, goal, route, dinosaur, flames, moves, _ = self
        if dinosaur in flames or dinosaur == goal:
            raise Refused(Refusal.GAME_OVER)
        space, cost = stride(board, dinosaur, direction)
        hunters = flames_after(board, goal, space, cost, flames)
        route = (*route, direction)
        return Escape(board, start, goal, route, space, hunters, moves + cost, space in flames)

    @property
    def outcome(self) -> Outcome:
        if self.dinosaur in self.flames:
            return Outcome.CAUGHT
        return Outcome.ESCAPED if self.dinosaur == self.goal else Outcome.PLAYING

    @property
    def is_in_water(self) -> bool:
        return self.board[self.dinosaur] is Terrain.WATER

    @property
    def caught_by(self) -> Flame | None:
        red, blue = self.flames
        return {red: Flame.RED, blue: Flame.BLUE}.get(self.dinosaur)

    @property
    def path(self) -> tuple[Space, ...]:
        """The spaces stood on along the route, ending with the dinosaur's."""
        back = (direction.opposite for direction in reversed(self.route))
        return tuple(accumulate(back, Space.step, initial=self.dinosaur))[::-1]


def stride(board: Board, dinosaur: Space, direction: Direction) -> tuple[Space, int]:
    """Where a step leads, and how many moves it counts."""
    space = dinosaur.step(direction)
    if space not in board:
        raise Refused(Refusal.EDGE)
    terrain = board[space]
    if terrain is Terrain.GROUND:
        return space, 1
    if terrain is Terrain.WATER:
        return space, 2
    raise Refused(Refusal.STONE if terrain is Terrain.STONE else Refusal.PIT)


def flames_after(board: Board, goal: Space, dinosaur: Space, moves: int, flames: Flames) -> Flames:
    """The flames act once for each move that the dinosaur took to arrive."""
    if dinosaur in flames or dinosaur == goal:
        return flames  # The game has ended at once.
    pursuit = pursuit_of(board, dinosaur)
    for _ in range(moves):
        flames = pursuit.act(flames)
    return flames


def steps_between(board: Board, flame_space: Space, dinosaur_space: Space) -> int | None:
    """How far a flame has to go, around stone and water. None if it has no path."""
    return pursuit_of(board, dinosaur_space).distances.get(flame_space)
