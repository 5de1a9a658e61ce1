"""Finds a course to order, by changing a layout a little at a time and keeping what is nearer."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from prehistoric_escape.courses import Course
from prehistoric_escape.engine.board import Board, Crossing, Start, Terrain
from prehistoric_escape.engine.escape import steps_between
from prehistoric_escape.engine.solver import Route
from tools.boards.fast import Trial, Without
from tools.boards.shapes import Kind, Layout, pick

# The steps that the solver may try for one hint or trapped check, among the positions sampled.
MOST_WORK, WORK_SAMPLES = 1500, 200
LEGS = 3
_TRIES_A_CLIMB, _CLIMBS = 400, 3000
# Games for each model player: a few to steer by, and more to be sure.
_GLANCE, _GAMES = 6, 80


class NotFound(Exception): ...


class Order(NamedTuple):
    # The shapes to draw: any one of these lists.
    kits: tuple[tuple[Kind, ...], ...]
    # The share of games that the model players win, give or take the leeway.
    ease: float
    leeway: float
    longest_par: int
    # No escape has this many straight legs, or fewer.
    legs: int = LEGS
    crossing: Crossing | None = None
    # Without any one of these there is no escape.
    needs: Without = Without.NOTHING
    # Par can be made without all of these.
    spares: Without = Without.NOTHING
    # It begins on none of these, and none of these routes escapes.
    stale_starts: frozenset[Start] = frozenset()
    stale_routes: frozenset[Route] = frozenset()


def find(order: Order, seed: str, is_fresh: Callable[[Course], bool]) -> Course:
    """One seed always finds the same course, unless that one is not fresh."""
    random = Random(seed)
    for _ in range(_CLIMBS):
        layout = Layout.scattered(random, pick(random, order.kits), order.crossing)
        least = float("inf")
        for _ in range(_TRIES_A_CLIMB):
            varied = layout.varied(random, order.crossing)
            trial = Trial(varied.picture, varied.start)
            if (miss := _miss(order, trial, least)) == 0:
                course = Course(Board.parse(varied.picture), varied.start, trial.par())
                if _flames_roam(course.board) and is_fresh(course):
                    return course
                break
            # Now and then a step back is taken, to get off a low hill.
            if miss <= least or (miss < least + 1 and random.random() < 0.1):
                layout, least = varied, miss
    raise NotFound(f"no course fits the order for {seed}")


def _miss(order: Order, trial: Trial, to_beat: float) -> float:
    """How far a course is from the order. The cheap questions come first."""
    if trial.start in order.stale_starts or trial.falls_to(order.legs) or (par := trial.par()) <= 0:
        return 100
    miss = max(0, par - order.longest_par) / 8 + (par == trial.moves_without_flames)
    miss += sum(map(trial.escapes_by, order.stale_routes)) / 2
    for need in order.needs:
        if moves := trial.par(need):
            miss += 1 + 1 / (1 + max(0, moves - par) / 4)
    if order.spares and trial.par(order.spares) != par:
        miss += 0.5
    if miss > to_beat + 1:
        return miss
    off = abs(trial.ease(_GLANCE) - order.ease)
    if not miss and off < order.leeway + 0.1:
        off = abs(trial.ease(_GAMES) - order.ease)
    if miss or off > order.leeway:
        return miss + off
    return 0 if trial.most_work(WORK_SAMPLES, MOST_WORK) <= MOST_WORK else 2


def _flames_roam(board: Board) -> bool:
    """No flame is penned in, and no ground is walled off from them."""
    red, _ = board.flames
    ground = (space for space in board.spaces if board[space] is Terrain.GROUND)
    return all(steps_between(board, space, red) is not None for space in ground)
