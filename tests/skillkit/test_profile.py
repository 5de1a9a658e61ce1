"""What a result adds to a profile."""

from datetime import date, timedelta
from functools import reduce

import pytest
from msgspec.structs import replace

from skillkit.model.profile import Best, Profile, Result, Try
from skillkit.model.streaks import Streak
from skillkit.model.tables import DAILY_TABLE_LIFE
from tiletrek.progress import Progress

DAY = "2027-03-01"
WIN, LOSS = Result(won=True), Result()


def after(*results, profile=None):
    profile = profile or Profile()
    for result in results:
        profile = profile.after(result)
    return profile


def test_a_win_counts_as_played_and_won():
    assert after(WIN) == Profile(welcomed=True, played=1, won=1)


@pytest.mark.parametrize(
    ("results", "played", "won"),
    [
        ([LOSS], 1, 0),
        ([LOSS, replace(WIN, is_sequel=True)], 1, 1),
        ([replace(WIN, is_sequel=True)], 0, 1),
        ([WIN, WIN], 2, 2),
    ],
)
def test_a_game_that_ends_twice_is_played_once(results, played, won):
    profile = after(*results)
    assert (profile.played, profile.won) == (played, won)


@pytest.mark.parametrize(
    ("best", "changes"),
    [
        (None, {}),
        (Best("3x3", 30), {"3x3": 30}),
        (Best("3x3", 10), {}),
        (Best("long", 30, lower_wins=True), {}),
        (Best("long", 10, lower_wins=True), {"long": 10}),
        (Best("short", 30, lower_wins=True), {"short": 30}),
    ],
)
def test_a_best_only_gets_better(best, changes):
    bests = {"3x3": 20, "long": 20}
    assert Profile(bests=bests).after(replace(WIN, best=best)).bests == bests | changes


@pytest.mark.parametrize(
    ("had", "gain", "levels"),
    [
        (None, None, 0),
        (None, Progress(2), 2),
        (Progress(2), None, 2),
        (Progress(2), Progress(3), 3),
        (Progress(2), Progress(1), 2),
    ],
)
def test_progress_only_gains(had, gain, levels):
    assert Profile(progress=had).after(replace(WIN, gain=gain)).levels_won == levels


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        (Try(DAY), Try(DAY, 9), Try(DAY, 9)),
        (Try(DAY, 9), Try(DAY), Try(DAY, 9)),
    ],
)
def test_the_days_first_try_stands_and_can_only_gain_its_score(first, second, kept):
    assert Profile(tries=(first,)).with_try(second).tries == (kept,)


def test_tries_outlast_a_daily_table_twice_over():
    days = [str(date(2027, 3, 1) + timedelta(n)) for n in range(2 * DAILY_TABLE_LIFE.days + 1)]
    profile = reduce(Profile.with_try, map(Try, days), Profile())
    assert [profile.try_on(day) for day in days] == [None, *map(Try, days[1:])]


@pytest.mark.parametrize(("longest", "expected"), [(0, 1), (5, 5)])
def test_a_day_adds_to_the_streak_and_may_be_the_longest(longest, expected):
    profile = Profile(longest_streak=longest).with_streak_day(DAY, "Asia/Tokyo")
    assert profile.streaks == (Streak(DAY, DAY, 1, "Asia/Tokyo"),)
    assert profile.longest_streak == expected


def test_a_try_is_on_a_real_day():
    with pytest.raises(ValueError, match="day"):
        Try("2027-02-30")
