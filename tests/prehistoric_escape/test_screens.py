import json
import random

import pytest

from prehistoric_escape import screens
from skillkit.screen import ScoreRow
from tests.support import sample_screens as samples

NAMES = [name for name in samples.SAMPLES if name.startswith("escape")]


def data(**changes):
    return samples.board(**changes).datasources["d"]


@pytest.mark.parametrize("name", NAMES)
def test_a_screen_is_small_and_self_contained(name):
    samples.check_document(samples.SAMPLES[name])


@pytest.mark.parametrize("moves", [40, 80, 150, 400, 3000])
def test_a_route_of_any_length_fits_on_a_crowded_board(moves):
    dice = random.Random(moves)
    route = [(4, 1)]
    while len(route) < moves:
        row, column = samples.walk(route[-1], dice.choice("UDLR"))[-1]
        if 1 <= row <= 8 and 1 <= column <= 10 and (row, column) not in route[-2:]:
            route.append((row, column))
    screen = samples.board(
        rows=["#.~...O..."] * 8,
        seen={(row, column) for row in range(1, 9) for column in range(1, 11, 2)},
        route=route,
        caught=True,
        touch="none",
        labels=dict.fromkeys(screens.LABELS, "The blue flame, row 8, column 10"),
    )
    assert samples.weight(screen) < samples.BUDGET


def test_seen_spaces_are_drawn_as_runs():
    seen = {(1, 1), (1, 2), (8, 10)}
    assert data(seen=seen)["seen"] == "M20 10v-10h-20v10zM100 80v-10h-10v10z"


def test_a_route_draws_each_link_once():
    route = [(1, 1), (1, 2), (1, 2), (1, 1), (2, 1)]
    assert data(route=route)["route"].endswith("M5 5h6l-1-1v2l1-1h4M5 5v6l-1-1h2l-1 1v4")


def test_the_classic_board_has_32_starts_and_only_when_asked():
    assert sum(map(sum, data(touch="start")["starts"].values())) == 32
    assert sum(map(sum, data(touch="move")["starts"].values())) == 0


@pytest.mark.parametrize(
    ("dinosaur", "ways"),
    [
        ((3, 3), {"up", "down", "left", "right"}),
        ((1, 1), {"down", "right"}),
        ((6, 1), {"up", "right"}),  # a stone below
        ((6, 4), {"up", "down", "left"}),  # a pit to the right
        ((5, 3), {"up", "down", "left", "right"}),  # water to the left
    ],
)
def test_only_spaces_that_can_be_entered_are_targets(dinosaur, ways):
    assert {step["way"] for step in data(dinosaur=dinosaur)["steps"]} == ways
    assert data(dinosaur=dinosaur, touch="none")["steps"] == []


def test_every_piece_has_a_label():
    shown = data()
    assert {piece["art"] for piece in shown["pieces"]} < set(shown["labels"])
    assert {"stone", "water", "pit"} < set(shown["labels"])


def test_labels_are_never_evaluated():
    assert "${" not in json.dumps(data(labels=dict.fromkeys(screens.LABELS, "${1+1}")))


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"rows": samples.CLASSIC[1:]}, "8 rows of 10"),
        ({"rows": ["F" * 10] * 8}, "8 rows of 10"),
        ({"dinosaur": (0, 3)}, "count from 1"),
        ({"route": [(1, 1), (2, 2)]}, "cannot step"),
        ({"buttons": samples.BUTTONS}, "room for 2 buttons"),
    ],
)
def test_what_cannot_be_drawn_is_refused(changes, reason):
    with pytest.raises(ValueError, match=reason):
        samples.board(**changes)


def test_an_eleventh_score_is_refused():
    with pytest.raises(ValueError, match="room for 10 rows"):
        samples.scores(screens, rows=[ScoreRow("1", "ABC", "10")] * 11)
