"""A sample has the same effect through its own intent as it has in the raw slot."""

import pytest

from gridgames.skills import SKILLS
from tests.support.samples import check_samples


@pytest.mark.parametrize("skill", SKILLS)
def test_each_sample_reads_the_same_as_raw_words(skill):
    # tests/e2e/test_wordings.py tries every sample.
    check_samples(skill, every=7)
