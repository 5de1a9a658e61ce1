"""Taking back one step, or all since the last chance. Either is help, so she asks first."""

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.dialog.why_lost import look_back_at, lost_game, tell_no_escape
from prehistoric_escape.engine.solver import can_escape
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import ANYWHERE, GO_BACK, UNDO, EscapeTurn
from prehistoric_escape.phrases import flame_places, place
from prehistoric_escape.report import danger
from skillkit import Ask, Blanks, agree, decline, phrase


@ANYWHERE.on(Ask.UNDO)
def _undo(turn: EscapeTurn) -> None:
    game = turn.latest_game
    if game is None or not game.route:
        turn.say("undo.nothing")
    elif game.day:
        # A daily challenge has lives in place of single steps.
        _go_back(turn)
    elif game.given_up or game.is_won or turn.talk.signing:
        turn.say("undo.too_late")
    else:
        look_back_at(turn, game)
        if turn.mode.accepts_help(turn, UNDO, Ask.UNDO):
            mode(turn).return_to(turn, turn.game.taken_back(1))
            if not can_escape(turn.game.escape):
                tell_no_escape(turn)


UNDO.fills(lambda turn, _: {"cost": mode(turn).cost_of_help})


@ANYWHERE.on(EscapeAsk.GO_BACK)
def _go_back(turn: EscapeTurn) -> None:
    if not (game := lost_game(turn)):
        return
    if turn.talk.signing or not mode(turn).can_go_back(game):
        turn.say("lives.last" if game.in_progress else "undo.too_late")
    elif slip := game.slip:
        mode(turn).go_back(turn, slip)
    else:
        turn.say("lost.long_ago")


# To "shall we go back?", "go back" is a yes and "carry on" a no.
GO_BACK.on(Ask.UNDO, EscapeAsk.GO_BACK)(agree)


@GO_BACK.on(Ask.NO, Ask.CANCEL, Ask.CARRY_ON, Ask.LETS_PLAY)
def _stay(turn: EscapeTurn) -> None:
    decline(turn)
    if turn.playing:
        escape = turn.game.escape
        turn.say("look.position", place=place(escape.dinosaur))
        turn.tell(flame_places(escape.flames), *danger(escape))


@GO_BACK.fills
def _what_going_back_costs(turn: EscapeTurn, _: EscapeAsk) -> Blanks:
    is_free = turn.mode.help_is_free(turn.game)
    return {"offer": phrase("go_back.free") if is_free else mode(turn).offer_to_go_back}
