"""Finding a feature among the pages of weights."""

from skillkit.hearing.model import FLOOR, PAGE, STEPS, Model, features, paged
from skillkit.hearing.parsing.lexicon import lexicon
from skillkit.hearing.parsing.sentence import parse
from skillkit.speech.locales import SHARED


def model_of(rows):
    return Model({"intents": ["A", "B"], "biases": [0, 0], "by_heart": {}, "weights": paged(rows)})


def test_a_word_is_known_wherever_it_falls_on_a_page_and_a_part_of_one_is_not():
    words = [f"{start}{number}" for start in ("!", "a", "a b", "~", "é") for number in range(1, 40)]
    model = model_of({word: "00ff" * (place % 3) for place, word in enumerate(words)})
    assert len(words) > 10 * PAGE and all(map(model.knows, words))
    assert not any(map(model.knows, ["", " ", "a", "b1", "1", "a100", "00ff", "|", "=", "ü"]))


def test_a_score_adds_up_the_weights_of_the_sentences_features_alone():
    sentence = parse(lexicon(SHARED, "en"), "zebra crossing")
    found = features(sentence)
    rows = {each: bytes([0, FLOOR + STEPS]).hex() for each in found}
    rows |= {each + "s": bytes([1, 255]).hex() for each in found}
    scores = model_of(rows).scores(sentence)
    assert round(scores["A"] ** 2) == len(found) and scores["B"] == 0
