"""The daily challenge away from the plain case: yesterday's, and dates that are not UTC's."""

from datetime import timedelta

import pytest

from tests.support.homes import both, holds, posts_the_daily, told
from tests.support.playing import ESCAPE, NOON, TREK, World
from tiletrek.modes.daily import settings_on


@both
def test_starting_yesterdays_challenge_over_keeps_to_yesterday(skill):
    player = World(skill).player()
    player.say("yesterday's challenge")
    first = player.game
    player.say("start over")
    assert player.game.id != first.id
    assert (player.game.day, player.game.unranked) == ("2027-02-28", first.unranked)


def test_yesterdays_challenge_is_gone_back_to_once_todays_score_is_left():
    player = World(TREK).player()
    player.say("yesterday's challenge")
    player.say(player.next_move)
    left = player.game
    player.say("daily challenge")
    player.wins()
    player.say("yesterday's challenge")
    assert player.phase == "abandon_score"
    player.say("yes")
    assert player.game == left


@pytest.mark.parametrize(
    "zone, hours", [("America/Los_Angeles", -10), ("Pacific/Auckland", 2)], ids=["west", "east"]
)
def test_a_challenge_that_was_played_is_not_offered_where_the_date_is_not_utcs(zone, hours):
    player = World(TREK).player(now=NOON + timedelta(hours=hours), time_zone=zone)
    player.say("daily challenge")
    player.wins()
    player.says("skip", "stop")
    player.open()
    assert player.phase != "offer_daily"
    player.at(player.setting.now + timedelta(1)).open()
    assert player.phase == "offer_daily"


def test_an_escape_on_the_classic_board_is_enough_to_be_offered_the_daily():
    player = World(ESCAPE).player()
    player.say("start on the left, row six")
    player.wins()
    player.says("skip", "stop")
    player.open()
    assert player.phase == "offer_daily"


def test_my_stats_give_a_streak_that_stands_and_not_one_that_has_ended():
    player = World(TREK).player(time_zone="America/Los_Angeles")
    posts_the_daily(player, "e m w")
    for days, streak in (1, 1), (2, 0):
        player.at(NOON + timedelta(days)).open()
        player.say("my stats")
        assert told(player, "stats.streak", count=streak, longest=1)


def test_a_dates_challenge_never_changes():
    """A release that changed it would set one day's players two different challenges."""
    settings = [settings_on(f"2027-03-0{day}", number) for day in (1, 2) for number in range(3)]
    assert settings == [(3, 4), (4, 8), (6, 16), (3, 4), (4, 8), (6, 16)]


def test_an_escapes_card_has_its_outcome():
    player = World(ESCAPE).player()
    player.say("daily challenge")
    player.wins()
    card = player.last.response["response"]["card"]
    assert holds(card.get("content") or card["text"], player, "card.escaped", par=player.game.par)


@both
def test_a_daily_challenge_is_one_game_in_the_players_figures(skill):
    player = World(skill).player()
    posts_the_daily(player, "e m w")
    assert (player.profile.played, player.profile.won) == (1, 1)
