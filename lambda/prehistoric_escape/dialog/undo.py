"""Taking back one step, or all since the last chance. Either is help, so she asks first."""

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.dialog.after_a_move import warn_if_trapped
from prehistoric_escape.dialog.why_lost import look_back_at, lost_game, slip_of
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import ANYWHERE, GO_BACK, MOVING, UNDO, EscapeTurn
from prehistoric_escape.phrases import flame_places, place
from prehistoric_escape.report import danger
from prehistoric_escape.sketches import Moved
from skillkit import Ask, Blanks, agree, decline, phrase


@ANYWHERE.on(Ask.UNDO)
def _undo(turn: EscapeTurn) -> None:
    game = turn.latest_game
    if game is None or not game.route:
        turn.say("undo.nothing")
    elif game.given_up or game.is_won or turn.talk.signing:
        turn.say("undo.too_late")
    else:
        look_back_at(turn, game)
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


@ANYWHERE.on(EscapeAsk.GO_BACK)
def _go_back(turn: EscapeTurn) -> None:
    if not (game := lost_game(turn)):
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


@GO_BACK.fills
def _what_going_back_costs(turn: EscapeTurn, _: EscapeAsk) -> Blanks:
    is_free = turn.mode.help_is_free(turn.game)
    return {"offer": phrase("go_back.free") if is_free else mode(turn).offer_to_go_back}
