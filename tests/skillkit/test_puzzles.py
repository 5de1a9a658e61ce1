""" "Next puzzle", "easier" and "harder", in both games."""

from functools import reduce

import pytest

from gridgames.skills import SKILLS
from skillkit.model.skill_level import GRADES, SkillLevel
from tests.support.homes import told
from tests.support.playing import TREK, World

both = pytest.mark.parametrize("skill", SKILLS)


def after(skill_level, results):
    return reduce(SkillLevel.after, (result == "W" for result in results), skill_level)


def test_a_grade_climbs_fast_until_the_first_loss_and_then_rests_at_seven_wins_in_ten():
    assert after(SkillLevel(0), "WWWW").grade == 5
    settled = after(SkillLevel(0), "WWWWWWL")
    assert after(settled, "WWLWWLWWLW" * 5).points == settled.points
    assert after(settled, "WL" * 5).grade < settled.grade < after(settled, "WWWWWWWWWL").grade


def test_a_grade_stays_within_its_bounds_and_leaves_them_at_once():
    assert (
        after(SkillLevel(0), "L" * 30).grade
        == GRADES[0]
        < after(SkillLevel(0), "L" * 30 + "WWWW").grade
    )
    assert (
        after(SkillLevel(0), "W" * 30).grade
        == GRADES[-1]
        > after(SkillLevel(0), "W" * 30 + "LL").grade
    )


def test_levels_won_give_a_head_start():
    assert [SkillLevel.at_first(won, 36).grade for won in (0, 18, 36)] == [1, 5, 9]


@both
def test_the_grade_follows_results_from_one_conversation_to_the_next(skill):
    player = World(skill).player()
    player.say("next puzzle")
    assert told(player, "puzzle.first")
    player.wins()
    player.say("yes")
    assert not told(player, "puzzle.first") and player.game.grade == 2
    player.says("give up", "stop", "next puzzle")
    assert player.game.grade == 1


@both
def test_easier_and_harder_move_the_grade_and_say_when_they_cannot(skill):
    player = World(skill).player()
    player.say("easier")
    assert told(player, "puzzle.easiest")
    player.says("harder", "make it harder")
    assert told(player, "puzzle.name", grade=5, grades=16)
    player.says("stop", "something easier")
    assert player.game.grade == player.profile.skill_level.grade == 3


@both
def test_harder_asks_before_it_ends_a_game_and_a_no_moves_nothing(skill):
    player = World(skill).player()
    player.say("next puzzle")
    player.say(player.next_move)
    game = player.game
    player.say("harder")
    assert player.phase == "abandon"
    player.say("no")
    assert (player.game, player.profile.skill_level) == (game, None)


@both
def test_help_is_free_of_questions_but_the_win_does_not_raise_the_grade(skill):
    player = World(skill).player()
    player.say("harder")
    player.say(player.next_move)
    player.say("recap" if skill == TREK else "hint")
    assert player.phase == "moving"
    player.wins()
    assert player.profile.won == 1 and player.profile.skill_level.grade == 2


@both
def test_the_next_one_is_of_the_kind_last_played(skill):
    player = World(skill).player()
    player.says("next puzzle", "give up", "next one")
    assert player.game.grade and player.game.in_progress
    player.says("level one", "give up", "next one")
    assert player.game.level == 1 and player.game.in_progress


@both
def test_puzzles_are_introduced_once_even_if_the_first_is_left(skill):
    player = World(skill).player()
    player.says("next puzzle", "harder")
    assert not told(player, "puzzle.first")


@both
@pytest.mark.parametrize(("sigh", "way"), [("this is too hard", "easier"), ("too easy", "harder")])
def test_a_complaint_is_told_the_way_and_ends_no_game(skill, sigh, way):
    player = World(skill).player()
    player.say("next puzzle")
    player.say(player.next_move)
    game = player.game
    assert f'"{way}"' in player.says(sigh)
    player.says("new game", sigh)
    assert player.game == game
