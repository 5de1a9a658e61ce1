"""A player with eyes shut: it knows the rules and hears Alexa's words, and nothing else."""

import re
from datetime import timedelta

import pytest

from gridgames.skills import SKILLS
from prehistoric_escape.courses import EXPEDITION_LENGTH, Idea, classic_board, idea_of
from prehistoric_escape.engine.board import Start
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import best_route
from prehistoric_escape.progress import Progress
from skillkit.speech.catalogue import voice_of
from tests.support.escape_ear import spaces
from tests.support.playing import ESCAPE, NOON, World
from tools.players.escape_ear import pages, terrain
from tools.players.escape_mind import board_of
from tools.players.room import Room

VOICE = voice_of(SKILLS[ESCAPE].package, "en")


def board_by_ear(ask):
    here = next(iter(spaces(ask("where am I"))), None)
    return board_of(terrain(pages(ask), here))


def position_by_ear(ask, board):
    dinosaur, goal = spaces(ask("where am I"))
    flames = tuple(spaces(ask("where are the flames")))
    # Only the solver sees this, and it does not look at the start or the route.
    return Escape(board, Start.parse("top 1"), goal, (), dinosaur, flames, 0, False)


@pytest.mark.wording
@pytest.mark.parametrize(
    ("opening", "day"),
    [
        ("left one", 0),
        ("top six", 0),
        ("expedition", 0),
        ("daily challenge", 2),
        ("daily challenge", 6),
    ],
)
def test_the_speech_carries_enough_to_escape_at_par(opening, day):
    ask = World(ESCAPE).player(now=NOON + timedelta(day)).says
    par = re.search(r"(?:Par is|It takes) (\d+)", ask(opening))[1]
    board, speech = board_by_ear(ask), ""
    while "escaped" not in speech:
        assert "Game over" not in speech
        speech = ask(best_route(position_by_ear(ask, board))[0])
    assert f"escaped in {par} moves" in speech


@pytest.mark.wording
def test_the_board_heard_is_the_board():
    assert board_by_ear(World(ESCAPE).player().says) == classic_board()


@pytest.mark.parametrize(
    ("before", "answer"),
    [
        (["left one"], "this_game.counts"),
        (["expedition"], "this_game.counts"),
        (["daily challenge"], "this_game.counts"),
        (["left one", "hint", "yes"], "this_game.for_fun"),
        (["next puzzle"], "this_game.for_fun"),
        (["two players"], "this_game.for_fun"),
        (["new game"], "rule.ranking"),
    ],
)
def test_whether_a_game_counts_is_answered_before_it_is_explained(before, answer):
    said = World(ESCAPE).player().says(*before, "does this game count")
    assert said.startswith(VOICE.text(answer))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what is a feint", "rule.feint"),
        ("what's a faint", "rule.feint"),
        ("how do I lure a flame", "rule.lure"),
        ("how do I break their sight", "rule.sight"),
        ("what's the trick", "rule.trick"),
        ("what is a row", "rule.bearings"),
    ],
)
def test_each_of_her_words_is_explained_on_its_own(question, answer):
    assert World(ESCAPE).player().says("left one", question).startswith(VOICE.text(answer))


def test_a_levels_idea_is_taught_again_at_no_cost():
    room = Room(ESCAPE, "forgetful", Progress(stars=(1,) * EXPEDITION_LENGTH))
    last = max(n for n in range(1, EXPEDITION_LENGTH + 1) if idea_of(n) is Idea.BLOCK)
    assert VOICE.text("idea.taught.block") not in room.say(f"level {last}")
    assert VOICE.text("idea.taught.block") in room.say("what's the trick")
    assert VOICE.text("this_game.counts") in room.say("does this game count")
