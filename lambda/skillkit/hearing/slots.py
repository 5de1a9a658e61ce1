"""Puts an intent's slots back into a sentence."""

from collections.abc import Mapping

from skillkit.hearing.intents import Frame
from skillkit.hearing.lexicon import Lexicon
from skillkit.hearing.marks import BY_ID, Mark, Token
from skillkit.hearing.sentence import Sentence, parse
from skillkit.model.request import Heard, Word
from skillkit.speech.offensive import LENGTH


def sentence_of(heard: Heard, frame: Frame, lexicon: Lexicon, is_spelling: bool) -> Sentence:
    filled = [
        name
        for part in frame
        if all(isinstance(name, Mark) or name in heard.slots for name in part)
        for name in part
    ]
    pieces = (
        Token(name) if isinstance(name, Mark) else _said(heard.slots[name], lexicon, is_spelling)
        for name in filled
    )
    return parse(lexicon, *pieces)


def is_misfilled(heard: Heard, slots: Mapping[str, tuple[str, ...]], lexicon: Lexicon) -> bool:
    """Whether slots were filled, and none of them with the kind of word that it lists."""
    fits = [
        name not in slots or any(map(parse(lexicon, _said(word, lexicon, False)).span, slots[name]))
        for name, word in heard.slots.items()
    ]
    return bool(fits) and not any(fits)


def _said(word: Word, lexicon: Lexicon, is_spelling: bool) -> str | Token:
    """Alexa resolves loosely, so an id counts only if it is the only one, for one unknown word."""
    match word.ids, lexicon.words(word.raw):
        case [found], [said] if not lexicon.knows(said):
            if not is_spelling:
                return BY_ID.get(found, word.raw)
            # A short word is itself initials.
            if len(found) == 1 and len(said) > LENGTH:
                return found
    return word.raw
