"""Why a game was lost, going back, and what neither may give away."""

import random

import pytest
from msgspec.structs import replace

from gridgames.skills import SKILLS
from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.courses import classic_board, classic_pars
from prehistoric_escape.engine import solver
from prehistoric_escape.engine.board import Space
from prehistoric_escape.engine.solver import can_escape
from prehistoric_escape.game import STEPS_KEPT, Waypoint
from prehistoric_escape.phrases import moves, place
from prehistoric_escape.report import is_fatal
from prehistoric_escape.sketches import LostAt
from skillkit.model.direction import Direction, way
from skillkit.model.game import Unranked
from skillkit.speech.catalogue import phrase, voice_of
from tests.support.escape_boards import board_with
from tests.support.escape_ear import answer, position, reply_to
from tests.support.homes import told
from tests.support.playing import ESCAPE, World

TRAPPED = ("left two", "right", "down", "why")
CAUGHT = ("bottom five", "up")
VOICE = voice_of(SKILLS[ESCAPE].package, "en")


def last_chance(move, space, direction):
    return phrase("lost.last_chance", move=move, place=place(Space(*space)), way=way(direction))


LAST_CHANCE = VOICE.shown(last_chance(2, (2, 2), Direction.DOWN))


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


def test_she_names_the_very_step_that_left_no_escape_and_never_the_one_that_kept_it():
    chance, gaps = random.Random(3), set()
    for start in list(classic_pars())[::2]:
        games = walked(position(classic_board(), str(start)), chance, 12)
        lost = next((n for n, game in enumerate(games) if not can_escape(game.escape)), None)
        reply = reply_to(games[-1], EscapeAsk.WHY_LOST)
        if lost is None:
            assert [line.key for line in reply.lines] in (["lost.not_yet"], ["lost.won"])
            continue
        before, after = games[lost - 1].escape, games[lost].escape
        slip, (_, blanks) = (each for each in reply.lines if each.key.startswith("lost."))
        assert slip == last_chance(before.moves, before.dinosaur, after.route[-1])
        assert blanks.keys() <= {"flame", "place"}
        assert blanks.get("place") in (None, *map(place, {*after.flames} - {*before.flames}))
        assert reply.sketch == LostAt(before, after.route[-1])
        gaps.add(len(games) - lost)
    assert len(gaps) > 3


def pacing(steps):
    """Lost from the start, since the goal is walled off, and with no flame in sight."""
    walls = [(3, 6), (4, 7), (6, 5), (5, 4), (7, 2), (8, 3), (1, 3), (7, 1), (7, 10)]
    return replace(position(board_with(dict.fromkeys(walls, "#")), "top 2"), route="LR" * steps)


def test_a_long_route_is_bisected(monkeypatch):
    asked, game = [], pacing(80)
    monkeypatch.setattr(solver, "can_escape", lambda e: asked.append(e) or len(e.route) <= 37)
    slip = game.slip
    assert (len(slip.before.route), len(slip.after.route)) == (37, 38) and len(asked) <= 9


def test_a_loss_from_before_the_route_that_is_kept_is_not_guessed_at():
    game = pacing(STEPS_KEPT).shortened()
    assert game.waypoint
    for question in (EscapeAsk.WHY_LOST, EscapeAsk.GO_BACK):
        assert VOICE.text("lost.long_ago") in answer(game, question)


def test_after_a_waypoint_the_count_goes_on_from_it():
    game = position(classic_board(), "bottom 5")
    game = replace(game, waypoint=Waypoint(90, 91, game.escape.dinosaur, *game.escape.flames))
    reply = reply_to(replace(game, route="U"), EscapeAsk.WHY_LOST)
    assert reply.lines[0] == last_chance(91, (8, 5), Direction.UP)
    assert game.at(game.escape.step(Direction.UP)).taken_back(1) == replace(game, reopened=True)


def test_no_escape_is_explained_for_nothing_and_going_back_costs_the_ranking(player):
    assert LAST_CHANCE in player.says(*TRAPPED)
    assert told(player, "go_back.classic") and not player.game.unranked
    player.say("yes")
    assert told(player, "undo.done") and player.game.escape.dinosaur == (2, 2)
    assert player.saved.games[0].unranked is Unranked.HELPED
    player.plays_on()
    assert told(player, "escaped.unranked") and player.world.lines("long") == []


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
    player.says(*CAUGHT, "go back to my last chance")
    assert told(player, "go_back.classic")
    assert not player.game.in_progress and not player.game.unranked


def test_a_mishearing_can_still_be_corrected_but_only_twice(player):
    player.says(*TRAPPED, "no I said right")
    assert player.game.route == "RR" and not player.game.unranked
    player.says("no I said down", "why did I lose", "no I said up")
    assert told(player, "heard.no_more_corrections")


def test_a_later_conversation_explains_and_goes_back(player):
    player.says(*CAUGHT, "stop")
    said = player.says("ask prehistoric escape why did I lose")
    assert VOICE.shown(last_chance(1, (8, 5), Direction.UP)) in said and told(player, "flames.blue")
    player.say("yes")
    player.plays_on()
    assert (player.profile.played, player.profile.won) == (1, 1)
    assert player.world.lines("short") == []


def test_the_chase_runs_unless_she_is_asked_and_the_explanation_waits_for_why(player):
    player.says("left two", "can I still escape")
    assert told(player, "lost.not_yet")
    player.says("right", "down")
    assert not told(player, "report.no_escape") and player.phase == "moving"
    assert LAST_CHANCE not in player.says("can I still escape")
    assert told(player, "report.no_escape") and player.phase == "go_back"
    assert LAST_CHANCE in player.says("why")


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        (("new game",), VOICE.text("lost.no_game")),
        (("top two",), VOICE.text("lost.not_yet")),
        (("top two", "give up"), VOICE.text("lost.gave_up")),
        ((*TRAPPED, "give up"), LAST_CHANCE),
        (
            ("top two", "down three", "down", "down three", "skip"),
            VOICE.text("lost.won", moves=moves(9)),
        ),
        (("two players",), VOICE.text("match.no_help")),
    ],
)
def test_where_there_is_no_going_back_none_is_offered(player, sentences, expected):
    assert player.says(*sentences, "why did I lose").startswith(expected)
    game = player.game
    player.say("go back to my last chance")
    assert player.phase != "go_back" and player.game == game
