"""The rules of a language that its sentences share, from its `grammar.toml`."""

import re
from functools import cache
from typing import NamedTuple

from skillkit.speech.locales import SHARED, read_language_file


class Grammar(NamedTuple):
    # The counts that take the form `one`.
    singular: frozenset[int] = frozenset({1})
    # Sets of numbers that are easily taken for one another.
    twins: tuple[frozenset[int], ...] = ()
    # Where one word changes its neighbour, as "y" does before an i.
    euphony: tuple[tuple[re.Pattern[str], str], ...] = ()

    def twins_of(self, number: int) -> set[int]:
        return {twin for each in self.twins if number in each for twin in each} - {number}

    def smoothed(self, sentence: str) -> str:
        for pattern, replacement in self.euphony:
            sentence = pattern.sub(replacement, sentence)
        return sentence


@cache
def grammar(language: str) -> Grammar:
    data = read_language_file(SHARED, language, "grammar")
    return Grammar(
        frozenset(data["singular"]),
        tuple(map(frozenset, data["twins"])),
        tuple((re.compile(pattern), words) for pattern, words in data.get("euphony", {}).items()),
    )
