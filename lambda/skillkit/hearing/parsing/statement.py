"""What a sentence asserts, once what it denies and what it takes back are set aside."""

from collections.abc import Callable

from msgspec import Struct, field
from msgspec.structs import replace

from skillkit.hearing.parsing.marks import (
    CONTENT,
    COUNTS,
    IDLE,
    LINES,
    RETRACTIONS,
    UNKNOWN,
    VALUES,
    WAYS,
    Mark,
    Token,
    Tokens,
    has,
)
from skillkit.hearing.parsing.sentence import Sentence
from skillkit.model.direction import Direction

_CORRECTING = (Mark.NO, Mark.WRONG, Mark.MEANT)
_WITHDRAWING = (Mark.NO, Mark.WAIT, Mark.WRONG)
_JOINS = (Mark.AND, Mark.THEN, Mark.OR, Mark.BY)
_LABELS = LINES | {Mark.STEPS, Mark.MOVES, Mark.SIZE, Mark.EDGE}


class Statement(Struct):
    # Each try at saying it: "seven, no, eight" has two. A later one amends the one before.
    tries: list[Tokens] = field(default_factory=list)
    denies: bool = False
    # It amends the sentence before: "no, left", "I said left".
    corrects: bool = False
    # "Left, not down" amends it only if that was a move down.
    instead_of: Direction | None = None

    @property
    def asks(self) -> bool:
        return self.has(Mark.ASKING)

    def has(self, *marks: Mark) -> bool:
        return any(has(tokens, *marks) for tokens in self.tries)

    def changed(self, change: Callable[[Tokens], Tokens]) -> "Statement":
        return replace(self, tries=[change(tokens) for tokens in self.tries])


def statement_of(sentence: Sentence, tokens: Tokens) -> Statement | None:
    """None unless every token is accounted for."""
    statement, rest = Statement(), _with_denial(sentence, list(tokens))
    attempt: Tokens = []
    is_begun = is_withdrawn = False
    while rest:
        token = rest.pop(0)
        if token.mark in RETRACTIONS:
            if has(attempt, *CONTENT):
                statement.tries.append(attempt)
                attempt = []
            statement.corrects |= _is_of_the_sentence_before(token, statement, rest)
            is_withdrawn |= token.mark in _WITHDRAWING
        elif token.mark in (Mark.NOT, Mark.MISHEARD):
            if not _deny(sentence, token, statement, rest, is_begun):
                return None
        elif token.mark is Mark.REASON and is_begun and rest:
            _take_until(rest, RETRACTIONS | {Mark.THEN})
        elif token.mark is Mark.UNTIL:
            _take_until(rest, VALUES | LINES | {Mark.THEN, Mark.NO})
            attempt.append(token._replace(mark=Mark.ALL))
        elif token.mark in UNKNOWN or token.mark in (Mark.QUESTION, Mark.REASON):
            return None
        else:
            attempt.append(token)
            if token.mark in CONTENT:
                is_begun, is_withdrawn = True, False
    if has(attempt, *CONTENT):
        statement.tries.append(attempt)
    elif statement.tries:
        # "Left, sorry, is that safe" is still a question.
        statement.tries[-1] += attempt
    # "Left, no, wait" leaves nothing standing.
    return None if is_withdrawn and statement.tries else statement


def _with_denial(sentence: Sentence, tokens: Tokens) -> Tokens:
    """Where "no" is also "not", the last one of "dije izquierda, no derecha" denies."""
    turns = [index for index, token in enumerate(tokens) if token.mark in RETRACTIONS]
    if len(turns) < 2 or not sentence.is_in(tokens[at := turns[-1]], "@also_not"):
        return tokens
    said, rest = tokens[turns[-2] : at], tokens[at + 1 :]
    is_denial = said[0].mark is Mark.MEANT and has(said, *VALUES) and has(rest, *VALUES)
    return [*tokens[:at], tokens[at]._replace(mark=Mark.NOT), *rest] if is_denial else tokens


def _is_of_the_sentence_before(retraction: Token, statement: Statement, rest: Tokens) -> bool:
    """As in "no, left" and "left, I said", but not in "right, no, left"."""
    if not statement.tries:
        return retraction.mark in _CORRECTING
    return retraction.mark is Mark.MEANT and len(statement.tries) == 1 and not has(rest, *CONTENT)


def _deny(
    sentence: Sentence, denial: Token, statement: Statement, rest: Tokens, is_begun: bool
) -> bool:
    """Set aside what a "not" covers. False if it may be the answer itself that is denied."""
    denied = _take_denied(rest)
    is_complaint = denial.mark is Mark.MISHEARD or (statement.corrects and is_begun)
    statement.denies |= bool(denied)
    statement.corrects |= denial.mark is Mark.MISHEARD
    # In "nicht runter, sondern rechts" the denial comes first.
    if is_begun or sentence.span("@contrast"):
        statement.instead_of = next((each.direction for each in denied if each.direction), None)
    # As in "left is not good, go down".
    is_loose = is_begun and has(denied, Mark.REMARK)
    return not is_loose and (is_complaint or has(denied, *CONTENT))


def _take_until(rest: Tokens, marks: frozenset[Mark]) -> None:
    while rest and rest[0].mark not in marks:
        del rest[0]


def _take_denied(rest: Tokens) -> Tokens:
    """Take what a "not" covers: up to where a second answer begins."""
    denied: Tokens = []
    kinds: set[object] = set()
    while rest:
        token = rest[0]
        kind = WAYS if token.mark in WAYS else COUNTS if token.mark in COUNTS else token.mark
        if token.mark in _JOINS:
            kinds.clear()
        elif token.mark in CONTENT | _LABELS:
            if kind in kinds:
                break
            kinds.add(kind)
        elif (kinds and has(denied, *CONTENT)) or token.mark not in IDLE | {Mark.TO, Mark.START}:
            break
        denied.append(rest.pop(0))
    return denied
