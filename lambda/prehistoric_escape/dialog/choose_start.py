"""Choosing a start on the classic board, whole or a piece at a time, and correcting one."""

from prehistoric_escape import courses
from prehistoric_escape.commands import SIDES, ChooseStart, EscapeAsk, GoTo
from prehistoric_escape.engine.board import Crossing, Start, edge_starts
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.modes import classic
from prehistoric_escape.phases import ANYWHERE, COLUMN, MOVING, ROW, SIDE, START, EscapeTurn
from prehistoric_escape.phrases import numbered, place, side_name, start_name
from skillkit import (
    Ask,
    Blanks,
    Command,
    Correction,
    Either,
    Extreme,
    Family,
    Move,
    Number,
    Phrase,
    Place,
    Route,
    Run,
    along,
    ask_which,
    carry_out,
    correct_move,
    in_words,
    may_leave,
    out_of_turn,
    phrase,
    take_as_new,
)

_numbered = Family("start.numbered", Crossing)
_sides_of = Family("start.sides", Crossing)


@ANYWHERE.on(ChooseStart)
def _choose(turn: EscapeTurn, given: ChooseStart) -> None:
    _settle(turn, turn.draft(ChooseStart()), given)


def _settle(turn: EscapeTurn, chosen: ChooseStart, given: ChooseStart) -> None:
    """Keep each good part of a start, give the reason for a bad one, and ask for the rest."""
    if not may_leave(turn, given):
        return
    side = given.side or chosen.side
    number = chosen.number if given.number is None else given.number
    # "Row three", then "top": a row is not a column.
    crossing = given.crossing or (chosen.crossing if given.number is None and number else None)
    if side and crossing not in (None, side.crossing):
        if given.side or given.number is not None:
            turn.miss(_numbered(side.crossing))
            number = None
        else:
            side = None
    longest = side.length if side else ROWS if given.crossing is Crossing.LONG else COLUMNS
    if number is not None and not 1 <= number <= longest:
        turn.miss(phrase("start.off_board", number=number))
        number = None
    if side and number and Start(side, number) not in courses.classic_pars():
        turn.miss(phrase("start.on_stone", place=place(Start(side, number).space)))
        number = None
    if side and number:
        classic.MODE.begin(turn, classic.MODE.from_start(turn.deal, Start(side, number)))
        turn.talk.played = ChooseStart(side, number)
        return
    turn.turn_to(None)
    draft = ChooseStart(side, number, given.crossing or chosen.crossing)
    if side:
        turn.go(ROW if side.crossing is Crossing.LONG else COLUMN, draft)
    else:
        if number and given.number:
            turn.say("start.number", number=number)
        turn.go(SIDE if number or draft.crossing else START, draft)


def _choose_place(turn: EscapeTurn, said: Place) -> None:
    if part := _as_start(said):
        _choose(turn, part)
        return
    starts = [start for start in edge_starts() if start.space == numbered(said.row, said.column)]
    # A corner is on two sides, unless one of them has been chosen.
    starts = [each for each in starts if each.side is turn.draft(ChooseStart()).side] or starts
    if len(starts) == 1:
        _choose(turn, ChooseStart(*starts[0]))
    else:
        turn.miss(phrase("start.corner" if starts else "start.not_on_edge"))


@ANYWHERE.on(EscapeAsk.YOU_CHOOSE)
def _choose_for_player(turn: EscapeTurn) -> None:
    if not may_leave(turn, EscapeAsk.YOU_CHOOSE):
        return
    chosen = turn.draft(ChooseStart())
    crossing = chosen.side.crossing if chosen.side else chosen.crossing
    start = next(
        start
        for start in (*classic.MODE.worth_trying(turn), *courses.gentlest_first())
        if chosen.side in (None, start.side) and crossing in (None, start.side.crossing)
    )
    classic.MODE.begin(turn, classic.MODE.from_start(turn.deal, start))


@MOVING.on(ChooseStart)
def _start_or_step(turn: EscapeTurn, given: ChooseStart) -> None:
    """In mid-game "the left side" is more likely a step than a new game."""
    step = next((Move(way) for way, side in SIDES.items() if ChooseStart(side) == given), None)
    if step and turn.game.route:
        ask_which(turn, Either(step, Ask.NEW_GAME))
    else:
        _choose(turn, given)


@ANYWHERE.on(Run)
def _start_if_a_side(turn: EscapeTurn, run: Run) -> None:
    """Between games "left three" names a start, but "down three" is a move that came too late."""
    if run.steps and (start := _as_start(run)):
        _choose(turn, start)
    else:
        out_of_turn(turn)


for _phase in (START, SIDE, ROW, COLUMN):
    _phase.on(Move)(lambda turn, move: _choose(turn, ChooseStart(SIDES[move.direction])))
    _phase.on(Number)(lambda turn, number: _choose(turn, ChooseStart(number=number.value)))
    _phase.on(Run)(lambda turn, run: _choose(turn, ChooseStart(SIDES[run.direction], run.steps)))
    _phase.on(Place)(_choose_place)
    _phase.on(Ask.DONT_KNOW)(_choose_for_player)


ROW.on(Extreme)(lambda turn, extreme: carry_out(turn, extreme.of(range(1, ROWS + 1))))
COLUMN.on(Extreme)(lambda turn, extreme: carry_out(turn, extreme.of(range(1, COLUMNS + 1))))


@ROW.fills
@COLUMN.fills
def _side_chosen(turn: EscapeTurn) -> Blanks:
    side = turn.draft(ChooseStart()).side
    assert side
    return {"side": side_name(side)}


@SIDE.fills
def _sides_open(turn: EscapeTurn) -> Blanks:
    crossing = turn.draft(ChooseStart()).crossing
    return {"sides": _sides_of(crossing) if crossing else phrase("start.any_side")}


@ANYWHERE.on(Correction)
def _correct(turn: EscapeTurn, correction: Correction) -> None:
    """ "No, I said..." replaces a start or a move."""
    meant, game = correction.command, turn.current
    can_reopen = game and not game.given_up and not game.is_won
    if game and game.day and not game.in_progress and isinstance(meant, Move | Run | Route | GoTo):
        # The day has been closed, and its result told to others.
        turn.say("undo.too_late")
    elif can_reopen and isinstance(turn.talk.played, ChooseStart) and (start := _as_start(meant)):
        # A game that has only just started keeps the other part of its start.
        _settle(turn, ChooseStart(*turn.game.escape.start), start)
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
            return ChooseStart(None, along(row, ROWS), Crossing.LONG)
        case Place(None, int(column)):
            return ChooseStart(None, along(column, COLUMNS), Crossing.SHORT)
        case Run(direction, int(number)) if SIDES[direction].crossing is Crossing.LONG:
            return ChooseStart(SIDES[direction], number)
    return None


@in_words.register
def _start_in_words(start: ChooseStart) -> Phrase | None:
    if start.side and start.number:
        return start_name(Start(start.side, start.number))
    return side_name(start.side) if start.side else None
