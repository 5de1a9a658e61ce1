"""Boards and games of Prehistoric Escape, for the tests of its rules."""

from contextlib import suppress

from hypothesis import strategies as st

from prehistoric_escape.engine.board import Board
from prehistoric_escape.engine.escape import Escape, Outcome, Refused
from skillkit.model.direction import Direction

MIDDLE = {(4, 5): "#", (4, 6): "F", (5, 5): "F", (5, 6): "#"}
INLAND = [(r, c) for r in range(2, 8) for c in range(2, 10) if (r, c) not in MIDDLE]
FACING = [((r, 1), (r, 10)) for r in range(2, 8)] + [((1, c), (8, c)) for c in range(2, 10)]


def board_with(marks):
    """A board that is bare but for the middle and these marks, keyed by row and column."""
    marks = MIDDLE | marks
    rows = ("".join(marks.get((r, c), ".") for c in range(1, 11)) for r in range(1, 9))
    return Board.parse("/".join(rows))


def next_games(escape):
    """The game after each step that is not refused."""
    for direction in Direction:
        with suppress(Refused):
            yield escape.step(direction)


def turns(escape):
    """The game as it stood after each step, from the start."""
    route = escape.route
    return [Escape.replay(escape.board, escape.start, route[:n]) for n in range(len(route) + 1)]


@st.composite
def boards(draw):
    marks = draw(st.dictionaries(st.sampled_from(INLAND), st.sampled_from("##~O"), min_size=4))
    for pair in draw(st.lists(st.sampled_from(FACING), max_size=3)):
        marks |= dict.fromkeys(pair, "#")
    return board_with(marks | dict(zip(MIDDLE, draw(st.permutations("F##F")), strict=True)))


@st.composite
def games(draw):
    """A game after a random walk, which may have ended it."""
    board = draw(boards())
    escape = Escape.begin(board, draw(st.sampled_from(board.starts)))
    for choice in draw(st.lists(st.integers(0, 11), min_size=5, max_size=30)):
        if escape.outcome is Outcome.PLAYING and (options := list(next_games(escape))):
            escape = options[choice % len(options)]
    return escape
