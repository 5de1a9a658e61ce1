"""Crossing the board, a step or a run at a time."""

from dataclasses import replace

from prehistoric_escape.board import Terrain
from prehistoric_escape.dialog.ending import finish
from prehistoric_escape.dialog.looking import tell_flame_places, tell_position
from prehistoric_escape.dialog.report import danger, tell_move, terrain_beside
from prehistoric_escape.dialog.words import EscapeTurn, moves
from prehistoric_escape.engine import Escape, FallsIntoPit, HitsStone, LeavesBoard, Outcome, Refused
from prehistoric_escape.hearing import EscapeAsk, Run
from skillkit.commands import Ask, Command, Move
from skillkit.dialog.common import saying
from skillkit.dialog.phase import Phase
from skillkit.direction import Direction
from skillkit.speech import way

_REFUSALS = {LeavesBoard: "edge", HitsStone: "stone", FallsIntoPit: "pit"}


def _step(turn: EscapeTurn, move: Move) -> None:
    """A plain step is carried out even when it is fatal."""
    before = turn.game.escape
    try:
        turn.game = turn.game.at(before.step(move.direction))
    except Refused as refusal:
        turn.say(f"refused.{_REFUSALS[type(refusal)]}", way=way(move.direction))
        return
    if turn.playing:
        tell_move(turn, before, with_position=False)
    else:
        finish(turn)


def _run(turn: EscapeTurn, run: Run) -> None:
    if run.steps < 1:
        turn.miss("run.no_steps")
        return
    before = escape = turn.game.escape
    taken, reason = 0, None
    while taken < run.steps and escape.outcome is Outcome.PLAYING:
        reason = _reason_to_stop(escape, run.direction, is_first_step=taken == 0)
        if reason:
            break
        escape = escape.step(run.direction)
        taken += 1
    turn.game = turn.game.at(escape)
    if not turn.playing:
        finish(turn)
        return
    if reason:
        turn.say("run.stopped" if taken else "run.stayed", count=taken)
        turn.say(f"run.{reason}", way=way(run.direction))
    # The reason has already named what lies ahead.
    tell_move(turn, before, with_position=True, named=run.direction if reason else None)


def _reason_to_stop(escape: Escape, direction: Direction, is_first_step: bool) -> str | None:
    try:
        ahead = escape.step(direction)
    except Refused as refusal:
        return _REFUSALS[type(refusal)]
    if ahead.outcome is Outcome.CAUGHT:
        return "fatal"
    return "water" if escape.board[ahead.dinosaur] is Terrain.WATER and not is_first_step else None


def _give_up(turn: EscapeTurn, _: Command) -> None:
    turn.game = replace(turn.game, given_up=True)
    finish(turn)


def enter(turn: EscapeTurn) -> None:
    turn.go("moving" if turn.playing else "start")


def remind(turn: EscapeTurn) -> None:
    escape = turn.game.escape
    turn.say("look.moves", moves=moves(escape.moves), par=turn.game.par)
    tell_position(turn, escape)
    tell_flame_places(turn, escape.flames)
    turn.lines += [*danger(escape), *terrain_beside(escape)]


PHASES = (
    Phase(
        "moving",
        {Move: _step, Run: _run, EscapeAsk.PASS: saying("refused.pass"), Ask.GIVE_UP: _give_up},
        needs="game",
    ),
)
