from fractions import Fraction
from functools import cache
from itertools import product

from hypothesis import given, settings

from prehistoric_escape.courses import classic_board
from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.sight import seen_from, sees
from tests.support.escape_boards import board_with, boards

HALF = Fraction(1, 2)


@cache
def contact(end, square):
    """How the segment from the origin to `end` meets a square: "inside", at a point, or not."""
    enters, leaves = Fraction(0), Fraction(1)
    for length, centre in zip(end, square, strict=True):
        if length == 0:
            if centre != 0:
                return None
            continue
        near, far = sorted([(centre - HALF) / length, (centre + HALF) / length])
        enters, leaves = max(enters, near), min(leaves, far)
    if enters == leaves:
        return enters
    return "inside" if enters < leaves else None


def exactly_sees(stones, a, b):
    """Clips the segment against each stone, where the engine walks from space to space."""
    end = b.row - a.row, b.column - a.column
    contacts = [contact(end, (stone.row - a.row, stone.column - a.column)) for stone in stones]
    contacts = [place for place in contacts if place is not None]
    return "inside" not in contacts and len(set(contacts)) == len(contacts)


def check_every_pair(board):
    stones = [space for space in board.spaces if board[space] is Terrain.STONE]
    for a, b in product(board.spaces, repeat=2):
        assert sees(board, a, b) == exactly_sees(stones, a, b), (a, b)
        assert sees(board, a, b) == sees(board, b, a), (a, b)


def test_every_pair_on_the_classic_board_agrees_with_exact_geometry_both_ways():
    check_every_pair(classic_board())


@settings(max_examples=10)
@given(boards())
def test_every_pair_on_random_boards_agrees_with_exact_geometry_both_ways(board):
    check_every_pair(board)


def test_touching_one_stone_at_a_corner_does_not_block():
    assert sees(board_with({(2, 3): "#"}), Space(2, 2), Space(3, 3))


def test_passing_between_two_stones_that_meet_at_a_corner_blocks():
    assert not sees(board_with({(2, 3): "#", (3, 2): "#"}), Space(2, 2), Space(3, 3))


def test_water_and_pits_do_not_block():
    assert sees(board_with({(2, 3): "~", (2, 4): "O"}), Space(2, 1), Space(2, 10))


def test_a_space_sees_itself_and_all_that_stone_does_not_hide():
    board = board_with({(3, 6): "#", (4, 7): "#"})
    assert seen_from(board, Space(4, 6)) == {(4, 6)}
    seen = seen_from(board, Space(4, 1))
    assert {(4, 4), (1, 10), (8, 1)} <= seen
    assert not {(4, 5), (4, 6), (4, 10)} & seen
