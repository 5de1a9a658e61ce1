"""Puts an intent's slots back into a sentence."""

from collections.abc import Mapping

from skillkit.hearing.intents import Frame
from skillkit.hearing.parsing.lexicon import Lexicon
from skillkit.hearing.parsing.marks import BY_ID, Mark, Token
from skillkit.hearing.parsing.sentence import Sentence, parse
from skillkit.model.request import Heard
from skillkit.speech.offensive import LENGTH

_DIGITS = {str(number) for number in range(101)}


def sentence_of(heard: Heard, frame: Frame, lexicon: Lexicon, is_spelling: bool) -> Sentence:
    filled = [
        name
        for part in frame
        if all(isinstance(name, Mark) or name in heard.slots for name in part)
        for name in part
    ]
    pieces = (
        Token(name) if isinstance(name, Mark) else _said(name, heard, lexicon, is_spelling)
        for name in filled
    )
    return parse(lexicon, *pieces)


def fitting(heard: Heard, slots: Mapping[str, tuple[str, ...]], lexicon: Lexicon) -> list[bool]:
    """For each slot that lists one kind of word, whether it holds that kind."""
    return [
        any(map(parse(lexicon, _said(name, heard, lexicon)).span, slots[name]))
        for name in heard.slots
        if name in slots
    ]


def _said(slot: str, heard: Heard, lexicon: Lexicon, is_spelling: bool = False) -> str | Token:
    """Alexa resolves loosely, so an id counts only if it is the only one, for one unknown word."""
    word = heard.slots[slot]
    if slot in ("ordinal", "nextOrdinal") and word.raw in _DIGITS:
        # Alexa sends "third" as 3.
        return Token(Mark.ORDINAL, number=int(word.raw))
    match word.ids, lexicon.words(word.raw):
        case [found], [said] if not lexicon.knows(said):
            if not is_spelling:
                return BY_ID.get(found, word.raw)
            # A short word is itself initials.
            if len(found) == 1 and len(said) > LENGTH:
                return found
    return word.raw
