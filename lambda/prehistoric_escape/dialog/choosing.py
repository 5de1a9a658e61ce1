"""Choosing a start on the classic board, whole or a piece at a time."""

from prehistoric_escape import courses, modes
from prehistoric_escape.board import COLUMNS, ROWS, Crossing, Space, Start, edge_starts
from prehistoric_escape.dialog.looking import describe
from prehistoric_escape.dialog.starting import begin_classic
from prehistoric_escape.dialog.words import EscapeTurn, place, start_name
from prehistoric_escape.hearing import SIDES, ChooseStart, Describe, EscapeAsk, Run
from skillkit.commands import Ask, Command, Move, Number
from skillkit.dialog.phase import Action, Phase
from skillkit.dialog.routing import out_of_turn
from skillkit.dialog.starting import (
    leaves_the_game,
)
from skillkit.speech import phrase


def _chosen(turn: EscapeTurn) -> ChooseStart:
    return turn.state.draft if isinstance(turn.state.draft, ChooseStart) else ChooseStart()


def _choose(turn: EscapeTurn, given: ChooseStart) -> None:
    """Keep each good part of a start, give the reason for a bad one, and ask for the rest."""
    chosen = _chosen(turn)
    side = given.side or chosen.side
    number = chosen.number if given.number is None else given.number
    if side and given.crossing not in (None, side.crossing):
        if given.side or given.number is not None:
            turn.miss(f"start.numbered_{side.crossing}")
            number = None
        else:
            side = None
    longest = side.length if side else ROWS if given.crossing is Crossing.LONG else COLUMNS
    if number is not None and not 1 <= number <= longest:
        turn.miss("start.off_board", number=number)
        number = None
    if side and number and Start(side, number) not in courses.classic_pars():
        turn.miss("start.on_stone", place=place(Start(side, number).space))
        number = None
    if side and number:
        begin_classic(turn, Start(side, number))
        return
    turn.state.game = None
    draft = ChooseStart(side, number, given.crossing or chosen.crossing)
    if side:
        turn.go("row" if side.crossing is Crossing.LONG else "column", draft)
    else:
        if number and given.number:
            turn.say("start.number", number=number)
        turn.go("side" if number or draft.crossing else "start", draft)


def _choose_place(turn: EscapeTurn, asked: Describe) -> None:
    if not asked.bare:
        describe(turn, asked)
    elif asked.column is None:
        _choose(turn, ChooseStart(None, asked.row, Crossing.LONG))
    elif asked.row is None:
        _choose(turn, ChooseStart(None, asked.column, Crossing.SHORT))
    else:
        starts = [start for start in edge_starts() if start.space == Space(asked.row, asked.column)]
        if len(starts) == 1:
            _choose(turn, ChooseStart(*starts[0]))
        else:
            turn.miss("start.corner" if starts else "start.not_on_edge")


def _choose_for_player(turn: EscapeTurn, _: Command) -> None:
    chosen = _chosen(turn)
    crossing = chosen.side.crossing if chosen.side else chosen.crossing
    start = next(
        start
        for start in (*modes.open_starts(turn.profile.progress), *modes.gentlest_first())
        if chosen.side in (None, start.side) and crossing in (None, start.side.crossing)
    )
    turn.say("start.chosen", start=start_name(start))
    begin_classic(turn, start)


def _as_start(turn: EscapeTurn, run: Run) -> None:
    _choose(turn, ChooseStart(SIDES[run.direction], run.steps))


def _start_if_a_side(turn: EscapeTurn, run: Run) -> None:
    """Between games "left three" names a start, but "down three" is a move that came too late."""
    if SIDES[run.direction].crossing is Crossing.LONG:
        leaves_the_game(_as_start)(turn, run)
    else:
        out_of_turn(turn, run)


STARTS: dict[object, Action] = {
    ChooseStart: leaves_the_game(_choose),
    Run: _start_if_a_side,
    EscapeAsk.YOU_CHOOSE: leaves_the_game(_choose_for_player),
}

_TAKES: dict[object, Action] = {
    Move: lambda turn, move: _choose(turn, ChooseStart(SIDES[move.direction])),
    Number: lambda turn, number: _choose(turn, ChooseStart(number=number.value)),
    Run: _as_start,
    Describe: _choose_place,
    Ask.DONT_KNOW: _choose_for_player,
}


def _side_chosen(turn: EscapeTurn) -> dict[str, object]:
    return {"side": phrase(f"sides.{_chosen(turn).side}")}


def _sides_open(turn: EscapeTurn) -> dict[str, object]:
    return {"sides": phrase(f"start.sides_{_chosen(turn).crossing or 'any'}")}


PHASES = (
    Phase("start", _TAKES),
    Phase("side", _TAKES, values=_sides_open),
    Phase("row", _TAKES, values=_side_chosen),
    Phase("column", _TAKES, values=_side_chosen),
)
