"""The buttons that Prehistoric Escape adds to the shared ones."""

from prehistoric_escape.commands import ChooseStart, DescribeBoard, EscapeAsk, HighScores
from prehistoric_escape.engine.board import Crossing
from prehistoric_escape.game import Game
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import GO_BACK, EscapeTurn
from prehistoric_escape.phrases import crossing_name
from prehistoric_escape.progress import Progress
from prehistoric_escape.sketches import BestRoute, LostAt
from skillkit import AGAIN, Ask, Choice, Menu, Scene, phrase
from skillkit.screens import (
    BACK,
    GIVE_UP,
    NEW_GAME,
    NEXT_LEVEL,
    PLAY_AGAIN,
    START_OVER,
    Panel,
    View,
)

_HINT: Choice = phrase("screen.hint"), Ask.HINT
_UNDO: Choice = phrase("screen.undo"), Ask.UNDO
_BEST_ROUTE: Choice = phrase("screen.best_route"), EscapeAsk.BEST_ROUTE
_WHY_LOST: Choice = phrase("screen.why_lost"), EscapeAsk.WHY_LOST
_WHY: Choice = phrase("screen.why"), EscapeAsk.WHY_LOST
_GO_BACK: Choice = phrase("screen.go_back"), EscapeAsk.GO_BACK
_MAP: Choice = phrase("screen.map"), EscapeAsk.EXPEDITION_MAP
_YOU_CHOOSE: Choice = phrase("screen.you_choose"), EscapeAsk.YOU_CHOOSE
_DESCRIBE: Choice = phrase("screen.describe"), DescribeBoard()
_LOOK: Choice = phrase("screen.look"), EscapeAsk.LOOK
_HIDE: Choice = phrase("screen.hide"), EscapeAsk.HIDE
_WAY_OUT: Choice = phrase("screen.way_out"), EscapeAsk.WAY_OUT
_SEND_MAP: Choice = phrase("screen.send_map"), EscapeAsk.SEND_MAP
_GENTLE: Choice = phrase("screen.gentle"), EscapeAsk.GENTLE_DAILIES
_USUAL: Choice = phrase("screen.usual"), EscapeAsk.USUAL_DAILIES
_CHOOSE_AGAIN: Choice = phrase("screen.choose_again"), Ask.NEW_GAME


def menu_of(turn: EscapeTurn) -> Menu:
    game = turn.current
    if turn.scene is Scene.SET_UP:
        own = [_YOU_CHOOSE, _DESCRIBE, _SEND_MAP]
    elif game and game.in_progress:
        own = [*_help_with(turn, game), _LOOK, _HIDE, _WAY_OUT, _DESCRIBE, _SEND_MAP]
    else:
        own = _looking_back_on(turn, game) if game else []
    tables = [
        (phrase("screen.crossing_record", crossing=crossing_name(each)), HighScores(each))
        for each in Crossing
    ]
    return {
        "game": own,
        "play": [_USUAL if Progress.of(turn.profile).wants_gentle_dailies else _GENTLE],
        "scores": [(phrase("screen.high_scores"), HighScores()), *tables],
    }


def in_set_up(chosen: ChooseStart) -> list[Choice]:
    return [_YOU_CHOOSE, _CHOOSE_AGAIN if chosen != ChooseStart() else NEXT_LEVEL]


def _help_with(turn: EscapeTurn, game: Game) -> list[Choice]:
    if not mode(turn, game).gives_help:
        return []
    # A daily challenge has lives in place of single steps.
    undo = [_UNDO] * bool(game.route and not game.day)
    if game.told_no_escape:
        return [*[_GO_BACK] * mode(turn, game).can_go_back(game), *undo, _WHY]
    return [_HINT, *[_WHY] * (game.is_hinted or game.has_just_fallen), *undo]


def _looking_back_on(turn: EscapeTurn, game: Game) -> list[Choice]:
    if not mode(turn, game).gives_help:
        return []
    if game.is_won:
        return [_BEST_ROUTE]
    return [_WHY_LOST, *[_UNDO] * mode(turn, game).can_go_back(game), _BEST_ROUTE]


def with_buttons(turn: EscapeTurn, view: View, panel: Panel, game: Game) -> Panel:
    """`panel` has the answers to her question, and her offers. The game's own join them."""
    sketch, answers = turn.reply.sketch, panel.buttons
    if turn.talk.signing:
        return panel
    if turn.aside:
        own = [_MAP, PLAY_AGAIN] if game.is_won and game.level else []
        if turn.aside is GO_BACK:
            why = [_WHY] * (not isinstance(sketch, LostAt))
            own = [*why, START_OVER] if game.in_progress else [PLAY_AGAIN, _BEST_ROUTE]
        return panel.with_buttons(*answers, *view.buttons(*own))
    if turn.phase is AGAIN:
        own = [PLAY_AGAIN, *_looking_back_on(turn, game), NEW_GAME]
        drawn: dict[type, Choice] = {BestRoute: _BEST_ROUTE, LostAt: _WHY_LOST}
        own = [each for each in own if each is not drawn.get(type(sketch))]
    elif game.in_progress and isinstance(sketch, LostAt):
        # The board shows an earlier position, so there must be a way to the present one.
        own = [BACK]
    elif game.in_progress and game.told_no_escape:
        can_go_back = mode(turn).can_go_back(game)
        own = [START_OVER if can_go_back else GIVE_UP, *_help_with(turn, game)]
    else:
        own = _help_with(turn, game) if game.in_progress else []
        return panel.with_buttons(*view.buttons(*own), *answers)
    return panel.with_buttons(*view.buttons(*own, leads=True), *answers)
