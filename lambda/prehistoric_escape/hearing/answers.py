"""Reads an answer to one of Prehistoric Escape's questions: steps, a place or a start."""

from prehistoric_escape.commands import GoTo
from prehistoric_escape.hearing.starts import read_choice, read_start
from skillkit import Command, Listen, Listening
from skillkit.hearing import (
    LINES,
    WAYS,
    Mark,
    Statement,
    read_amount,
    read_place,
    read_steps,
    without,
)

_CHOOSING = (Listen.START, Listen.ROW, Listen.COLUMN)


def read_answer(statement: Statement, listening: Listening) -> Command | None:
    phase = listening.phase
    if phase in _CHOOSING:
        return read_choice(statement, phase)
    if _names_a_start(statement, phase) and (start := read_start(statement)):
        return start
    is_again = listening == Listening(Listen.MOVE) and statement.has(Mark.AGAIN)
    if (is_again or statement.has(*WAYS)) and (steps := read_steps(statement)):
        return steps
    if not statement.has(*LINES, Mark.CORNER):
        return read_amount(statement)
    is_going = statement.has(Mark.GO, Mark.TO, Mark.ALL)
    return _destination(statement) if is_going else read_place(statement)


def _names_a_start(statement: Statement, phase: Listen) -> bool:
    is_side = statement.has(Mark.BORDER) and phase is not Listen.MOVE and not statement.corrects
    if statement.has(Mark.START) or is_side:
        return True
    if statement.has(Mark.TO, Mark.ALL, Mark.EDGE, Mark.CORNER, Mark.THEN):
        return False
    if phase is Listen.MOVE and statement.has(Mark.GO) and statement.has(Mark.STEPS):
        # "Go one space lower".
        return False
    is_on_a_line = statement.has(Mark.DIRECTION) and statement.has(*LINES)
    return statement.has(Mark.SIDE) or (is_on_a_line and not read_steps(statement))


def _destination(statement: Statement) -> GoTo | None:
    if not statement.has(Mark.CORNER):
        # In "down to row five" the direction adds nothing.
        statement = statement.changed(lambda tokens: without(tokens, [Mark.DIRECTION]))
    place = read_place(statement)
    return GoTo(place.row, place.column) if place and not statement.asks else None
