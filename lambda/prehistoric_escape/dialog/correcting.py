""" "No, I said...": which move or start that replaces."""

from prehistoric_escape.commands import SIDES, ChooseStart, GoTo
from prehistoric_escape.dialog.choosing import change_start
from prehistoric_escape.engine.board import Crossing, Start
from prehistoric_escape.engine.escape import Outcome
from prehistoric_escape.phases import ANYWHERE, EscapeTurn
from prehistoric_escape.phrases import side_name, start_name
from skillkit import (
    Command,
    Correction,
    Move,
    Number,
    Phrase,
    Place,
    Route,
    Run,
    correct_move,
    in_words,
    take_as_new,
)


@ANYWHERE.on(Correction)
def _correct(turn: EscapeTurn, correction: Correction) -> None:
    meant, game = correction.command, turn.current
    can_reopen = game and not game.given_up and game.escape.outcome is not Outcome.ESCAPED
    if can_reopen and isinstance(turn.talk.played, ChooseStart) and (start := _as_start(meant)):
        change_start(turn, start)
    elif can_reopen and isinstance(meant, Move | Run | Route | GoTo):
        correct_move(turn, meant)
    else:
        take_as_new(turn, correction)


def _as_start(meant: Command) -> ChooseStart | None:
    """Just after a start, "no, left three" is another start, but "no, down three" is a move."""
    match meant:
        case ChooseStart():
            return meant
        case Number(number):
            return ChooseStart(number=number)
        case Place(int(row), None):
            return ChooseStart(None, row, Crossing.LONG)
        case Place(None, int(column)):
            return ChooseStart(None, column, Crossing.SHORT)
        case Run(direction, int(number)) if SIDES[direction].crossing is Crossing.LONG:
            return ChooseStart(SIDES[direction], number)
    return None


@in_words.register
def _start_in_words(start: ChooseStart) -> Phrase | None:
    if start.side and start.number:
        return start_name(Start(start.side, start.number))
    return side_name(start.side) if start.side else None
