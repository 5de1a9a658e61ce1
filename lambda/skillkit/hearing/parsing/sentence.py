"""A sentence cut into tokens, with the groups that its phrases belong to."""

import re
from collections.abc import Iterator

from msgspec import Struct

from skillkit.hearing.parsing.lexicon import Lexicon
from skillkit.hearing.parsing.marks import COUNTS, Mark, Token, Tokens, only, without
from skillkit.hearing.parsing.numbers import with_numbers
from skillkit.speech.locales import unaccented

LONGEST_PHRASE = 6
_UNLISTED = Token(Mark.OTHER)


class Sentence(Struct, frozen=True):
    lexicon: Lexicon
    words: list[str]
    tokens: Tokens
    # By @mark or @group: a bit for each word on which it stands.
    spans: dict[str, int]
    # The words as they came, with their accents.
    raw: str = ""

    def span(self, group: str) -> int:
        return self.spans.get(group, 0)

    def is_in(self, token: Token, group: str) -> bool:
        return bool(self.span(group) & token.span)

    def is_just(self, group: str) -> bool:
        """Whether the group's words are all that was said, but for pauses and a "then"."""
        said = without(self.tokens, [Mark.PAUSE, Mark.THEN])
        return bool(said) and not any(token.span & ~self.span(group) for token in said)

    def is_lead_in(self, token: Token) -> bool:
        return token.mark is Mark.PAUSE or self.is_in(token, "@lead_in")

    def name(self, token: Token) -> str:
        """The token as a player's name, which is said and shown with its accents."""
        spelt = {unaccented(word): word for word in reversed(re.findall(r"\w+", self.raw))}
        return " ".join(spelt.get(word, word) for word in token.text.split()).title()

    def numbers(self) -> list[int]:
        return [token.number for token in only(self.tokens, COUNTS)]


def parse(lexicon: Lexicon, *pieces: str | Token) -> Sentence:
    """Text is looked up. A token stands for itself: an id, or what an intent's samples imply."""
    words: list[str] = []
    tokens: Tokens = []
    spans: dict[str, int] = {}
    for piece in pieces:
        start = len(words)
        if isinstance(piece, Token):
            words.append("")
            tokens.append(piece._replace(span=1 << start))
        else:
            # A slot may hold nothing but "?".
            words += lexicon.words(piece) or [piece]
            tokens += _cut(lexicon, words, start, spans)
    tokens = _with_questions(Sentence(lexicon, words, tokens, spans))
    tokens = with_numbers(tokens, lexicon.sound_alikes, spans.get("@pronoun", 0))
    for token in tokens:
        name = "@" + token.mark
        spans[name] = spans.get(name, 0) | token.span
    raw = " ".join(piece for piece in pieces if isinstance(piece, str))
    return Sentence(lexicon, words, tokens, spans, raw.lower())


def _cut(lexicon: Lexicon, words: list[str], start: int, spans: dict[str, int]) -> Iterator[Token]:
    """Take the longest listed phrase each time, and note every group on the way."""
    taken = start
    for first in range(start, len(words)):
        known, text, length = _UNLISTED, words[first], 1
        for count in range(1, min(LONGEST_PHRASE, len(words) - first) + 1):
            phrase = " ".join(words[first : first + count])
            for group in lexicon.groups.get(phrase, ()):
                spans[group] = spans.get(group, 0) | _span(first, count)
            if phrase in lexicon.tokens:
                known, text, length = lexicon.tokens[phrase], phrase, count
        if first == taken:
            taken += length
            yield Token(known.mark, text, known.number, known.direction, _span(first, length))


def _span(first: int, count: int) -> int:
    return ((1 << count) - 1) << first


def _with_questions(sentence: Sentence) -> Tokens:
    tokens = list(sentence.tokens)
    is_polite = sentence.span("@please") and not sentence.span("@risk")
    is_first = True
    for index, token in enumerate(tokens):
        # "Can I go left, please" asks nothing.
        if is_polite and token.mark is Mark.ASKING and sentence.is_in(token, "@courtesy"):
            tokens[index] = token._replace(mark=Mark.FILLER)
        # "Is left safe" asks, and "my move is left" does not.
        elif is_first and " " not in token.text and sentence.is_in(token, "@asks_when_first"):
            tokens[index] = token._replace(mark=Mark.ASKING)
        is_first = is_first and sentence.is_lead_in(token)
    return tokens
