"""Reads an answer that is one number: "eight", "one two seven", "the biggest"."""

from skillkit.hearing.parsing.marks import COUNTS, VALUES, WAYS, Mark, has, only, without
from skillkit.hearing.parsing.numbers import digit_by_digit
from skillkit.hearing.parsing.statement import Statement
from skillkit.model.commands import Command, Either, Extreme, Number

_EXTREMES = {Mark.LEAST: Extreme.LEAST, Mark.MOST: Extreme.MOST}


def read_amount(statement: Statement, may_be_digits: bool = False) -> Command | None:
    tokens = statement.tries[-1]
    values = only(tokens, VALUES)
    # "Two hundred and" was cut off, and a guess cannot be taken back.
    is_unfinished = has(without(tokens, [Mark.PAUSE])[-1:], Mark.AND)
    if not values or is_unfinished or has(values, *WAYS, Mark.MIDDLE):
        return None
    numbers = [token.number for token in only(values, COUNTS)]
    if not numbers:
        extremes = {_EXTREMES[token.mark] for token in values}
        return extremes.pop() if len(extremes) == 1 else None
    is_unbroken = only(tokens[tokens.index(values[0]) :][: len(values)], [Mark.NUMBER]) == values
    if may_be_digits and is_unbroken and (joined := digit_by_digit(numbers)):
        return Number(joined)
    if (settled := _settled(numbers, statement.has(Mark.OR))) is not None:
        return Number(settled)
    choices = [Number(number) for number in dict.fromkeys(numbers)]
    return Either(*choices) if len(choices) == 2 else None


def _settled(numbers: list[int], is_choice: bool) -> int | None:
    """The one number that several come to."""
    *earlier, last = numbers
    # "Four or five, um, five"; "one four, fourteen".
    if not earlier or last in earlier or last == digit_by_digit(earlier):
        return last
    # "Fourteen, one four".
    if numbers[0] == digit_by_digit(numbers[1:]):
        return numbers[0]
    # "Ninety, er, ninety one".
    return last if earlier == [last - last % 10] and not is_choice else None
