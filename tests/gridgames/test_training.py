"""The weights that Lambda ships, against the examples that they were learned from."""

import pytest

from gridgames.skills import SKILLS, reader_of
from gridgames.training import is_trained, lessons
from skillkit.hearing.model import model
from tests.support.languages import each_language

pytestmark = pytest.mark.parametrize("skill", SKILLS)


@each_language
def test_the_weights_were_learned_from_todays_examples(skill, language):
    assert is_trained(skill, language), "run `make models`"


@each_language
def test_the_model_knows_its_examples(skill, language):
    learned = model(reader_of(skill).package, language)
    tried = list(lessons(skill, language, most=1))[::10]
    scores = [(learned.scores(sentence), intent) for sentence, intent, _ in tried]
    wrong = [intent for each, intent in scores if max(each, key=each.get) != intent]
    # Two examples can differ only in what hearing does not look at, such as an accent.
    assert len(wrong) < 0.01 * len(tried)
