""" "Next puzzle" has no table, medal or star, and only a first try moves the grade."""

import pytest

from skillkit.model.game import Unranked
from tests.support.homes import told
from tests.support.playing import ESCAPE, World


@pytest.fixture
def player():
    player = World(ESCAPE).player()
    player.says("next puzzle", "harder", "harder")
    return player


def test_a_win_raises_the_grade_and_earns_nothing_else(player):
    # A slow classic escape sets a personal best that a puzzle's moves would beat.
    player.says("new game", "yes", "left one")
    player.plays_on()
    player.says("skip", "next puzzle")
    before, shared = player.profile, player.world.shared
    player.plays_on()
    assert player.phase == "offer_puzzle"
    for earned in ("stars", "helped", "medal", "personal_best", "rank", "listed", "unranked"):
        assert not told(player, f"escaped.{earned}")
    after = player.profile
    assert after.skill_level.points > before.skill_level.points and player.world.shared == shared
    assert (after.bests, after.progress) == (before.bests, before.progress)


def test_a_hint_is_given_at_once_and_counts_as_a_loss(player):
    before = player.profile.skill_level
    player.says("hint", "hint")
    assert told(player, "hint.step", way=player.next_move)
    player.plays_on()
    assert player.profile.skill_level.points < before.points


def test_the_best_route_costs_nothing(player):
    player.says("give up", "show me the best route")
    assert told(player, "best_route.is") and player.household.spent == ()


def test_a_replay_keeps_its_grade_and_does_not_move_the_players(player):
    first = player.game
    player.says("give up", "play again")
    skill_level, again = player.profile.skill_level, player.game
    assert (again.course, again.grade) == (first.course, first.grade)
    assert again.unranked is Unranked.FOR_FUN
    player.plays_on()
    assert told(player, "escaped.at_par") and player.profile.skill_level == skill_level
