"""The board in words and on a card."""

import random
from datetime import timedelta

import pytest

from prehistoric_escape import courses
from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.shapes import Shape, apart, shapes_on
from prehistoric_escape.engine.sight import seen_by
from tests.support import escape_ear
from tests.support.escape_boards import board_with
from tests.support.escape_ear import answering, check_description, position
from tests.support.playing import ESCAPE, NOON, World

CORNER = board_with(dict.fromkeys([(2, 2), (2, 3), (2, 4), (3, 2), (4, 2), (5, 2)], "#"))
MARKS = {"⬜": ".", "🟫": "#", "🟦": "~", "⚫": "O", "🔴": "r", "🔵": "b", "🦖": "D", "🏁": "G"}


def card(player):
    return player.last.response["response"]["card"]["content"]


def test_walls_that_meet_are_each_told_whole_and_a_pool_is_one_shape():
    assert shapes_on(CORNER)[:2] == (
        Shape(Terrain.STONE, Space(2, 2), Space(5, 2)),
        Shape(Terrain.STONE, Space(2, 2), Space(2, 4)),
    )
    pool = board_with(dict.fromkeys([(2, 7), (2, 8), (3, 7), (3, 8)], "~"))
    said = answering(position(pool, "top 7"))("describe the board")
    assert said.startswith("Nearest first. Water filling rows 2 to 3, columns 7 to 8.")


def test_a_description_is_short_whole_and_nearest_first():
    # tests/e2e/test_descriptions.py hears every shipped board.
    for number in random.Random(1).sample(range(2000), 12):
        check_description(courses.numbered(number))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where is the water", "Water on row 5, column 2. Water on row 7, column 3."),
        ("where are the pits", "A pit on row 6, column 5. A pit on row 5, column 7."),
        ("where are the stones", "A stone on row 2, column 4. A stone on row 7, column 1."),
        ("where's the nearest water", "The nearest water is on row 5, column 2: 2 down, 1 right."),
        ("which rock is closest", "The nearest stone is on row 2, column 4: 1 up, 3 right."),
        ("how long is this wall", "The nearest is 2 spaces long: a wall down column 7, rows 1"),
        ("how long is the wall on my right", "There's no wall if you look straight right."),
    ],
)
def test_a_question_about_the_land_is_answered_in_its_first_words(question, answer):
    assert World(ESCAPE).player().says("left three", question).startswith(answer)


def test_what_a_board_lacks_is_said():
    ask = answering(position(board_with({}), "top 2"))
    assert ask("where's the nearest water").startswith("There's no water on this board.")
    assert ask("where are the pits").startswith("There are no pits on this board.")
    assert ask("how long is this wall").startswith("There are no walls")


def test_a_wall_is_told_with_the_one_that_it_joins():
    assert answering(position(CORNER, "top 3"))("how long is this wall").startswith(
        "It's 3 spaces long: a wall along row 2, columns 2 to 4. "
        "It joins a wall down column 2, rows 2 to 5."
    )


def test_the_nearest_water_is_the_nearest_to_walk_to():
    board = board_with({(2, 3): "#", (2, 4): "#", (2, 5): "#", (3, 4): "~", (2, 7): "~"})
    said = answering(position(board, "top 4"))("where's the nearest water")
    assert escape_ear.spaces(said) == [(2, 7)]


def test_a_hiding_place_is_out_of_sight_and_no_neighbour_that_is_hidden_is_passed_over():
    places = 0
    for start in courses.classic_pars():
        game = position(courses.classic_board(), str(start))
        escape, said = game.escape, answering(game)("where can I hide")
        seen = seen_by(escape.board, escape.flames)
        assert said.startswith("You're hidden here.") == (escape.dinosaur not in seen)
        (space,) = escape_ear.spaces(said)
        assert space not in seen and escape.board[space] in (Terrain.GROUND, Terrain.WATER)
        beside = [s for s in escape.board.spaces if apart(s, escape.dinosaur) == 1]
        if any(s not in seen and escape.board[s] is Terrain.GROUND for s in beside):
            assert space in beside
            places += 1
    assert places > 3


def test_the_map_on_the_card_is_the_position_in_marks_of_one_width():
    player = World(ESCAPE).player()
    assert player.says("left three", "send me the map").startswith("I've sent the map")
    heading, *rows = (line.split() for line in card(player).splitlines()[:9])
    assert {len(line) for line in (heading, *rows)} == {11}
    assert ["".join(MARKS[mark] for mark in row[1:]) for row in rows] == [
        "......#...",
        "...#..#...",
        "D........G",
        "....#r.#..",
        ".~.b.#O...",
        "....O.....",
        "#.~.....##",
        "......#...",
    ]
    assert "A wall down column 7, rows 1 to 2." in card(player)


def test_a_description_and_an_ending_carry_the_map_but_the_dailys_end_spoils_nothing():
    player = World(ESCAPE).player(now=NOON + timedelta(1))
    for sentences in (("top two", "describe the board"), ("give up",)):
        player.says(*sentences)
        assert "🦖" in card(player)
    player.say("daily challenge")
    player.plays_on()
    assert not set(card(player)) & set(MARKS) and "row" not in card(player).replace("in a row", "")
