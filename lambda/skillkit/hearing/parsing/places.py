"""Reads a place on a grid: "row two column three", "the top left corner", "the middle"."""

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
from skillkit.hearing.parsing.statement import Statement
from skillkit.model.commands import LAST, MIDDLE, Place
from skillkit.model.direction import Direction

_EDGES = {
    Direction.UP: (Mark.ROW, 1),
    Direction.DOWN: (Mark.ROW, LAST),
    Direction.LEFT: (Mark.COLUMN, 1),
    Direction.RIGHT: (Mark.COLUMN, LAST),
}
_POSITIONS = {Mark.LEAST: 1, Mark.MOST: LAST, Mark.MIDDLE: MIDDLE}


def read_place(statement: Statement) -> Place | None:
    lines: dict[Mark, int] = {}
    for tokens in statement.tries:
        values = only(tokens, VALUES)
        if lines and len(values) == 1 and not has(tokens, *LINES):
            # "Row two, no, three" amends whichever was said last.
            lines[_axis_of(values[0]) or [*lines][-1]] = _position(values[0])
        elif (named := _lines(tokens)) is None:
            return None
        else:
            lines |= named
    if not lines or statement.has(Mark.OR):
        return None
    return Place(lines.get(Mark.ROW), lines.get(Mark.COLUMN))


def labelled(tokens: Tokens) -> tuple[list[tuple[Mark, Token]], Tokens]:
    """Each "row" or "column" with the value beside it, and the values that have neither."""
    pairs: list[tuple[Mark, Token]] = []
    loose: Tokens = []
    axis: Mark | None = None
    for index, token in enumerate(tokens):
        if token.mark in LINES:
            # The number in "three, row two" belongs to no row; the one in "third row" does.
            takes_next = mark_at(tokens, index - 1) is mark_at(tokens, index + 1) is Mark.NUMBER
            follows = loose and loose[-1] is tokens[index - 1]
            if follows and not takes_next and _axis_of(loose[-1]) in (None, token.mark):
                pairs.append((token.mark, loose.pop()))
            else:
                axis = token.mark
        elif token.mark in VALUES:
            if axis and _axis_of(token) in (None, axis):
                pairs.append((axis, token))
                axis = None
            else:
                loose.append(token)
    return pairs, loose


def without_counting_from(tokens: Tokens) -> Tokens:
    """Make a row of "second from the top" and "third one down", and likewise a column."""
    kept: Tokens = []
    for token in without(tokens, (Mark.ARTICLE, Mark.STEPS, Mark.FILLER)):
        is_origin = token.direction in (Direction.UP, Direction.LEFT) and has(kept[-1:], Mark.FROM)
        is_onward = token.mark is Mark.DIRECTION and token.direction is Direction.DOWN
        counted = kept[:-1] if is_origin else kept if is_onward else []
        axis = _axis_of(token)
        if axis and has(counted[-1:], *COUNTS):
            kept = [*counted, Token(axis)]
        # In "the second row down" it adds nothing.
        elif not (axis and has(counted[-2:-1], *COUNTS) and has(counted[-1:], axis)):
            kept.append(token)
        else:
            kept = counted
    return kept


def _lines(tokens: Tokens) -> dict[Mark, int] | None:
    # Rows and columns count from the top left only.
    tokens = without_counting_from(tokens)
    if has(tokens, Mark.FROM):
        return None
    pairs, loose = labelled(tokens)
    pairs += [(axis, token) for token in loose if (axis := _axis_of(token))]
    lines = {axis: _position(token) for axis, token in pairs}
    if any(lines[axis] != _position(token) for axis, token in pairs):
        return None
    free = [axis for axis in LINES if axis not in lines]
    rest = {_position(token) for token in without(loose, WAYS)}
    if rest == {MIDDLE} or (len(rest) == len(free) == 1):
        return lines | dict.fromkeys(free, rest.pop())
    return None if rest else lines


def _axis_of(token: Token) -> Mark | None:
    return _EDGES[token.direction][0] if token.direction else None


def _position(token: Token) -> int:
    if token.direction:
        return _EDGES[token.direction][1]
    return _POSITIONS.get(token.mark, token.number)
