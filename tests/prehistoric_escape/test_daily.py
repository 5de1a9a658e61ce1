"""The daily challenge's lives, hints, points and gentle boards."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from gridgames.skills import SKILLS
from prehistoric_escape import courses
from prehistoric_escape.engine.solver import can_escape
from prehistoric_escape.game import Fall
from prehistoric_escape.modes.daily import MODE
from skillkit.speech.catalogue import catalogue
from tests.support.escape_boards import next_games
from tests.support.homes import home, told
from tests.support.playing import ESCAPE, NOON, World

WEDNESDAY, TABLE = datetime(2027, 1, 6, 12, tzinfo=UTC), "daily-2027-01-06"


@pytest.fixture
def player():
    player = World(ESCAPE).player(now=WEDNESDAY)
    player.say("daily challenge")
    return player


def walks(player, until):
    """Take a shortest walk to such a position. Returns the positions on the way."""
    queue = [[player.game.escape]]
    for walk in queue:
        if until(walk[-1]):
            player.says(*(each.route[-1] for each in walk[1:]))
            return walk
        queue += [[*walk, each] for each in next_games(walk[-1])]
    raise AssertionError("no walk leads there")


def is_caught(player):
    return walks(player, lambda escape: escape.caught_by)


def is_trapped(player):
    return walks(player, lambda escape: not (escape.caught_by or can_escape(escape)))


def points(player):
    return player.profile.tries[-1].points


def test_a_catch_returns_to_the_last_chance_and_adds_to_the_score(player):
    last_chance = [each for each in is_caught(player) if can_escape(each)][-1]
    assert told(player, "lives.left", count=2) and player.game.escape == last_chance
    player.say("why")
    assert told(player, "lost.last_chance", move=last_chance.moves)
    player.plays_on()
    assert player.world.lines(TABLE) == [("", player.game.escape.moves + 3)]
    assert (player.profile.played, player.profile.won) == (1, 1)


def test_the_third_catch_ends_the_day_for_good(player):
    for _ in range(3):
        assert player.game.in_progress
        wrong = is_caught(player)[-1].route[-1]
    ended = player.game
    for sentence in (f"no I said {wrong.opposite}", "undo", "go back to my last chance"):
        player.say(sentence)
        assert told(player, "undo.too_late") and player.game == ended
    assert (player.profile.played, player.profile.longest_streak, points(player)) == (1, 1, 0)


def test_going_back_costs_a_life_but_never_the_last_and_none_is_wasted(player):
    player.says(player.next_move, "go back")
    assert told(player, "lost.not_yet") and player.game.lives == 3
    for lives in (2, 1):
        is_trapped(player)
        player.say("go back")
        assert told(player, "go_back.daily") and player.game.lives == lives + 1
        player.say("yes")
        assert player.game.lives == lives and can_escape(player.game.escape)
    is_trapped(player)
    player.say("go back")
    assert told(player, "lives.last") and player.game.in_progress and not player.game.unranked


def test_a_life_lost_to_a_mishearing_is_given_back(player):
    *_, before, _ = is_caught(player)
    meant = next(each for each in next_games(before) if not each.caught_by)
    player.say(f"no I said {meant.route[-1]}")
    assert (player.game.escape, player.game.lives, player.game.penalty) == (meant, 3, 0)
    assert not player.game.reopened


def test_a_fall_to_the_very_start_does_not_give_the_try_back(player):
    assert player.game.is_untouched
    assert not replace(player.game, falls=(Fall(0, "L"),)).is_untouched


def test_the_idea_adds_one_move_each_step_two_and_hearing_one_again_nothing(player):
    penalties = []
    for sentences in (("hint", "yes"), ("why",), ("hint", "yes"), ("hint",), ("repeat",)):
        player.says(*sentences)
        penalties.append(player.game.penalty)
    assert penalties == [1, 1, 3, 3, 3]
    player.says(player.next_move, "hint")
    player.plays_on()
    assert player.world.lines(TABLE) == [("", player.game.par + 5)]


def test_only_a_step_costs_the_others_at_home_and_she_says_so():
    emma, tom = home(ESCAPE, "Emma", "Tom")
    emma.says("daily challenge", "hint")
    assert not told(emma, "cost.others")
    emma.says("yes", "hint")
    assert told(emma, "cost.others") and not emma.household.spent
    emma.say("yes")
    tom.say("daily challenge")
    assert tom.game.at_home and not emma.game.at_home


@pytest.mark.parametrize(
    ("over_par", "usual"), [(0, 6), (1, 5), (6, 5), (7, 4), (12, 4), (13, 3), (40, 3)]
)
def test_points_fall_with_the_score_and_a_gentle_escape_earns_four_at_most(player, over_par, usual):
    player.plays_on()
    game = replace(player.game, par=player.game.par - over_par)
    assert (MODE.points(game), MODE.points(replace(game, is_gentle=True))) == (usual, min(usual, 4))
    assert MODE.points(replace(game, route=game.route[:-1])) == 0


@pytest.mark.parametrize(("day", "word"), [(0, "easy"), (3, "medium"), (4, "hard"), (6, "hardest")])
def test_she_says_how_hard_today_is_before_the_try_is_spent(day, word):
    player = World(ESCAPE).player(now=NOON + timedelta(day))
    player.say("daily challenge")
    assert told(player, f"daily.hardness.{word}") and player.game.is_untouched
    assert told(player, "gentle.offer") == (day > 3)


def test_gentle_dailies_count_at_home_only_and_the_choice_is_kept(player):
    player.says("gentle dailies", "hint", "yes")
    assert player.game.course == courses.daily(WEDNESDAY.date(), is_gentle=True)
    player.plays_on()
    assert (points(player), player.profile.longest_streak) == (4, 1)
    assert player.world.counts(TABLE) == {} and not player.household.spent
    player.say("top two")
    player.plays_on()
    player.at(WEDNESDAY + timedelta(1)).says("skip", "ask prehistoric escape for the daily")
    assert player.game.is_gentle
    player.say("usual dailies")
    assert not (player.game.is_gentle or player.game.at_home or player.game.unranked)


def test_she_says_what_a_gentle_daily_can_earn_when_it_is_chosen(player):
    player.say("gentle dailies")
    assert told(player, "gentle.on", points=4)


@pytest.mark.wording
@pytest.mark.parametrize("locale", ["en-US", "de-DE", "es-ES", "fr-FR", "it-IT"])
def test_a_score_is_never_called_moves_and_a_match_says_that_it_has_one_life(locale):
    entries = catalogue(SKILLS[ESCAPE].package, locale)
    for key in ("scores.line", "household.scored", "card.escaped", "escaped.with_penalty"):
        assert not re.search(r"{(count|score)} (mov|Züg|coup|moss)", entries[key]), key
    assert "{moves" not in entries["card.escaped"] and "{count}" not in entries["match.begins"]
    assert re.search(r"one life|ein Leben|sola vi[dt]a|seule vie", entries["match.begins"])


def test_a_try_that_has_begun_cannot_be_swapped_for_the_other_kind(player):
    player.says(player.next_move)
    game = player.game
    player.say("gentle dailies")
    assert told(player, "gentle.later") and player.game == game
