"""The dailies and the puzzles, by sample. tests/e2e/test_boards.py proves them all."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from prehistoric_escape import courses
from prehistoric_escape.courses import (
    FIRST_MONDAY,
    Course,
    classic_board,
    classic_pars,
    daily,
    equally_hard,
    puzzle,
)
from skillkit.model.skill_level import GRADES
from tools.boards import orders
from tools.boards.levels import best_escape
from tools.boards.proof import escapes_by, faults, in_gentle_days

DAILIES, PUZZLES = courses.lines_of(courses.DAILIES), courses.lines_of(courses.PUZZLES)
# The dates that have been promised a board. After adding weeks, add a line; never change one.
PROMISED = {date(2032, 1, 4): "86f9bb0a06aaa612"}


def checksum(last_day):
    lines = courses.lines_of(courses.DAILIES)[: (last_day - FIRST_MONDAY).days + 1]
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


@pytest.fixture
def dailies(tmp_path, monkeypatch):
    """A copy of the file, which the game then reads."""
    path = tmp_path / "daily.txt"
    path.write_bytes((courses.BOARDS / courses.DAILIES).read_bytes())
    monkeypatch.setattr(courses, "BOARDS", tmp_path)
    monkeypatch.setattr(courses, "lines_of", courses.lines_of.__wrapped__)
    return path


def test_no_date_has_lost_the_board_that_it_was_promised():
    assert {day: checksum(day) for day in PROMISED} == PROMISED
    assert max(PROMISED) == FIRST_MONDAY + timedelta(len(DAILIES) - 1)
    assert daily(date(2026, 12, 25)) == Course.parse(DAILIES[354])


def test_adding_a_week_changes_no_other_date(dailies):
    added = [max(PROMISED) + timedelta(days) for days in range(1, 8)]
    others = [date(2020, 1, 1) + timedelta(days) for days in range(0, 9000, 53)]
    before = {day: daily(day) for day in others if day not in added}
    with dailies.open("a", newline="\n") as file:
        file.writelines(f"{PUZZLES[line]}\n" for line in range(7))
    assert [str(daily(day)) for day in added] == [PUZZLES[line] for line in range(7)]
    assert {day: daily(day) for day in before} == before
    assert {day: checksum(day) for day in PROMISED} == PROMISED


def test_no_daily_or_puzzle_has_the_board_of_another():
    lines = DAILIES + courses.lines_of(courses.GENTLE) + PUZZLES
    assert len({line.split()[-1] for line in lines}) == len(lines)


@pytest.mark.parametrize("day", [date.min, date(1969, 12, 31), date(2040, 2, 29), date.max])
def test_any_date_has_a_board_for_its_weekday(day):
    assert DAILIES.index(str(daily(day))) % 7 == day.weekday()


def test_a_sample_is_proved():
    for day in range(0, len(DAILIES), 155):
        assert not faults(courses.numbered(day), orders.for_day(day).legs), day
    for line in range(0, len(PUZZLES), 47):
        assert not faults(Course.parse(PUZZLES[line]), orders.for_puzzle(line).legs), line


def test_no_route_of_the_four_weeks_before_escapes_on_a_gentle_daily():
    first = (date(2027, 3, 1) - FIRST_MONDAY).days
    assert [*in_gentle_days(range(first, first + 14))] == []
    assert len(courses.lines_of(courses.GENTLE)) == len(DAILIES)


def test_a_route_is_replayed_as_in_play_where_a_refused_step_costs_nothing():
    course = daily(FIRST_MONDAY, is_gentle=True)
    route, off_the_board = best_escape(course).route, course.start.side.inward.opposite
    assert escapes_by(course, (off_the_board, *route)) and not escapes_by(course, route[:-1])


def test_each_grade_has_forty_puzzles_of_its_own_which_then_come_round_again():
    rounds = len(PUZZLES) // len(GRADES)
    assert rounds >= 40
    for grade in GRADES[0], GRADES[-1]:
        own = PUZZLES[grade - 1 :: len(GRADES)]
        assert [str(puzzle(grade, number)) for number in range(rounds + 1)] == [*own, own[0]]


@pytest.mark.parametrize("grade", [0, 17])
def test_there_are_no_other_grades(grade):
    with pytest.raises(ValueError, match=f"grades 1 to 16, not {grade}"):
        puzzle(grade, 0)


@pytest.mark.parametrize("seed", range(5))
def test_a_match_has_different_courses_with_one_par(seed):
    dealt = [courses.numbered(number) for number in equally_hard(4, seed, date(2027, 3, 1))]
    assert len(set(dealt)) == 4
    assert len({(course.par, course.start.side.crossing) for course in dealt}) == 1


@pytest.mark.parametrize("heading", ["", "left 3", "left 3 par", "left 3 par many"])
def test_a_course_needs_its_start_and_par(heading):
    with pytest.raises(ValueError, match="left 3 par 12"):
        Course.parse(f"{heading}\n{classic_board().picture}")


def test_a_caller_cannot_change_the_stored_pars():
    classic_pars().clear()
    assert len(classic_pars()) == 32


def test_an_empty_file_is_named(tmp_path, monkeypatch):
    (tmp_path / "empty.txt").touch()
    monkeypatch.setattr(courses, "BOARDS", tmp_path)
    with pytest.raises(ValueError, match=r"empty\.txt is empty"):
        courses.lines_of("empty.txt")
