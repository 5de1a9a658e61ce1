""" "Next puzzle" has no table, medal or star, and only a first try moves the grade."""

import pytest

from skillkit.model.game import Unranked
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
    said = player.plays_on()
    assert said.endswith("Ready for the next puzzle?")
    assert not any(word in said for word in ("star", "medal", "best", "rank", "for fun"))
    after = player.profile
    assert after.skill_level.points > before.skill_level.points and player.world.shared == shared
    assert (after.bests, after.progress) == (before.bests, before.progress)


def test_a_hint_is_given_at_once_and_counts_as_a_loss(player):
    before = player.profile.skill_level
    assert player.says("hint").startswith("Try going")
    player.plays_on()
    assert player.profile.skill_level.points < before.points


def test_a_loss_brings_one_offer_and_the_best_route_costs_nothing(player):
    assert (
        player.says("give up") == "Game over. The flames win this one. Ready for the next puzzle?"
    )
    assert player.says("show me the best route").startswith("From ")
    assert player.saved.spent == ()


def test_a_replay_keeps_its_grade_and_does_not_move_the_players(player):
    first = player.game
    player.says("give up", "play again")
    skill_level, again = player.profile.skill_level, player.game
    assert (again.course, again.grade) == (first.course, first.grade)
    assert again.unranked is Unranked.FOR_FUN
    assert "par" in player.plays_on() and player.profile.skill_level == skill_level
