"""Reads a time of day, from Amazon's time slot or from words."""

import re
from functools import cache
from typing import Any

from skillkit.hearing.parsing.lexicon import Lexicon
from skillkit.hearing.parsing.marks import Mark
from skillkit.hearing.parsing.sentence import parse
from skillkit.model.reminders import DAY, Remind
from skillkit.speech.locales import SHARED, read_language_file, unaccented

PARTS = {"mo": "morning", "af": "afternoon", "ev": "evening", "ni": "night"}
# Alexa may send "seven thirty" as 730.
_WORD = re.compile(r"[0-9]{1,2}(?=[0-9]{2}\b)|[0-9]+|[a-z]+")


def read_time(said: str, lexicon: Lexicon, is_alone: bool = False) -> Remind | None:
    """None unless the words hold a time, and with `is_alone` nothing else.

    A language's rewrites leave the hour, then any minutes to add to it, and the part of the day.
    """
    said, language = unaccented(said.lower()), _language(lexicon.language)
    if exact := re.fullmatch(r"([01][0-9]|2[0-3]):([0-5][0-9])(:[0-9.]+)?", said):
        return Remind(int(exact[1]) * 60 + int(exact[2]))
    text = " ".join(_in_digits(word, lexicon) for word in _WORD.findall(PARTS.get(said, said)))
    for pattern, replacement in language["rewrites"].items():
        text = " ".join(re.sub(rf"\b(?:{pattern})\b", replacement, text).split())
    numbers = [int(each) for each in re.findall("-?[0-9]+", text)]
    others = [word for word in re.findall("[a-z]+", text) if word not in language["beside"].split()]
    part = next((word for word in reversed(others) if word in PARTS.values()), "")
    if not (numbers or part) or (is_alone and set(others) - set(PARTS.values())):
        return None
    if not numbers or not 0 <= numbers[0] <= 24 or abs(sum(numbers[1:])) >= 60:
        return Remind(part="" if numbers else part)
    minutes = (numbers[0] * 60 + sum(numbers[1:])) % DAY
    return Remind(minutes, part or "either") if 0 < numbers[0] <= 12 else Remind(minutes)


def _in_digits(word: str, lexicon: Lexicon) -> str:
    token, *more = parse(lexicon, word).tokens
    is_number = token.mark is Mark.NUMBER and not more and word not in lexicon.sound_alikes
    return str(token.number) if is_number else word


@cache
def _language(language: str) -> dict[str, Any]:
    return read_language_file(SHARED, language, "times")
