"""The rows of the rules' conversation table that the dialogue files do not show."""

import random
import re
from itertools import combinations

import pytest

from gridgames.skills import SKILLS
from prehistoric_escape.courses import EXPEDITION_LENGTH, classic_board, classic_pars
from prehistoric_escape.engine.board import Start
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import best_route, can_escape
from prehistoric_escape.phrases import ways
from prehistoric_escape.report import is_fatal
from skillkit.model.direction import Direction
from skillkit.speech.catalogue import voice_of
from tests.support.homes import told
from tests.support.playing import ESCAPE, World

VOICE = voice_of(SKILLS[ESCAPE].package, "en")
# What makes a turn more than a quiet one.
NEWS = (
    *("flames.red", "flames.blue", "report.flames_beside", "report.lost_sight", "report.wading"),
    *("report.fatal", "report.all_fatal_but", "report.nothing_safe", "report.no_escape"),
)
NINE_MOVES = ("top two", "down three", "down", "down three")
ELEVEN_MOVES = ("top three", *best_route(Escape.begin(classic_board(), Start.parse("top 3"))))


@pytest.fixture
def world():
    return World(ESCAPE)


@pytest.fixture
def player(world):
    return world.player()


def moves(count):
    return VOICE.fragment("moves", count=count)


def place(row, column):
    return VOICE.fragment("place", row=row, column=column)


def test_all_32_starts_are_won_at_par_by_typing(player):
    assert len(classic_pars()) == 32
    for medals, (start, par) in enumerate(classic_pars().items(), 1):
        player.say(f"start on the {start.side}, {start.number}")
        assert told(player, "start.par" if medals > 1 else "start.fewest", par=par)
        player.plays_on()
        assert told(player, "escaped.at_par", moves=moves(par))
        assert told(player, "escaped.medal", medals=medals, starts=32)
        if player.phase == "initials":
            player.say("skip")
    player.say("my stats")
    assert told(player, "stats.medals", medals=32) and not told(player, "stats.still_open")


def wandering(seed):
    """Each reply in a game of safe random steps, with its news and the position it describes."""
    chance, player = random.Random(seed), World(ESCAPE).player()
    player.say(str(chance.choice(list(classic_pars()))))
    for _ in range(25):
        safe = [way for way in Direction if is_fatal(player.game.escape, way) is False]
        speech = player.says(chance.choice(safe or ["give up"]))
        if not player.game.in_progress:
            return
        yield speech, {key for key in NEWS if told(player, key)}, player.game.escape


@pytest.fixture(scope="module")
def games():
    return [list(wandering(seed)) for seed in range(60)]


def test_quiet_turns_stay_under_15_words(games):
    quiet = [speech for game in games for speech, news, _ in game if not news]
    assert len(quiet) > 50
    assert max(len(speech.split()) for speech in quiet) < 15


def test_every_fatal_step_is_announced_and_no_safe_one(games):
    warnings = 0
    for speech, news, escape in (turn for game in games for turn in game):
        if "report.no_escape" in news:
            continue
        legal = {way for way in Direction if is_fatal(escape, way) is not None}
        warned = set(legal if "report.nothing_safe" in news else ())
        for some in (*combinations(Direction, 1), *combinations(Direction, 2)):
            if VOICE.text("report.fatal", ways=ways(some, "or")) in speech:
                warned |= {*some}
            if VOICE.text("report.all_fatal_but", way=ways(some)) in speech:
                warned |= legal - {*some}
        assert warned == {way for way in legal if is_fatal(escape, way)}, speech
        warnings += bool(warned)
    assert warnings > 50


def test_no_escape_is_announced_once_and_only_when_the_chase_has_run_three_steps(games):
    trapped_games = 0
    for game in games:
        said = [n for n, (_, news, _) in enumerate(game) if "report.no_escape" in news]
        trapped = [n for n, (_, _, escape) in enumerate(game) if not can_escape(escape)]
        assert said == trapped[3:4]
        trapped_games += bool(said)
    assert trapped_games > 5


def test_a_hint_with_no_escape_left_is_truthful_and_free(games, player):
    escape = next(e for game in games for _, news, e in game if "report.no_escape" in news)
    player.says(str(escape.start), *escape.route, "hint")
    assert told(player, "report.no_escape") and not player.game.unranked


@pytest.mark.parametrize(
    ("sentences", "reason", "space"),
    [
        (("top four", "left nine"), "run.edge", (1, 1)),
        (("top four", "right five"), "run.stone", (1, 6)),
        (("right five", "left five"), "run.pit", (5, 8)),
        (("top two", "down five"), "run.water", (4, 2)),
        (("left three", "right nine"), "run.fatal", (3, 5)),
        (("left three", "right nine", "right one"), "run.stayed", (3, 5)),
    ],
)
def test_a_run_stops_early_and_says_why(player, sentences, reason, space):
    player.says(*sentences)
    assert told(player, reason) and told(player, "report.position", place=place(*space))
    assert player.game.escape.dinosaur == space and player.game.in_progress


def test_a_run_that_comes_after_the_end_does_not_start_a_game(player):
    player.says("bottom five", "up", "up three")
    assert told(player, "phases.again.not_now") and not player.game.in_progress
    player.say("left three")
    assert player.game.escape.dinosaur == (3, 1)


def test_equal_scores_share_a_rank_and_the_latest_is_listed_first(world):
    for name, route in (("aaa", NINE_MOVES), ("bbb", ELEVEN_MOVES), ("ccc", NINE_MOVES)):
        player = world.player(name)
        player.says(*route)
        if name == "ccc":
            assert told(player, "escaped.rank", rank=1, count=3)
        player.says(name, "yes")
    assert world.lines("short") == [("CCC", 9), ("AAA", 9), ("BBB", 11)]
    player = world.player("ddd")
    player.says(*ELEVEN_MOVES)
    assert told(player, "escaped.rank", rank=3, count=4) and world.lines("long") == []


def test_a_player_has_one_line_and_a_worse_escape_asks_for_no_initials(world, player):
    player.says(*ELEVEN_MOVES, "a b c", "yes", *NINE_MOVES)
    assert told(player, "escaped.personal_best") and world.lines("short") == [("ABC", 9)]
    player.says("yes", *ELEVEN_MOVES)
    assert player.phase == "offer_medal" and world.lines("short") == [("ABC", 9)]


def test_initials_are_asked_for_only_in_the_best_ten(world, player):
    for n in range(10):
        world.player(f"player {n}").says(*NINE_MOVES, "skip")
    player.says(*ELEVEN_MOVES)
    assert told(player, "escaped.rank", rank=11, count=11) and player.phase == "offer_medal"
    assert player.says("high scores").count(VOICE.fragment("scores.anonymous")) == 10


def test_an_escape_is_listed_even_if_its_player_vanishes(world, player):
    player.says(*NINE_MOVES)
    assert world.lines("short") == [("", 9)]
    player.open()
    assert told(player, "welcome.signing", count=9)
    player.says("a b c", "yes")
    assert world.lines("short") == [("ABC", 9)]


def test_skip_leaves_the_old_initials_on_the_line(world, player):
    player.says(*NINE_MOVES, "a b c", "yes", *NINE_MOVES, "skip", "yes")
    assert told(player, "post.still", initials="ABC") and world.lines("short") == [("ABC", 9)]


@pytest.mark.parametrize("help", [("hint", "yes"), ("down", "undo", "yes")])
def test_a_game_with_help_is_not_ranked_counted_or_medalled(world, player, help):
    player.says("top two", *help)
    player.plays_on()
    assert told(player, "escaped.unranked") and world.shared == {}
    assert (player.profile.bests, player.profile.progress.medals) == ({}, ())


def test_the_best_route_waits_until_the_game_is_over(player):
    player.says("top two", "show me the best route")
    assert told(player, "best_route.later") and not player.game.unranked


@pytest.mark.wording
@pytest.mark.parametrize("start", ["top two", "left one", "bottom three"])
def test_the_best_route_can_be_said_back(player, start):
    route = player.says(start, "give up", "show me the best route", "yes").partition(":")[2]
    player.says("yes", *re.findall(r"(?:up|down|left|right) \d+", route))
    assert player.game.escape.moves == player.game.par and player.game.is_won


def test_after_a_catch_the_flames_are_where_they_ended(player):
    player.says("bottom five", "up")
    for question in ("where are the flames", "where am I"):
        player.say(question)
        assert told(player, "look.flame_places", blue=place(7, 5))


def test_you_choose_picks_a_gentle_start_that_is_still_open(player):
    player.say("you choose")
    assert player.game.escape.start == Start.parse("top 2")
    player.plays_on()
    player.says("skip", "you choose")
    assert player.game.escape.start == Start.parse("bottom 2")


def test_the_expedition_keeps_progress_and_the_best_stars(world, player):
    for level in range(1, EXPEDITION_LENGTH + 1):
        player.say("ask prehistoric escape for the expedition")
        assert told(player, "level.name", level=level)
        player.plays_on()
    assert told(player, "level.all_won")
    player.says("level one", "hint", "yes")
    player.plays_on()
    assert told(player, "escaped.helped")
    player.say("my stats")
    assert told(player, "stats.expedition", count=3 * EXPEDITION_LENGTH)
    assert world.lines("short") == []


def test_a_touch_to_the_right_moves_though_a_hint_is_being_asked_about(player):
    player.says("top two", "hint")
    player.with_screen().touch(["Move", "right"])
    assert player.game.route == "R" and not player.game.unranked


def test_a_row_is_not_taken_for_a_column(player):
    player.says("new game", "row three", "top")
    assert player.phase == "column"
    player.say("four")
    assert player.game.escape.start == Start.parse("top 4")


def test_a_catch_that_is_undone_and_escaped_is_a_win_unranked(world, player):
    player.says("bottom five", "up", "undo", "yes")
    player.plays_on()
    assert (player.profile.played, player.profile.won) == (1, 1)
    assert world.lines("short") == []


def test_of_twelve_equals_the_first_to_sign_is_told_the_truth(world):
    first, *others = (world.player(f"player {n}") for n in range(12))
    for player in (first, *others):
        player.says(*NINE_MOVES)
    first.says("a b c", "yes")
    assert told(first, "post.below", place=12, shown=10)


def test_the_last_place_shown_is_asked_for_initials(world, player):
    for n in range(9):
        world.player(f"player {n}").says(*NINE_MOVES)
    player.says(*ELEVEN_MOVES, "a b c", "yes")
    assert told(player, "post.listed", initials="ABC", place=10)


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
    made = player.game.escape.moves
    assert made == 1 + 8 + 9 * 229 + 1 and len(player.game.route) < 200
    player.plays_on()
    assert told(player, "escaped.over_par", moves=moves(made + 9))
    assert len(player.last.response["response"]["card"]["content"]) < 8000
