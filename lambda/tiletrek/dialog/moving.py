"""Taking turns over the grid."""

from skillkit.commands import Again, Ask, Either, Move, Route, Run, WhatIf
from skillkit.dialog.echoing import ask_which, note_move
from skillkit.dialog.routing import out_of_turn
from skillkit.speech import Listing, way
from tiletrek.dialog.words import her_move
from tiletrek.engine import LeavesGrid, MissingTile, ReversesLastMove, Trek
from tiletrek.game import Stage
from tiletrek.modes import Mode
from tiletrek.phases import (
    ANYWHERE,
    MATCH_MOVING,
    MATCH_TILE,
    MOVING,
    SCORE,
    SIZE,
    TILE,
    TrekTurn,
)


@MOVING.on(Move)
def _move(turn: TrekTurn, move: Move) -> None:
    note_move(turn, move)
    try:
        trek = turn.game.trek.after_round(move.direction)
    except ReversesLastMove:
        turn.say("illegal.reverses", last=way(move.direction.opposite))
        return
    except (LeavesGrid, MissingTile):
        # Naming the gap would all but name the tile beside it, so it sounds just as an edge does.
        has_gaps = bool(turn.game.missing)
        turn.say("illegal.no_tile" if has_gaps else "illegal.leaves", way=way(move.direction))
        return
    turn.game = turn.game.at(trek)
    if turn.game.mode.is_narrated:
        _narrate(turn, trek)
    elif trek.alexas_last_move:
        turn.tell(her_move(trek.alexas_last_move, move.direction))
    if trek.moves_left:
        return
    if turn.game.marathon:
        turn.say("marathon.checkpoint")
    else:
        turn.say("move.last_narrated" if turn.game.mode.is_narrated else "move.last")
    enter(turn)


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
    elif trek.moves and not turn.game.shows_its_working:
        turn.say("what_if.secret")
    elif tile := trek.grid.neighbour(trek.tile, step.direction):
        turn.say("what_if.lands", tile=tile)
    else:
        turn.say("what_if.no_tile" if trek.grid.missing else "what_if.leaves")


def _narrate(turn: TrekTurn, trek: Trek) -> None:
    hers = trek.alexas_last_move
    if hers is None:
        return
    theirs, ours = trek.path[-2:]
    if turn.game.mode is Mode.LESSON:
        # Her first reply teaches the no-reverse rule, and her second the score.
        turn.say("lesson.round", theirs=theirs, way=way(hers), ours=ours)
        if len(trek.moves) == 2:
            turn.say("lesson.reversing", way=way(hers), back=way(hers.opposite))
        else:
            turn.say("lesson.scoring", tiles=Listing(list(trek.path), "plus"), sum=trek.score)
        return
    turn.say("practice.theirs", tile=theirs, sum=trek.score - ours)
    if trek.moves_left:
        turn.say("practice.hers", way=way(hers), tile=ours, sum=trek.score)
    else:
        turn.tell(her_move(hers, trek.moves[-2]))


@ANYWHERE.on(Ask.UNDO)
def _refuse_undo(turn: TrekTurn) -> None:
    turn.say("illegal.undo")


def enter(turn: TrekTurn) -> None:
    if not turn.playing:
        turn.go(SIZE)
    elif turn.game.stage is Stage.SCORING:
        turn.go(SCORE)
    elif turn.game.match:
        turn.go(MATCH_MOVING if turn.game.trek.moves_left else MATCH_TILE)
    else:
        turn.go(MOVING if turn.game.trek.moves_left else TILE)
