from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillkit.model.direction import Direction, from_letters
from tiletrek.engine import LENGTHS, SIZES, Grid, NoMovesLeft, NoTile, ReversesLastMove, Trek

UP, DOWN, LEFT, RIGHT = Direction
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def walk(size, moves):
    """An independent count on x and y, which fails if a move breaks a rule."""
    x = y = 0
    score, last = 1, None
    for move in moves:
        dx, dy = STEPS[move]
        assert last != (-dx, -dy)
        x, y, last = x + dx, y + dy, (dx, dy)
        assert 0 <= x < size and 0 <= y < size
        score += y * size + x + 1
    return y * size + x + 1, score


def check_a_game(size, length, seed, choices):
    trek = Trek(Grid(size), length, seed)
    for choice in choices:
        if trek.moves_left:
            assert trek.legal_moves
            trek = trek.after_round(trek.legal_moves[choice % len(trek.legal_moves)])
    assert len(trek.moves) == length
    assert (trek.tile, trek.score) == walk(size, trek.moves)
    assert trek.path == Trek(Grid(size), length, seed, trek.moves).path


@pytest.mark.parametrize("size", SIZES)
def test_every_size_with_every_length_agrees_with_an_independent_count(size):
    for length in LENGTHS:
        check_a_game(size, length, seed=length, choices=range(size, size + 25))


@given(
    st.sampled_from(SIZES),
    st.sampled_from(LENGTHS),
    st.integers(0, 2**48),
    st.lists(st.integers(0, 5), min_size=25, max_size=25),
)
def test_any_game_agrees_with_an_independent_count(size, length, seed, choices):
    check_a_game(size, length, seed, choices)


def test_the_worked_example():
    trek = Trek(Grid(3), 5, 0, from_letters("RDLDR"))
    assert (trek.path, trek.tile, trek.score) == ((1, 2, 5, 4, 7, 8), 8, 27)


@pytest.mark.parametrize(
    ("moves", "direction", "error"),
    [
        ("", UP, NoTile),
        ("", LEFT, NoTile),
        ("RR", RIGHT, NoTile),
        ("DD", DOWN, NoTile),
        ("RD", UP, ReversesLastMove),
        ("RDLDR", UP, NoMovesLeft),
    ],
)
def test_each_illegal_move_has_its_own_error(moves, direction, error):
    with pytest.raises(error):
        Trek(Grid(3), 5, 0, from_letters(moves)).move(direction)


def test_alexa_picks_evenly():
    in_the_middle = from_letters("RDR")
    picks = Counter(Trek(Grid(5), 9, seed, in_the_middle).alexas_choice() for seed in range(3000))
    assert picks.keys() == {UP, DOWN, RIGHT}
    assert all(900 < count < 1100 for count in picks.values())


@pytest.mark.parametrize(("size", "length"), [(2, 5), (11, 5), (3, 0), (3, 51)])
def test_settings_out_of_range_are_refused(size, length):
    with pytest.raises(ValueError, match="no trek"):
        Trek(Grid(size), length, 0)
