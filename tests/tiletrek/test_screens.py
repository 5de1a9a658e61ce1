import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillkit.model.commands import Letters
from skillkit.model.direction import Direction
from skillkit.screens import pages, scores
from skillkit.screens.panel import Button, Panel
from tests.support import sample_screens as samples
from tiletrek.engine import Grid
from tiletrek.screens.art import THEME

CROWDED = samples.PANEL._replace(buttons=samples.BUTTONS * 2)


@st.composite
def treks(draw):
    size = draw(st.integers(3, 10))
    spaces = [(0, 0)]
    for choice in draw(st.lists(st.integers(0, 5), min_size=50, max_size=50)):
        row, column = spaces[-1]
        around = [(row + way.offset[0], column + way.offset[1]) for way in Direction]
        legal = [s for s in around if min(s) >= 0 and max(s) < size and s not in spaces[-2:]]
        spaces.append(legal[choice % len(legal)])
    return size, [row * size + column + 1 for row, column in spaces]


@pytest.mark.parametrize("name", samples.SAMPLES)
def test_a_document_has_nothing_hosted_no_scrolling_and_no_words_of_its_own(name):
    source = json.dumps(samples.SAMPLES[name].document)
    assert not re.search(r'"import"|://|"(Sequence|GridSequence|ScrollView|Pager)"', source)
    words = re.findall(r'"(?:text|accessibilityLabel)": "([^"]*)"', source)
    assert words
    assert not any(re.sub(r"\$\{.*?\}", "", each).strip() for each in words)


@given(treks())
def test_any_fifty_moves_have_every_visit_shown(trek):
    size, path = trek
    screen = samples.result(path, Grid(size))
    grid = screen.datasources["d"]["grid"]
    visits = {index + 1: 1 for index, visited in enumerate(grid["numbers"]) if visited}
    visits |= {badge["index"] + 1: badge["visits"] for badge in grid["revisits"]}
    assert sum(tile * count for tile, count in visits.items()) == sum(path)


def test_the_worked_example_is_drawn_link_by_link():
    grid = samples.result([1, 2, 5, 4, 7, 8], Grid(3)).datasources["d"]["grid"]
    assert grid["links"] == "M5 5l10 0M15 5l0 10M15 15l-10 0M5 15l0 10M5 25l10 0"
    assert grid["last"].startswith("M15 25m")


def test_a_game_played_in_the_head_has_a_bare_grid():
    grid = samples.play(on=Grid(5)).datasources["d"]["grid"]
    assert {key for key, value in grid.items() if value not in ("M0 0", [])} == {"size", "tiles"}


def test_practice_numbers_the_grid_and_marks_the_tile():
    grid = samples.play(on=Grid(3), tile=6).datasources["d"]["grid"]
    assert grid["numbers"] == [0, 0, 0, 0, 0, 1, 0, 0, 0]


def test_the_buttons_do_not_depend_on_the_last_move():
    keys = [samples.play(last_direction=way).datasources["d"]["keys"] for way in Direction]
    assert len(keys[0]) == 4
    assert all(others == keys[0] for others in keys)


def test_a_document_is_built_once():
    assert samples.play(on=Grid(3)).document is samples.play(on=Grid(9), tile=4).document


@pytest.mark.parametrize("words", ["${1+1}", "#{1+1}", "@accent"])
def test_words_are_never_evaluated(words):
    button = Button(words, Letters(words))
    panel = Panel(words, words, button, [words], [words], [button], words)
    shared = [
        pages.title(THEME, panel),
        pages.reading(THEME, panel, words),
        pages.choices(THEME, panel, [button]),
        pages.check(THEME, panel, button, button),
        scores.draw(THEME, panel, [scores.Row(words, words, words)], words),
    ]
    labels = {"moves_left_label": words, "last_label": words}
    for screen in (
        *shared,
        samples.result([1], panel=panel, path_label=words),
        samples.play(panel, direction_labels=dict.fromkeys(Direction, words), **labels),
    ):
        assert f'"{words}' not in json.dumps(screen.datasources)


@pytest.mark.parametrize(
    ("make", "changes", "reason"),
    [
        (samples.play, {"on": Grid(11)}, "3 to 10"),
        (samples.play, {"tile": 101}, "not a path"),
        (samples.result, {"path": []}, "not a path"),
        (samples.result, {"path": [10, 11]}, "beside"),
        (samples.result, {"path": [1], "panel": CROWDED}, "room for 4 buttons"),
    ],
)
def test_what_cannot_be_drawn_is_refused(make, changes, reason):
    with pytest.raises(ValueError, match=reason):
        make(**changes)
