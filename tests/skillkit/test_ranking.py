"""Whether a game counts, asked of the rules directly."""

from datetime import date
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from prehistoric_escape.dialog import DIALOG
from prehistoric_escape.engine.board import Start
from prehistoric_escape.modes import classic
from skillkit.model.game import Deal, Unranked
from skillkit.model.household import Household, Spent
from skillkit.model.player import Player
from skillkit.model.profile import Profile, Try

DAY, EVE = "2027-03-01", "2027-02-28"
TODAY = date.fromisoformat(DAY)
CLASSIC = classic.MODE.from_start(Deal("classic", 0), Start.parse("top 2"))
DAILY = replace(CLASSIC, mode="daily", day=DAY)


def test_a_game_has_two_corrections():
    games = [replace(CLASSIC, corrections=used) for used in range(4)]
    assert [game.may_correct for game in games] == [True, True, False, False]


@pytest.mark.parametrize(
    ("game", "spent", "tries", "expected"),
    [
        (DAILY, [], [Try(DAY)], True),
        (DAILY, [Spent(EVE), Spent(DAY, "top 2")], [Try(EVE)], False),
        (CLASSIC, [Spent(DAY, "top 2")], [], True),
        (CLASSIC, [Spent(EVE, "top 2"), Spent(DAY, "top 3"), Spent(DAY)], [Try(DAY)], False),
    ],
)
def test_a_puzzle_is_spent_for_its_day_alone(game, spent, tries, expected):
    player = Player("id", profile=Profile(tries=tuple(tries)))
    turn = SimpleNamespace(
        household=Household(spent=tuple(spent)), profile=player.profile, today=TODAY
    )
    assert DIALOG.modes[game.mode].is_spent(turn, game) is expected


def test_the_date_is_not_asked_for_unless_something_was_told():
    without_a_date = SimpleNamespace(household=Household())
    assert not classic.MODE.is_spent(without_a_date, CLASSIC)


def test_a_helped_daily_is_unranked_but_is_still_the_days_try():
    tries = [why for why in Unranked if DAILY.unranking(why).is_days_try]
    assert tries == [Unranked.HELPED]
    assert DAILY.is_days_try and not CLASSIC.is_days_try
