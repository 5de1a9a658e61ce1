"""Why a game was lost, going back, and what neither may give away."""

import random
import re
from dataclasses import replace

import pytest

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.courses import classic_board, classic_pars
from prehistoric_escape.dialog import why_lost
from prehistoric_escape.engine.solver import can_escape
from prehistoric_escape.game import STEPS_KEPT, Waypoint
from prehistoric_escape.report import is_fatal
from prehistoric_escape.sketches import LostAt
from skillkit.model.direction import Direction
from skillkit.model.game import Unranked
from tests.support.escape_boards import board_with
from tests.support.escape_ear import answer, position, reply_to, spaces
from tests.support.playing import ESCAPE, World

TRAPPED = ("left two", "right", "down")
CAUGHT = ("bottom five", "up")
LAST_CHANCE = "Your last chance was after move 2, on row 2, column 2, but you went down."


@pytest.fixture
def player():
    return World(ESCAPE).player()


def walked(game, chance, steps):
    """Each position along a walk that is fatal only when it must be."""
    games = [game]
    while game.in_progress and len(games) <= steps:
        legal = {w: fatal for w in Direction if (fatal := is_fatal(game.escape, w)) is not None}
        way = chance.choice([way for way in legal if not legal[way]] or list(legal))
        games.append(game := game.at(game.escape.step(way)))
    return games


def test_she_names_the_very_step_at_which_a_careful_player_hears_no_escape():
    """So the explanation tells a ranked player nothing that single steps would not."""
    chance, gaps = random.Random(3), set()
    for start in list(classic_pars())[::2]:
        games = walked(position(classic_board(), str(start)), chance, 12)
        lost = next((n for n, game in enumerate(games) if not can_escape(game.escape)), None)
        said = answer(games[-1], EscapeAsk.WHY_LOST)
        if lost is None:
            assert "last chance" not in said
            continue
        before, after = games[lost - 1].escape, games[lost].escape
        assert f"after move {before.moves}," in said and spaces(said)[0] == before.dinosaur
        assert re.findall(r"\b(?:up|down|left|right)\b", said) == [after.route[-1]]
        assert set(spaces(said)[1:]) <= set(after.flames) - set(before.flames)
        assert reply_to(games[-1], EscapeAsk.WHY_LOST).sketch == LostAt(before, after.route[-1])
        gaps.add(len(games) - lost)
    assert len(gaps) > 3


def pacing(steps):
    """Lost from the start, since the goal is walled off, and with no flame in sight."""
    walls = [(3, 6), (4, 7), (6, 5), (5, 4), (7, 2), (8, 3), (1, 3), (7, 1), (7, 10)]
    return replace(position(board_with(dict.fromkeys(walls, "#")), "top 2"), route="LR" * steps)


def test_a_long_route_is_bisected(monkeypatch):
    asked, game = [], pacing(80)
    monkeypatch.setattr(why_lost, "can_escape", lambda e: asked.append(e) or len(e.route) <= 37)
    slip = why_lost.slip_of(game)
    assert (len(slip.before.route), len(slip.after.route)) == (37, 38) and len(asked) <= 9


def test_a_loss_from_before_the_route_that_is_kept_is_not_guessed_at():
    game = pacing(STEPS_KEPT).shortened()
    assert game.waypoint
    for question in (EscapeAsk.WHY_LOST, EscapeAsk.GO_BACK):
        assert "too many steps ago" in answer(game, question)


def test_after_a_waypoint_the_count_goes_on_from_it():
    game = position(classic_board(), "bottom 5")
    game = replace(game, waypoint=Waypoint(90, 91, game.escape.dinosaur, *game.escape.flames))
    said = answer(replace(game, route="U"), EscapeAsk.WHY_LOST)
    assert said.startswith("Your last chance was after move 91, on row 8, column 5")
    assert game.at(game.escape.step(Direction.UP)).taken_back(90) == replace(game, reopened=True)


def test_no_escape_is_explained_for_nothing_and_going_back_costs_the_ranking(player):
    said = player.says(*TRAPPED)
    assert LAST_CHANCE in said and said.endswith("just for fun?") and not player.game.unranked
    assert player.says("yes").startswith("You're back on row 2, column 2.")
    assert player.saved.games[0].unranked is Unranked.HELPED
    assert "just for fun" in player.plays_on() and player.world.lines("long") == []


@pytest.mark.parametrize("answer", ["no", "carry on", "cancel", "left", "right"])
def test_whoever_stays_is_still_ranked(player, answer):
    player.says(*TRAPPED, answer)
    assert player.game.route.startswith("RD") and not player.game.unranked
    assert player.phase != "go_back"


@pytest.mark.parametrize("answer", ["yes", "go back", "undo", "take me back to my last chance"])
def test_going_back_takes_all_the_steps_since(player, answer):
    player.says(*TRAPPED, "up", "why did I lose", answer)
    assert player.game.route == "R" and player.game.unranked


def test_asking_to_go_back_unoffered_is_asked_about_first(player):
    assert player.says(*CAUGHT, "go back to my last chance").endswith("just for fun?")
    assert not player.game.in_progress and not player.game.unranked


def test_a_mishearing_can_still_be_corrected_but_only_twice(player):
    player.says(*TRAPPED, "no I said right")
    assert player.game.route == "RR" and not player.game.unranked
    player.says("no I said down", "why did I lose")
    assert "That move stands" in player.says("no I said up")


def test_a_later_conversation_explains_and_goes_back(player):
    player.says(*CAUGHT, "stop")
    said = player.says("ask prehistoric escape why did I lose")
    assert "row 8, column 5, but you went up" in said and "blue flame" in said
    player.say("yes")
    player.plays_on()
    assert player.says("my stats").startswith("You've played 1 game and won 1.")
    assert player.world.lines("short") == []


def test_the_daily_is_off_the_table_after_going_back(player):
    player.say("daily challenge")
    chance = random.Random(1)
    while player.game.in_progress:
        ways = {w: is_fatal(player.game.escape, w) for w in Direction}
        legal = [way for way, fatal in ways.items() if fatal is not None]
        player.say(next((way for way in legal if ways[way]), chance.choice(legal)))
    assert player.says("why did I lose").endswith("with no score today?")
    player.say("yes")
    assert "just for fun" in player.plays_on() and player.world.lines("daily-2027-03-01") == []


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        (("new game",), "There's no game to look back on."),
        (("top two",), "You haven't lost this game"),
        (("top two", "give up"), "You gave up while there was still a way out."),
        ((*TRAPPED, "give up"), LAST_CHANCE),
        (("top two", "down three", "down", "down three", "skip"), "You escaped, in 9 moves."),
        (("two players",), "There's no help in a match."),
    ],
)
def test_where_there_is_no_going_back_none_is_offered(player, sentences, expected):
    assert player.says(*sentences, "why did I lose").startswith(expected)
    game = player.game
    player.say("go back to my last chance")
    assert player.phase != "go_back" and player.game == game
