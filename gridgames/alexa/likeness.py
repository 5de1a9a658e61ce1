"""Two stand-ins that pick an intent by likeness, as Alexa does, and so can pick wrongly.

One may choose the raw slot. The other never does, and falls back when no intent is near.
Each is a linear classifier trained on the interaction model alone. It needs scikit-learn, which
comes with the test tools.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from gridgames.alexa.understanding import (
    FALLBACK,
    NUMBER_TYPE,
    ORDINAL_TYPE,
    TIME_TYPE,
    Filled,
    Sample,
    Understanding,
    Understood,
    Words,
)
from gridgames.models import RAW_INTENT, RAW_TYPE, interaction_model

_FILLINGS = 3
# With no raw slot, a sentence that scores less for every intent goes to the fallback.
_FALLBACK_BELOW = -0.5
_RARE = "<rare>"


class Likeness(Understanding):
    def __init__(self, model: dict[str, Any], language: str) -> None:
        super().__init__(model, language)
        self._type_of = cache(self._first_type_of)
        sentences, intents = zip(*self._examples(Random(0)), strict=True)
        counts = Counter(word for sentence in sentences for word in sentence)
        # Words seen once also teach it what to make of words never seen.
        self._common = {word for word, count in counts.items() if count > 1}
        self._classifier = make_pipeline(
            TfidfVectorizer(analyzer=self._features), LinearSVC(random_state=0, tol=0.01)
        ).fit(sentences, intents)

    def guess(self, spoken: Words, words: Words) -> Understood:
        scores = self._classifier.decision_function([words])[0]
        intent = str(self._classifier.classes_[scores.argmax()])
        if RAW_INTENT not in self.slots and scores.max() < _FALLBACK_BELOW:
            return Understood(FALLBACK, {})
        if intent == RAW_INTENT:
            return super().guess(spoken, words)
        # The slots of the sample most like the sentence. Any other word is lost.
        alignments = (self._aligned(each, words) for each in self.samples if each.intent == intent)
        return Understood(intent, max(alignments, key=lambda pair: pair[0], default=(0, {}))[1])

    def _examples(self, random: Random) -> Iterator[tuple[Words, str]]:
        values = {kind: [*listed] for kind, listed in self.values.items()}
        values[NUMBER_TYPE] = [(str(number),) for number in range(1, 51)]
        values[ORDINAL_TYPE] = [(f"{number}th",) for number in range(1, 11)]
        values[TIME_TYPE] = [(str(hour),) for hour in range(1, 24)]
        for intent, pattern, fixed in self.samples:
            for _ in range(1 if fixed.issuperset(pattern) else _FILLINGS):
                parts = [
                    (part,)
                    if part in fixed
                    else random.choice(values[self.slots[intent][part[1:-1]]])
                    for part in pattern
                ]
                yield tuple(word for part in parts for word in part), intent
        if RAW_INTENT in self.slots:
            yield from ((words, RAW_INTENT) for words in values.get(RAW_TYPE, ()))

    def _features(self, words: Words) -> list[str]:
        """Words and pairs of words, as said and with each slot value replaced by its type."""
        typed = [self._type_of(word) or (word if word in self._common else _RARE) for word in words]
        features = [" ".join(["<shape>", *filter(None, map(self._type_of, words))])]
        for view in (words, typed):
            features += [*view, *map(" ".join, zip(("<s>", *view), (*view, "</s>"), strict=True))]
        return features

    def _first_type_of(self, word: str) -> str | None:
        kinds = (NUMBER_TYPE, ORDINAL_TYPE, *(kind for kind in self.values if kind != RAW_TYPE))
        return next((kind for kind in kinds if any(self.fillings(kind, (word,)))), None)

    def _aligned(self, sample: Sample, words: Words) -> tuple[int, dict[str, Filled]]:
        """Walk the sample and the sentence together, and count what they share and lack."""
        score = at = 0
        slots: dict[str, Filled] = {}
        for part in sample.words:
            if part in sample.fixed:
                is_there = part in words[at:]
                at = words.index(part, at) + 1 if is_there else at
                score += 1 if is_there else -1
                continue
            name = part[1:-1]
            found = (
                (start + taken, filled)
                for start in range(at, len(words))
                for taken, filled in self.fillings(self.slots[sample.intent][name], words[start:])
            )
            at, filled = next(found, (at, None))
            score += 3 if filled else -3
            slots |= {name: filled} if filled else {}
        return score, slots


@cache
def likeness(skill: str, language: str) -> Likeness:
    return Likeness(interaction_model(skill, language), language)


@cache
def without_raw_words(skill: str, language: str) -> Likeness:
    model = interaction_model(skill, language)["interactionModel"]["languageModel"]
    intents = [intent for intent in model["intents"] if intent["name"] != RAW_INTENT]
    return Likeness({"interactionModel": {"languageModel": model | {"intents": intents}}}, language)
