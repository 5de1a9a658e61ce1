"""The board in words and on a card."""

import random
from datetime import timedelta

import pytest

from gridgames.skills import SKILLS
from prehistoric_escape import courses
from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.shapes import Shape, apart, shapes_on
from prehistoric_escape.engine.sight import seen_by
from prehistoric_escape.engine.solver import best_route
from prehistoric_escape.phrases import offset, place
from skillkit.speech.catalogue import phrase, voice_of
from tests.support.escape_boards import board_with
from tests.support.escape_ear import answering, check_description, position, reply_to
from tests.support.homes import holds, told
from tests.support.playing import ESCAPE, NOON, World

VOICE = voice_of(SKILLS[ESCAPE].package, "en")
CORNER = board_with(dict.fromkeys([(2, 2), (2, 3), (2, 4), (3, 2), (4, 2), (5, 2)], "#"))
MARKS = {"⬜": ".", "🟫": "#", "🟦": "~", "⚫": "O", "🔴": "r", "🔵": "b", "🦖": "D", "🏁": "G"}


def card(player):
    return player.last.response["response"]["card"]["content"]


def at(row, column):
    return place(Space(row, column))


def alone(terrain, *spaces):
    offsets = (offset(Space(3, 1), Space(*space)) for space in spaces)
    return [phrase("sentence", words=phrase(f"shape.one.{terrain}", offset=o)) for o in offsets]


def nearest(terrain, space, start=(3, 1)):
    away = offset(Space(*start), Space(*space))
    return phrase(f"shape.nearest.{terrain}", place=at(*space), offset=away)


def wall_down(column, top, bottom):
    return phrase("shape.down.stone", column=column, top=top, bottom=bottom)


def opens_with(said, *phrases):
    return said.startswith(" ".join(map(VOICE.shown, phrases)))


def test_walls_that_meet_are_each_told_whole_and_a_pool_is_one_shape():
    assert shapes_on(CORNER)[:2] == (
        Shape(Terrain.STONE, Space(2, 2), Space(5, 2)),
        Shape(Terrain.STONE, Space(2, 2), Space(2, 4)),
    )
    pool = board_with(dict.fromkeys([(2, 7), (2, 8), (3, 7), (3, 8)], "~"))
    said = answering(position(pool, "top 7"))("describe the board")
    filling = phrase("shape.filling.water", top=2, bottom=3, left=7, right=8)
    assert opens_with(said, phrase("look.nearest_first"), phrase("sentence", words=filling))


def test_a_wall_is_told_by_its_whole_length_and_then_its_nearer_end():
    said = answering(position(CORNER, "left 6"))("where are the stones")
    reach = phrase("shape.reach.up", count=4, offset=offset(Space(6, 1), Space(5, 2)))
    assert opens_with(said, phrase("sentence", words=phrase("shape.many.stone", reach=reach)))


def test_which_way_is_safe_gets_distances_and_no_promise():
    player = World(ESCAPE).player()
    player.says("left three", "which way is safe")
    assert told(player, "look.ahead", way="right", count=9) and told(player, "look.no_promise")


@pytest.mark.wording
@pytest.mark.parametrize("phase", ["moving", "match_moving"])
def test_help_in_play_is_short_enough_for_a_child(phase):
    assert len(VOICE.text(f"phases.{phase}.help").split()) <= 20


@pytest.mark.wording
def test_a_description_is_short_whole_and_nearest_first():
    # tests/e2e/test_descriptions.py hears every shipped board.
    for number in random.Random(1).sample(range(2000), 12):
        check_description(courses.numbered(number))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where is the water", alone("water", (5, 2), (7, 3))),
        ("where are the pits", alone("pit", (6, 5), (5, 7))),
        ("where are the stones", alone("stone", (2, 4), (7, 1))),
        ("where's the nearest water", [nearest("water", (5, 2))]),
        ("which rock is closest", [nearest("stone", (2, 4))]),
        ("how long is this wall", [phrase("wall.nearest", count=2, wall=wall_down(7, 1, 2))]),
        ("how long is the wall on my right", [phrase("wall.not_there", way="right")]),
    ],
)
def test_a_question_about_the_land_is_answered_in_its_first_words(question, answer):
    assert opens_with(World(ESCAPE).player().says("left three", question), *answer)


def test_what_a_board_lacks_is_said():
    ask = answering(position(board_with({}), "top 2"))
    assert ask("where's the nearest water").startswith(VOICE.text("shape.none.water"))
    assert ask("where are the pits").startswith(VOICE.text("shape.none.pit"))
    assert ask("how long is this wall").startswith(VOICE.text("wall.none"))


def test_a_wall_is_told_with_the_one_that_it_joins():
    assert opens_with(
        answering(position(CORNER, "top 3"))("how long is this wall"),
        phrase("wall.length", count=3, wall=phrase("shape.along.stone", row=2, left=2, right=4)),
        phrase("wall.joins", others=wall_down(2, 2, 5)),
    )


def test_the_nearest_water_is_the_nearest_to_walk_to():
    board = board_with({(2, 3): "#", (2, 4): "#", (2, 5): "#", (3, 4): "~", (2, 7): "~"})
    said = answering(position(board, "top 4"))("where's the nearest water")
    assert opens_with(said, nearest("water", (2, 7), start=(1, 4)))


def test_a_hiding_place_is_out_of_sight_and_no_neighbour_that_is_hidden_is_passed_over():
    places = 0
    for start in courses.classic_pars():
        game = position(courses.classic_board(), str(start))
        escape, lines = game.escape, reply_to(game, EscapeAsk.HIDE).lines
        seen = seen_by(escape.board, escape.flames)
        assert (lines[0].key == "sight.hidden_here") == (escape.dinosaur not in seen)
        (space,) = [Space(**blanks["place"].values) for _, blanks in lines if "place" in blanks]
        assert space not in seen and escape.board[space] in (Terrain.GROUND, Terrain.WATER)
        beside = [s for s in escape.board.spaces if apart(s, escape.dinosaur) == 1]
        if any(s not in seen and escape.board[s] is Terrain.GROUND for s in beside):
            assert space in beside
            places += 1
    assert places > 3


def test_the_map_on_the_card_is_the_position_in_marks_of_one_width():
    player = World(ESCAPE).player()
    assert player.says("left three", "send me the map").startswith(VOICE.text("map.sent"))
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
    assert VOICE.shown(wall_down(7, 1, 2)) in card(player)


def test_a_description_and_an_ending_carry_the_map_but_the_dailys_end_spoils_nothing():
    player = World(ESCAPE).player(now=NOON + timedelta(1))
    for sentences in (("top two", "describe the board"), ("give up",)):
        player.says(*sentences)
        assert "🦖" in card(player)
    player.say("daily challenge")
    player.plays_on()
    assert not set(card(player)) & set(MARKS)
    assert not any(
        holds(card(player), player, key) for key in ("place", "card.route", "card.last_steps")
    )


def test_a_step_that_wins_is_not_said_to_risk_a_trap():
    player = World(ESCAPE).player()
    player.say("top two")
    player.says(*best_route(player.game.escape)[:-1], "look around")
    assert told(player, "look.ahead", count=1) and not told(player, "look.no_promise")
