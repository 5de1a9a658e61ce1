"""Reads a player's name: "this is Emma", "switch to Dad", "remove Emma"."""

from dataclasses import replace

from skillkit.hearing.marks import IDLE, RETRACTIONS, VALUES, Mark, Token, Tokens
from skillkit.hearing.sentence import Sentence
from skillkit.model.commands import Command, Remove, Rename, ThisIs
from skillkit.speech.locales import unaccented

_AROUND = IDLE - {Mark.ASIDE} | RETRACTIONS
_CARRIERS = {"@renaming": Rename, "@naming": ThisIs, "@introducing": ThisIs, "@removing": Remove}


def read_introduction(sentence: Sentence) -> Command | None:
    """A carrier with one name beside it, and nothing else of weight."""
    sentence = _with_whole_names(sentence)
    for group, kind in _CARRIERS.items():
        carrier = sentence.span(group)
        rest = [token for token in sentence.tokens if not token.span & carrier]
        # Some carriers follow the name, as in "Emma entfernen".
        at = carrier.bit_length()
        if carrier & sentence.span("@after_name") and at == len(sentence.words):
            at = (carrier & -carrier).bit_length() - 2
        name = next((token for token in rest if at >= 0 and token.span >> at & 1), None)
        if carrier and name and all(token is name or token.mark in _AROUND for token in rest):
            # "My name is" may come before any word, but "this is" before much that is no name.
            is_name = (
                name.mark not in VALUES if group.endswith("naming") else _is_a_name(sentence, name)
            )
            return kind(sentence.name(name)) if is_name and _is_spelt(name) else None
    return None


def read_handover(sentence: Sentence) -> ThisIs | None:
    """One name, with words that give it the game: "it's Bob's turn", "let Sam play"."""
    sentence = _with_whole_names(sentence)
    letting, joining, adding, taking, relation = map(
        sentence.span, ("@letting", "@joining", "@adding", "@taking_over", "@relation")
    )
    owned = sentence.span("@owned")
    taking |= owned
    carrier = taking | adding | (letting | joining if letting and joining else 0)
    said = [
        token
        for token in sentence.tokens
        if not token.span & (carrier | relation)
        and (token.mark not in _AROUND or sentence.is_in(token, "@first_name"))
    ]
    if len(said) != 1 or not _is_spelt(said[0]) or sentence.span("@no_name") & ~relation:
        return None
    name = said[0]
    is_next = bool(name.span << 1 & (taking | joining) & carrier)
    # Much is added that is no player.
    is_added = 0 < adding & -adding < name.span and (
        relation or sentence.is_in(name, "@given_name")
    )
    is_handed = (is_next or is_added) and _is_a_name(sentence, name)
    if name.span << 1 & owned and not sentence.is_in(name, "@first_name"):
        # Speech has no apostrophes: "it's Noras turn".
        is_handed = is_handed and name.text.endswith("s")
        return ThisIs(sentence.name(name).removesuffix("s")) if is_handed else None
    return ThisIs(sentence.name(name)) if is_handed else None


def read_bare_name(sentence: Sentence) -> ThisIs | None:
    """The answer to "who's playing?"."""
    sentence = _with_whole_names(sentence)
    said = [token for token in sentence.tokens if token.mark not in _AROUND] or [
        token for token in sentence.tokens if sentence.is_in(token, "@first_name")
    ]
    if len(said) != 1 or len(said[0].text) < 2 or not _is_spelt(said[0]):
        return None
    is_name = _is_a_name(sentence, said[0]) or not sentence.lexicon.knows(said[0].text)
    return ThisIs(sentence.name(said[0])) if is_name else None


def _with_whole_names(sentence: Sentence) -> Sentence:
    """A name such as "Mary Jane" or "Uncle Bob" becomes one token."""
    tokens: Tokens = []
    for token in sentence.tokens:
        if tokens and _go_together(sentence, tokens[-1], token):
            first = tokens.pop()
            token = Token(
                Mark.FULL_NAME, f"{first.text} {token.text}", span=first.span | token.span
            )
        tokens.append(token)
    return replace(sentence, tokens=tokens) if len(tokens) < len(sentence.tokens) else sentence


def _go_together(sentence: Sentence, first: Token, second: Token) -> bool:
    if not (first.text.isalpha() and second.text.isalpha()) or sentence.is_in(first, "@relation"):
        return False
    if sentence.is_in(first, "@title"):
        is_plain = second.mark is not Mark.PERSON and not sentence.is_in(second, "@endearment")
        return is_plain and _is_a_name(sentence, second)
    if f"{first.text}-{second.text}" in unaccented(sentence.raw):
        return _is_a_name(sentence, first)
    # "Pierre" can be the second half of a name, but the "will" of "Sam will play" is not.
    group = "@first_name" if second.mark is Mark.OTHER else "@given_name"
    return sentence.is_in(first, "@first_name") and sentence.is_in(second, group)


def _is_spelt(token: Token) -> bool:
    return token.mark is Mark.FULL_NAME or token.text.isalpha()


def _is_a_name(sentence: Sentence, token: Token) -> bool:
    lexicon, word = sentence.lexicon, token.text
    if token.mark is Mark.FULL_NAME:
        return True
    if sentence.is_in(token, "@first_name") or lexicon.tokens.get(word) == Token(Mark.PERSON):
        return True
    return not lexicon.knows(word) and not word.endswith(lexicon.describing_endings)
