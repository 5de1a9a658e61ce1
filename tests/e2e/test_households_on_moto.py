"""The households' state machine, on DynamoDB's own conditions and transactions."""

import pytest

from gridgames.skills import SKILLS
from tests.support.dynamodb import empty_storage
from tests.support.households import run_households

MUST_REACH = {"post.daily", "count", "collision", "old request", "lost reply", "deletion"}


@pytest.mark.parametrize("skill", SKILLS)
def test_alexa_keeps_her_word(skill, dynamodb_url):
    reached = run_households(skill, lambda: empty_storage(dynamodb_url, skill), range(6))
    assert reached.keys() >= MUST_REACH
