"""Requests and endings that ordinary games seldom reach."""

import re

import pytest

from gridgames.skills import SKILLS
from skillkit.alexa.skill import Skill
from tests.support.hands import launched
from tests.support.homes import holds, told
from tests.support.playing import ESCAPE, TREK, World

CAUGHT = "start on the left, row six", "up", "up", "up", "no", "up", "up", "down"


@pytest.mark.parametrize("sentence", ["normal speed", "speak faster"])
def test_a_slower_pace_can_be_undone(sentence):
    player = World(TREK).player()
    player.say("speak slower")
    assert player.profile.pace < 0
    player.say(sentence)
    assert told(player, "pace.usual") and player.profile.pace == 0


def test_she_says_back_a_level():
    player = World(TREK).player()
    player.says("level one", "what did you hear")
    assert told(player, "heard.level", level=1)


def test_she_says_back_initials():
    player = World(TREK).player()
    player.say("three by three with five moves")
    player.wins()
    player.says("e m w", "what did you hear")
    assert told(player, "heard.was") and not told(player, "heard.no_move")


def test_she_says_back_a_row_and_a_column():
    player = World(ESCAPE).player()
    player.says("start on the left, row six", "row two, column three", "what did you hear")
    assert told(player, "heard.was") and told(player, "place", row=2, column=3)


def test_a_saved_level_is_gone_back_to_once_the_dailys_score_is_left():
    player = World(TREK).player()
    player.say("level one")
    player.say(player.next_move)
    left = player.game
    player.say("daily challenge")
    player.wins()
    player.says("level one", "yes")
    assert player.game == left


def test_play_again_remembers_the_grid_after_its_game_has_gone():
    player = World(TREK).player()
    player.say("four by four with six moves")
    player.plays_on()
    player.says("give up", "level one", "new game", "stop", "play again")
    assert (player.game.size, player.game.length) == (4, 6)


def test_a_tile_can_be_named_by_the_middle_of_its_row():
    player = World(TREK).player()
    player.says("three by three with five moves", "right", "left", "right")
    assert player.game.trek.tile == 8
    player.say("bottom middle")
    assert told(player, "tile.right", tile=8)


def test_a_marathon_at_its_checkpoint_has_no_moves_left_and_can_be_given_up():
    player = World(TREK).player()
    player.say("marathon")
    player.plays_on()
    player.say("moves left")
    assert told(player, "marathon.at_checkpoint")
    tile = player.game.trek.tile
    player.say("give up")
    assert told(player, "tile.given_up", tile=tile)


def test_an_escape_and_a_catch_do_not_sound_alike():
    winner, loser = World(ESCAPE).player(), World(ESCAPE).player()
    winner.say(CAUGHT[0])
    winner.wins()
    loser.says(*CAUGHT)
    [won], [lost] = (re.findall("<audio.*?>", each.last.ssml) for each in (winner, loser))
    assert won != lost


def test_a_posted_score_is_shown_on_its_table_with_the_players_row_lit():
    world = World(TREK)
    for user, initials in ("first", "a b c"), ("second", "e m w"):
        player = world.player(user).with_screen()
        player.say("daily challenge")
        player.wins()
        player.says(initials, "yes")
    shown = player.last.screen["datasources"]["d"]
    assert {row["initials"]: row["mine"] for row in shown["rows"]} == {"ABC": False, "EMW": True}
    assert shown["heading"] == "Daily challenge"


def test_yesterdays_escape_is_not_headed_as_todays():
    today, yesterday = launched(ESCAPE, "large"), launched(ESCAPE, "large")
    today.say("daily challenge")
    yesterday.say("yesterday's challenge")
    headings = {each.last.screen["datasources"]["d"]["heading"] for each in (today, yesterday)}
    assert len(headings) == 2


def test_starting_a_game_of_ones_own_asks_before_ending_the_match():
    player = World(TREK).player()
    player.say("two players")
    player.say(player.next_move)
    player.say("level one")
    assert player.phase == "abandon" and player.household.unfinished_match
    player.say("yes")
    assert player.game.level == 1 and not player.household.unfinished_match


def test_a_matchs_points_are_on_the_screen():
    player = launched(TREK, "large")
    player.say("two players")
    assert holds(player.glass.words, player, "screen.player_has", number=2, count=0)


def test_help_is_marked_on_a_puzzles_screen():
    player = launched(ESCAPE, "large")
    player.say("next puzzle")
    assert not holds(player.glass.words, player, "screen.helped")
    player.say("hint")
    if player.phase == "hint":
        player.say("yes")
    assert holds(player.glass.words, player, "screen.helped")


def test_a_guest_has_no_map_of_the_expedition():
    world = World(ESCAPE)
    world.skill = Skill(SKILLS[ESCAPE], None, log=world.logged)
    player = world.player()
    player.open()
    player.say("show the expedition map")
    assert told(player, "level.out_of_reach")


def test_a_level_with_no_escape_left_offers_to_go_back_for_one_star():
    player = World(ESCAPE).player()
    player.say("expedition")
    for _ in range(2):
        player.wins()
        player.say("next level")
    player.says("down", "up")
    player.say("can I still escape")
    assert player.phase == "go_back" and told(player, "go_back.expedition")
