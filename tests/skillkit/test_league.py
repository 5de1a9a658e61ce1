"""A household's week: points, the table, and a winner who is announced once."""

from datetime import timedelta

from tests.support.homes import both, holds, home, plays_the_daily, told
from tests.support.playing import ESCAPE, NOON, World

LEAGUE_WORDS = "league.position", "league.this_week", "league.won", "daily.earned"


@both
def test_the_table_adds_up_the_week_from_monday(skill):
    emma, tom = home(skill, "Emma", "Tom")
    for day in (-1, 0, 1):
        plays_the_daily(tom, day)
    plays_the_daily(emma, 0)
    ending = plays_the_daily(emma, 1, wins=False)
    assert holds(ending, emma, "league.behind", name="Tom", count=6)
    emma.say("who's winning this week")
    assert told(emma, "league.first", name="Tom", count=12)
    assert told(emma, "league.line", name="Emma", count=6)
    emma.say("who won last week")
    assert told(emma, "league.first", name="Tom", count=6) and "Emma" not in emma.last.speech


@both
def test_only_the_first_try_and_only_todays_earns_points(skill):
    emma, tom = home(skill, "Emma", "Tom")
    plays_the_daily(tom, 1)
    plays_the_daily(emma, 1, wins=False)
    plays_the_daily(emma, 1)
    emma.say("yesterday's challenge")
    emma.wins()
    emma.say("who's winning")
    assert told(emma, "league.line", name="Emma", count=0)


@both
def test_equal_points_are_level_and_share_the_week(skill):
    emma, tom = home(skill, "Emma", "Tom")
    plays_the_daily(emma)
    assert holds(plays_the_daily(tom), tom, "league.level", name="Emma", count=6)
    tom.at(NOON + timedelta(7)).open()
    assert told(tom, "league.won", winners=2)


@both
def test_the_winner_is_announced_once_and_not_before_the_week_ends(skill):
    emma, tom = home(skill, "Emma", "Tom")
    plays_the_daily(emma)
    plays_the_daily(tom, wins=False)
    heard = []
    for player, day in ((tom, 6), (tom, 7), (emma, 7), (tom, 8), (tom, 14)):
        player.at(NOON + timedelta(day)).open()
        heard.append(told(player, "league.won", names="Emma", winners=1))
    assert heard == [False, True, False, False, False]


@both
def test_someone_who_always_opens_with_the_daily_hears_the_winner_too(skill):
    emma, tom = home(skill, "Emma", "Tom", by_voice=True)
    plays_the_daily(emma)
    plays_the_daily(tom, wins=False)
    emma.at(NOON + timedelta(7)).session = None
    emma.say("daily challenge")
    assert told(emma, "league.won", names="Emma", winners=1)


@both
def test_someone_who_plays_alone_hears_nothing_of_leagues(skill):
    player = World(skill).player()
    heard = [plays_the_daily(player, day) for day in (5, 6, 7)]
    heard += [player.open().speech, player.says("who's winning this week")]
    assert told(player, "league.alone", count=6)
    assert not [key for key in LEAGUE_WORDS for said in heard if holds(said, player, key)]


@both
def test_a_week_that_only_one_player_played_has_no_winner(skill):
    emma, _ = home(skill, "Emma", "Tom")
    assert not holds(plays_the_daily(emma), emma, "league.position")
    emma.at(NOON + timedelta(7)).open()
    assert not told(emma, "league.won")


@both
def test_the_standing_in_the_world_can_be_asked_for_later(skill):
    world = World(skill)
    plays_the_daily(early := world.player("early"))
    plays_the_daily(world.player("late"), wins=False)
    early.say("where do i come in the world")
    assert told(early, "daily.rank", rank=1, count=2)


def test_help_for_one_player_does_not_move_anothers_game_but_keeps_it_at_home():
    emma, tom = home(ESCAPE, "Emma", "Tom")
    tom.say("daily challenge")
    emma.says("daily challenge", "hint", "yes", "hint", "yes")
    tom.say(tom.next_move)
    assert tom.game.moves_made == 1 and holds(tom.wins(), tom, "daily.at_home")
    assert tom.world.counts("daily-2027-03-01") == {} and tom.profile.tries[0].points == 6
