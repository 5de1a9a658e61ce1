"""A way into every phase and side question of both games."""

from copy import deepcopy
from functools import cache

from tests.support import escape_phases, trek_phases
from tests.support.memory import Patchy
from tests.support.playing import ESCAPE, TREK, World
from tools.seeded_ids import seeded_ids

WAYS_IN = {TREK: trek_phases.WAYS_IN, ESCAPE: escape_phases.WAYS_IN}
EVERY_PHASE = [(skill, phase) for skill, ways in WAYS_IN.items() for phase in ways]


@cache
def _reached(skill, phase):
    player = World(skill, Patchy()).player()
    with seeded_ids(phase):
        for step in WAYS_IN[skill][phase]:
            step(player) if callable(step) else player.say(step)
    assert player.phase == phase.partition(",")[0]
    return player


def player_in(skill, phase, **setting):
    """A player in that phase, in a world of their own."""
    original = _reached(skill, phase)
    player = World(skill, deepcopy(original.world.storage)).player(**setting)
    player.session, player.last = original.session, original.last
    return player
