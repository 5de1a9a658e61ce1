"""Hints, going back and the best route. Help costs a game its ranking, and she says so first."""

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.dialog.news import warn_if_trapped
from prehistoric_escape.engine.board import Terrain
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import Route, best_route, can_escape
from prehistoric_escape.game import Game
from prehistoric_escape.losing import explain_loss, slip_of
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import ANYWHERE, BEST_ROUTE, GO_BACK, HINT, MOVING, UNDO, EscapeTurn
from prehistoric_escape.phrases import flame_places, moves, place, start_name
from prehistoric_escape.report import danger
from prehistoric_escape.sketches import BestRoute, Hinted, Moved
from skillkit import (
    AGAIN,
    Ask,
    Blanks,
    Direction,
    Listing,
    Spent,
    Unranked,
    agree,
    decline,
    phrase,
    way,
)


@ANYWHERE.on(Ask.HINT)
def _hint(turn: EscapeTurn) -> None:
    if not turn.playing:
        turn.say("hint.no_game")
        return
    escape = turn.game.escape
    route = best_route(escape)
    if route is None:
        # Alexa tells every player this unasked, so it costs nothing.
        mode(turn).tell_no_escape(turn)
    elif turn.mode.accepts_help(turn, HINT, Ask.HINT):
        turn.say("hint.step", way=way(route[0]))
        turn.reply.sketch, turn.reply.as_if_asked = Hinted(route[0]), Ask.HINT


@ANYWHERE.on(Ask.UNDO)
def _undo(turn: EscapeTurn) -> None:
    game = turn.latest_game
    if game is None or not game.route:
        turn.say("undo.nothing")
    elif game.given_up or game.is_won or turn.talk.signing:
        turn.say("undo.too_late")
    else:
        _turn_to(turn, game)
        if turn.mode.accepts_help(turn, UNDO, Ask.UNDO):
            _take_back(turn, steps=1)


def _take_back(turn: EscapeTurn, steps: int) -> None:
    before = turn.game.escape
    turn.game = turn.game.taken_back(turn.game.moves_made - steps)
    turn.go(MOVING)
    escape = turn.game.escape
    turn.say("undo.done", place=place(escape.dinosaur))
    turn.tell(flame_places(escape.flames), *danger(escape))
    warn_if_trapped(turn)
    # Even with no escape left, the board shows the place that she has just named.
    turn.reply.sketch, turn.reply.as_if_asked = Moved(before), None


def _lost_game(turn: EscapeTurn) -> Game | None:
    """The last game, if it has a loss to explain. Otherwise she says how it stands."""
    game = turn.latest_game
    if game is None:
        turn.say("lost.no_game")
    elif game.is_won:
        turn.say("lost.won", moves=moves(game.escape.moves))
    elif can_escape(game.escape):
        turn.say("lost.gave_up" if game.given_up else "lost.not_yet")
    else:
        _turn_to(turn, game)
        return game
    return None


@ANYWHERE.on(EscapeAsk.WHY_LOST)
def _tell_why(turn: EscapeTurn) -> None:
    if game := _lost_game(turn):
        (mode(turn).tell_no_escape if game.in_progress else explain_loss)(turn)


@ANYWHERE.on(EscapeAsk.GO_BACK)
def _go_back(turn: EscapeTurn) -> None:
    if not (game := _lost_game(turn)):
        return
    if game.given_up or turn.talk.signing:
        turn.say("undo.too_late")
    elif (slip := slip_of(game)) is None:
        turn.say("lost.long_ago")
    elif turn.mode.accepts_help(turn, GO_BACK, EscapeAsk.GO_BACK):
        _take_back(turn, steps=len(game.route) - len(slip.before.route))


# To "shall we go back?", "go back" is a yes and "carry on" a no.
GO_BACK.on(Ask.UNDO, EscapeAsk.GO_BACK)(agree)


@GO_BACK.on(Ask.NO, Ask.CANCEL, Ask.CARRY_ON, Ask.LETS_PLAY)
def _stay(turn: EscapeTurn) -> None:
    decline(turn)
    if turn.playing:
        turn.say("lost.play_on")
        turn.tell(flame_places(turn.game.escape.flames))


def _turn_to(turn: EscapeTurn, game: Game) -> None:
    """The last game may be from another conversation."""
    if game != turn.current:
        turn.turn_to(game)
        if not turn.talk.signing:
            turn.go(MOVING if game.in_progress else AGAIN)


def _may_tell_route(turn: EscapeTurn, game: Game) -> bool:
    """Knowing the route spends the course for the day."""
    if (puzzle := mode(turn).puzzle(game)) and not turn.mode.is_spent(turn, game):
        if not turn.confirms(BEST_ROUTE, EscapeAsk.BEST_ROUTE):
            return False
        turn.player = turn.player.spending(Spent(str(turn.today), puzzle))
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
    _turn_to(turn, game)
    if not _may_tell_route(turn, game):
        return
    if game.day:
        turn.say("best_route.daily")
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
        goes_on = (
            runs and runs[-1][0] is direction and escape.board[escape.dinosaur] is not Terrain.WATER
        )
        runs.append((direction, runs.pop()[1] + 1 if goes_on else 1))
    return runs


@HINT.fills
@UNDO.fills
def _what_help_costs(turn: EscapeTurn, _: Ask) -> Blanks:
    return {"cost": mode(turn).cost_of_help()}


@GO_BACK.fills
def _what_going_back_costs(turn: EscapeTurn, _: EscapeAsk) -> Blanks:
    is_free = turn.mode.help_is_free(turn.game)
    return {"offer": phrase("go_back.free") if is_free else mode(turn).offer_to_go_back()}


@BEST_ROUTE.fills
def _what_the_route_costs(turn: EscapeTurn, _: EscapeAsk) -> Blanks:
    has_table = turn.mode.table(turn.game) is not None
    return {"cost": phrase("best_route.costs_rank" if has_table else "best_route.costs_stars")}
