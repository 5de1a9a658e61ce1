"""Reads the answer to a question whose yes cannot be taken back.

It uses the closed lists in `consent.toml` and nothing else, so that no gain in understanding
elsewhere can turn a no into a yes.
"""

import re
from functools import cache

from skillkit.model.commands import Ask, Listen, Listening
from skillkit.speech.locales import SHARED, read_language_file, unaccented

CHECKS = Listen.CONSENT, Listen.READ_BACK, Listen.TIME


def read_consent(said: str, listening: Listening, language: str) -> Ask | None:
    """None unless the words are a plain yes, the word that deletes, or a refusal to delete."""
    words, shapes = _spaced(said), _shapes(language)
    if shapes["refusal"].match(words):
        return Ask.NOT_THAT
    if shapes["delete"].fullmatch(words):
        return Ask.DELETE if listening.aside is Listen.CONSENT else Ask.UNCLEAR
    if listening.aside is Listen.READ_BACK and shapes["read_back"].fullmatch(words):
        return Ask.YES
    return Ask.YES if listening.aside in CHECKS and shapes["yes"].fullmatch(words) else None


def _spaced(text: str) -> str:
    """Each word with a space after it, and with no accents or apostrophes."""
    plain = unaccented(text.lower()).replace("'", "")
    return "".join(f"{word} " for word in re.findall(r"\w+", plain))


@cache
def _shapes(language: str) -> dict[str, re.Pattern[str]]:
    lists = {
        name: f"(?:{'|'.join(map(_spaced, listed))})"
        for name, listed in read_language_file(SHARED, language, "consent").items()
    }
    shapes = {
        "yes": "{courtesy}*{yes}(?:{yes}|{courtesy})*",
        "read_back": "{courtesy}*(?:{yes}|{read_back})(?:{yes}|{read_back}|{courtesy})*",
        "delete": "(?:{yes}|{courtesy})*{delete}{courtesy}*",
        "refusal": r"(?=.*\b{negation})(?=.*\b(?:{delete}|{deleting}))",
    }
    return {name: re.compile(shape.format_map(lists)) for name, shape in shapes.items()}
