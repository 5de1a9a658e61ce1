"""Why a game was lost, and the offer to go back.

The explanation is free. She tells every player the moment that no escape is left, so anyone who
moves a step at a time knows as much already. She never names the step that would have escaped.
"""

from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.engine.escape import Escape, Flame
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import can_escape
from prehistoric_escape.game import Game
from prehistoric_escape.phases import ANYWHERE, GO_BACK, MOVING, EscapeTurn
from prehistoric_escape.phrases import flame_name, moves, place
from prehistoric_escape.sketches import LostAt
from skillkit import AGAIN, Phrase, phrase, way


class Slip(NamedTuple):
    """The last position that had an escape, and the one after it."""

    before: Escape
    after: Escape


def slip_of(game: Game) -> Slip | None:
    """For a game with no escape. None if it was lost before the route that is kept."""
    origin = replace(game, route="").escape
    positions = list(accumulate(game.escape.route, Escape.step, initial=origin))
    first_lost = len(positions) - 1
    # It is usually the last step. Otherwise bisect, since an escape once lost never comes back.
    if first_lost and _is_lost(positions[-2]):
        first_lost = bisect_left(positions, True, hi=first_lost - 1, key=_is_lost)
    return Slip(*positions[first_lost - 1 : first_lost + 1]) if first_lost else None


def _is_lost(escape: Escape) -> bool:
    return not can_escape(escape)


def explain_loss(turn: EscapeTurn) -> None:
    game = turn.game
    if game.in_progress:
        turn.say("report.no_escape")
    if (slip := slip_of(game)) is None:
        turn.say("lost.long_ago")
        return
    before, direction = slip.before, slip.after.route[-1]
    turn.say(
        "lost.last_chance", move=before.moves, place=place(before.dinosaur), way=way(direction)
    )
    turn.tell(_what_the_flames_did(slip))
    turn.reply.sketch, turn.reply.as_if_asked = LostAt(before, direction), EscapeAsk.WHY_LOST
    if not (game.given_up or turn.talk.signing):
        turn.ask(GO_BACK, EscapeAsk.GO_BACK)


def _what_the_flames_did(slip: Slip) -> Phrase:
    before, after = slip
    if after.caught_by:
        flame = flame_name(after.caught_by)
        return phrase("lost.ran_into" if after.ran_into_flame else "lost.caught", flame=flame)
    flames = zip(Flame, before.flames, after.flames, strict=True)
    match [(colour, was, now) for colour, was, now in flames if was != now]:
        case []:
            return phrase("lost.waited")
        case [(colour, was, now)]:
            had_seen = sees(before.board, was, before.dinosaur)
            return phrase(
                "lost.followed" if had_seen else "lost.spotted",
                flame=flame_name(colour),
                place=place(now),
            )
    return phrase("lost.closed_in")


def lost_game(turn: EscapeTurn) -> Game | None:
    """The last game, if it has a loss to explain. Otherwise she says how it stands."""
    game = turn.latest_game
    if game is None:
        turn.say("lost.no_game")
    elif game.is_won:
        turn.say("lost.won", moves=moves(game.escape.moves))
    elif can_escape(game.escape):
        turn.say("lost.gave_up" if game.given_up else "lost.not_yet")
    else:
        look_back_at(turn, game)
        return game
    return None


@ANYWHERE.on(EscapeAsk.WHY_LOST)
def _tell_why(turn: EscapeTurn) -> None:
    if lost_game(turn):
        explain_loss(turn)


def look_back_at(turn: EscapeTurn, game: Game) -> None:
    """The last game may be from another conversation."""
    if game != turn.current:
        turn.turn_to(game)
        if not turn.talk.signing:
            turn.go(MOVING if game.in_progress else AGAIN)
