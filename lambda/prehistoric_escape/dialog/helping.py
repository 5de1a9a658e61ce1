"""Hints, undo and the best route. Help costs a game its ranking, and Alexa says so first."""

from dataclasses import replace

from prehistoric_escape.board import Terrain
from prehistoric_escape.dialog.looking import tell_flame_places
from prehistoric_escape.dialog.report import danger, warn_if_trapped
from prehistoric_escape.dialog.words import EscapeTurn, moves, place, start_name
from prehistoric_escape.engine import Escape, Outcome
from prehistoric_escape.hearing import EscapeAsk
from prehistoric_escape.solver import best_route
from skillkit.commands import Command
from skillkit.dialog.asides import confirmation
from skillkit.dialog.phase import Action
from skillkit.dialog.starting import accepts_unranking, forfeit_try
from skillkit.direction import Direction
from skillkit.speech import Listing, phrase, way


def _hint(turn: EscapeTurn, command: Command) -> None:
    if not turn.playing:
        turn.say("hint.no_game")
        return
    escape = turn.game.escape
    route = best_route(escape)
    if route is None:
        # Alexa tells every player this unasked, so it costs nothing.
        turn.say("hint.no_escape")
    elif accepts_unranking(turn, "hint", command):
        turn.say("hint.step", way=way(route[0]))


def _undo(turn: EscapeTurn, command: Command) -> None:
    game = turn.latest_game
    if game is None or not game.route:
        turn.say("undo.nothing")
    elif game.given_up or game.escape.outcome is Outcome.ESCAPED:
        turn.say("undo.too_late")
    elif accepts_unranking(turn, "undo", command):
        turn.game = replace(turn.game, route=game.route[:-1], told_no_escape=False)
        turn.go("moving")
        escape = turn.game.escape
        turn.say("undo.done", place=place(escape.dinosaur))
        tell_flame_places(turn, escape.flames)
        turn.lines += danger(escape)
        warn_if_trapped(turn)


def _show_best_route(turn: EscapeTurn, _: Command) -> None:
    game = turn.latest_game
    if game is None or game.in_progress:
        turn.say("forgotten" if game is None and turn.profile.played else "best_route.later")
        return
    if game.day:
        forfeit_try(turn)
        turn.say("best_route.daily")
    board, start, par = game.course
    legs = [
        phrase("best_route.leg", way=way(d), count=n) for d, n in _runs(Escape.begin(board, start))
    ]
    turn.say("best_route.is", start=start_name(start), legs=Listing(legs, "then"), moves=moves(par))


def _runs(escape: Escape) -> list[tuple[Direction, int]]:
    """The best route as runs that can be said back: a run stops before water."""
    runs: list[tuple[Direction, int]] = []
    for direction in best_route(escape) or ():
        escape = escape.step(direction)
        goes_on = (
            runs and runs[-1][0] is direction and escape.board[escape.dinosaur] is not Terrain.WATER
        )
        runs.append((direction, runs.pop()[1] + 1 if goes_on else 1))
    return runs


def _cost(turn: EscapeTurn) -> dict[str, object]:
    return {"cost": phrase(f"cost.{turn.game.mode}")}


HELP: dict[object, Action] = {
    EscapeAsk.HINT: _hint,
    EscapeAsk.UNDO: _undo,
    EscapeAsk.BEST_ROUTE: _show_best_route,
}

PHASES = (confirmation("hint", _cost), confirmation("undo", _cost))
