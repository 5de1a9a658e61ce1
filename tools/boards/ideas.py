"""Proves that a course needs an idea, by trying every route that does without it."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from prehistoric_escape.courses import Course, Idea
from prehistoric_escape.engine.board import Board, Space, Terrain
from prehistoric_escape.engine.escape import Escape, Outcome, Refused, flames_after, steps_between
from prehistoric_escape.engine.picture import FLAME, GROUND, MIDDLE, STONE
from prehistoric_escape.engine.pursuit import Flames, Pursuit
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import strides_on
from skillkit.model.direction import Direction

# A lured flame is this many spaces from its start, and blind for this many steps before the last.
LED_AWAY, LEFT_BEHIND = 2, 3


class Moment(NamedTuple):
    """A position, and as much of its past as the ideas depend on."""

    dinosaur: Space
    flames: Flames
    # The space just left, and the idea that stepping back to it would be.
    back: tuple[Space, Idea] | None = None
    # For each flame, how many steps it has stood blind.
    blind: tuple[int, ...] = (0, 0)


def step(course: Course, was: Moment, space: Space, cost: int) -> tuple[Moment, set[Idea]]:
    """Where a step leads, and the ideas that it completes."""
    board, goal = course.board, course.start.goal
    flames = flames_after(board, goal, space, cost, was.flames)
    ideas = {was.back[1]} if was.back and was.back[0] == space else set()
    if space == goal:
        lured = map(_is_lured, (course, course), board.flames, flames, was.blind)
        return Moment(space, flames), ideas | ({Idea.LURE} if any(lured) else set())
    blind = []
    for before, after, steps in zip(was.flames, flames, was.blind, strict=True):
        is_blind = not sees(board, before, space)
        blind.append(min(steps + 1, LEFT_BEHIND) if is_blind and before == after else 0)
        if is_blind and sees(board, before, was.dinosaur):
            ideas.add(Idea.HIDE)
    if space not in flames and _holds_a_flame(board, space, cost, was.flames):
        ideas.add(Idea.BLOCK)
    back = None
    if board[space] is Terrain.WATER:
        back = was.dinosaur, Idea.WAIT
    elif board[was.dinosaur] is Terrain.GROUND and flames != was.flames:
        back = was.dinosaur, Idea.FEINT
    return Moment(space, flames, back, tuple(blind)), ideas


def ideas_on(course: Course, escape: Escape) -> set[Idea]:
    """Every idea that this game of the course has used."""
    game = Escape.begin(course.board, course.start)
    moment, used = Moment(game.dinosaur, game.flames), set()
    for way in escape.route:
        moves, game = game.moves, game.step(way)
        moment, ideas = step(course, moment, game.dinosaur, game.moves - moves)
        used |= ideas
    return used


def par_without(course: Course, ideas: Collection[Idea]) -> int | None:
    """The fewest moves of any escape that uses none of the ideas. None if there is none."""
    first = Escape.begin(course.board, course.start)
    fewest = {Moment(first.dinosaur, first.flames): first.moves}
    queue = [(moves, 0, moment) for moment, moves in fewest.items()]
    while queue:
        moves, _, moment = heappop(queue)
        if moment.dinosaur == first.goal:
            return moves
        for _, space, cost in strides_on(course.board)[moment.dinosaur]:
            after, used = step(course, moment, space, cost)
            # Forgetting a past that cannot matter keeps the search small.
            if after.back and after.back[1] not in ideas:
                after = after._replace(back=None)
            if Idea.LURE not in ideas:
                after = after._replace(blind=(0, 0))
            # A step's cost depends only on where it ends, so the first arrival is the quickest.
            if space not in after.flames and used.isdisjoint(ideas) and after not in fewest:
                fewest[after] = moves + cost
                heappush(queue, (moves + cost, len(fewest), after))
    return None


def can_escape_in_plain_sight(course: Course) -> bool:
    """With a rule taken away: stone still stops a flame, but no longer blocks its view."""
    board, start = course.board, course.start
    glass = _Glass(board.picture)
    pursuits = {space: Pursuit(glass, space) for space in board.spaces}
    queue = [(start.space, pursuits[start.space].act(board.flames))]
    seen = set(queue)
    for dinosaur, flames in queue:
        for _, space, cost in strides_on(board)[dinosaur]:
            if space in flames:
                continue
            if space == start.goal:
                return True
            after = flames
            for _ in range(cost):
                after = pursuits[space].act(after)
            if space not in after and (space, after) not in seen:
                seen.add((space, after))
                queue.append((space, after))
    return False


def needs(course: Course, idea: Idea) -> bool:
    # Passing a shadow on the way is not enough: the shadows must be what saves the dinosaur.
    if idea is Idea.HIDE and can_escape_in_plain_sight(course):
        return False
    return par_without(course, {idea}) is None


def falls_to(course: Course, legs: int) -> bool:
    """Whether any escape, however slow, is made of this many straight legs or fewer."""
    ends = [Escape.begin(course.board, course.start)]
    for _ in range(legs):
        ends = [after for end in ends for way in Direction for after in _leg(end, way)]
        if any(end.outcome is Outcome.ESCAPED for end in ends):
            return True
    return False


def _leg(escape: Escape, way: Direction) -> Iterator[Escape]:
    if escape.route[-1:] == (way,):
        return
    try:
        while True:
            yield (escape := escape.step(way))
    except Refused:
        return


class _Glass(Board, frozen=True):
    """Sight reads the rows, and walking reads the terrain, so this stone is seen through."""

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(row.replace(STONE, GROUND) for row in super().rows)


def _holds_a_flame(board: Board, dinosaur: Space, cost: int, flames: Flames) -> bool:
    """A flame that sees the dinosaur and has a step to take stays put only for the other flame."""
    is_wet = board[dinosaur] is Terrain.WATER
    for _ in range(cost):
        acted = flames_after(board, Space(0, 0), dinosaur, 1, flames)
        for before, after in zip(flames, acted, strict=True):
            is_drawn = before == after and sees(board, before, dinosaur)
            if is_drawn and (steps_between(board, before, dinosaur) or 0) > is_wet:
                return True
        flames = acted
    return False


def _is_lured(course: Course, home: Space, flame: Space, blind: int) -> bool:
    led = abs(flame.row - home.row) + abs(flame.column - home.column)
    is_left = led >= LED_AWAY and blind == LEFT_BEHIND
    return is_left and not sees(_walls_of(course.board), flame, course.start.goal)


@lru_cache(maxsize=1)
def _walls_of(board: Board) -> Board:
    """The two stones in the middle are no wall."""
    rows = [list(row) for row in board.picture.split("/")]
    for row, column in MIDDLE:
        rows[row - 1][column - 1] = GROUND if rows[row - 1][column - 1] == STONE else FLAME
    return Board("/".join(map("".join, rows)))
