"""Chooses the screen for a turn."""

from prehistoric_escape import screens
from prehistoric_escape.courses import classic_board
from prehistoric_escape.engine import Outcome
from prehistoric_escape.game import Game
from prehistoric_escape.hearing import EscapeAsk
from prehistoric_escape.sight import seen_by
from skillkit.dialog.turn import Turn
from skillkit.dialog.view import answers, score_values, short_prompt, title_values
from skillkit.screen import Button, Screen
from skillkit.speech import Voice, phrase

CHOOSING = ("start", "side", "row", "column")


def show(turn: Turn[Game], voice: Voice, prompt: str) -> Screen:
    game, state = turn.latest_game, turn.state
    prompt = short_prompt(turn, voice, prompt)
    if turn.scoreboard:
        return screens.scores(**score_values(turn, voice, prompt))
    # These questions are not about the board, and a round screen needs room for both answers.
    if state.aside == "delete_data" or state.aside.startswith("abandon"):
        return screens.title(**title_values(turn, voice, prompt))
    if game:
        return _crossing(turn, game, voice, prompt)
    if state.phase not in CHOOSING or state.aside.startswith("offer_"):
        return screens.title(**title_values(turn, voice, prompt))
    board = classic_board()
    choose = Button(voice.text("screen.you_choose"), (EscapeAsk.YOU_CHOOSE.value,))
    return screens.board(
        heading=voice.text("screen.choose"),
        rows=board.rows,
        dinosaur=None,
        goal=None,
        flames=board.flames,
        seen=seen_by(board, board.flames),
        lines=[voice.text("screen.tap_an_edge")],
        prompt=prompt,
        buttons=answers(turn, voice) if state.aside else [choose],
        labels=_labels(voice),
        touch="start",
    )


def _crossing(turn: Turn[Game], game: Game, voice: Voice, prompt: str) -> Screen:
    escape = game.escape
    crossing = phrase(f"crossings.{escape.start.side.crossing}")
    heading = voice.text(f"screen.heading.{game.mode}", crossing=crossing, level=game.level)
    lines = [voice.text("moves", count=escape.moves), voice.text("screen.par", par=game.par)]
    if not game.in_progress:
        lines.append(heading)
        heading = voice.text(f"screen.{'caught' if game.given_up else escape.outcome}")
    elif game.told_no_escape:
        lines.append(voice.text("screen.no_escape"))
    help_buttons = [Button(voice.text("screen.hint"), (EscapeAsk.HINT.value,))]
    if game.route:
        help_buttons.append(Button(voice.text("screen.undo"), (EscapeAsk.UNDO.value,)))
    is_moving = game.in_progress and not turn.state.aside
    return screens.board(
        heading=heading,
        rows=escape.board.rows,
        dinosaur=escape.dinosaur,
        goal=escape.goal,
        flames=escape.flames,
        seen=seen_by(escape.board, escape.flames) if game.in_progress else (),
        route=() if game.in_progress else escape.path,
        caught=escape.outcome is Outcome.CAUGHT,
        lines=lines,
        prompt=prompt,
        buttons=help_buttons if is_moving else answers(turn, voice),
        labels=_labels(voice),
        touch="move" if game.in_progress else "none",
    )


def _labels(voice: Voice) -> dict[str, str]:
    # Plain strings with no blanks, so there is nothing to render.
    return {name: voice.catalogue[f"labels.{name}"] for name in screens.LABELS}
