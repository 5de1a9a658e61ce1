"""Crossing the board, a step or a run at a time."""

from msgspec.structs import replace

from prehistoric_escape.commands import EscapeAsk, GoTo, Nearest
from prehistoric_escape.dialog.after_a_move import tell_move
from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.escape import Escape, Outcome, Refused
from prehistoric_escape.engine.picture import COLUMNS
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import MOVING, EscapeTurn
from prehistoric_escape.phrases import cannot_go, in_the_way, legs_between, numbered
from prehistoric_escape.report import is_fatal, obstacles_beside
from prehistoric_escape.sketches import Moved
from skillkit import (
    Again,
    Ask,
    Direction,
    Either,
    Move,
    Phrase,
    Route,
    Run,
    ask_which,
    carry_out,
    in_words,
    note_move,
    phrase,
    way,
)


@MOVING.on(Move)
def _step(turn: EscapeTurn, move: Move) -> None:
    """A plain step is carried out even when it is fatal."""
    turn.game = turn.game.shortened()
    note_move(turn, move)
    before = turn.game.escape
    try:
        turn.game = turn.game.at(before.step(move.direction))
    except Refused as refused:
        turn.tell(cannot_go(refused.why, way=way(move.direction)))
        return
    turn.reply.sketch = Moved(before)
    if turn.playing:
        tell_move(turn, before, with_position=False)
    else:
        mode(turn).finish(turn)


@MOVING.on(Again)
def _step_again(turn: EscapeTurn, again: Again) -> None:
    if route := turn.game.escape.route:
        _go_with_care(turn, route[-1], again.times)
    else:
        turn.say("run.no_last_step")


@MOVING.on(GoTo)
def _go_to(turn: EscapeTurn, wanted: GoTo) -> None:
    here, (row, column) = turn.game.escape.dinosaur, numbered(wanted.row, wanted.column)
    there = Space(here.row if row is None else row, here.column if column is None else column)
    match legs_between(here, there):
        case _ if there not in turn.game.escape.board:
            turn.miss(phrase("look.off_board"))
        case [leg]:
            _go_with_care(turn, *leg)
        case [one, other]:
            # The order decides where the flames go, so it is the player's to choose.
            first, second = in_words(Run(*one)), in_words(Run(*other))
            turn.reply.question = phrase("run.which_first", first=first, second=second)
        case _:
            turn.say("run.already_there")


def _go_with_care(turn: EscapeTurn, direction: Direction, steps: int) -> None:
    """The player named no direction, so even one step stops short of a flame."""
    if steps == 1 and not _reason_to_stop(turn.game.escape, direction, is_first_step=True):
        _step(turn, Move(direction))
    else:
        _travel(turn, Run(direction, steps))


def _travel(turn: EscapeTurn, said: Run | Route) -> None:
    legs = said.legs if isinstance(said, Route) else (said,)
    if any(leg.steps is not None and leg.steps < 1 for leg in legs):
        turn.miss(phrase("run.no_steps"))
        return
    turn.game = turn.game.shortened()
    note_move(turn, said)
    before = escape = turn.game.escape
    for leg in legs:
        escape, reason = _leg(escape, leg)
        # "All the way" is meant to end at an obstacle. Any other stop spoils the legs after it.
        is_as_meant = leg.steps is None and is_fatal(escape, leg.direction) is None
        if reason and not is_as_meant:
            break
    turn.game = turn.game.at(escape)
    if escape != before:
        turn.reply.sketch = Moved(before)
    if not turn.playing:
        mode(turn).finish(turn)
        return
    if reason:
        taken = len(escape.route) - len(before.route)
        turn.say("run.stopped" if taken else "run.stayed", count=taken)
        turn.tell(reason)
    # The reason has already named what lies ahead.
    tell_move(turn, before, with_position=True, named=leg.direction if reason else None)


MOVING.on(Run)(_travel)
MOVING.on(Route)(_travel)


def _leg(escape: Escape, leg: Run) -> tuple[Escape, Phrase | None]:
    """Where the leg ends, and why, if that is early."""
    for taken in range(leg.steps or COLUMNS):
        if escape.outcome is not Outcome.PLAYING:
            break
        if reason := _reason_to_stop(escape, leg.direction, is_first_step=taken == 0):
            return escape, reason
        escape = escape.step(leg.direction)
    return escape, None


def _reason_to_stop(escape: Escape, direction: Direction, is_first_step: bool) -> Phrase | None:
    try:
        ahead = escape.step(direction)
    except Refused as refused:
        return in_the_way(refused.why)
    if ahead.outcome is Outcome.CAUGHT:
        return phrase("run.fatal")
    return phrase("run.water") if ahead.is_in_water and not is_first_step else None


@MOVING.on(EscapeAsk.WADE)
def _wade(turn: EscapeTurn) -> None:
    """Water that is further off is only pointed out, since the way there is the player's choice."""
    match obstacles_beside(turn.game.escape).get(Terrain.WATER, []):
        case []:
            carry_out(turn, Nearest(Terrain.WATER))
        case [direction]:
            _step(turn, Move(direction))
        case [one, other, *_]:
            ask_which(turn, Either(Move(one), Move(other)))


@MOVING.on(EscapeAsk.PASS)
def _refuse_to_pass(turn: EscapeTurn) -> None:
    turn.say("refused.pass")


@MOVING.on(Ask.GIVE_UP)
def _give_up(turn: EscapeTurn) -> None:
    if turn.mode.means_to_give_up(turn):
        turn.game = replace(turn.game, given_up=True)
        mode(turn).finish(turn)
