"""Whether a game counts, asked of the rules directly."""

from dataclasses import replace
from datetime import date

import pytest

from prehistoric_escape.board import Start
from prehistoric_escape.game import Game
from prehistoric_escape.modes import TABLES
from skillkit import ranking
from skillkit.game import Deal, Unranked
from skillkit.player import Player, Spent
from skillkit.profile import Profile, Try

DAY, EVE = "2027-03-01", "2027-02-28"
TODAY = date.fromisoformat(DAY)
DAILY = Game.of_the_day(Deal("daily", 0), TODAY)
CLASSIC = Game.classic(Deal("classic", 0), Start.parse("top 2"))
NO_PUZZLE = Game.of_match(Deal("match", 0), 2, TODAY)


def test_a_game_has_two_corrections():
    games = [replace(CLASSIC, corrections=used) for used in range(4)]
    assert list(map(ranking.may_correct, games)) == [True, True, False, False]


@pytest.mark.parametrize(
    ("game", "spent", "tries", "expected"),
    [
        (DAILY, [], [Try(DAY)], True),
        (DAILY, [Spent(EVE), Spent(DAY, "top 2")], [Try(EVE)], False),
        (CLASSIC, [Spent(DAY, "top 2")], [], True),
        (CLASSIC, [Spent(EVE, "top 2"), Spent(DAY, "top 3"), Spent(DAY)], [Try(DAY)], False),
        (NO_PUZZLE, [Spent(DAY)], [], False),
    ],
)
def test_a_puzzle_is_spent_for_its_day_alone(game, spent, tries, expected):
    player = Player("id", profile=Profile(tries=tuple(tries)), spent=tuple(spent))
    assert ranking.is_spent(game, player, lambda: TODAY) is expected


def test_the_date_is_not_asked_for_unless_the_puzzle_was_once_spent():
    assert not ranking.is_spent(CLASSIC, Player("id", spent=(Spent(DAY, "top 3"),)), pytest.fail)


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
