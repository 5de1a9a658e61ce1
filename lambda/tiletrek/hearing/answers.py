"""Reads an answer to one of TileTrek's questions: a move, settings or a guess."""

from skillkit import Command, Direction, Listen, Listening, Number
from skillkit.hearing import (
    LINES,
    VALUES,
    WAYS,
    Mark,
    Statement,
    Tokens,
    has,
    only,
    read_amount,
    read_place,
    read_steps,
    without,
)
from tiletrek.hearing.settings import read_settings

_GUESSES = (Listen.TILE, Listen.SCORE)
_PARTS = (Mark.SIDE, Mark.MIDDLE, Mark.CORNER)


def read_answer(statement: Statement, listening: Listening) -> Command | None:
    phase = listening.phase
    if phase in _GUESSES:
        statement = statement.changed(_without_tag)
    if has(statement.tries[0][:1], Mark.BY):
        # Half of "five by five" is no guess.
        return None
    is_spatial = statement.has(*WAYS, *LINES, *_PARTS)
    if is_spatial and phase is Listen.TILE:
        return _tile(statement) or read_steps(statement)
    if is_spatial or (listening == Listening(Listen.MOVE) and statement.has(Mark.AGAIN)):
        is_place = statement.has(*LINES, Mark.CORNER) and not statement.asks
        steps = read_steps(statement.changed(_without_destination))
        return steps or (read_place(statement) if is_place else None)
    return _settings(statement, phase) or read_amount(
        statement, may_be_digits=phase in (Listen.LENGTH, *_GUESSES)
    )


def _without_destination(tokens: Tokens) -> Tokens:
    """In "down to four" the number is a tile, and counts no steps."""
    marks = [token.mark for token in only(tokens, {*VALUES, Mark.TO, Mark.STEPS, Mark.ROW})]
    is_named = marks == [Mark.DIRECTION, Mark.TO, Mark.NUMBER]
    return without(tokens, [Mark.NUMBER]) if is_named else tokens


def _without_tag(tokens: Tokens) -> Tokens:
    """ "It's eight, right?" is a guess, where a bare "one right" is a move that came too late."""
    is_tag = tokens[-1].direction is Direction.RIGHT and has(tokens[-2:-1], Mark.NUMBER)
    is_guess = has(tokens, Mark.FILLER, Mark.TALLY) and not has(tokens, Mark.GO)
    return tokens[:-1] if is_tag and is_guess else tokens


def _settings(statement: Statement, phase: Listen) -> Command | None:
    """Unless the numbers could be the one that was asked for."""
    settings = read_settings(statement.tries)
    size, length = settings.size, settings.length
    if (size is None and length is None) or statement.has(Mark.OR):
        return None
    if phase is Listen.SCORE and size and length and size % 100 == 0:
        # Alexa takes "a hundred and twenty" for a size and a number of moves.
        return Number(size + length)
    is_named = statement.has(Mark.MOVES, Mark.SIZE)
    is_pair = size and length and statement.has(Mark.AND, Mark.STEPS) and phase not in _GUESSES
    return settings if settings.width or is_named or is_pair else None


def _tile(statement: Statement) -> Command | None:
    if statement.has(Mark.NUMBER) and not statement.has(*LINES, Mark.FROM):
        # In "nine, the bottom right" the rest says the same again.
        is_echo = statement.has(*_PARTS) and not statement.asks
        numbers = statement.changed(lambda tokens: only(tokens, [Mark.NUMBER]))
        return (read_amount(numbers) or read_place(statement)) if is_echo else None
    place = read_place(statement)
    return place if place and ((place.row and place.column) or statement.has(*LINES)) else None
