"""The expedition's boards, and what each teaches. tests/e2e/test_boards.py proves them all."""

import pytest

from prehistoric_escape.courses import BOARDS, EXPEDITION_LENGTH, Idea, expedition, idea_of
from prehistoric_escape.engine.board import Board, Terrain
from prehistoric_escape.engine.escape import Escape, Outcome
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import best_route
from tests.support.escape_boards import MIDDLE, next_games, turns
from tools.boards.__main__ import read
from tools.boards.ideas import falls_to, needs, par_without
from tools.boards.proof import par

LEVELS = range(1, EXPEDITION_LENGTH + 1)


def best_games(course):
    """Every way to escape at par."""
    games, won = [Escape.begin(course.board, course.start)], []
    for game in games:
        route = best_route(game)
        if route is None:
            continue
        if Escape.replay(game.board, game.start, game.route + route).moves == course.par:
            games.extend(next_games(game))
            won += [] if route else [game]
    assert won
    return won


def par_if_redrawn(course, old, new):
    """Par with one kind of mark changed everywhere but in the middle."""
    rows = [list(row) for row in course.board.picture.split("/")]
    for row, column in set(course.board.spaces) - set(MIDDLE):
        if rows[row - 1][column - 1] == old:
            rows[row - 1][column - 1] = new
    return par(Board.parse("/".join(map("".join, rows))), course.start)


@pytest.mark.parametrize("level", LEVELS)
def test_each_stored_par_is_the_solvers(level):
    board, start, stored = expedition(level)
    assert par(board, start) == stored


@pytest.mark.parametrize("level", LEVELS[4:])
def test_no_level_after_the_lessons_falls_to_three_straight_legs(level):
    assert not falls_to(expedition(level), 3)


@pytest.mark.parametrize("idea", Idea)
def test_the_level_that_teaches_an_idea_needs_it(idea):
    assert needs(expedition(next(n for n in LEVELS if idea_of(n) is idea)), idea)


@pytest.mark.parametrize("idea", Idea)
def test_the_proofs_can_fail(idea):
    walled_in = expedition(1)
    assert not needs(walled_in, idea) and par_without(walled_in, Idea) == walled_in.par
    assert falls_to(walled_in, 3) and not falls_to(walled_in, 2)


def test_every_level_in_the_file_is_played():
    assert read(BOARDS / "expedition.txt") == [expedition(level) for level in LEVELS]
    assert [bool(idea_of(level)) for level in LEVELS] == [level > 4 for level in LEVELS]


@pytest.mark.parametrize("level", [-1, 0, EXPEDITION_LENGTH + 1])
def test_there_are_no_other_levels(level):
    with pytest.raises(ValueError, match=f"levels 1 to {EXPEDITION_LENGTH}, not {level}"):
        expedition(level)


def test_level_one_teaches_moving_round_a_stone_and_cannot_be_lost():
    course = expedition(1)
    assert all(len(set(game.route)) == 3 for game in best_games(course))
    games = [Escape.begin(course.board, course.start)]
    for game in games:
        assert game.flames == course.board.flames
        assert game.outcome is not Outcome.CAUGHT
        seen = {other.dinosaur for other in games}
        games.extend(after for after in next_games(game) if after.dinosaur not in seen)
    assert len(games) > 60


def test_level_two_teaches_hiding_behind_stone():
    course = expedition(2)
    # A pit is in the dinosaur's way as a stone is, but hides nothing.
    assert par_if_redrawn(course, "#", "O") is None
    assert par_if_redrawn(course, "#", ".") is None
    for game in best_games(course):
        hidden = [not any(sees(t.board, f, t.dinosaur) for f in t.flames) for t in turns(game)]
        assert not hidden[0]
        assert sum(hidden) > len(hidden) / 2


def test_level_three_teaches_that_water_is_safe():
    course = expedition(3)
    assert par_if_redrawn(course, "~", ".") is None
    for game in best_games(course):
        assert any(game.board[space] is Terrain.WATER for space in game.path)


def test_level_four_teaches_that_a_pit_stops_the_dinosaur_but_not_a_flame():
    course = expedition(4)
    assert par_if_redrawn(course, "O", ".") < course.par
    for game in best_games(course):
        assert any(t.board[flame] is Terrain.PIT for t in turns(game) for flame in t.flames)
