"""Chooses the screen for a turn, and keeps the tile and the score off it until they are known."""

from typing import Any

from skillkit.dialog.turn import Turn
from skillkit.dialog.view import answers, buttons, score_values, short_prompt, title_values
from skillkit.direction import Direction
from skillkit.screen import Button, Screen
from skillkit.speech import Voice, way
from tiletrek import screens
from tiletrek.game import Game, Stage

# For touch. Any other size or length can be said.
_SIZES = (3, 5)
_LENGTHS = (5, 10, 20, 50)


def show(turn: Turn[Game], voice: Voice, prompt: str) -> Screen:
    game, prompt = turn.latest_game, short_prompt(turn, voice, prompt)
    if turn.scoreboard:
        return screens.scores(**score_values(turn, voice, prompt) | _set_up(turn, voice))
    if game is None or turn.state.aside == "delete_data" or (turn.playing and turn.state.aside):
        return screens.title(**title_values(turn, voice, prompt) | _set_up(turn, voice))
    heading = voice.text(f"screen.heading.{game.mode}", size=game.size, level=game.level)
    if game.in_progress:
        return _in_play(game, voice, heading, prompt)
    trek = game.trek
    return screens.result(
        heading=heading,
        size=game.size,
        path=trek.path,
        path_label=voice.text("screen.path", tile=trek.tile),
        lines=[
            voice.text(f"screen.{game.stage}", tile=trek.tile),
            voice.text(
                "screen.score" if game.stage is Stage.WON else "screen.sum",
                score=trek.score,
                sum=trek.score,
            ),
        ],
        prompt=prompt,
        buttons=answers(turn, voice),
    )


def _set_up(turn: Turn[Game], voice: Voice) -> dict[str, Any]:
    """Buttons that answer a set-up question, in place of the usual ones."""

    def choice(part: str, number: int) -> Button:
        label = voice.text(f"screen.{part}", **{part: number})
        return Button(label, ("NumberIntent", "number", str(number)))

    match turn.state.aside or turn.state.phase:
        case "size":
            sizes = [choice("size", size) for size in _SIZES]
            return {"buttons": [*sizes, *buttons(voice, "next_level", "daily")]}
        case "length":
            return {"buttons": [choice("length", length) for length in _LENGTHS]}
    return {}


def _in_play(game: Game, voice: Voice, heading: str, prompt: str) -> Screen:
    trek, hers = game.trek, game.trek.alexas_last_move
    labels = {each: voice.text(f"directions.{each}") for each in Direction}
    # The screen draws the count apart from its words.
    count = voice.text("screen.moves_left", count=trek.moves_left)
    caption = voice.text("screen.sum", sum=trek.score) if game.shows_its_working else ""
    way_out = "give_up"
    if game.stage is Stage.SCORING:
        hers, caption, way_out = None, voice.text("screen.found"), "skip"
    return screens.play(
        heading=heading,
        size=game.size,
        moves_left=trek.moves_left,
        moves_left_label=count.replace(str(trek.moves_left), "").strip(),
        last_direction=hers,
        last_label=voice.text("screen.last", way=way(hers)) if hers else "",
        prompt=prompt,
        direction_labels=labels if trek.moves_left else {},
        tile=trek.tile if game.shows_its_working else None,
        caption=caption,
        buttons=[] if trek.moves_left else buttons(voice, way_out),
    )
