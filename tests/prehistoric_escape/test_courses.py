from datetime import date, timedelta

import pytest

from prehistoric_escape.board import Start
from prehistoric_escape.courses import BOARDS, Course, classic_board, classic_pars, daily
from prehistoric_escape.solver import moves_without_flames, par
from tools.daily_boards import SEED, WEEK, WEEKS, detour, main, make_course, won_by_walking_straight

LINES = (BOARDS / "daily.txt").read_text().splitlines()
DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(len(LINES))]


def test_two_years_of_different_boards_are_reused_in_turn():
    assert len(LINES) == WEEKS * 7 >= 731
    assert len({daily(day).board for day in DAYS}) == len(LINES)
    assert daily(DAYS[0] + timedelta(len(LINES))) == daily(DAYS[0])


def test_every_day_is_proved_and_as_hard_as_its_weekday_should_be():
    for day in DAYS:
        course = board, start, stored = daily(day)
        assert par(board, start) == stored, day
        assert not won_by_walking_straight(board, start), day
        assert moves_without_flames(board, start) < stored, day
        assert detour(course) in WEEK[day.weekday()].detours, day


def test_each_weekday_is_harder_than_the_one_before():
    detours = [moves for recipe in WEEK for moves in recipe.detours]
    assert detours == sorted(set(detours))


@pytest.mark.parametrize("day", [date.min, date(1969, 12, 31), date(2028, 2, 29), date.max])
def test_any_date_has_a_board_for_its_weekday(day):
    assert detour(daily(day)) in WEEK[day.weekday()].detours


@pytest.mark.parametrize(("start", "won"), [("top 2", True), ("left 3", False), ("top 4", False)])
def test_walking_straight_ends_in_an_escape_a_flame_or_a_stone(start, won):
    assert won_by_walking_straight(classic_board(), Start.parse(start)) is won


def test_the_generator_makes_the_shipped_boards_again(tmp_path):
    main(["--weeks", "1", "--output", str(tmp_path / "daily.txt")])
    assert (tmp_path / "daily.txt").read_text().splitlines() == LINES[:7]
    assert str(make_course(SEED, len(LINES) - 1)) == LINES[-1]
    assert str(make_course(SEED + 1, 0)) != LINES[0]


@pytest.mark.parametrize(
    ("weeks", "output", "message"),
    [("0", "daily.txt", "1 or more"), ("1", "missing/daily.txt", "a folder that exists")],
)
def test_the_generator_refuses_bad_options_and_loses_nothing(
    weeks, output, message, tmp_path, capsys
):
    (tmp_path / "daily.txt").write_text("kept")
    with pytest.raises(SystemExit):
        main(["--weeks", weeks, "--output", str(tmp_path / output)])
    assert message in capsys.readouterr().err
    assert (tmp_path / "daily.txt").read_text() == "kept"


@pytest.mark.parametrize("heading", ["", "left 3", "left 3 par", "left 3 par many"])
def test_a_course_needs_its_start_and_par(heading):
    with pytest.raises(ValueError, match="left 3 par 12"):
        Course.parse(f"{heading}\n{classic_board().picture}")


def test_a_caller_cannot_change_the_stored_pars():
    classic_pars().clear()
    assert len(classic_pars()) == 32
