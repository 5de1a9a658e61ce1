"""Corners of the rules that the reference games do not reach."""

from prehistoric_escape.engine.board import Space, Start
from prehistoric_escape.engine.escape import Escape, steps_between
from prehistoric_escape.engine.sight import seen_by
from tests.support.escape_boards import board_with


def test_each_flame_adds_what_it_sees():
    walled_in = board_with(dict.fromkeys([(3, 6), (4, 7), (6, 5), (5, 4)], "#"))
    assert seen_by(walled_in, walled_in.flames) == {(4, 6), (5, 5)}


def test_a_flames_distance_goes_round_water():
    assert steps_between(board_with({(2, 2): "~"}), Space(2, 3), Space(2, 1)) == 4


def test_a_game_begins_with_one_move_made_and_no_flame_run_into():
    escape = Escape.begin(board_with({}), Start.parse("top 2"))
    assert (escape.moves, escape.route, escape.path) == (1, (), ((1, 2),))
    assert escape.ran_into_flame is False
