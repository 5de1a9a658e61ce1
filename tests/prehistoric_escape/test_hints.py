"""The idea, the step, why, and what each costs."""

import random
from collections import Counter
from itertools import accumulate, pairwise

import pytest

from prehistoric_escape import courses
from prehistoric_escape.engine.board import Start
from prehistoric_escape.engine.escape import Escape, Flame
from prehistoric_escape.engine.plans import Ploy, plan_of
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import best_route, can_escape
from prehistoric_escape.progress import Progress
from skillkit.model.game import Unranked
from tests.support.escape_boards import next_games
from tests.support.homes import home, told
from tests.support.playing import ESCAPE, World

IDEAS = [f"hint.idea.{ploy}" for ploy in Ploy]


@pytest.fixture
def player():
    return World(ESCAPE).player()


def is_true(plan, path):
    """Whether her sentence for that plan describes these positions."""
    dinosaur = [each.dinosaur for each in path]
    flame = [each.flames[list(Flame).index(plan.flame)] for each in path]
    has_chase = any(each.flames != path[0].flames for each in path)
    steps = range(1, len(path) - 1)
    match plan.ploy:
        case Ploy.FEINT:
            return any(
                dinosaur[n - 1] == dinosaur[n + 1] == plan.space and flame[n] != flame[n - 1]
                for n in steps
            )
        case Ploy.LURE:
            return any(
                flame[n - 1] != flame[n] == flame[n + 1] == plan.space
                and not sees(path[0].board, plan.space, dinosaur[n + 1])
                for n in steps
            )
        case Ploy.WADE:
            return has_chase and any(at.is_in_water and at.dinosaur == plan.space for at in path)
        case Ploy.DASH:
            return len({after.route[-1] for after in path[1:]}) == 1
    return plan.space in dinosaur[1:] and path[-1].dinosaur == path[0].goal


def test_every_idea_is_true_of_the_best_route_from_that_position():
    ploys = Counter()
    for number in random.Random(25).sample(range(2000), 60):
        board, start, _ = courses.numbered(number)
        route = best_route(first := Escape.begin(board, start))
        path = list(accumulate(route, Escape.step, initial=first))
        for taken, escape in enumerate(path[:-1]):
            plan = plan_of(escape, route[taken:])
            assert is_true(plan, path[taken:]), (number, taken, plan)
            ploys[plan.ploy] += 1
    assert all(ploys[ploy] >= 3 for ploy in Ploy), ploys


def test_the_first_hint_is_the_idea_and_the_next_is_the_step(player):
    idea = player.says("left three", "hint", "yes")
    assert any(told(player, key) for key in IDEAS) and not told(player, "hint.step")
    assert player.says("repeat") == idea and player.game.hints == 1
    player.say("why")
    assert any(told(player, f"hint.reason.{ploy}") for ploy in Ploy)
    player.says("hint", "yes")
    assert told(player, "hint.step", way=player.next_move)


@pytest.mark.parametrize("opening", ["left three", "daily challenge"])
def test_asking_again_is_consent_only_when_she_has_just_invited_it(player, opening):
    player.says(opening, "hint", "hint")
    assert told(player, "yes_or_no_first") and not (player.game.hints or player.game.unranked)
    player.says("yes", "hint")
    assert told(player, "hint.next") and player.game.hints == 1
    player.say("hint")
    assert told(player, "hint.step", way=player.next_move) and player.game.hints == 2


def test_asking_again_for_a_step_is_no_consent_once_play_has_gone_on(player):
    player.says("left three", "hint", "yes")
    player.says(player.next_move, "hint", "hint")
    assert player.game.hints == 1 and not player.household.spent


def test_why_calls_a_step_the_only_one_just_when_it_is(player):
    player.says("left three", "hint", "yes", "hint", "yes")
    verdicts = []
    while player.game.in_progress:
        player.says("hint", "why")
        verdicts.append(is_only := sum(map(can_escape, next_games(player.game.escape))) == 1)
        assert told(player, "hint.only" if is_only else "hint.shortest", way=player.next_move)
        player.say(player.next_move)
    assert any(one != other for one, other in pairwise(verdicts))


def test_the_idea_costs_the_game_and_a_step_costs_the_start_for_the_day(player):
    player.says("top two", "hint", "yes")
    assert player.game.unranked is Unranked.HELPED
    player.says("hint", "no", "give up", "play again")
    assert not player.game.unranked
    player.says("hint", "yes", "hint", "yes", "give up", "play again")
    player.plays_on()
    assert player.world.lines("short") == [] and not player.profile.progress.medals


@pytest.mark.parametrize("telling", [("best route", "yes"), ("yes", "hint", "yes", "hint", "yes")])
def test_what_one_player_is_told_is_spent_for_the_whole_home(telling):
    emma, tom = home(ESCAPE, "Emma", "Tom")
    emma.says("top two", "give up", *telling)
    tom.say("top two")
    assert tom.game.unranked is Unranked.SPENT


def test_a_level_is_spent_only_for_the_player_who_was_told():
    emma, tom = home(ESCAPE, "Emma", "Tom")
    emma.says("level one", "hint", "yes", "hint", "yes", "start over")
    tom.say("level one")
    assert emma.game.unranked is Unranked.SPENT and not tom.game.unranked


def test_she_chooses_and_offers_only_starts_that_can_earn_a_medal_today(player):
    first, second, third, *_ = courses.gentlest_first()
    player.says(str(first), "give up", "best route", "yes", "you choose")
    assert player.game.escape.start == second
    player.plays_on()
    player.says("skip", "yes")
    assert player.game.escape.start == third and not player.game.unranked


@pytest.mark.parametrize(
    ("sentences", "space", "key"),
    [
        (("top two", "down three"), (5, 2), "report.wading"),
        (("top two",), Start.parse("top 2").space, "shape.nearest.water"),
    ],
)
def test_going_into_the_water_is_done_or_answered(player, sentences, space, key):
    player.says(*sentences, "go into the water")
    assert player.game.escape.dinosaur == space and told(player, key)


@pytest.mark.parametrize(
    ("stars", "key", "blanks"),
    [
        ((), "expedition.not_begun", {}),
        ((3, 3), "expedition.short", {"count": 0}),
        ((3, 2, 3), "expedition.short", {"count": 1, "levels": 2}),
        ((1,) * 7, "expedition.many_short", {"count": 7}),
    ],
)
def test_the_levels_that_need_more_stars_are_named(player, stars, key, blanks):
    player.having(progress=Progress(stars)).say("which levels need more stars")
    assert told(player, key, **blanks)
