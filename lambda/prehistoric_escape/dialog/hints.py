"""Hints and the best route. Help costs a game its ranking, and she says so first."""

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.dialog.why_lost import explain_loss, look_back_at
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import Route, best_route
from prehistoric_escape.game import Game
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import ANYWHERE, BEST_ROUTE, HINT, UNDO, EscapeTurn
from prehistoric_escape.phrases import moves, start_name
from prehistoric_escape.sketches import BestRoute, Hinted
from skillkit import Ask, Blanks, Direction, Listing, Spent, Unranked, phrase, way


@ANYWHERE.on(Ask.HINT)
def _hint(turn: EscapeTurn) -> None:
    if not turn.playing:
        turn.say("hint.no_game")
        return
    escape = turn.game.escape
    route = best_route(escape)
    if route is None:
        # Alexa tells every player this unasked, so it costs nothing.
        explain_loss(turn)
    elif turn.mode.accepts_help(turn, HINT, Ask.HINT):
        turn.say("hint.step", way=way(route[0]))
        turn.reply.sketch, turn.reply.as_if_asked = Hinted(route[0]), Ask.HINT


def _may_tell_route(turn: EscapeTurn, game: Game) -> bool:
    """Knowing the route spends the course for the day."""
    if (course := mode(turn).course_name(game)) and not turn.mode.is_spent(turn, game):
        if not turn.confirms(BEST_ROUTE, EscapeAsk.BEST_ROUTE):
            return False
        turn.player = turn.player.spending(Spent(str(turn.today), course))
    if not game.is_won:
        # Its fatal step could still be corrected.
        turn.game = game.unranking(Unranked.HELPED)
    return True


@ANYWHERE.on(EscapeAsk.BEST_ROUTE)
def _show_best_route(turn: EscapeTurn) -> None:
    game = turn.latest_game
    if game is None or game.in_progress:
        turn.say("best_route.later")
        return
    look_back_at(turn, game)
    if not _may_tell_route(turn, game):
        return
    turn.tell(*mode(turn).before_the_best_route)
    board, start, par = game.course
    first = Escape.begin(board, start)
    route = best_route(first) or ()
    turn.reply.sketch = BestRoute(Escape.replay(board, start, route))
    turn.reply.as_if_asked = EscapeAsk.BEST_ROUTE
    legs = [phrase("best_route.leg", way=way(d), count=n) for d, n in _runs(first, route)]
    turn.say("best_route.is", start=start_name(start), legs=Listing(legs, "then"), moves=moves(par))


def _runs(escape: Escape, route: Route) -> list[tuple[Direction, int]]:
    """The best route as runs that can be said back: a run stops before water."""
    runs: list[tuple[Direction, int]] = []
    for direction in route:
        escape = escape.step(direction)
        goes_on = runs and runs[-1][0] is direction and not escape.is_in_water
        runs.append((direction, runs.pop()[1] + 1 if goes_on else 1))
    return runs


@HINT.fills
@UNDO.fills
def _what_help_costs(turn: EscapeTurn, _: Ask) -> Blanks:
    return {"cost": mode(turn).cost_of_help}


@BEST_ROUTE.fills
def _what_the_route_costs(turn: EscapeTurn, _: EscapeAsk) -> Blanks:
    has_table = turn.mode.table(turn.game) is not None
    return {"cost": phrase("best_route.costs_rank" if has_table else "best_route.costs_stars")}
