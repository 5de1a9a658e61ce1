"""The edge of a daily table, as a player meets it."""

import pytest

from gridgames.skills import SKILLS
from skillkit.model.tables import Line
from tests.support.playing import ESCAPE, NOON, TREK, World


@pytest.mark.parametrize(("skill", "unbeatable"), [(TREK, 9999), (ESCAPE, 1)])
@pytest.mark.parametrize(("place", "is_asked"), [(5, True), (6, False)])
def test_initials_are_asked_for_down_to_the_last_place_shown(skill, unbeatable, place, is_asked):
    world, table = World(skill), SKILLS[skill].tables.of_day(NOON.date())
    ahead = tuple(Line(f"game {n}", f"rival {n}", unbeatable) for n in range(1, place))
    world.set_lines(table.name, *ahead)
    player = world.player()
    player.say("daily challenge")
    player.wins()
    assert (player.phase == "initials") is is_asked
