"""Reads initials, spelled or as a word. They are read back before use, so it can be generous."""

from collections.abc import Iterator

from skillkit.hearing.marks import RETRACTIONS, VALUES, Mark, has, only
from skillkit.hearing.sentence import Sentence
from skillkit.hearing.spelling import is_latin, runs_in
from skillkit.model.commands import Command, Correction, Either, Letters
from skillkit.speech.offensive import LENGTH


def only_letters(sentence: Sentence) -> Command | None:
    """A sentence of nothing but letters' names, in which "you" and "why" are letters."""
    words = sentence.words
    runs = list(runs_in(sentence, range(len(words)), is_bare=True))
    if [run.words for run in runs] != [len(words)]:
        return None
    if len(words) == 1 and sentence.span("@also_initials"):
        return Either(Letters(runs[0].letters), Letters(words[0].upper()))
    return Letters(runs[0].letters)


def read_letters(sentence: Sentence) -> Command | None:
    if [len(word) for word in sentence.words] == [LENGTH] and is_latin(sentence.words[0]):
        return Letters(sentence.words[0].upper())
    text = ""
    for stretch in _tries(sentence):
        new = _spelled(sentence, stretch)
        if not new or (len(new) < LENGTH and sentence.span("@initials")):
            new = _as_a_word(sentence, stretch) or new
        # Fewer letters than before amend the last of them: "a b c, no, d".
        if new:
            text = new if len(new) >= LENGTH else text[: -len(new)] + new
    # While spelling, "no, d" is not the next letter.
    if 0 < len(text) < LENGTH and has(sentence.tokens[:1], Mark.NO, Mark.WRONG, Mark.MEANT):
        return Correction(Letters(text))
    return Letters(text) if text else None


def _tries(sentence: Sentence) -> Iterator[range]:
    """The stretches of words between retractions, less any that a "not" denies."""
    start, is_denied = 0, False
    for token in sentence.tokens:
        if token.mark in RETRACTIONS | {Mark.NOT, Mark.MISHEARD}:
            if not is_denied:
                yield range(start, token.start)
            start, is_denied = token.span.bit_length(), token.mark not in RETRACTIONS
        elif is_denied and sentence.is_in(token, "@before_letters"):
            start, is_denied = token.start, False
    if not is_denied:
        yield range(start, len(sentence.words))


def _spelled(sentence: Sentence, stretch: range) -> str:
    runs = list(runs_in(sentence, stretch))
    sure = [run.letters for run in runs if run.is_sure]
    if whole := [letters for letters in sure if len(letters) >= LENGTH]:
        # In "the last is t, a b t" the three at the end are the answer.
        return whole[-1][-LENGTH:] if sentence.span("@most") else whole[-1]
    everything = "".join(run.letters for run in runs)
    if len(everything) == LENGTH and (sure or len(runs) == 1):
        return everything
    if sure or not runs:
        return "".join(sure)
    # The "a" of "it's a" ends the sentence, which an article would not.
    is_last = stretch.stop == len(sentence.words) and sentence.words[-1] in sentence.lexicon.letters
    others = only(sentence.tokens, [Mark.OTHER])
    is_plain = all(sentence.is_in(token, "@about_letters") for token in others)
    return runs[-1].letters if is_last and is_plain else ""


def _as_a_word(sentence: Sentence, stretch: range) -> str:
    """A word of three letters: one that means nothing else, or the last, as in "put Ace"."""
    if sentence.span("@asking") & ~sentence.span("@courtesy"):
        return ""
    tokens = [token for token in sentence.tokens if token.start in stretch]
    short = [token for token in tokens if len(token.text) == LENGTH and is_latin(token.text)]
    is_carried = bool(sentence.span("@before_letters"))
    strange = [
        token
        for token in short
        if sentence.is_in(token, "@given_name") or not sentence.lexicon.knows(token.text)
    ]
    if strange and (is_carried or all(each in short for each in only(tokens, [Mark.OTHER]))):
        return strange[-1].text.upper()
    said = [token for token in tokens if not sentence.is_in(token, "@please")]
    is_plain = len(only(tokens, VALUES)) < 2 and (is_carried or len(said) == 1)
    return said[-1].text.upper() if is_plain and said and said[-1] in short else ""
