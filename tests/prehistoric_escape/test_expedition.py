"""The expedition's boards, and what each teaches."""

import pytest

from prehistoric_escape.courses import EXPEDITION_LENGTH, Course, Idea, expedition
from prehistoric_escape.engine.board import Board, Terrain
from prehistoric_escape.engine.escape import Escape, Outcome
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import best_route
from tests.support.escape_boards import MIDDLE, next_games, turns
from tools.boards import proof
from tools.boards.ideas import falls_to, needs, par_without
from tools.boards.levels import clashes
from tools.boards.proof import par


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


def test_every_level_is_proved_and_has_its_story():
    assert [*proof.in_levels(), *proof.in_stories()] == []


def test_a_feint_on_the_best_route_must_wait_for_the_level_that_teaches_it():
    course = Course.parse(
        "left 6 par 15 "
        "........../........../........../.#..#F.~../.#..F#.~../.......~../.......~../.........."
    )
    untaught = "its best route uses a feint, which is not yet taught"
    assert [*clashes(7, course, Idea.HIDE, [])] == [untaught]
    assert [*clashes(10, course, Idea.HIDE, [])] == []
    assert [*clashes(10, course, Idea.HIDE, [9])] == ["its best route is nearly that of level 9"]


def test_a_level_turned_upside_down_is_the_same_level():
    turned = Course.parse(f"bottom 5 par 16 {expedition(25).board.picture[::-1]}")
    assert [*clashes(30, turned, Idea.WAIT, range(1, 30))] == [
        "its best route is nearly that of level 25",
        "it has the idea and the start of level 25",
    ]


@pytest.mark.parametrize("idea", Idea)
def test_the_proofs_can_fail(idea):
    walled_in = expedition(1)
    assert not needs(walled_in, idea) and par_without(walled_in, Idea) == walled_in.par
    assert falls_to(walled_in, 3) and not falls_to(walled_in, 2)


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
