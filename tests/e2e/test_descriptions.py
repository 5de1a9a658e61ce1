"""Every shipped board is described whole, nearest first, fifty words at a time."""

from datetime import date, timedelta

import pytest

from prehistoric_escape import courses
from skillkit.model.skill_level import GRADES
from tests.support.escape_ear import check_description

pytestmark = pytest.mark.wording
FIVE_YEARS = range(5 * 366)


def test_every_shipped_board():
    classic = courses.classic_board()
    shipped = {
        *(courses.Course(classic, *each) for each in courses.classic_pars().items()),
        *(courses.expedition(level + 1) for level in range(courses.EXPEDITION_LENGTH)),
        *(courses.daily(date(2027, 1, 1) + timedelta(day)) for day in FIVE_YEARS),
        *(courses.puzzle(grade, number) for grade in GRADES for number in range(400)),
    }
    assert len(shipped) > 700
    for course in shipped:
        check_description(course)
