"""Initials are heard by strangers, so some triples are refused."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, product
from typing import Any

from skillkit.speech.locales import SHARED, read_language_file

LENGTH = 3


def is_offensive(initials: str) -> bool:
    return initials in _refused()


@cache
def _refused() -> frozenset[str]:
    languages = [path.parent.name for path in SHARED.glob("languages/*/refused.toml")]
    lists = [read_language_file(SHARED, language, "refused") for language in languages]
    return frozenset(triple for listed in lists for triple in _triples(listed))


def _triples(listed: dict[str, Any]) -> Iterator[str]:
    alike = {letter: letters for letters in listed["alike"] for letter in letters}
    for word in _listed(listed["words"]):
        bare = "".join(letter for letter, _ in groupby(word) if letter not in listed["vowels"])
        for form in [word] if len(word) == LENGTH else [bare, bare[0] + bare[:0:-1]]:
            yield from map("".join, product(*(alike.get(letter, letter) for letter in form)))
    yield from _listed(listed["triples"])


def _listed(words: str) -> list[str]:
    """An owner may add one in any case, or after a comma."""
    return words.upper().replace(",", " ").split()
