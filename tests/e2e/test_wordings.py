"""A third of the tuned corpus through both stand-ins, and every sample in every phase."""

import pytest

from gridgames.alexa.likeness import likeness
from gridgames.alexa.understanding import understanding
from gridgames.skills import SKILLS
from gridgames.wordings.corpus import read_wordings, tuned_parts
from gridgames.wordings.trial import Stage, Verdict
from tests.support.languages import each_language
from tests.support.samples import differences


@each_language
@pytest.mark.parametrize(("stand_in", "least"), [(understanding, 0.95), (likeness, 0.90)])
def test_the_corpus_is_understood(tmp_path, stand_in, least, language):
    stage = Stage(tmp_path)
    wordings = [wording for part in tuned_parts(language) for wording in read_wordings(part)]
    verdicts = [stage.play(wording, stand_in).verdict for wording in wordings[::3]]
    assert len(verdicts) >= 500
    assert verdicts.count(Verdict.UNDERSTOOD) >= least * len(verdicts)
    assert verdicts.count(Verdict.HARMFUL) < 0.005 * len(verdicts)


@pytest.mark.parametrize(
    ("sentence", "intent", "slots"),
    [
        ("we'll just go left", "StepIntent", ["left"]),
        ("what happens if we go right", "WhatIfIntent", ["right"]),
        ("I really didn't say right", "MisheardIntent", ["right"]),
        ("show me the rules", "RulesIntent", []),
        ("er left no wait up", "WordsIntent", ["er left no wait up"]),
    ],
)
def test_likeness_chooses_among_all_the_intents(sentence, intent, slots):
    alexa = likeness("tiletrek", "en")
    assert not alexa.readings(alexa.words(sentence))
    understood = alexa.understand(alexa.spoken(sentence))
    assert (understood.intent, [slot.said for slot in understood.slots.values()]) == (intent, slots)


@pytest.mark.parametrize("skill", SKILLS)
@each_language
def test_each_sample_reads_the_same_as_raw_words_in_every_phase(skill, language):
    assert differences(skill, every_phase=True, language=language) == []
