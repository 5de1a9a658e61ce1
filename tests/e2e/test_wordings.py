"""A third of the tuned corpus through each stand-in, and every sample as raw words."""

import pytest

from gridgames.alexa.likeness import likeness, without_raw_words
from gridgames.alexa.understanding import FALLBACK, understanding
from gridgames.models import RAW_INTENT
from gridgames.skills import SKILLS
from gridgames.wordings.corpus import read_wordings, tuned_parts
from gridgames.wordings.trial import Stage, Verdict
from tests.support.languages import each_language
from tests.support.samples import check_samples


@each_language
@pytest.mark.parametrize(
    ("stand_in", "least"), [(understanding, 0.95), (likeness, 0.93), (without_raw_words, 0.85)]
)
def test_the_corpus_is_understood(tmp_path, stand_in, least, language):
    stage = Stage(tmp_path)
    wordings = [wording for part in tuned_parts(language) for wording in read_wordings(part)]
    verdicts = [stage.play(wording, stand_in).verdict for wording in wordings[::3]]
    assert len(verdicts) >= 500
    assert verdicts.count(Verdict.UNDERSTOOD) >= least * len(verdicts)
    # With no raw slot, a word that no slot holds is lost, and that can change a move.
    most = 0.01 if stand_in is without_raw_words else 0.005
    assert verdicts.count(Verdict.HARMFUL) < most * len(verdicts)


@pytest.mark.parametrize(
    ("sentence", "intent", "slots"),
    [
        ("we'll just go left", "StepIntent", ["left"]),
        ("and what happens if we go right", "WhatIfIntent", ["right"]),
        ("but I didn't say right", "MisheardIntent", ["right"]),
        ("show me the rules", "RulesIntent", []),
        ("er left no wait up", "SecondThoughtIntent", ["left", "up"]),
        ("one two seven I think", "WordsIntent", ["one two seven i think"]),
    ],
)
def test_likeness_chooses_among_all_the_intents(sentence, intent, slots):
    alexa = likeness("tiletrek", "en")
    assert not alexa.readings(alexa.words(sentence))
    understood = alexa.understand(alexa.spoken(sentence))
    assert (understood.intent, [slot.said for slot in understood.slots.values()]) == (intent, slots)


def test_with_no_raw_slot_what_is_like_nothing_goes_to_the_fallback():
    alexa = without_raw_words("tiletrek", "en")
    # The other game's wordings are the nearest thing to speech that this model was not made for.
    said = [each.said for each in read_wordings(tuned_parts()[0]) if each.skill != "tiletrek"]
    intents = {alexa.understand(alexa.spoken(each)).intent for each in said}
    assert FALLBACK in intents and RAW_INTENT not in intents


@pytest.mark.parametrize("skill", SKILLS)
@each_language
def test_each_sample_reads_the_same_as_raw_words(skill, language):
    check_samples(skill, language)
