"""The day's one ranked try, and the streak, in both games."""

from datetime import datetime, timedelta

import pytest

from gridgames.skills import SKILLS
from tests.support.homes import holds, home, plays_the_daily, told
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


def test_a_dead_streak_starts_again(world):
    player = world.player()
    for day in (0, 1):
        player.at(NOON + timedelta(day)).say("daily challenge")
        signs(player)
    plays_the_daily(player, 9, wins=False)
    assert told(player, "daily.streak", count=1) and player.streak == 1


@pytest.mark.parametrize("way_out", [("give up", "yes"), ("stop",)])
def test_a_daily_with_a_move_in_it_counts_for_the_streak(world, way_out):
    player = world.player()
    player.say("daily challenge")
    assert player.streak == 0
    player.says(player.next_move, *way_out)
    assert player.streak == 1


def test_a_second_try_is_not_said_to_start_a_streak_again(world):
    player = world.player()
    assert holds(plays_the_daily(player), player, "daily.streak", count=1)
    assert not holds(plays_the_daily(player), player, "daily.streak", count=1)


def test_nobody_is_shut_out_by_their_time_zone(world):
    for number in range(7):
        early = world.player(f"early {number}", time_zone="Pacific/Auckland")
        early.at(NOON - timedelta(hours=12)).say("daily challenge")
        signs(early)
    late = world.player(time_zone="America/Los_Angeles", now=NOON + timedelta(hours=16))
    late.say("daily challenge")
    late.wins()
    assert told(late, "daily.rank_shared", rank=1, count=8)
    late.says("l a x", "yes")
    assert world.lines(MONDAY)[0][0] == "LAX"


def test_a_home_has_two_lines_at_most_and_all_its_players_are_counted(world):
    family = home(world.name, "Emma", "Tom", "Ben")
    for player in family:
        plays_the_daily(player)
    world = family[0].world
    assert len(world.lines(MONDAY)) == 2 and sum(world.counts(MONDAY).values()) == 3


def test_a_deleted_players_line_leaves_the_table(world):
    player = world.player()
    for _ in range(3):
        plays_the_daily(player)
        assert len(world.lines(MONDAY)) == 1
        player.says("delete my data", "delete")
    assert world.lines(MONDAY) == []


def test_a_past_days_daily_is_dropped_without_a_question(world):
    player = world.player()
    player.say("daily challenge")
    player.says(player.next_move, "stop")
    player.at(NOON + timedelta(1)).open()
    assert player.phase == "offer_daily"
    player.say("yes")
    assert told(player, "daily.ranked") and player.game.day == "2027-03-02"


def test_a_second_try_is_offered_and_resumed_as_just_for_fun(world):
    player = world.player()
    plays_the_daily(player)
    player.say("daily challenge")
    player.say(player.next_move)
    player.open()
    assert told(player, "daily.second_try")
    player.say("yes")
    assert told(player, "daily.resumed_for_fun")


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
    player.wins()
    assert told(player, "daily.rank") and player.streak == 3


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
