"""Hints and the best route. A game's first hint gives the idea, and each later one the step."""

from msgspec.structs import replace

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.dialog.why_lost import explain_loss, look_back_at, lost_game, tell_no_escape
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.plans import Plan, Ploy, plan_of
from prehistoric_escape.engine.solver import Route, best_route, can_escape, strides_on
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import ANYWHERE, BEST_ROUTE, HINT, EscapeTurn
from prehistoric_escape.phrases import flame_name, moves, place, start_name
from prehistoric_escape.sketches import BestRoute, Hinted, PointedOut
from skillkit import (
    Ask,
    Blanks,
    Direction,
    Family,
    Listing,
    Phrase,
    Unranked,
    agree,
    out_of_turn,
    phrase,
    way,
)

_idea, _reason = Family("hint.idea", Ploy), Family("hint.reason", Ploy)


@ANYWHERE.on(Ask.HINT)
def _hint(turn: EscapeTurn) -> None:
    if not turn.playing:
        turn.say("hint.no_game")
    elif not can_escape(turn.game.escape):
        tell_no_escape(turn)
    elif turn.game.is_hinted and turn.game.hints > 1:
        _tell_hint(turn)
    elif mode(turn).pays_for_hint(turn):
        game = turn.game
        turn.game = replace(game, hints=game.hints + 1, hinted_at=game.moves_made)
        _tell_hint(turn)


@ANYWHERE.on(EscapeAsk.SAME_HINT)
def _tell_hint(turn: EscapeTurn) -> None:
    if not (turn.playing and turn.game.is_hinted):
        return
    route, plan = _way_out(turn.game.escape)
    if turn.game.hints > 1:
        turn.say("hint.step", way=way(route[0]))
        turn.reply.sketch = Hinted(route[0])
    else:
        turn.tell(_in_words(plan), phrase("hint.more"))
        turn.reply.sketch = PointedOut((plan.space,))
    turn.reply.as_if_asked = EscapeAsk.SAME_HINT


def _way_out(escape: Escape) -> tuple[Route, Plan]:
    route = best_route(escape)
    assert route
    return route, plan_of(escape, route)


def _in_words(plan: Plan) -> Phrase:
    return _idea(plan.ploy, flame=flame_name(plan.flame), place=place(plan.space))


@ANYWHERE.on(EscapeAsk.WHY_LOST)
def _tell_why(turn: EscapeTurn) -> None:
    """A bare "why" is about whatever has just happened: a hint, a lost life or a lost game."""
    if turn.playing and turn.game.is_hinted:
        _explain_hint(turn)
    elif turn.playing and turn.game.has_just_fallen:
        explain_loss(turn, turn.game.before_the_fall)
    elif lost_game(turn):
        tell_no_escape(turn, explains=True)


def _explain_hint(turn: EscapeTurn) -> None:
    escape = turn.game.escape
    (step, *_), plan = _way_out(escape)
    turn.reply.sketch = PointedOut((plan.space,))
    if turn.game.hints == 1:
        turn.tell(_reason(plan.ploy, flame=flame_name(plan.flame)))
        return
    others = (each for each, _, _ in strides_on(escape.board)[escape.dinosaur] if each is not step)
    has_choice = any(can_escape(escape.step(each)) for each in others)
    turn.say("hint.shortest" if has_choice else "hint.only", way=way(step))
    turn.tell(_in_words(plan))


@HINT.on(Ask.HINT)
def _ask_again(turn: EscapeTurn) -> None:
    """Asking twice is no consent, unless she has just said that another "hint" gives the step."""
    (agree if turn.game.is_hinted else out_of_turn)(turn)


@HINT.fills
def _what_a_hint_costs(turn: EscapeTurn, _: Ask) -> Blanks:
    cost = mode(turn).cost_of_hint(turn)
    return {"price": phrase("hint.next" if turn.game.hints else "hint.first", cost=cost)}


@ANYWHERE.on(EscapeAsk.BEST_ROUTE)
def _show_best_route(turn: EscapeTurn) -> None:
    game = turn.latest_game
    if game is None or game.in_progress:
        turn.say("best_route.later")
        return
    look_back_at(turn, game)
    if not mode(turn).gives_away(turn, BEST_ROUTE, EscapeAsk.BEST_ROUTE):
        return
    if not (game.is_won or game.day):
        # Its fatal step could still be corrected.
        turn.game = game.unranking(Unranked.HELPED)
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


BEST_ROUTE.fills(lambda turn, _: {"cost": mode(turn).cost_of_the_route})
