"""Reads any part of a start: "top two", "the third row on the left", "the bottom one"."""

from prehistoric_escape.commands import SIDES, ChooseStart
from prehistoric_escape.engine.board import Crossing, Side
from skillkit import Command, Listen, Number
from skillkit.hearing import (
    COUNTS,
    LINES,
    VALUES,
    WAYS,
    Mark,
    Statement,
    Token,
    Tokens,
    labelled,
    mark_at,
    only,
    read_amount,
    read_place,
    without_counting_from,
)

_CROSSINGS = {Mark.ROW: Crossing.LONG, Mark.COLUMN: Crossing.SHORT}
_ASKED_FOR = {Listen.ROW: Mark.ROW, Listen.COLUMN: Mark.COLUMN}


def read_choice(statement: Statement, phase: Listen) -> Command | None:
    """The answer to "where will you start?", "which row?" or "which column?"."""
    line = _ASKED_FOR.get(phase)
    if line and statement.has(Mark.ORDINAL):
        statement = statement.changed(without_counting_from)
    start = read_start(statement) if statement.has(*WAYS) else None
    if line and statement.has(line) and not statement.has(Mark.BORDER):
        # To "which row?", neither "the top row" nor "the bottom row, eight" is another side.
        if not statement.has(*COUNTS):
            return read_place(statement)
        if start and start.side and start.number and start.side.crossing is not _CROSSINGS[line]:
            return Number(start.number)
    if statement.has(*WAYS, *LINES, Mark.MIDDLE):
        return start or read_place(statement)
    return read_amount(statement)


def read_start(statement: Statement) -> ChooseStart | None:
    """A later try amends an earlier one."""
    start = ChooseStart()
    for tokens in statement.tries:
        if (said := _part_of_start(tokens)) is None:
            return None
        side, number = said.side or start.side, start.number if said.number is None else said.number
        # The crossing matters only where the side does not settle it, or goes against it.
        crossing = None if side and said.crossing is side.crossing else said.crossing
        start = ChooseStart(side, number, crossing)
    return None if statement.has(Mark.OR) else start


def _part_of_start(tokens: Tokens) -> ChooseStart | None:
    if len(_sides(tokens)) > 1:
        tokens = without_counting_from(tokens)
    side, *other_sides = _sides(tokens) or [None]
    # In "left, three first" the last word counts nothing.
    values = only(tokens, [Mark.NUMBER]) or only(tokens, VALUES - WAYS)
    numbers = {_number(token, side) for token in values}
    if other_sides or len(numbers) > 1 or None in numbers:
        return None
    return ChooseStart(side, next(iter(numbers), None), _crossing(tokens))


def _sides(tokens: Tokens) -> list[Side | None]:
    return list({SIDES[token.direction] for token in tokens if token.direction})


def _number(token: Token, side: Side | None) -> int | None:
    if token.mark in COUNTS:
        return token.number
    return {Mark.LEAST: 1, Mark.MOST: side.length if side else None}.get(token.mark)


def _crossing(tokens: Tokens) -> Crossing | None:
    """From whether the number was called a row or a column. "The top row" is only a side."""
    kept = [
        token
        for index, token in enumerate(tokens)
        if token.mark not in LINES
        or mark_at(tokens, index - 1) not in WAYS
        or mark_at(tokens, index + 1) is Mark.NUMBER
    ]
    pairs, _ = labelled([token for token in kept if not token.direction])
    return _CROSSINGS[pairs[-1][0]] if pairs else None
