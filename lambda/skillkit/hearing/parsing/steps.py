"""Reads steps: "left", "down two then right", "all the way up", "two more"."""

from msgspec import Struct

from skillkit.hearing.parsing.marks import LINES, WAYS, Mark, Tokens, has, mark_at, only
from skillkit.hearing.parsing.statement import Statement
from skillkit.model.commands import Again, Command, Either, Move, Route, Run
from skillkit.model.direction import Direction

_NO_STEPS = (Mark.TALLY, Mark.MIDDLE, Mark.LEAST, Mark.CORNER, Mark.SIZE, Mark.START)


class _Leg(Struct):
    direction: Direction | None = None
    steps: int | None = None
    is_whole_way: bool = False
    # "Then" or "and" came before it.
    is_joined: bool = False

    @property
    def is_measured(self) -> bool:
        return self.steps is not None or self.is_whole_way


def read_steps(statement: Statement) -> Command | None:
    if statement.asks or statement.has(*_NO_STEPS) or any(map(_names_a_line, statement.tries)):
        return None
    legs: list[_Leg] = []
    for tokens in statement.tries:
        amended, new = legs[-1:], _legs(tokens)
        if amended and new and new[0].direction is None:
            new[0].direction = amended[0].direction
        # A whole route said again replaces the first; anything less amends its last leg.
        kept = legs[:-1] if len(new) < len(legs) else []
        if kept and new:
            new[0].is_joined = True
        legs = kept + new
    if len(legs) <= 1 and not statement.has(*WAYS):
        steps = legs[0].steps if legs else None
        return (
            Again(1 if steps is None else steps)
            if statement.has(Mark.AGAIN) and not statement.corrects
            else None
        )
    runs = [Run(leg.direction, _steps(leg)) for leg in legs if leg.direction]
    if len(runs) < len(legs) or not runs:
        return None
    if len(runs) == 1:
        return _step(legs[0], runs[0])
    if len(runs) == 2 and (statement.has(Mark.OR) or _may_be_a_slip(*legs)):
        return Either(*map(_step, legs, runs))
    return None if statement.has(Mark.OR) else Route(tuple(runs))


def _names_a_line(tokens: Tokens) -> bool:
    """As "down to row five" and "the top row" do, but "down one row" and "first left" do not."""
    return any(
        mark_at(tokens, index - 1) not in (Mark.NUMBER, Mark.ARTICLE)
        or mark_at(tokens, index + 1) is Mark.NUMBER
        for index, token in enumerate(tokens)
        if token.mark in LINES
    ) or any(token.number > 1 for token in only(tokens, [Mark.ORDINAL]))


def _steps(leg: _Leg) -> int | None:
    return leg.steps if leg.is_measured else 1


def _step(leg: _Leg, run: Run) -> Move | Run:
    """Even "left one" is a run, which stops short of danger."""
    return run if leg.is_measured else Move(run.direction)


def _may_be_a_slip(first: _Leg, second: _Leg) -> bool:
    """Nobody means "left, right" as a route."""
    assert first.direction
    return not second.is_joined and second.direction in (first.direction, first.direction.opposite)


def _legs(tokens: Tokens) -> list[_Leg]:
    legs, previous = [_Leg()], None
    is_towards = has(tokens, Mark.TO)
    for token in tokens:
        leg = legs[-1]
        if token.mark in (Mark.THEN, Mark.AND) and (leg.direction or leg.is_measured):
            legs.append(_Leg(is_joined=True))
        elif token.mark in WAYS:
            is_repeated = leg.direction is token.direction and token.mark is previous
            if is_repeated and not leg.is_measured:
                legs.append(_Leg(token.direction, is_joined=True))
            elif leg.direction not in (None, token.direction) or (
                leg.direction and leg.steps and previous is Mark.NUMBER
            ):
                legs.append(_Leg(token.direction))
            legs[-1].direction = token.direction
            legs[-1].is_whole_way |= token.mark is Mark.SIDE and is_towards
        elif token.mark is Mark.NUMBER:
            if leg.steps not in (None, token.number) or (leg.steps and previous in WAYS):
                legs.append(_Leg())
            legs[-1].steps = token.number
        elif token.mark is Mark.ALL or (token.mark is Mark.EDGE and previous is not None):
            leg.is_whole_way = True
        previous = token.mark
    is_again = has(tokens, Mark.AGAIN)
    return _merged([leg for leg in legs if leg.direction or leg.is_measured], is_again)


def _merged(legs: list[_Leg], is_again: bool) -> list[_Leg]:
    """Make "down, down" two steps, and "down two, down two" or "down two and one more" one run."""
    merged = legs[:1]
    for leg in legs[1:]:
        last = merged[-1]
        is_implied = leg.direction is None and (is_again or not leg.is_joined)
        is_same_way = last.direction and (leg.direction is last.direction or is_implied)
        if is_same_way and leg.is_joined and not (leg.is_whole_way or last.is_whole_way):
            last.steps = (last.steps or 1) + (leg.steps or 1)
        elif is_same_way and leg.steps in (None, last.steps):
            last.is_whole_way |= leg.is_whole_way
        else:
            merged.append(leg)
    return merged
