"""One touch never does what cannot be taken back."""

import pytest

from gridgames.skills import SKILLS
from skillkit.model.commands import Ask
from tests.support.phases import player_in

pytestmark = pytest.mark.parametrize("skill", SKILLS)


@pytest.mark.parametrize(
    ("phase", "command", "question"),
    [
        ("moving", Ask.GIVE_UP, "give_up"),
        ("resume", Ask.NO, "abandon"),
        ("initials", Ask.SKIP, "abandon_score"),
        ("read_back", Ask.SKIP, "abandon_score"),
    ],
)
def test_she_asks_first(skill, phase, command, question):
    player = player_in(skill, phase)
    before = player.saved.games, player.saved.entries
    player.touches(command)
    assert player.phase == question
    assert (player.saved.games, player.saved.entries) == before
    player.touches(Ask.YES)
    assert not (player.saved.unfinished() or player.saved.entries)
