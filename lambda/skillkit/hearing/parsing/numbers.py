"""Makes one token of each number, however it was said."""

import re
from collections.abc import Mapping

from skillkit.hearing.parsing.marks import (
    COUNTS,
    LINES,
    VALUES,
    WAYS,
    Mark,
    Token,
    Tokens,
    has,
    mark_at,
    only,
    without,
)

# Longer than any score; Alexa has been seen to send forty digits.
_DIGITS = re.compile(r"[0-9]{1,6}")
_BEFORE_A_NUMBER = WAYS | LINES | {Mark.BY, Mark.SIZE, Mark.MOVES}
_AFTER_A_NUMBER = (Mark.BY, Mark.STEPS, Mark.MOVES)
_REPEATS = {Mark.DOUBLE: 2, Mark.TRIPLE: 3}
_DESCRIBING = WAYS | {Mark.FILLER, Mark.REMARK, Mark.OTHER, Mark.CORNER}


def with_numbers(tokens: Tokens, sound_alikes: Mapping[str, int], pronouns: int) -> Tokens:
    done: Tokens = []
    for index, token in enumerate(tokens):
        if _DIGITS.fullmatch(token.text):
            token = token._replace(mark=Mark.NUMBER, number=int(token.text))
        elif token.text in sound_alikes and _wants_number(tokens, index, sound_alikes[token.text]):
            token = token._replace(mark=Mark.NUMBER, number=sound_alikes[token.text])
        elif token.span & pronouns == token.span and _is_picked_out(done, tokens[index + 1 :]):
            token = token._replace(mark=Mark.FILLER)
        done.append(token)
        if token.mark in COUNTS:
            _join_last(done)
    return done


def _wants_number(tokens: Tokens, index: int, number: int) -> bool:
    """Where only a number makes sense: "right for" is four steps, but "to right" is one."""
    before, after = mark_at(tokens, index - 1), mark_at(tokens, index + 1)
    if number == 0:
        return before is after is Mark.NUMBER
    # "Einen runter, drei nach rechts" counts each leg before its way.
    later = [each.mark in WAYS for each in only(tokens[index + 1 :], WAYS | {Mark.NUMBER})]
    if number == 1 and later[:3] == [True, False, True]:
        return True
    if before is None:
        return after in (None, Mark.BY)
    if after is None and before is not Mark.BY:
        # As in "down too", but not in "I'll go down too" or "three down too".
        is_terse = not has(tokens[:index], Mark.FILLER, Mark.OTHER, Mark.NUMBER)
        return is_terse and before in _BEFORE_A_NUMBER
    return before in _BEFORE_A_NUMBER and after in (None, *_AFTER_A_NUMBER)


def _is_picked_out(before: Tokens, after: Tokens) -> bool:
    """In "the third one", "the top left one" and "the one in the middle", "one" counts nothing."""
    last, following = mark_at(before, len(before) - 1), mark_at(after, 0)
    if last in VALUES - WAYS - {Mark.NUMBER}:
        return True
    if last is Mark.ARTICLE:
        return following is Mark.FILLER and has(after, *VALUES)
    is_counting = has(before, Mark.TO) or following in (Mark.STEPS, Mark.DIRECTION)
    return has(without(before, _DESCRIBING)[-1:], Mark.ARTICLE) and not is_counting


def _join_last(tokens: Tokens) -> None:
    """Join the last number to the one before it: "twenty seven", "two hundred and five"."""
    back = 3 if mark_at(tokens, len(tokens) - 2) is Mark.AND else 2
    if len(tokens) >= back and (number := _joined(tokens[-back], tokens[-1].number, back == 3)):
        span = sum(token.span for token in tokens[-back:])
        tokens[-back:] = [Token(tokens[-1].mark, number=number, span=span)]


def _joined(first: Token, second: int, has_and: bool) -> int | None:
    if first.mark in _REPEATS and second < 10:
        return int(str(second) * _REPEATS[first.mark])
    if first.mark is not Mark.NUMBER or first.number == 0:
        return None
    if (first.number % 100 == 0 and second < 100) or (first.number % 1000 == 0 and second < 1000):
        return first.number + second
    if has_and:
        return None
    if second == 100 and first.number > 1000 and 0 < (hundreds := first.number % 1000) < 10:
        return first.number - hundreds + hundreds * 100
    if second in (100, 1000) and first.number < 100:
        return first.number * second
    is_tens = first.number % 10 == 0 and first.number % 100 > 10
    return first.number + second if is_tens and 0 < second < 10 else None


def digit_by_digit(numbers: list[int]) -> int | None:
    """One number from its pieces: "one two seven", "one twenty seven"."""
    digits = "".join(map(str, numbers))
    return int(digits) if len(digits) <= 3 and all(each < 10 for each in numbers[:-1]) else None
