"""Corrections, doubts and questions, given as commands: what words mean them is hearing's."""

import pytest
from msgspec.structs import replace

from gridgames.skills import SKILLS
from prehistoric_escape.commands import ChooseStart, GoTo
from prehistoric_escape.engine.board import Side
from skillkit.alexa.skill import Skill
from skillkit.model.commands import (
    LAST,
    Again,
    Ask,
    Cannot,
    Correction,
    Either,
    Extreme,
    Letters,
    Move,
    Number,
    Place,
    Route,
    Run,
    WhatIf,
)
from skillkit.model.direction import Direction
from tests.support.homes import told
from tests.support.phases import EVERY_PHASE, player_in
from tests.support.playing import ESCAPE, EXAMPLE_SEED, TREK, World, check_response
from tiletrek.commands import SetUp

UP, DOWN, LEFT, RIGHT = Direction
HARMLESS = (
    *Cannot,
    *(Ask.WHAT_WAS_HEARD, Ask.MISHEARD, Ask.NOT_THAT, Ask.CHAT, Ask.TOO_LONG),
    *(WhatIf(direction) for direction in Direction),
    Either(Move(LEFT), Number(3)),
)
ANSWERS = (
    *(Move(LEFT), Run(DOWN, None), Run(LEFT, 3), Route((Run(DOWN, 1), Run(LEFT, None))), Again(2)),
    *(Number(3), Place(LAST, 1), Place(None, 99), Letters("Q"), Extreme.MOST, Ask.LOST),
)
OWN = {TREK: (SetUp(length=30),), ESCAPE: (GoTo(LAST, 4), GoTo(0), ChooseStart(Side.TOP))}


def means(player, *commands):
    """Alexa's reply to the last of them."""
    for command in commands:
        dialog = replace(SKILLS[player.skill], hear=lambda *_, meant=command: meant)
        skill = Skill(dialog, player.world.storage, seed=EXAMPLE_SEED, log=player.world.logged)
        player.handler = skill
        check_response(player.intends("AnyIntent").response)
    player.handler = player.world.handle
    return player.last.speech


def playing(skill, *sentences):
    player = World(skill).player()
    player.says(*sentences)
    return player


@pytest.mark.parametrize(("skill", "phase"), EVERY_PHASE)
def test_every_command_is_answered_and_a_question_changes_no_game(skill, phase):
    player = player_in(skill, phase)
    game = player.game
    for command in HARMLESS:
        means(player, command)
        assert player.game == game, command
    for command in (*ANSWERS, *OWN[skill]):
        assert means(player_in(skill, phase), Correction(command), command, Ask.WHAT_WAS_HEARD)


def test_a_correction_replaces_the_move_and_her_reply_to_it():
    player = playing(TREK, "five by five with ten moves", "right")
    means(player, Ask.WHAT_WAS_HEARD)
    assert told(player, "heard.was", words="right")
    means(player, Correction(Move(DOWN)))
    assert told(player, "heard.corrected")
    assert player.game.moves == playing(TREK, "five by five with ten moves", "down").game.moves
    assert not player.game.unranked


def test_the_last_move_can_be_corrected_until_the_tile_is_guessed():
    player = playing(TREK, "three by three with five moves", "right", "left", "right")
    means(player, Correction(Move(UP)))
    assert player.phase == "moving" and player.game.moves == "RDLD"
    player.says("right", "five")
    for meant in (Number(8), Place(3, 2)):
        means(player, Correction(meant))
        assert told(player, "heard.guess_stands", number=5)
    means(player, Correction(Move(UP)))
    assert (player.game.stage, player.game.moves) == ("lost", "RDLDR")


def test_correcting_a_right_tile_does_not_spend_the_try_at_the_score():
    player = player_in(TREK, "score")
    means(player, Correction(Number(9)))
    assert told(player, "heard.guess_stands")
    means(player, Correction(Number(27)))
    assert told(player, "score.right", score=27)


def test_a_correction_takes_back_a_whole_run_and_even_a_fatal_step():
    player = playing(ESCAPE, "top two", "down two")
    means(player, Correction(Move(LEFT)))
    assert player.game.route == "L"
    player = playing(ESCAPE, "bottom five", "up")
    means(player, Ask.MISHEARD)
    assert told(player, "heard.what_was_meant")
    player.say("left")
    assert (player.phase, player.game.route, not player.game.unranked) == ("moving", "L", True)


def test_a_game_allows_two_corrections_and_a_refused_or_repeated_move_spends_none():
    player = playing(ESCAPE, "top two", "up")
    means(player, Correction(Move(DOWN)), Correction(Move(DOWN)))
    assert (player.game.route, player.game.corrections) == ("D", 0)
    means(player, Correction(Move(LEFT)), Correction(Move(RIGHT)))
    player.says("stop", "open prehistoric escape", "yes", "down")
    means(player, Correction(Move(LEFT)))
    assert told(player, "heard.no_more_corrections") and player.game.route == "RD"


@pytest.mark.parametrize(
    ("said", "meant", "settings"),
    [
        ("five by five with thirteen moves", Correction(SetUp(length=30)), (5, 30)),
        ("five by five with thirteen moves", SetUp(length=30), (5, 30)),
        ("five by five with thirteen moves", Correction(Number(30)), (5, 30)),
        ("five by five with thirteen moves", Correction(Number(4)), (4, 13)),
        ("five by five with thirteen moves", Correction(SetUp(9, 9)), (9, 13)),
        ("five by five", Correction(Number(30)), (5, 30)),
        ("five by five", Extreme.LEAST, (5, 5)),
    ],
)
def test_a_corrected_setting_keeps_the_other(said, meant, settings):
    player = playing(TREK, said)
    means(player, meant)
    assert (player.game.size, player.game.length) == settings


def test_a_size_is_corrected_while_she_asks_for_the_moves():
    player = playing(TREK, "five by five")
    means(player, Correction(Number(9)))
    assert told(player, "phases.length.question", grid="9 by 9")


@pytest.mark.parametrize(
    ("meant", "start", "route"),
    [(Number(3), "top 3", ""), (Run(LEFT, 3), "left 3", ""), (Run(DOWN, 2), "top 2", "DD")],
)
def test_a_corrected_start(meant, start, route):
    player = playing(ESCAPE, "top two")
    means(player, Correction(meant))
    assert (player.game.start, player.game.route) == (start, route)


def test_a_corrected_letter_replaces_the_last():
    player = player_in(TREK, "initials")
    means(player, Letters("A"), Letters("P"), Correction(Letters("B")), Letters("Z"))
    means(player, Correction(Letters("C")))
    assert told(player, "phases.read_back.question", initials="ABC")


@pytest.mark.parametrize(
    ("command", "route", "said"),
    [
        (Route((Run(LEFT, 1), Run(DOWN, 2))), "DLDD", {"place": {"row": 4, "column": 1}}),
        (Route((Run(UP, 2), Run(RIGHT, 1))), "DU", {"run.stopped": {"count": 1}, "run.edge": {}}),
        (Route((Run(UP, None), Run(RIGHT, 1))), "DUR", {"place": {"row": 1, "column": 3}}),
        (Run(DOWN, None), "DDD", {"run.water": {}}),
        (Again(), "DD", {"report.flame": {"flame": "blue flame"}}),
        (GoTo(row=4), "DDD", {"place": {"row": 4, "column": 2}}),
        (GoTo(2, 2), "D", {"run.already_there": {}}),
        (GoTo(4, 1), "D", {"run.which_first": {"first": "down 2", "second": "left 1"}}),
        (GoTo(9), "D", {"look.off_board": {}}),
        (ChooseStart(Side.LEFT), "D", {"heard.which": {"first": "left", "second": '"new game"'}}),
    ],
)
def test_several_steps_in_a_breath_stop_as_a_run_does(command, route, said):
    player = player_in(ESCAPE, "moving")
    means(player, command)
    assert player.game.route == route
    assert all(told(player, key, **blanks) for key, blanks in said.items())


def test_again_stops_short_of_a_flame():
    player = playing(ESCAPE, "left three", "right nine")
    means(player, Again())
    assert told(player, "run.fatal") and player.game.in_progress


def test_a_question_about_a_step_is_answered():
    player = playing(ESCAPE, "bottom five")
    for way, key in {UP: "report.fatal", DOWN: "refused.edge", LEFT: "what_if.safe"}.items():
        means(player, WhatIf(way))
        assert told(player, key, way=way, ways=way)


def test_tiletrek_plays_no_two_directions_blind():
    player = player_in(TREK, "moving")
    means(player, Route((Run(LEFT, 1), Run(DOWN, 1))))
    assert told(player, "illegal.route")
    means(player, Again())
    assert told(player, "heard.which", first="right", second="down") and player.game.moves == "RD"


@pytest.mark.parametrize(("guess", "wins"), [(Place(LAST, 2), True), (Place(2, 3), False)])
def test_a_tile_by_row_and_column(guess, wins):
    player = player_in(TREK, "tile")
    means(player, guess)
    assert told(player, "tile.right" if wins else "tile.wrong")


def test_a_lost_player_is_offered_a_recap_at_once():
    player = player_in(TREK, "moving")
    means(player, Ask.LOST)
    assert player.phase == "recap"
