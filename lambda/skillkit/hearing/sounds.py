"""Finds what a recogniser may have slipped on: "white too" sounds like "right two"."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise, product
from pathlib import Path

from skillkit.hearing.parsing.lexicon import lexicon, phrases
from skillkit.hearing.parsing.sentence import Sentence
from skillkit.model.commands import Listen
from skillkit.speech.locales import SHARED, read_language_file

_MOST_WORDS = 5
Sound = frozenset[tuple[str, str]]


def nearest(sentence: Sentence, listen: Listen) -> tuple[float, str]:
    """Of the commonest things to say now, the one that sounds most alike, and how alike, to 1."""
    if len(sentence.words) > _MOST_WORDS:
        return 0, ""
    package, language = sentence.lexicon.package, sentence.lexicon.language
    heard = _sound_of(language)(sentence.words)
    likenesses = (
        (len(heard & sound) / max(len(heard), len(sound)), said)
        for said, sound in _expected(package, language, listen).items()
    )
    return max(likenesses, default=(0, ""))


@cache
def _expected(package: Path, language: str, listen: Listen) -> dict[str, Sound]:
    """A phrase is words, of which any may be several with a / between them."""
    listed = read_language_file(SHARED, language, "sounds")["expected"].get(listen.name.lower())
    choices = ([word.split("/") for word in each.split()] for each in phrases(listed or ""))
    said = (" ".join(words) for each in choices for words in product(*each))
    return {each: _sound_of(language)(lexicon(package, language).words(each)) for each in said}


@cache
def _sound_of(language: str) -> Callable[[list[str]], Sound]:
    spellings = read_language_file(SHARED, language, "sounds")["spellings"]
    rules = [(re.compile(pattern), sound) for pattern, sound in spellings]

    @lru_cache(maxsize=512)
    def respelled(word: str) -> str:
        for pattern, sound in rules:
            word = pattern.sub(sound, word)
        return word

    # Recognisers put the gaps between words in the wrong places, so those are left out.
    return lambda words: frozenset(pairwise(f"<{''.join(map(respelled, words))}>"))
