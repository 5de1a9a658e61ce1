"""Runs of days, at home and on the move."""

import pytest

from skillkit.model.streaks import Streak, streak_on, with_day

LONDON, TOKYO, HONOLULU = "Europe/London", "Asia/Tokyo", "Pacific/Honolulu"


def january(day):
    return f"2027-01-{day:02}"


def run(first, last, zone=LONDON):
    return Streak(january(first), january(last), last - first + 1, zone)


@pytest.mark.parametrize(
    ("home", "here", "first", "last"),
    [
        (LONDON, LONDON, 10, 13),
        # London's twelfth ends on Tokyo's thirteenth.
        (LONDON, TOKYO, 9, 14),
        (TOKYO, HONOLULU, 9, 13),
        (HONOLULU, LONDON, 9, 14),
        (TOKYO, "Asia/Seoul", 9, 13),
    ],
)
def test_a_run_stands_until_a_whole_day_is_missed(home, here, first, last):
    streaks = (run(10, 12, home),)
    found = [streak_on(streaks, january(day), here) for day in range(1, 20)]
    assert found == [streaks[0] if first <= day <= last else None for day in range(1, 20)]


@pytest.mark.parametrize(
    ("before", "day", "after"),
    [
        ([], 10, [run(10, 10)]),
        ([run(10, 12)], 9, [run(10, 12), run(9, 9)]),
        ([run(10, 12)], 11, [run(10, 12)]),
        ([run(10, 12)], 12, [run(10, 12)]),
        ([run(10, 12)], 13, [run(10, 13)]),
        ([run(10, 12, TOKYO)], 13, [run(10, 13)]),
        ([run(10, 12)], 14, [run(10, 12), run(14, 14)]),
        ([run(13, 13), run(10, 12)], 13, [run(13, 13), run(10, 13)]),
        ([run(1, 1), run(3, 3), run(5, 5)], 7, [run(3, 3), run(5, 5), run(7, 7)]),
    ],
)
def test_a_day_carries_on_the_longest_run_that_it_can_or_starts_one(before, day, after):
    assert with_day(tuple(before), january(day), LONDON) == tuple(after)


@pytest.mark.parametrize("days", [(32, 1), (1, 32)])
def test_a_run_is_between_real_days(days):
    with pytest.raises(ValueError, match="day"):
        run(*days)


@pytest.mark.parametrize(
    ("played", "days"),
    [
        ([*range(1, 7), 8], 1),
        ([*range(1, 8), 9], 8),
        ([*range(1, 8), 10], 1),
        ([*range(1, 8), 9, 11], 1),
        ([*range(1, 15), 16, 18], 1),
        ([*range(1, 8), *range(9, 15), 16], 1),
        ([*range(1, 8), *range(9, 16), 17], 15),
    ],
)
def test_seven_days_in_a_row_earn_one_day_of_grace(played, days):
    streaks = ()
    for day in played:
        streaks = with_day(streaks, january(day), LONDON)
    assert streak_on(streaks, january(played[-1]), LONDON).days == days
