"""Picks an intent for a sentence, knowing only the interaction model and the built-in phrases.

Samples are matched word for word. Where several fit, the one with the most fixed words wins.
Whatever fits none goes to the raw slot, as it was said.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from text_to_num import alpha2digit

from gridgames.files import read_yaml
from gridgames.models import RAW_INTENT, RAW_SLOT, RAW_TYPE, SLOT, interaction_model
from skillkit.hearing.parsing.lexicon import lexicon
from skillkit.hearing.times import PARTS, read_time
from skillkit.speech.locales import SHARED, read_language_file, unaccented

FALLBACK = "AMAZON.FallbackIntent"
NUMBER_TYPE, ORDINAL_TYPE = "AMAZON.NUMBER", "AMAZON.Ordinal"
TIME_TYPE = "AMAZON.TIME"
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
# As text2num writes them: "3rd", "3.", "3ª".
_ORDINAL = re.compile(r"([0-9]+)[^0-9]+")
_WORD = re.compile(r"(?<!\w)-?[0-9]+\.[0-9]+|(?<!\w)-[0-9]+|\w+(?:'\w+)*")
# In characters: more than anyone says before the microphone closes. The rest is not heard.
_LONGEST_SENTENCE = 1000

Words = tuple[str, ...]


class Filled(NamedTuple):
    """A slot's words, and for a custom type the value that they resolve to, if any."""

    said: str
    type: str
    id: str | None = None
    canonical: str | None = None


class Understood(NamedTuple):
    intent: str
    slots: dict[str, Filled]


class Sample(NamedTuple):
    intent: str
    words: Words
    fixed: frozenset[str]


class Understanding:
    def __init__(self, model: dict[str, Any], language: str) -> None:
        self.language, self.phrases = language, phrases_of(language)
        language_model = model["interactionModel"]["languageModel"]
        self.invocation: str = language_model["invocationName"]
        self.slots: dict[str, dict[str, str]] = {
            intent["name"]: {slot["name"]: slot["type"] for slot in intent.get("slots", [])}
            for intent in language_model["intents"]
        }
        self.values = {
            kind["name"]: {
                self.words(said): Filled(said, kind["name"], value["id"], value["name"]["value"])
                for value in kind["values"]
                for said in (value["name"]["value"], *value["name"]["synonyms"])
            }
            for kind in language_model["types"]
        }
        self.samples = [
            Sample(intent["name"], words, frozenset(w for w in words if not SLOT.fullmatch(w)))
            for intent in language_model["intents"]
            if intent["name"] != RAW_INTENT
            for sample in (*intent["samples"], *self.phrases["built_in"].get(intent["name"], []))
            for words in [self._sample_words(sample)]
        ]
        # A sample can fit only a sentence that has its longest fixed word.
        self._by_word: dict[str, list[Sample]] = defaultdict(list)
        for each in self.samples:
            self._by_word[max(sorted(each.fixed), key=len, default="")].append(each)

    def spoken(self, sentence: str) -> Words:
        """A typed sentence as it would be said."""
        text = normalize("NFC", sentence[:_LONGEST_SENTENCE]).lower().replace("\u2019", "'")
        for pattern, replacement in self.phrases["spellings"].items():
            text = re.sub(pattern, replacement, text)
        return tuple(_WORD.findall(text))

    def words(self, sentence: str) -> Words:
        """The same, with numbers as digits and no accents, so that typists need none."""
        text = alpha2digit(
            " ".join(self.spoken(sentence)), self.phrases["number_words"], threshold=0
        )
        return tuple(re.sub(rf"\b{self.phrases['minus']} (?=[0-9])", "-", unaccented(text)).split())

    def after(self, phrases: list[str], spoken: Words) -> Words | None:
        """What follows the longest of the phrases that the words begin with, if any does."""
        heard = unaccented(" ".join(spoken)).split()
        openings = (unaccented(" ".join(self.spoken(each))).split() for each in phrases)
        lengths = [len(each) for each in openings if heard[: len(each)] == each]
        return spoken[max(lengths) :] if lengths else None

    def understand(self, spoken: Words) -> Understood:
        if not spoken:
            return Understood(FALLBACK, {})
        words = self.words(" ".join(spoken))
        return next(iter(self.readings(words)), None) or self.guess(spoken, words)

    def guess(self, spoken: Words, words: Words) -> Understood:
        """For a sentence that fits no sample."""
        if RAW_INTENT not in self.slots:
            return Understood(FALLBACK, {})
        return Understood(RAW_INTENT, {RAW_SLOT: Filled(" ".join(spoken), RAW_TYPE)})

    def readings(self, words: Words) -> list[Understood]:
        """Every way that the words fit the model, best first."""
        present = set(words)
        found = [
            (len(sample.fixed), Understood(sample.intent, slots))
            for word in dict.fromkeys(("", *words))
            for sample in self._by_word.get(word, ())
            if sample.fixed <= present and len(sample.words) <= len(words)
            for slots in self._fit(sample, sample.words, words)
        ]
        # Of equals, "double u" is one letter rather than two.
        found.sort(key=lambda pair: (-pair[0], len(pair[1].slots)))
        return [understood for _, understood in found]

    def fillings(self, kind: str, words: Words) -> Iterator[tuple[int, Filled]]:
        """Each value of the type that the words begin with, and how many words it takes."""
        if kind == ORDINAL_TYPE:
            if ordinal := _ORDINAL.fullmatch(words[0]):
                yield 1, Filled(ordinal[1], kind)
        elif kind == TIME_TYPE:
            times = ((n, self._time(words[:n])) for n in range(len(words), 0, -1))
            yield from ((n, Filled(time, kind)) for n, time in times if time)
        elif kind != NUMBER_TYPE:
            listed = [(n, self.values[kind].get(words[:n])) for n in range(1, len(words[:3]) + 1)]
            yield from ((n, filled) for n, filled in listed if filled)
        elif _NUMBER.fullmatch(words[0]):
            yield 1, Filled(words[0], kind)

    def _time(self, words: Words) -> str | None:
        """As Amazon writes it: "19:30" or "EV"."""
        # In a time, "menos" is no minus sign and "cuarto" no ordinal.
        fourth = read_language_file(SHARED, self.language, "words")["ordinals"]["4"].split("|")[0]
        said = re.sub("4[ºª°]", fourth, " ".join(words).replace("-", f"{self.phrases['minus']} "))
        time = read_time(said, lexicon(SHARED, self.language), is_alone=True)
        if time is None:
            return None
        if time.minutes is None:
            return next((k.upper() for k, part in PARTS.items() if part == time.part), None)
        minutes = time.time() or 0
        return f"{minutes // 60:02}:{minutes % 60:02}"

    def _fit(self, sample: Sample, pattern: Words, words: Words) -> Iterator[dict[str, Filled]]:
        if not pattern or not words:
            if not pattern and not words:
                yield {}
            return
        if pattern[0] in sample.fixed:
            if pattern[0] == words[0]:
                yield from self._fit(sample, pattern[1:], words[1:])
            return
        name = pattern[0].strip("{}")
        for taken, filled in self.fillings(self.slots[sample.intent][name], words):
            for rest in self._fit(sample, pattern[1:], words[taken:]):
                yield {name: filled, **rest}

    def _sample_words(self, sample: str) -> Words:
        words: list[str] = []
        for part in re.split(r"(\{\w+\})", sample):
            words += [part] if SLOT.fullmatch(part) else self.words(part)
        return tuple(words)


@cache
def phrases_of(language: str) -> dict[str, Any]:
    """What the stand-ins know of a language besides a skill's model."""
    phrases: dict[str, Any] = read_yaml(Path(__file__).with_name("languages") / f"{language}.yaml")
    return phrases


@cache
def understanding(skill: str, language: str) -> Understanding:
    return Understanding(interaction_model(skill, language), language)
