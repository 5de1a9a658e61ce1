"""Whether two names may be one, said or spelled in another way."""

import re

from skillkit.speech.locales import unaccented

# Spellings of one sound, and how alike two names must then be for her to ask.
_SOUNDS = {"ph": "f", "[cq]": "k", "z": "s", "y": "i", "ei": "ai", "h": "", r"(.)\1": r"\1"}
ALIKE = 0.8


def likeness(one: str, other: str) -> float:
    """From 0 to 1: how alike the least alike word of the shorter name is to one of the longer."""
    # Few turns meet a new name, so a cold start does not wait for this.
    from difflib import SequenceMatcher

    short, long = sorted((sounds(one), sounds(other)), key=len)
    best = (max(SequenceMatcher(None, word, each).ratio() for each in long) for word in short)
    return min(best, default=0)


def sounds(name: str) -> tuple[str, ...]:
    name = spelling(name)
    for letters, sound in _SOUNDS.items():
        name = re.sub(letters, sound, name)
    return tuple(name.split())


def spelling(name: str) -> str:
    return unaccented(name.casefold())
