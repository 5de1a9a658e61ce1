"""Sets aside what is no part of an answer: the "right" of "right, let's go down", and chatter."""

from itertools import pairwise

from skillkit.hearing.parsing.marks import (
    CONTENT,
    COUNTS,
    RETRACTIONS,
    UNKNOWN,
    VALUES,
    WAYS,
    Mark,
    Tokens,
    has,
    mark_at,
    only,
    without,
)
from skillkit.hearing.parsing.sentence import Sentence

_CHATTER = UNKNOWN | {Mark.QUESTION, Mark.REASON}


def without_discourse(sentence: Sentence) -> Tokens:
    kept = [each for at, each in enumerate(sentence.tokens) if not _is_discourse(sentence, at)]
    return kept if has(kept, *CONTENT) else list(sentence.tokens)


def without_chatter(sentence: Sentence, tokens: Tokens) -> Tokens:
    """The stretch that holds the values, as in "Grandma says go left, now shush"."""
    places = [at for at, token in enumerate(tokens) if token.mark in VALUES]
    if not places:
        return []
    first, last = places[0], places[-1] + 1
    while first and tokens[first - 1].mark not in _CHATTER:
        first -= 1
    # In "I'm not brave, so left" and "he says six but our answer is three" the answer starts late.
    starts = sentence.span("@announcing") & ~(sentence.span("@announcing") << 1)
    late = [at for at in range(first + 1, last) if tokens[at].span & starts]
    if late and has(tokens[: late[-1]], *_CHATTER, Mark.NOT):
        first = late[-1]
    while last < len(tokens) and tokens[last].mark not in _CHATTER | {Mark.ASKING, Mark.NOT}:
        last += 1
    return without(tokens[first:last], _CHATTER)


def is_plainly_chatter(sentence: Sentence) -> bool:
    """Whether the words that the grammar does not know can have no bearing on the answer."""
    kept = only(sentence.tokens, _CHATTER | VALUES)
    for kind in (WAYS, COUNTS):
        places = [at for at, token in enumerate(kept) if token.mark in kind]
        # What stands between two values of a kind may be a reason to drop one of them.
        if places and has(kept[places[0] : places[-1]], *_CHATTER):
            return False
    names = sentence.span("@given_name")
    for before, token in pairwise(sentence.tokens):
        # "Bob left" is news.
        if token.mark is Mark.DIRECTION and (before.mark is Mark.PERSON or before.span & names):
            return False
    # A strange last word may be a number that was misheard.
    *earlier, last = sentence.tokens
    return not (has(earlier[-1:], *WAYS) and last.mark is Mark.OTHER and not last.span & names)


def with_sides(sentence: Sentence, tokens: Tokens) -> Tokens:
    """Between games "oben zwei" is a start at the top, but "nein, oben" corrects a step."""
    sides = sentence.span("@also_side")
    is_a_start = sides and sentence.numbers() and len(only(tokens, WAYS)) == 1
    if not is_a_start or has(tokens, *RETRACTIONS, Mark.STEPS):
        return tokens
    return [
        token._replace(mark=Mark.SIDE) if token.direction and not token.span & ~sides else token
        for token in tokens
    ]


def _is_discourse(sentence: Sentence, index: int) -> bool:
    token, after = sentence.tokens[index], sentence.tokens[index + 1 :]
    if not sentence.is_in(token, "@also_yes") or not after:
        return False
    if sentence.is_in(token, "@just_now"):
        return mark_at(sentence.tokens, index - 1) is not Mark.ARTICLE
    if not all(map(sentence.is_lead_in, sentence.tokens[:index])):
        return False
    # "Right then, let's go down" is one step, and "right, then go down" is two.
    is_joined = after[0].mark is Mark.THEN and len(after) > 1
    following = after[1] if is_joined else after[0]
    if sentence.is_in(following, "@new_clause") or following.mark in UNKNOWN:
        return following.mark not in RETRACTIONS
    return not is_joined and has([following], Mark.GO, Mark.START, Mark.SIDE) and has(after, *WAYS)
