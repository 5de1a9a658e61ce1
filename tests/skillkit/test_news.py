"""A returning player hears one piece of news at most, and then one offer."""

from datetime import timedelta

from skillkit.model.streaks import Streak
from skillkit.model.tables import Line
from tests.support.homes import LONG, TABLE, both, holds, home, plays_the_daily, told
from tests.support.phases import player_in
from tests.support.playing import ESCAPE, NOON, TREK, World

NEWS = "news.streak", "news.streak_safe", "news.streak_ended", "news.record_beaten", "league.won"
BETTER = {TREK: 40, ESCAPE: 5}


def news(player, day):
    player.at(NOON + timedelta(day)).open()
    return [key for key in NEWS if told(player, key)]


def with_streak(player, days):
    """One that was last played on the Monday."""
    first = NOON.date() - timedelta(days - 1)
    return player.having(welcomed=True, streaks=(Streak(str(first), str(NOON.date()), days),))


@both
def test_a_streak_is_at_stake_and_then_is_said_once_to_have_ended(skill):
    player = with_streak(World(skill).player(), 3)
    assert [news(player, day) for day in (0, 1, 2, 2, 3)] == [
        [],
        ["news.streak"],
        ["news.streak_ended"],
        [],
        [],
    ]


@both
def test_a_streak_with_a_day_of_grace_is_at_stake_only_once_that_is_used(skill):
    player = with_streak(World(skill).player(), 7)
    assert [news(player, day) for day in (1, 2)] == [["news.streak_safe"], ["news.streak"]]
    assert holds(plays_the_daily(player, 2), player, "daily.streak_kept", count=8)


@both
def test_the_day_of_grace_is_told_when_it_is_earned(skill):
    player = with_streak(World(skill).player(), 5)
    endings = [plays_the_daily(player, day) for day in (1, 2, 3)]
    assert [holds(each, player, "daily.grace") for each in endings] == [False, True, False]


@both
def test_the_daily_is_offered_ahead_of_a_saved_game_which_a_no_does_not_cost(skill):
    player = with_streak(World(skill).player(), 3)
    player.say(LONG[skill])
    player.say(player.next_move)
    game = player.game
    news(player, 1)
    assert player.phase == "offer_daily"
    player.say("no")
    assert player.phase == "resume"
    player.say("yes")
    assert player.game == game


@both
def test_a_beaten_record_is_told_once_and_an_equalled_one_is_not(skill):
    player = player_in(skill, "read_back")
    player.say("yes")
    ((_, score),) = player.world.lines(TABLE[skill])
    player.world.set_lines(TABLE[skill], Line("other", "rival", score, "XYZ"))
    assert news(player, 0) == []
    player.world.set_lines(TABLE[skill], Line("other", "rival", BETTER[skill], "XYZ"))
    assert news(player, 0) == ["news.record_beaten"] and "XYZ" in player.last.speech
    assert news(player, 0) == []


@both
def test_news_that_does_not_fit_waits_for_the_next_conversation(skill):
    emma, tom = home(skill, "Emma", "Tom", by_voice=True)
    for day in (0, 1):
        plays_the_daily(emma, day), plays_the_daily(tom, day)
    assert news(emma, 7) == ["league.won"]
    emma.say("daily challenge")
    assert not told(emma, "news.streak_ended")
    assert [news(emma, 7), news(emma, 7)] == [["news.streak_ended"], []]


@both
def test_what_should_i_play_gets_an_offer(skill):
    player = player_in(skill, "again")
    player.say("what should i play")
    assert player.phase.startswith("offer_")
