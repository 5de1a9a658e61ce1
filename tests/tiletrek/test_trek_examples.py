"""The engine's answers that a saved game or a screen depends on, by example."""

import pytest

from skillkit.model.direction import Direction, from_letters
from tiletrek.engine import Grid, ReversesLastMove, Trek


def test_the_tiles_run_from_one_to_the_size_squared():
    assert list(Grid(3).tiles) == [1, 2, 3, 4, 5, 6, 7, 8, 9]


def test_alexas_last_move_is_known_only_until_the_player_moves():
    treks = [Trek(Grid(3), 5, 0, from_letters("RRDLL"[:made])) for made in range(6)]
    right, left = Direction.RIGHT, Direction.LEFT
    assert [trek.alexas_last_move for trek in treks] == [None, None, right, None, left, None]


def test_a_saved_seed_gives_the_same_replies_in_every_release():
    trek = Trek(Grid(10), 20, seed=3)
    while trek.moves_left:
        trek = trek.after_round(trek.legal_moves[-1])
    assert trek.moves == from_letters("RRRDRDRDRDRURDRDLDRU")


def test_saved_moves_that_double_back_have_no_path():
    with pytest.raises(ReversesLastMove):
        _ = Trek(Grid(3), 5, 0, from_letters("RL")).path
