"""Nothing lost and nothing false, whatever a household does and whenever storage fails."""

import pytest
from msgspec.structs import replace

from gridgames.skills import SKILLS
from skillkit.features import scores as recording
from skillkit.model.tables import Table
from skillkit.runner import one_turn as runner
from skillkit.storage import scores, transaction
from skillkit.storage.clubs import Clubs
from tests.support.households import run_households
from tests.support.memory import InMemory
from tests.support.playing import ESCAPE

MUST_REACH = {
    *("post.daily", "daily.ranked", "daily.tried", "count", "match.begins", "opening move"),
    *("deletion", "behind.removed", "behind.move", "behind.moved_on", "collision", "old request"),
    *("refusal", "lost reply", "late write", "refused late", "trouble.unsure", "trouble.not_done"),
    *("club.started", "club.joined", "club.left", "member deleted"),
}


def never_reached(skill, wanted, seeds, steps):
    """Any change to play deals the seeds afresh, so more are played until all has been reached."""
    missing = wanted - run_households(skill, InMemory, seeds, steps).keys()
    for seed in range(seeds.stop, seeds.stop + 40):
        if missing:
            missing -= run_households(skill, InMemory, [seed], steps).keys()
    return missing


@pytest.mark.parametrize("skill", SKILLS)
def test_alexa_keeps_her_word(skill):
    assert not never_reached(skill, MUST_REACH, range(6), steps=40)


@pytest.mark.thorough
@pytest.mark.parametrize("skill", SKILLS)
def test_alexa_keeps_her_word_for_longer(skill):
    wanted = {*MUST_REACH, "landed late", "disabling", "deleted.all", "match.back"}
    wanted |= {"club.expelled", "club.removed", "club.position"}
    wanted |= {"post.listed" if skill == ESCAPE else "post.record"}
    assert not never_reached(skill, wanted, range(50, 70), steps=60)


def _commit_in_name_only(self):
    return True


def _count_twice(self, tally, count=scores.Scores.count):
    count(self, tally)
    return count(self, tally)


def _post_elsewhere(turn, entry, initials="", post=recording.post):
    lines = post(turn, entry, "")
    return lines and tuple(replace(line, initials=initials) for line in lines)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("complaint", "owner", "name", "fault"),
    [
        ("another's", runner, "follow_the_voice", lambda *_: False),
        ("back", Table, "without", lambda _, lines, is_gone: lines),
        ("back", Clubs, "take_out", lambda *_: True),
        ("miscounted", scores.Scores, "count", _count_twice),
        ("untrue", transaction.Transaction, "commit", _commit_in_name_only),
        ("untrue", "skillkit.features.initials", "post", _post_elsewhere),
    ],
)
def test_each_invariant_can_fail(monkeypatch, complaint, owner, name, fault):
    monkeypatch.setattr(*([f"{owner}.{name}"] if isinstance(owner, str) else [owner, name]), fault)
    with pytest.raises(AssertionError, match=f"^{complaint}"):
        run_households(ESCAPE, InMemory, range(20))
