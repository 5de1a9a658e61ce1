"""Whether a game counts, asked of the rules directly."""

from dataclasses import replace
from datetime import date

import pytest
from skillkit.save import Entry, Save, Spent, Step

from prehistoric_escape.board import Start
from prehistoric_escape.game import Game
from prehistoric_escape.modes import TABLES
from skillkit import ranking
from skillkit.game import Deal, Unranked
from skillkit.profile import Best, Profile, Result, Try

DAY, EVE = "2027-03-01", "2027-02-28"
TODAY = date.fromisoformat(DAY)
DAILY = Game.of_the_day(Deal("daily", 0), TODAY)
CLASSIC = Game.classic(Deal("classic", 0), Start.parse("top 2"))
NO_PUZZLE = Game.of_match(Deal("match", 0), 2, TODAY)
PLAIN = Result("classic", "9", won=True)
RICH = replace(PLAIN, best=Best("short", 9))
RICH_DAILY = replace(PLAIN, daily=Try(DAY, "classic", 9))


def test_a_game_has_two_corrections():
    games = [replace(CLASSIC, corrections=used) for used in range(4)]
    assert list(map(ranking.may_correct, games)) == [True, True, False, False]


@pytest.mark.parametrize(
    ("game", "spent", "tries", "expected"),
    [
        (DAILY, [Spent(DAY)], [], True),
        (DAILY, [], [Try(DAY)], True),
        (DAILY, [Spent(EVE), Spent(DAY, "top 2")], [Try(EVE)], False),
        (CLASSIC, [Spent(DAY, "top 2")], [], True),
        (CLASSIC, [Spent(EVE, "top 2"), Spent(DAY, "top 3"), Spent(DAY)], [Try(DAY)], False),
        (NO_PUZZLE, [Spent(DAY)], [], False),
    ],
)
def test_a_puzzle_is_spent_for_its_day_alone(game, spent, tries, expected):
    save, profile = Save(spent=tuple(spent)), Profile(tries=tuple(tries))
    assert ranking.is_spent(game, save, profile, lambda: TODAY) is expected


def test_the_date_is_not_asked_for_unless_the_puzzle_was_once_spent():
    assert not ranking.is_spent(CLASSIC, Save(spent=(Spent(DAY),)), Profile(), pytest.fail)


@pytest.mark.parametrize(
    ("game", "spent", "is_known", "expected"),
    [
        (DAILY, False, True, None),
        (DAILY, False, False, Unranked.UNCHECKED),
        (DAILY, True, False, Unranked.SPENT),
        (CLASSIC, False, False, None),
        (CLASSIC, True, True, Unranked.SPENT),
    ],
)
def test_the_verdict_at_the_start(game, spent, is_known, expected):
    assert ranking.at_start(game, spent, is_known).unranked is expected


def test_a_helped_daily_is_unranked_but_is_still_the_days_try():
    assert ranking.after_help(DAILY).unranked is Unranked.HELPED
    tries = [why for why in Unranked if ranking.is_days_try(DAILY.unranking(why))]
    assert tries == [Unranked.HELPED]
    assert ranking.is_days_try(DAILY) and not ranking.is_days_try(CLASSIC)


@pytest.mark.parametrize(
    ("table", "today", "expected"),
    [
        (TABLES.of_day(DAY), date(2027, 3, 8), None),
        (TABLES.of_day(DAY), date(2027, 3, 9), Unranked.CLOSED),
        (TABLES.named("short"), date.max, None),
        (None, date.max, None),
    ],
)
def test_a_game_finished_after_its_table_closed_is_unranked(table, today, expected):
    assert ranking.at_finish(DAILY, table, today).unranked is expected


@pytest.mark.parametrize(
    ("tried", "holds"),
    [(Try(EVE, "other"), True), (Try(DAY, "daily"), True), (Try(DAY, "other"), False)],
)
def test_a_saved_daily_is_ranked_unless_another_game_holds_the_try(tried, holds):
    profile = Profile(tries=(tried,))
    assert ranking.holds_try(profile, DAY, "daily") is holds
    daily = DAILY if holds else DAILY.unranking(Unranked.SPENT)
    assert ranking.on_opening(Save((DAILY, CLASSIC)), profile) == Save((daily, CLASSIC))


@pytest.mark.parametrize(
    ("game", "base", "spent", "is_void"),
    [
        (DAILY, Save(), Spent(DAY), True),
        (DAILY, Save(), Spent(EVE), False),
        (DAILY, Save(), Spent(DAY, "top 2"), False),
        (DAILY, Save(spent=(Spent(DAY),)), Spent(DAY), False),
        (DAILY, Save((DAILY,)), Spent(DAY), False),
        (CLASSIC, Save(), Spent(DAY, "top 2"), True),
        (CLASSIC, Save(), Spent(DAY, "top 3"), False),
        (CLASSIC, Save(), Spent(DAY), False),
    ],
)
def test_a_game_begun_in_an_outage_loses_what_another_device_spent(game, base, spent, is_void):
    plain = Result(game.id, "9", won=True)
    entry = Entry(game.id, game.table.name, 9, Step.UNLISTED)
    ours = Save((game,), (replace(plain, adds_to_streak=True),), (entry,))
    void = Save((game.unranking(Unranked.SPENT),), (plain,))
    assert ranking.on_meeting(ours, base, Save(spent=(spent,))) == (void if is_void else ours)


@pytest.mark.parametrize(
    ("result", "games", "base", "spent", "is_void"),
    [
        (RICH_DAILY, (), Save(), Spent(DAY), True),
        (RICH_DAILY, (), Save(), Spent(DAY, "top 3"), False),
        (RICH, (), Save(), Spent(DAY, "top 3"), True),
        (RICH, (), Save(), Spent(DAY), False),
        (RICH, (CLASSIC,), Save(), Spent(DAY, "top 3"), False),
        (RICH, (), Save((CLASSIC,)), Spent(DAY, "top 3"), False),
        (RICH, (), Save(results=(RICH,)), Spent(DAY, "top 3"), False),
    ],
)
def test_a_result_that_outlived_its_game_loses_what_may_have_been_spent(
    result, games, base, spent, is_void
):
    met = ranking.on_meeting(Save(games, (result,)), base, Save(spent=(spent,)))
    assert met.results == (PLAIN if is_void else result,)


def test_help_that_storage_may_hold_unranks_that_game_alone():
    helped, base = ranking.after_help(CLASSIC), Save((DAILY,))
    ours = Save((DAILY, CLASSIC), (RICH,))
    met = ranking.on_meeting(ours, base.with_game(helped), Save())
    assert met == Save((DAILY, helped), (PLAIN,))
    known = Save((helped,), (RICH,))
    assert ranking.on_meeting(known, Save((helped,)), Save()) == known


def twin(game, **changes):
    return replace(game, id="twin", **changes)


@pytest.mark.parametrize(
    ("game", "theirs", "is_new", "is_kept"),
    [
        (DAILY, twin(DAILY), True, False),
        (CLASSIC, twin(CLASSIC), True, False),
        (CLASSIC, twin(CLASSIC), False, True),
        (CLASSIC, twin(CLASSIC, given_up=True), True, True),
        (CLASSIC, twin(CLASSIC, start="top 3"), True, True),
        (CLASSIC, CLASSIC, True, True),
        (NO_PUZZLE, twin(NO_PUZZLE), True, True),
    ],
)
def test_a_second_copy_of_a_puzzle_in_play_elsewhere_is_dropped(game, theirs, is_new, is_kept):
    base = Save() if is_new else Save((theirs,))
    met = ranking.on_meeting(Save((game,)), base, Save((theirs,)))
    assert met.games == ((game,) if is_kept else ())


@pytest.mark.parametrize(("puzzle", "expected"), [("top 2", True), ("", False)])
def test_a_route_told_with_storage_never_reached_could_spoil_a_chance(puzzle, expected):
    ours = Save(spent=(Spent(DAY, puzzle),))
    assert ranking.could_rank_elsewhere(CLASSIC, ours, None) is expected


@pytest.mark.parametrize(
    ("game", "stored", "expected"),
    [
        (DAILY, None, True),
        (CLASSIC, None, False),
        (NO_PUZZLE, Save(), False),
        (CLASSIC, Save(), True),
        (CLASSIC, Save((CLASSIC,)), True),
        (CLASSIC, Save((replace(CLASSIC, given_up=True),)), False),
        (CLASSIC, Save((ranking.after_help(CLASSIC),)), False),
    ],
)
def test_an_answer_could_spoil_a_chance_that_storage_may_hold(game, stored, expected):
    assert ranking.could_rank_elsewhere(game, Save(), stored) is expected


def test_an_answer_could_spoil_a_chance_until_storage_knows_that_it_is_spent():
    stored = Save((ranking.after_help(DAILY),))
    ours = stored.spending(Spent(DAY))
    assert ranking.could_rank_elsewhere(DAILY, ours, stored)
    assert not ranking.could_rank_elsewhere(DAILY, ours, ours)
