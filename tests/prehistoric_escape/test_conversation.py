"""The rows of the rules' conversation table that the dialogue files do not show."""

import random
import re

import pytest

from prehistoric_escape.courses import EXPEDITION_LENGTH, classic_board, classic_pars
from prehistoric_escape.engine.board import Start
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import best_route, can_escape
from prehistoric_escape.report import is_fatal
from skillkit.model.direction import Direction
from tests.support.playing import ESCAPE, World

NINE_MOVES = ("top two", "down three", "down", "down three")
ELEVEN_MOVES = ("top three", *best_route(Escape.begin(classic_board(), Start.parse("top 3"))))


@pytest.fixture
def world():
    return World(ESCAPE)


@pytest.fixture
def player(world):
    return world.player()


def test_all_32_starts_are_won_at_par_by_typing(player):
    assert len(classic_pars()) == 32
    for medals, (start, par) in enumerate(classic_pars().items(), 1):
        assert f"Par is {par}." in player.says(f"start on the {start.side}, {start.number}")
        speech = player.plays_on()
        assert f"escaped in {par} moves" in speech and f"medal {medals} of 32" in speech
        if player.phase == "initials":
            player.say("skip")
    assert "One is waiting" not in player.says("my stats")


def wandering(seed):
    """Each reply in a game of safe random steps, with the position that it describes."""
    chance, player = random.Random(seed), World(ESCAPE).player()
    player.say(str(chance.choice(list(classic_pars()))))
    for _ in range(25):
        safe = [way for way in Direction if is_fatal(player.game.escape, way) is False]
        speech = player.says(chance.choice(safe or ["give up"]))
        if not player.game.in_progress:
            return
        yield speech, player.game.escape


@pytest.fixture(scope="module")
def games():
    return [list(wandering(seed)) for seed in range(60)]


def test_quiet_turns_stay_under_15_words(games):
    quiet = [
        s for game in games for s, _ in game if not re.search("(?i)flame|safe|fatal|escape", s)
    ]
    assert len(quiet) > 50
    assert max(len(speech.split()) for speech in quiet) < 15


def test_every_fatal_step_is_announced_and_no_safe_one(games):
    warnings = 0
    for speech, escape in (turn for game in games for turn in game):
        if "no escape" in speech:
            continue
        legal = {way for way in Direction if is_fatal(escape, way) is not None}
        told = set()
        if match := re.search(r"Going (\w+) is fatal", speech):
            told = {match[1]}
        elif match := re.search(r"Only ([\w ]+?) (is|are) safe|No step is safe", speech):
            told = legal - set((match[1] or "").split())
        assert told == {way for way in legal if is_fatal(escape, way)}, speech
        warnings += bool(told)
    assert warnings > 50


def test_no_escape_is_announced_once_and_as_soon_as_it_is_true(games):
    trapped_games = 0
    for game in games:
        said = [n for n, (speech, _) in enumerate(game) if "no escape" in speech]
        trapped = [n for n, (_, escape) in enumerate(game) if not can_escape(escape)]
        assert said == trapped[:1]
        trapped_games += bool(trapped)
    assert trapped_games > 5


def test_a_hint_with_no_escape_left_is_truthful_and_free(games, player):
    escape = next(e for game in games for speech, e in game if "no escape" in speech)
    player.says(str(escape.start), *escape.route)
    assert "no escape" in player.says("hint") and not player.game.unranked


@pytest.mark.parametrize(
    ("sentences", "reason", "place"),
    [
        (("top four", "left nine"), "That's the edge", "Row 1, column 1"),
        (("top four", "right five"), "A stone is in the way", "Row 1, column 6"),
        (("right five", "left five"), "A pit is in the way", "Row 5, column 8"),
        (("top two", "down five"), "Water is next", "Row 4, column 2"),
        (("left three", "right nine"), "would be fatal", "Row 3, column 5"),
        (("left three", "right nine", "right one"), "You stay put", "Row 3, column 5"),
    ],
)
def test_a_run_stops_early_and_says_why(player, sentences, reason, place):
    speech = player.says(*sentences)
    assert reason in speech and place in speech and player.game.in_progress


def test_a_run_that_comes_after_the_end_does_not_start_a_game(player):
    assert player.says("bottom five", "up", "up three").startswith("That game is over")
    assert "row 3, column 1" in player.says("left three")


def test_a_flame_that_catches_the_dinosaur_is_named(player):
    assert "Game over. The blue flame caught you" in player.says("bottom five", "up")
    assert "row 8, column 5" in player.says("yes") and player.game.route == ""


def test_equal_scores_share_a_rank_and_the_latest_is_listed_first(world):
    for name, route in (("aaa", NINE_MOVES), ("bbb", ELEVEN_MOVES), ("ccc", NINE_MOVES)):
        player = world.player(name)
        speech = player.says(*route)
        player.says(name, "yes")
    assert "You rank number 1 of 3 escapes" in speech
    assert world.lines("short") == [("CCC", 9), ("AAA", 9), ("BBB", 11)]
    assert "number 3 of 4" in world.player("ddd").says(*ELEVEN_MOVES)
    assert world.lines("long") == []


def test_a_player_has_one_line_and_a_worse_escape_asks_for_no_initials(world, player):
    player.says(*ELEVEN_MOVES, "a b c", "yes")
    assert "new personal best" in player.says(*NINE_MOVES)
    assert world.lines("short") == [("ABC", 9)]
    player.says("yes", *ELEVEN_MOVES)
    assert player.phase == "offer_medal" and world.lines("short") == [("ABC", 9)]


def test_initials_are_asked_for_only_in_the_best_ten(world, player):
    for n in range(10):
        world.player(f"player {n}").says(*NINE_MOVES, "skip")
    assert "number 11 of 11" in player.says(*ELEVEN_MOVES) and player.phase == "offer_medal"
    assert player.says("high scores").count("anonymous") == 10


def test_an_escape_is_listed_even_if_its_player_vanishes(world, player):
    player.says(*NINE_MOVES)
    assert world.lines("short") == [("", 9)]
    assert "needs initials" in player.open().speech
    player.says("a b c", "yes")
    assert world.lines("short") == [("ABC", 9)]


def test_skip_leaves_the_old_initials_on_the_line(world, player):
    assert "still as ABC" in player.says(*NINE_MOVES, "a b c", "yes", *NINE_MOVES, "skip", "yes")
    assert world.lines("short") == [("ABC", 9)]


@pytest.mark.parametrize("help", [("hint", "yes"), ("down", "undo", "yes")])
def test_a_game_with_help_is_not_ranked_counted_or_medalled(world, player, help):
    player.says("top two", *help)
    assert "just for fun" in player.plays_on()
    assert world.shared == {}
    assert (player.profile.bests, player.profile.progress.medals) == ({}, ())


def test_the_best_route_waits_until_the_game_is_over(player):
    assert "after a game" in player.says("top two", "show me the best route")
    assert not player.game.unranked


@pytest.mark.parametrize("start", ["top two", "left one", "bottom three"])
def test_the_best_route_can_be_said_back(player, start):
    route = player.says(start, "give up", "show me the best route", "yes").partition(":")[2]
    assert "escaped" in player.says("yes", *re.findall(r"(?:up|down|left|right) \d+", route))
    assert player.game.escape.moves == player.game.par and not player.game.in_progress


def test_after_a_catch_the_flames_are_where_they_ended(player):
    player.says("bottom five", "up")
    for question in ("where are the flames", "where am I"):
        assert "blue on row 7, column 5" in player.says(question)


def test_you_choose_picks_a_gentle_start_that_is_still_open(player):
    player.say("you choose")
    assert player.game.escape.start == Start.parse("top 2")
    player.plays_on()
    player.says("skip", "you choose")
    assert player.game.escape.start == Start.parse("bottom 2")


def test_the_expedition_keeps_progress_and_the_best_stars(world, player):
    for level in range(1, EXPEDITION_LENGTH + 1):
        assert f"level {level}." in player.says("ask prehistoric escape for the expedition")
        speech = player.plays_on()
    assert "whole expedition" in speech
    player.says("level one", "hint", "yes")
    assert "1 star." in player.plays_on()
    assert "108 stars" in player.says("my stats") and world.lines("short") == []


def test_a_touch_to_the_right_moves_though_a_hint_is_being_asked_about(player):
    player.says("top two", "hint")
    player.with_screen().touch(["Move", "right"])
    assert player.game.route == "R" and not player.game.unranked


def test_a_row_is_not_taken_for_a_column(player):
    assert player.says("new game", "row three", "top").endswith("column at the top, from 1 to 10?")
    assert "row 1, column 4" in player.says("four")


def test_a_catch_that_is_undone_and_escaped_is_a_win_unranked(world, player):
    player.says("bottom five", "up", "undo", "yes")
    player.plays_on()
    assert player.says("my stats").startswith("You've played 1 game and won 1.")
    assert world.lines("short") == []


def test_of_twelve_equals_the_first_to_sign_is_told_the_truth(world):
    first, *others = (world.player(f"player {n}") for n in range(12))
    for player in (first, *others):
        player.says(*NINE_MOVES)
    assert "now number 12, outside the best 10" in first.says("a b c", "yes")


def test_the_last_place_shown_is_asked_for_initials(world, player):
    for n in range(9):
        world.player(f"player {n}").says(*NINE_MOVES)
    player.says(*ELEVEN_MOVES)
    assert "ABC is number 10" in player.says("a b c", "yes")


def test_the_daily_table_puts_the_fewest_moves_first(world):
    for name, detour in (("aaa", ("left", "right")), ("bbb", ())):
        player = world.player(name)
        player.says("daily challenge", *detour)
        player.plays_on()
        player.says(name, "yes")
    assert [initials for initials, _ in world.lines("daily-2027-03-01")] == ["BBB", "AAA"]


def test_a_game_of_any_length_fits_a_response_and_keeps_its_count(player):
    player.with_screen().say("expedition")
    player.says(*["right nine", "left nine"] * 115, "right", "down", "undo", "yes")
    moves = player.game.escape.moves
    assert moves == 1 + 8 + 9 * 229 + 1 and len(player.game.route) < 200
    assert f"escaped in {moves + 9} moves" in player.plays_on()
    assert len(player.last.response["response"]["card"]["content"]) < 8000
