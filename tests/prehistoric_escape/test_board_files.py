"""The board files, as people and their editors save them."""

import re

import pytest

from prehistoric_escape import courses
from prehistoric_escape.board_files import read_lines, split_levels
from prehistoric_escape.courses import Course, classic_board, classic_pars

FILES = {path.name: path.read_text("utf-8") for path in courses.BOARDS.glob("*.txt")}
HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed": lambda text: text.replace("\n", "\r", 5).replace("\n", "\r\n", 5),
    "bom": lambda text: "\ufeff" + text,
    "no last line end": str.rstrip,
    "padded": lambda text: text.replace("\n", " \t\n "),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "capitals": str.upper,
    "title case": str.title,
    "loose headings": lambda text: text.replace("level ", "level 0").replace(": ", " : "),
    "no colons": lambda text: text.replace(":", ""),
}


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setattr(courses, "BOARDS", tmp_path)
    monkeypatch.setattr(courses, "lines_of", courses.lines_of.__wrapped__)
    return lambda name, text, encoding="utf-8": (tmp_path / name).write_bytes(text.encode(encoding))


def everything():
    levels = split_levels(courses.EXPEDITION, courses.lines_of(courses.EXPEDITION))
    return (
        [(idea, Course.parse(course)) for idea, course in levels],
        (classic_board(), classic_pars()),
        (courses.numbered(9), courses.puzzle(16, 47)),
    )


CLEAN = everything()


@pytest.mark.parametrize("habit", HABITS)
def test_each_file_reads_as_the_clean_one_does(habit, save):
    for name, text in FILES.items():
        save(name, HABITS[habit](text))
    assert everything() == CLEAN


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_that_is_not_utf_8_is_named(encoding, save):
    save("classic.txt", FILES["classic.txt"].replace(" ", "\N{NO-BREAK SPACE}"), encoding)
    with pytest.raises(ValueError, match=r"classic\.txt is not UTF-8"):
        read_lines(courses.BOARDS / "classic.txt")


@pytest.mark.parametrize(
    ("name", "right", "wrong", "message"),
    [
        ("expedition.txt", "level 9:", "level 8:", "should be the heading 'level 9:'"),
        ("expedition.txt", "level 9:", "levle 9:", "should be the heading 'level 9:'"),
        ("classic.txt", "~", "w", "row 5, column 2"),
        ("classic_pars.txt", "par 22", "22", "'left 1 22' is not a start and its par"),
    ],
)
def test_a_slip_is_named_with_its_file(name, right, wrong, message, save):
    for each, text in FILES.items():
        save(each, text.replace(right, wrong) if each == name else text)
    with pytest.raises(ValueError, match=f"^{re.escape(name)}: .*{message}"):
        everything()
