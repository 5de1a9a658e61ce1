"""Finds the action for a command: the side question's, the phase's, or one for anywhere."""

from typing import Any

from skillkit.commands import Ask, Command, kind_of
from skillkit.dialog.phase import Phase
from skillkit.dialog.turn import Turn
from skillkit.speech import Phrase


def phase_named(turn: Turn[Any], name: str) -> Phase:
    return next(phase for phase in turn.dialog.phases if phase.name == name)


def asking(turn: Turn[Any]) -> Phase:
    """The phase or side question that is waiting for an answer."""
    return phase_named(turn, turn.state.aside or turn.state.phase)


def words_of(turn: Turn[Any], part: str) -> Phrase:
    """A part of the pending question's words."""
    return Phrase(f"phases.{asking(turn).name}.{part}", asking(turn).values(turn))


def carry_out(turn: Turn[Any], command: Command) -> None:
    kind, state = kind_of(command), turn.state
    phase = phase_named(turn, state.phase)
    if state.aside and kind in asking(turn).takes:
        asking(turn).takes[kind](turn, command)
    elif kind in phase.takes:
        # Answering the phase is a way of leaving the side question.
        turn.drop_aside()
        phase.takes[kind](turn, command)
    elif kind in turn.dialog.anywhere:
        turn.dialog.anywhere[kind](turn, command)
    else:
        out_of_turn(turn, command)


def out_of_turn(turn: Turn[Any], command: Command) -> None:
    if command is Ask.UNCLEAR:
        turn.miss("unclear")
    else:
        turn.miss("yes_or_no_first" if turn.state.aside else f"phases.{turn.state.phase}.not_now")
