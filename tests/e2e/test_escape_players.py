"""A small run of the simulated players, held to the figures in docs/prehistoric-escape.md."""

from itertools import pairwise
from random import Random
from statistics import median

import pytest

from prehistoric_escape.courses import EXPEDITION_LENGTH
from prehistoric_escape.engine.board import Space, Start
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import best_route
from tools.players.escape import plays_daily, settled_puzzles, wins_level
from tools.players.escape_mind import PLANNERS, PLAYERS, board_of, escapes
from tools.players.figures import share
from tools.players.room import Room

pytestmark = pytest.mark.wording
SEEDS = range(1000, 1004)
LEVELS = range(1, EXPEDITION_LENGTH + 1)


class Faultless:
    """Solves the position that it has heard, so it loses only if her words are wrong."""

    def __init__(self, rows, goal, _random):
        self.board, self.goal = board_of(rows), Space(*goal)

    def step(self, here, red, blue):
        # The solver does not look at the start or the route.
        start, flames = Start.parse("top 1"), (Space(*red), Space(*blue))
        heard = Escape(self.board, start, self.goal, (), Space(*here), flames, 0, False)
        return best_route(heard)[0].value


def test_her_words_are_enough_to_win_every_level_at_par():
    room = Room("prehistoric-escape", "faultless")
    for level in LEVELS:
        assert f"level {level}." in room.ask_for("the next level")
        assert escapes(room, Faultless, Random(0)), level
    assert f"{3 * EXPEDITION_LENGTH} stars" in room.say("how far have I got")


def test_the_expedition_starts_easy_and_gets_harder():
    """So few games cannot tell one level from the next, so they are taken nine at a time."""
    won = [
        share(
            wins_level(name, level, seed)
            for name in PLANNERS
            for level in LEVELS[first : first + 9]
            for seed in SEEDS
        )
        for first in range(0, len(LEVELS), 9)
    ]
    assert won[0] >= 0.75
    assert all(0 < easier - harder <= 0.35 for easier, harder in pairwise(won)), won


def test_beginners_finish_most_dailies_from_monday_to_thursday():
    tries = [plays_daily("Beginner", day, seed) for day in range(4) for seed in range(1000, 1015)]
    assert share(each.is_won for each in tries) >= 0.7


def test_each_player_wins_most_puzzles_and_looking_further_earns_harder_ones():
    """So few games give a share only to about five points, so the target has that leeway."""
    grades = {}
    for name in PLAYERS:
        puzzles = [puzzle for seed in SEEDS[:3] for puzzle in settled_puzzles(name, seed)]
        assert 0.55 <= share(puzzle.is_won for puzzle in puzzles) <= 0.85, name
        grades[name] = median(puzzle.grade for puzzle in puzzles)
    assert all(grades[less] < grades[more] for less, more in pairwise(PLANNERS)), grades
