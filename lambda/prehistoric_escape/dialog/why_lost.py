"""Whether a game is lost, and why.

Both answers are free. Neither takes a step back, and she never names the step that escapes.
"""

from msgspec.structs import replace

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.engine.escape import Flame
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import Slip, can_escape
from prehistoric_escape.game import Game
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import ANYWHERE, GO_BACK, MOVING, EscapeTurn
from prehistoric_escape.phrases import flame_name, moves, place
from prehistoric_escape.report import verdict
from prehistoric_escape.sketches import LostAt
from skillkit import AGAIN, Phrase, phrase, way


def tell_no_escape(turn: EscapeTurn, explains: bool = False) -> None:
    """One short sentence if the game goes on, and the way back if there is one."""
    if turn.playing and not (explains and turn.game.told_no_escape):
        turn.game = replace(turn.game, told_no_escape=True)
        turn.say("report.no_escape")
    if explains:
        explain_loss(turn, turn.game)
    if mode(turn).can_go_back(turn.game) and not turn.talk.signing and turn.game.slip:
        turn.ask(GO_BACK, EscapeAsk.GO_BACK)
    elif turn.playing:
        turn.say("lost.no_way_back")


def explain_loss(turn: EscapeTurn, game: Game) -> None:
    if (slip := game.slip) is None:
        turn.say("lost.long_ago")
        return
    before, direction = slip.before, slip.after.route[-1]
    turn.say(
        "lost.last_chance", move=before.moves, place=place(before.dinosaur), way=way(direction)
    )
    turn.tell(_what_the_flames_did(slip))
    turn.reply.sketch, turn.reply.as_if_asked = LostAt(before, direction), EscapeAsk.WHY_LOST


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


@ANYWHERE.on(EscapeAsk.WAY_OUT)
def _tell_if_lost(turn: EscapeTurn) -> None:
    if game := lost_game(turn):
        if not game.in_progress:
            turn.tell(verdict(game))
        tell_no_escape(turn)


def look_back_at(turn: EscapeTurn, game: Game) -> None:
    """The last game may be from another conversation."""
    if game != turn.current:
        turn.turn_to(game)
        if not turn.talk.signing:
            turn.go(MOVING if game.in_progress else AGAIN)
