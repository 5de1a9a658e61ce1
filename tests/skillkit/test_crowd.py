"""150 players finish at once, at 10 ms a call, with DynamoDB's transaction conflicts."""

from collections import Counter
from random import Random

import pytest

from prehistoric_escape.engine.solver import best_route
from skillkit import MOST_POINTS
from skillkit.alexa import skill as alexa
from skillkit.storage.deadline import TURN_SECONDS
from tests.support.crowd import Crowd
from tests.support.playing import ESCAPE, NOON, TREK, World
from tiletrek.game import ROUNDS

PLAYERS = 150
DAILY = f"daily-{NOON.date()}"


def all_but_the_last(player, start, random):
    """Returns the sentence that ends the game, and the score that it will have."""
    player.say(start)
    if player.skill == ESCAPE:
        *route, last = best_route(player.game.escape)
        player.says(*route)
        return last, player.game.par
    for number in range(ROUNDS):
        while player.game.trek.moves_left:
            player.say(random.choice(player.game.trek.legal_moves))
        player.guesses(player.game.trek.tile)
        score = player.game.trek.score
        if number < ROUNDS - 1:
            player.guesses(score)
    if not 12 < score % 100 < 20 and not (score % 10 == 0 and score % 100 > 20):
        return str(score), MOST_POINTS
    # She checks a number that sounds like another.
    player.say(str(score))
    return "yes", MOST_POINTS


@pytest.mark.parametrize(
    ("skill", "start", "table"),
    [
        (ESCAPE, "daily challenge", DAILY),
        pytest.param(TREK, "daily challenge", DAILY, marks=pytest.mark.thorough),
        pytest.param(ESCAPE, "top two", "short", marks=pytest.mark.thorough),
    ],
)
def test_everyone_is_counted_within_the_turn(monkeypatch, skill, start, table):
    world, random = World(skill), Random(0)
    players = [world.player(f"player {n}") for n in range(PLAYERS)]
    endings = [all_but_the_last(player, start, random) for player in players]
    crowd = Crowd(world.storage)
    monkeypatch.setattr(alexa, "Deadline", lambda seconds: crowd)
    busy = World(skill, crowd)
    for player in players:
        player.handler = busy.handle

    crowd.run([lambda p=p, e=e: p.say(e[0]) for p, e in zip(players, endings, strict=True)])

    assert crowd.conflicts > PLAYERS and crowd.now < TURN_SECONDS
    assert not [line for line in busy.log if line["level"] == "ERROR"]
    assert world.counts(table) == Counter(score for _, score in endings)
    assert [player.profile.won for player in players] == [1] * PLAYERS
