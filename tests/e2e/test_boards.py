"""Every shipped board is proved by the engine, and the search in C is held to the engine too."""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from prehistoric_escape import courses
from prehistoric_escape.courses import DAILIES, EXPEDITION_LENGTH, GENTLE, PUZZLES, Course, Idea
from prehistoric_escape.engine.board import Board
from prehistoric_escape.engine.escape import Escape, Outcome
from skillkit.model.skill_level import GRADES
from tools.boards import orders, proof
from tools.boards.__main__ import main
from tools.boards.fast import Trial, Without
from tools.boards.ideas import can_escape_in_plain_sight, falls_to, par_without
from tools.boards.proof import moves_without_flames, par
from tools.boards.shapes import Kind, Layout
from tools.players.escape_plan import MINDS, PATIENCE, choose

LEVELS = [courses.expedition(level + 1) for level in range(EXPEDITION_LENGTH)]


def test_every_classic_start_has_its_par():
    assert [*proof.in_classic()] == []


def test_every_daily_and_puzzle_has_its_par_and_no_easy_way_round():
    assert [*proof.in_lines()] == []
    assert [order.legs for order in orders.WEEK] == [1, 3, 3, 3, 3, 3, 3]


def test_no_gentle_daily_falls_to_a_recent_route():
    assert [*proof.in_gentle_days(range(len(courses.lines_of(GENTLE))))] == []


def test_the_proof_finds_each_kind_of_fault():
    assert proof.faults(LEVELS[0]._replace(par=9), 3, Idea.FEINT) == [
        "par is 10, not 9",
        "it falls to 3 straight legs or fewer",
        "the flames cost no move",
        "it can be won with no feint",
    ]


def scattered(seed):
    layout = Layout.scattered(Random(seed), list(Kind), None)
    return Course(Board.parse(layout.picture), layout.start, 0)


@pytest.mark.parametrize("course", [*LEVELS[4::2], *map(scattered, range(24))], ids=str)
def test_the_search_in_c_agrees_with_the_engine(course):
    board, start, _ = course
    trial = Trial(board.picture, start)
    assert trial.par() == (par(board, start) or 0)
    assert trial.moves_without_flames == moves_without_flames(board, start)
    assert bool(trial.par(Without.SHADOWS)) == can_escape_in_plain_sight(course)
    for legs in range(1, 5):
        assert trial.falls_to(legs) == falls_to(course, legs)
    for idea in Idea:
        assert trial.par(orders.without(idea)) == (par_without(course, {idea}) or 0), idea


def wins(mind, course, random):
    escape, been = Escape.begin(course.board, course.start), Counter()
    while escape.outcome is Outcome.PLAYING and len(escape.route) < PATIENCE:
        been[at := (escape.dinosaur, escape.flames)] += 1
        escape = escape.step(choose(mind, course.board, escape.goal, at, been, random)[0])
    return escape.outcome is Outcome.ESCAPED


@pytest.mark.parametrize("course", LEVELS[5::10], ids=str)
def test_the_model_players_in_c_win_as_often_as_those_in_python(course):
    random = Random(0)
    won = mean(wins(mind, course, random) for mind in MINDS for _ in range(100))
    assert won == pytest.approx(ease(course), abs=0.08)


def ease(course, games=400):
    return Trial(course.board.picture, course.start).ease(games)


def test_the_levels_grow_harder_with_no_cliff():
    eases = [ease(course) for course in LEVELS[3:]]
    assert max(before - after for before, after in pairwise(eases)) < 0.15
    fours = [mean(eases[first : first + 4]) for first in range(1, len(eases), 4)]
    assert fours == sorted(fours, reverse=True)


@pytest.mark.parametrize(("lines", "kinds"), [(DAILIES, 7), (PUZZLES, len(GRADES))])
def test_each_weekday_and_grade_is_harder_than_the_last(lines, kinds):
    eases = [
        mean(ease(courses.on_line(lines, line), 60) for line in range(kind, 20 * kinds, kinds))
        for kind in range(kinds)
    ]
    assert eases == sorted(eases, reverse=True)


def make(folder, weeks, puzzles=0):
    main(["--folder", str(folder), "--weeks", str(weeks), "--puzzles", str(puzzles)])
    return (folder / "daily.txt").read_text().splitlines()


def test_the_generator_makes_the_shipped_boards_again_and_only_ever_adds(tmp_path):
    first_week = make(tmp_path, 1, puzzles=1)
    assert (tmp_path / "puzzles.txt").read_text().splitlines() == courses.lines_of(PUZZLES)[:16]
    (tmp_path / "daily.txt").write_bytes("\r\n".join(first_week).encode())
    assert make(tmp_path, 2) == make(tmp_path, 1) == courses.lines_of(DAILIES)[:14]
    assert (tmp_path / "gentle.txt").read_text().splitlines() == courses.lines_of(GENTLE)[:14]


@pytest.mark.parametrize(("weeks", "message"), [(-1, "0 or more"), (1, "daily.txt, course 1")])
def test_the_generator_refuses_bad_input_and_loses_nothing(weeks, message, tmp_path, capsys):
    (tmp_path / "daily.txt").write_text("kept")
    with pytest.raises(SystemExit):
        make(tmp_path, weeks)
    assert message in capsys.readouterr().err
    assert (tmp_path / "daily.txt").read_text() == "kept"
