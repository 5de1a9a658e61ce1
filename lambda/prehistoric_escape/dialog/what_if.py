"""What the eye would see at a glance: one step ahead, and the flames' sight.

These answers are free, so they come from the engine alone and never from the solver.
"""

from prehistoric_escape.commands import CanGo, EscapeAsk
from prehistoric_escape.dialog.look_around import in_play
from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.escape import Escape, Flame, Outcome, Refused
from prehistoric_escape.engine.shapes import walk_from
from prehistoric_escape.engine.sight import seen_by, sees
from prehistoric_escape.phases import ANYWHERE, MOVING, EscapeTurn
from prehistoric_escape.phrases import cannot_go, flame_name, offset, place, way_to
from prehistoric_escape.sketches import Foretold, PointedOut
from skillkit import Direction, Phrase, WhatIf, phrase, way


def _step_in_thought(turn: EscapeTurn, direction: Direction, *if_refused: Phrase) -> Escape | None:
    """Where the step would lead. If the rules refuse it, she says why instead."""
    try:
        ahead = turn.game.escape.step(direction)
    except Refused as refused:
        turn.tell(*if_refused, cannot_go(refused.why, way=way(direction)))
        return None
    turn.reply.sketch = Foretold(ahead)
    return ahead


@MOVING.on(CanGo)
def _say_yes_or_no(turn: EscapeTurn, step: CanGo) -> None:
    if not (ahead := _step_in_thought(turn, step.direction, phrase("can_go.no"))):
        return
    going = way(step.direction)
    if ahead.caught_by:
        flame = flame_name(ahead.caught_by)
        turn.say(
            "can_go.runs_into" if ahead.ran_into_flame else "can_go.caught", way=going, flame=flame
        )
    elif ahead.outcome is Outcome.ESCAPED:
        turn.say("can_go.escapes", way=going)
    else:
        turn.say("can_go.water" if ahead.is_in_water else "can_go.safe", way=going)


@MOVING.on(WhatIf)
def _foretell(turn: EscapeTurn, step: WhatIf) -> None:
    if not (ahead := _step_in_thought(turn, step.direction)):
        return
    going = way(step.direction)
    if ahead.outcome is Outcome.ESCAPED:
        turn.say("what_if.escapes", way=going)
    elif ahead.caught_by and ahead.ran_into_flame:
        turn.say("what_if.runs_into", way=going, flame=flame_name(ahead.caught_by))
    else:
        if ahead.caught_by:
            turn.say("report.fatal", ways=going)
        else:
            turn.say("what_if.water" if ahead.is_in_water else "what_if.safe", way=going)
        turn.tell(*_flame_steps(turn.game.escape, ahead))


def _flame_steps(escape: Escape, ahead: Escape) -> list[Phrase]:
    if ahead.flames == escape.flames:
        return [phrase("what_if.neither")]
    flames = zip(Flame, escape.flames, ahead.flames, strict=True)
    return [
        _flame_step(flame_name(colour), was, now, ahead.dinosaur) for colour, was, now in flames
    ]


def _flame_step(flame: Phrase, was: Space, now: Space, dinosaur: Space) -> Phrase:
    if was == now:
        return phrase("what_if.stays", flame=flame)
    if (direction := way_to(was, now)) is None:
        return phrase("what_if.steps_twice", flame=flame, place=place(now))
    if now == dinosaur:
        return phrase("what_if.catches", flame=flame, way=way(direction))
    return phrase("what_if.steps", flame=flame, way=way(direction), place=place(now))


@ANYWHERE.on(EscapeAsk.SEEN)
def _tell_if_seen(turn: EscapeTurn) -> None:
    if not (escape := in_play(turn)):
        return
    flames = zip(Flame, escape.flames, strict=True)
    if watchers := {colour: at for colour, at in flames if sees(escape.board, at, escape.dinosaur)}:
        turn.say("sight.seen", count=len(watchers), flame=flame_name(next(iter(watchers))))
        turn.reply.sketch = PointedOut(tuple(watchers.values()))
    else:
        turn.say("sight.unseen")


@ANYWHERE.on(EscapeAsk.HIDE)
def _tell_where_to_hide(turn: EscapeTurn) -> None:
    if not (escape := in_play(turn)):
        return
    board, here = escape.board, escape.dinosaur
    seen = seen_by(board, escape.flames)
    walk = walk_from(board, here, (*escape.flames, escape.goal))
    hidden = [space for space in walk if space not in seen]
    water = [space for space in walk if board[space] is Terrain.WATER]
    if here not in seen:
        turn.say("sight.hidden_here")
    if not (hidden or water):
        turn.say("sight.nowhere" if here in seen else "sight.nowhere_else")
        return
    space = (hidden or water)[0]
    turn.say(
        "sight.only_water" if not hidden else "sight.cover" if here in seen else "sight.more_cover",
        place=place(space),
        offset=offset(here, space),
    )
    turn.reply.sketch = PointedOut((space,))
