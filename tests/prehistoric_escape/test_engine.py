import json
from pathlib import Path

import pytest
from hypothesis import given

from prehistoric_escape.courses import classic_board, classic_pars
from prehistoric_escape.engine.board import Space, Start, Terrain
from prehistoric_escape.engine.escape import Escape, Flame, Outcome, Refusal, Refused
from skillkit.model.direction import Direction, from_letters
from tests.support.escape_boards import games
from tools.boards.proof import par

VECTORS = json.loads(Path(__file__).with_name("classic_vectors.json").read_text())


def play(start, letters=""):
    return Escape.replay(classic_board(), Start.parse(start), from_letters(letters))


def test_the_classic_board_has_the_reference_pars():
    board = classic_board()
    assert board.picture.split("/") == VECTORS["board"]
    assert {str(start): par(board, start) for start in board.starts} == VECTORS["par"]
    assert {str(start): moves for start, moves in classic_pars().items()} == VECTORS["par"]


@pytest.mark.parametrize("game", VECTORS["games"], ids=lambda game: game["start"])
def test_the_reference_games_play_out_step_by_step(game):
    escape = play(game["start"])
    for step in game["steps"]:
        try:
            if step["say"] != "start":
                escape = escape.step(Direction(step["say"]))
            outcome = escape.outcome
        except Refused:
            outcome = "refused"
        assert step == {
            "say": step["say"],
            "outcome": outcome,
            "moves": escape.moves,
            "dinosaur": list(escape.dinosaur),
            "flames": [list(flame) for flame in escape.flames],
        }


@pytest.mark.parametrize(
    ("start", "letters", "refusal"),
    [
        ("left 0", "", Refusal.EDGE),
        ("right 9", "", Refusal.EDGE),
        ("top 11", "", Refusal.EDGE),
        ("bottom -1", "", Refusal.EDGE),
        ("left 7", "", Refusal.STONE),
        ("left 5", "L", Refusal.EDGE),
        ("top 4", "D", Refusal.STONE),
        ("right 4", "DLLL", Refusal.PIT),
        ("top 2", "DDDDDDDU", Refusal.GAME_OVER),
        ("bottom 5", "UD", Refusal.GAME_OVER),
    ],
)
def test_each_refusal_has_its_own_name(start, letters, refusal):
    with pytest.raises(Refused, match=refusal):
        play(start, letters)


@pytest.mark.parametrize(
    ("start", "letters", "caught_by", "ran_into_flame"),
    [
        ("left 3", "RRRRR", Flame.RED, True),
        ("left 3", "RRRRL", Flame.BLUE, True),
        ("left 3", "RRRRUD", Flame.RED, True),
        ("bottom 5", "U", Flame.BLUE, False),
        ("top 6", "D", Flame.RED, False),
        ("top 2", "DDDDDDD", None, False),
        ("top 2", "", None, False),
    ],
)
def test_a_game_knows_which_flame_ended_it_and_how(start, letters, caught_by, ran_into_flame):
    escape = play(start, letters)
    assert (escape.caught_by, escape.ran_into_flame) == (caught_by, ran_into_flame)


@pytest.mark.parametrize(
    ("red", "outcome"), [((8, 2), Outcome.CAUGHT), ((8, 3), Outcome.ESCAPED)], ids=["on", "beside"]
)
def test_the_goal_wins_at_once_unless_a_flame_is_on_it(red, outcome):
    flames = Space(*red), Space(5, 1)
    escape = play("top 2", "DDDDDD")._replace(flames=flames).step(Direction.DOWN)
    assert (escape.outcome, escape.flames) == (outcome, flames)


@given(games())
def test_the_path_accounts_for_every_move(escape):
    terrain = [escape.board[space] for space in escape.path]
    assert set(terrain) <= {Terrain.GROUND, Terrain.WATER}
    assert escape.moves == len(terrain) + terrain.count(Terrain.WATER)
    assert (escape.path[0], escape.path[-1]) == (escape.start.space, escape.dinosaur)
    assert escape.flames[0] != escape.flames[1]
    assert Escape.replay(escape.board, escape.start, escape.route) == escape
