"""Finds runs of letters by name: "bee see", "double j", "b as in bravo"."""

from collections.abc import Iterator
from typing import NamedTuple

from skillkit.hearing.marks import REPEATS, Mark
from skillkit.hearing.sentence import Sentence
from skillkit.speech.offensive import LENGTH

# A letter's name of any other class is also an everyday word, such as "you" or "oh".
_NO_OTHER_MEANING = (Mark.OTHER, Mark.ASIDE, Mark.BY)
_WITHIN_A_RUN = (Mark.PAUSE, Mark.AND, Mark.THEN)


class Run(NamedTuple):
    letters: str
    # False if each of its words could be something else.
    is_sure: bool
    words: int


class _Name(NamedTuple):
    letters: str
    words: int
    is_doubtful: bool = False
    has_example: bool = False
    is_also_and: bool = False


def runs_in(sentence: Sentence, stretch: range, is_bare: bool = False) -> Iterator[Run]:
    """With `is_bare`, no word is taken for a carrier such as "they are"."""
    marks = {token.start: token.mark for token in sentence.tokens}
    carriers = 0 if is_bare else sentence.span("@before_letters")
    names: list[_Name] = []
    at = stretch.start
    while at < stretch.stop:
        name = None if carriers >> at & 1 else _name_at(sentence, at, marks, is_bare)
        if name:
            names.append(name)
        elif names and marks.get(at) not in _WITHIN_A_RUN:
            yield _run(names)
            names = []
        at += name.words if name else 1
    if names:
        yield _run(names)


def _run(names: list[_Name]) -> Run:
    kept = list(names)
    # Spanish "a, be y ce" is three letters.
    if len(_text(kept)) == LENGTH + 1 and len(kept) > 2 and kept[-2].is_also_and:
        del kept[-2]
    # In "a p c, p as in Peter" the last adds nothing, nor does the first in "oh, a b c".
    while len(kept) > LENGTH and kept[-1].has_example and kept[-1].letters in _text(kept[:-1]):
        del kept[-1]
    while len(_text(kept)) > LENGTH and kept[0].is_doubtful:
        del kept[0]
    is_sure = not all(name.is_doubtful for name in names)
    return Run(_text(kept), is_sure, sum(name.words for name in names))


def _text(names: list[_Name]) -> str:
    return "".join(name.letters for name in names)


def _name_at(sentence: Sentence, at: int, marks: dict[int, Mark], is_bare: bool) -> _Name | None:
    word = sentence.words[at]
    if letter := _letter_at(sentence, at):
        example = _example(sentence, at + letter.words, letter.letters)
        is_plain = letter.words > 1 or example or (is_bare and len(word) == 1)
        is_doubtful = not is_plain and marks.get(at) not in _NO_OTHER_MEANING
        is_and = marks.get(at) is Mark.AND and not example
        return _Name(letter.letters, letter.words + example, is_doubtful, bool(example), is_and)
    if (times := _times_at(sentence, at)) and (letter := _letter_at(sentence, at + 1)):
        return _Name(letter.letters * times, letter.words + 1)
    # Two letters may be written as one word: "jr x".
    if len(word) == 2 and is_latin(word) and not sentence.lexicon.knows(word):
        return _Name(word.upper(), 1)
    return None


def _letter_at(sentence: Sentence, at: int) -> _Name | None:
    for words in (sentence.words[at : at + 2], sentence.words[at : at + 1]):
        if letter := sentence.lexicon.letters.get(" ".join(words)):
            return _Name(letter, len(words))
    return None


def _times_at(sentence: Sentence, at: int) -> int:
    """How many of the next letter the word asks for, as "double" and "two" do."""
    token = sentence.lexicon.tokens.get(sentence.words[at])
    times = (
        REPEATS.get(token.mark, token.number if token.mark is Mark.NUMBER else 0) if token else 0
    )
    return times if 1 < times <= LENGTH else 0


def _example(sentence: Sentence, at: int, letter: str) -> int:
    """How many words from here only illustrate the letter, as "as in bravo" does."""
    end = at
    while sentence.span("@as_in") >> end & 1:
        end += 1
    if end in (at, len(sentence.words)) or not sentence.words[end].upper().startswith(letter):
        return 0
    name = _letter_at(sentence, end)
    return end - at + (name.words if name else 1)


def is_latin(word: str) -> bool:
    return word.isascii() and word.isalpha()
