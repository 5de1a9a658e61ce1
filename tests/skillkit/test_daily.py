"""The day's one ranked try, and the streak, in both games."""

from datetime import datetime, timedelta

import pytest

from gridgames.skills import SKILLS
from tests.support.homes import told
from tests.support.playing import NOON, World

MONDAY = "daily-2027-03-01"


@pytest.fixture(params=SKILLS)
def world(request):
    return World(request.param)


def signs(player):
    """Win, and give initials if they are asked for. Says whether they were."""
    player.wins()
    asked = player.phase in ("initials", "last_initials")
    if asked:
        player.says("a b c", "yes")
    return asked


def test_a_device_in_utc_turns_the_day_there(world):
    player = world.player(now=datetime.fromisoformat("2027-03-01T20:00:00-08:00"))
    player.say("daily challenge")
    assert player.game.day == "2027-03-02"


def test_a_missed_day_ends_the_streak_but_not_the_longest(world):
    player, streaks = world.player(), []
    for day in (0, 0, 1, 2, 4):
        player.at(NOON + timedelta(day)).say("daily challenge")
        signs(player)
        streaks.append(player.streak)
    assert streaks == [1, 1, 2, 3, 1]
    for day, streak in ((5, 1), (6, 0)):
        player.at(NOON + timedelta(day)).say("my stats")
        assert told(player, "stats.streak", count=streak, longest=3)


def test_a_dead_streak_is_not_announced(world):
    player = world.player()
    for day in (0, 1):
        player.at(NOON + timedelta(day)).say("daily challenge")
        signs(player)
    player.at(NOON + timedelta(9)).says("daily challenge", "right", "give up", "yes")
    assert not told(player, "daily.streak")


def test_giving_up_part_way_does_not_finish_the_day(world):
    player = world.player()
    player.says("daily challenge", "right", "give up", "yes")
    assert player.streak == 0


@pytest.mark.parametrize(
    "way_out",
    [
        ("start over", "yes"),
        ("give up", "yes", "play again"),
        ("give up", "yes", "stop", "OPEN", "daily challenge"),
    ],
)
def test_there_is_no_second_ranked_try(world, way_out):
    player = world.player()
    player.says("daily challenge", "right")
    for sentence in way_out:
        player.open() if sentence == "OPEN" else player.say(sentence)
    assert told(player, "daily.tried")
    assert not signs(player) and world.lines(MONDAY) == []


def test_stopping_and_asking_again_carries_on_with_the_ranked_try(world):
    player = world.player()
    player.say("daily challenge")
    game = player.game
    player.says("stop", "daily challenge")
    assert player.game == game and signs(player)


def test_two_open_devices_share_the_one_ranked_try(world):
    kitchen, bedroom = world.player(), world.player()
    kitchen.open(), bedroom.open()
    kitchen.say("daily challenge")
    assert told(kitchen, "daily.ranked")
    bedroom.say("daily challenge")
    move = kitchen.next_move
    assert bedroom.game == kitchen.game and signs(bedroom)
    kitchen.say(move)
    assert told(kitchen, "behind.ended") and len(world.lines(MONDAY)) == 1


@pytest.mark.parametrize("ending", [("give up", "yes"), ("start over", "yes")])
def test_a_try_that_ended_on_one_device_cannot_be_won_on_another(world, ending):
    kitchen, bedroom = world.player(), world.player()
    kitchen.says("daily challenge", "right")
    bedroom.say("daily challenge")
    move = bedroom.next_move
    kitchen.says(*ending)
    bedroom.says(move, "daily challenge")
    assert not signs(bedroom) and world.lines(MONDAY) == []


def test_a_wrong_date_harms_no_other_day(world):
    player = world.player()
    for day in (0, 1, 5000):
        player.at(NOON + timedelta(day)).say("daily challenge")
        signs(player)
    player.at(NOON + timedelta(1)).say("daily challenge")
    assert told(player, "daily.tried")
    player.at(NOON + timedelta(2)).say("daily challenge")
    assert signs(player) and player.streak == 3


def test_a_try_is_remembered_for_longer_than_its_table_lasts(world):
    player = world.player()
    for day in range(14):
        player.at(NOON + timedelta(day)).says("daily challenge", "right", "give up", "yes")
    player.at(NOON).say("daily challenge")
    assert told(player, "daily.tried")


def test_two_devices_lose_none_of_each_others_progress(world):
    kitchen, bedroom = world.player(), world.player()
    kitchen.open(), bedroom.open()
    kitchen.say("next level")
    bedroom.says("brief mode", "daily challenge")
    signs(kitchen), signs(bedroom)
    profile = kitchen.profile
    assert (profile.won, profile.brief, kitchen.streak, profile.levels_won) == (2, True, 1, 1)
