"""A small run of the simulated players, held to the figures in docs/tiletrek.md."""

from itertools import pairwise
from statistics import mean, median

import pytest

from tiletrek.modes.ladder import CHAPTERS, LEVELS
from tools.players.figures import share
from tools.players.trek import daily, settled_puzzles, wins_level
from tools.players.trek_mind import MEMORIES

pytestmark = pytest.mark.wording
SEEDS = range(1000, 1012)


def test_her_words_are_enough_to_win_every_level():
    assert all(wins_level(0, level, SEEDS[0]) for level in range(1, len(LEVELS) + 1))


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: str(LEVELS.index(chapter[0]) + 1))
def test_a_chapter_starts_easy_and_gets_harder(chapter):
    """So few games cannot tell one level from the next, so they are taken a third at a time."""
    first, third = LEVELS.index(chapter[0]) + 1, len(chapter) // 3
    won = [
        share(wins_level(slips, level, seed) for slips in MEMORIES.values() for seed in SEEDS)
        for level in range(first, first + len(chapter))
    ]
    thirds = [mean(won[at : at + third]) for at in range(0, len(won), third)]
    assert won[0] >= 0.75
    assert all(0 < easier - harder <= 0.35 for easier, harder in pairwise(thirds)), thirds


def test_her_words_are_enough_for_six_points_in_about_three_minutes():
    for played in (daily(0, day) for day in SEEDS):
        assert played.points == 6 and 2.5 <= played.minutes <= 3.5


def test_the_forgetful_player_wins_most_first_rounds_and_few_last():
    played = [daily(MEMORIES["Forgetful"], day).tiles for day in range(10_000, 10_300)]
    first, second, third = map(share, zip(*played, strict=True))
    assert first >= 0.85 > second > 0.5 > third


def test_each_player_wins_most_puzzles_at_a_difficulty_of_their_own():
    grades = []
    for slips in MEMORIES.values():
        puzzles = [puzzle for seed in SEEDS[:4] for puzzle in settled_puzzles(slips, seed)]
        assert 0.6 <= share(puzzle.is_won for puzzle in puzzles) <= 0.8
        grades.append(median(puzzle.grade for puzzle in puzzles))
    assert grades == sorted(set(grades))
