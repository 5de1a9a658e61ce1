"""Why a game was lost, and the offer to go back.

The explanation is free. She tells every player the moment that no escape is left, so anyone who
moves a step at a time knows as much already. She never names the step that would have escaped.
"""

from dataclasses import replace

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.engine.escape import Flame
from prehistoric_escape.engine.hindsight import Slip, slip_in
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.game import Game
from prehistoric_escape.phases import GO_BACK, EscapeTurn
from prehistoric_escape.phrases import flame_name, place
from prehistoric_escape.sketches import LostAt
from skillkit import Phrase, phrase, way


def slip_of(game: Game) -> Slip | None:
    """For a game with no escape. None if it was lost before the route that is kept."""
    return slip_in(replace(game, route="").escape, game.escape)


def explain_loss(turn: EscapeTurn) -> None:
    game = turn.game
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
