"""Reads a club's code, which may come digit by digit, in groups, or as one long number."""

from skillkit.hearing.parsing.marks import Mark
from skillkit.hearing.parsing.sentence import Sentence, parse


def digits_in(sentence: Sentence) -> str:
    lexicon, words = sentence.lexicon, sentence.raw.split()
    numbers = {word: t.number for word, t in lexicon.tokens.items() if t.mark is Mark.NUMBER}
    values = lexicon.sound_alikes | numbers
    is_number = [word in numbers or word.isdecimal() for word in words]
    # Beside a number, "for" is a digit, and "un" is no article.
    beside = zip(words, [False, *is_number], [*is_number[1:], False], strict=False)
    said = (str(values.get(word, word)) if one or other else word for word, one, other in beside)
    tokens = parse(lexicon, " ".join(said)).tokens
    pieces = (str(each.number) if each.mark is Mark.NUMBER else each.text for each in tokens)
    return "".join(each for each in pieces if each.isascii() and each.isdecimal())
