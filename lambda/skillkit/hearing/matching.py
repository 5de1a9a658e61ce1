"""Applies the rules in requests.toml to a sentence. A request is named by its intent."""

from collections.abc import Mapping
from typing import NamedTuple

from skillkit.hearing.lexicon import Rule
from skillkit.hearing.sentence import Sentence
from skillkit.model.commands import Listening


class Match(NamedTuple):
    """All the rules of one intent that hold, and the words that they stand on."""

    intent: str
    span: int
    is_faint: bool

    @property
    def first(self) -> int:
        """The bit of its first word."""
        return self.span & -self.span

    def is_part_of(self, other: "Match") -> bool:
        is_inside = other.span != self.span == other.span & self.span
        return is_inside and (self.is_faint or not other.is_faint)


def matches_in(
    sentence: Sentence, listening: Listening, rules: Mapping[str, list[Rule]]
) -> list[Match]:
    lexicon, spans = sentence.lexicon, dict(sentence.spans)
    # A rule may name what is being listened for, which stands on no word.
    for listen in filter(None, listening):
        for term in (listen.name, *lexicon.satisfies.get(listen.name, ())):
            spans.setdefault(term, 0)
    found: dict[str, Match] = {}
    for term in spans.keys() & rules.keys():
        for intent, needs, bars, is_faint in rules[term]:
            if all(map(spans.__contains__, needs)) and spans.keys().isdisjoint(bars):
                _, span, was_faint = found.get(intent, (intent, 0, True))
                for need in needs:
                    span |= spans[need]
                found[intent] = Match(intent, span, is_faint and was_faint)
    return list(found.values())
