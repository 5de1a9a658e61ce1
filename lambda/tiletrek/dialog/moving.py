"""Taking turns over the grid."""

from skillkit import (
    Again,
    Ask,
    Either,
    Move,
    Route,
    Run,
    WhatIf,
    ask_which,
    note_move,
    out_of_turn,
    way,
)
from tiletrek.engine import NoTile, ReversesLastMove
from tiletrek.modes.base import mode
from tiletrek.phases import ANYWHERE, MOVING, TrekTurn


@MOVING.on(Move)
def _move(turn: TrekTurn, move: Move) -> None:
    note_move(turn, move)
    try:
        trek = turn.game.trek.after_round(move.direction)
    except ReversesLastMove:
        turn.say("illegal.reverses", last=way(move.direction.opposite))
        return
    except NoTile:
        # Naming the gap would all but name the tile beside it, so it sounds just as an edge does.
        has_gaps = bool(turn.game.missing)
        turn.say("illegal.no_tile" if has_gaps else "illegal.leaves", way=way(move.direction))
        return
    turn.game = turn.game.at(trek)
    if hers := trek.alexas_last_move:
        mode(turn).tell_her_move(turn, hers)
    if not trek.moves_left:
        turn.tell(mode(turn).last_move)
    turn.enter()


@MOVING.on(Run)
def _run(turn: TrekTurn, run: Run) -> None:
    if run.steps == 1:
        _move(turn, Move(run.direction))
    else:
        turn.say("illegal.leap")


@MOVING.on(Route)
def _refuse_route(turn: TrekTurn, _: Route) -> None:
    turn.say("illegal.route")


@MOVING.on(Again)
def _move_again(turn: TrekTurn, again: Again) -> None:
    """ "The same again" could be the player's last move or hers."""
    match turn.game.trek.moves[-2:]:
        case [theirs, hers] if theirs is hers:
            _run(turn, Run(theirs, again.times))
        case [theirs, hers]:
            ask_which(turn, Either(Move(theirs), Move(hers)))
        case _:
            out_of_turn(turn)


@MOVING.on(WhatIf)
def _foretell(turn: TrekTurn, step: WhatIf) -> None:
    trek = turn.game.trek
    if step.direction is trek.forbidden_direction:
        turn.say("what_if.reverses")
    elif trek.moves and not mode(turn).shows_the_tile(turn.game):
        turn.say("what_if.secret")
    elif tile := trek.grid.neighbour(trek.tile, step.direction):
        turn.say("what_if.lands", tile=tile)
    else:
        turn.say("what_if.no_tile" if trek.grid.missing else "what_if.leaves")


@ANYWHERE.on(Ask.UNDO)
def _refuse_undo(turn: TrekTurn) -> None:
    turn.say("illegal.undo")
