"""Chooses the screen for a turn, and keeps the tile and the score off it until they are known."""

from skillkit.dialog.turn import Turn
from skillkit.dialog.view import answers, score_values, title_values
from skillkit.direction import Direction
from skillkit.screen import Screen
from skillkit.speech import Voice, phrase
from tiletrek import screens
from tiletrek.game import Game


def show(turn: Turn[Game], voice: Voice, prompt: str) -> Screen:
    game = turn.latest_game
    if turn.scoreboard:
        return screens.scores(**score_values(turn, voice, prompt))
    if game is None or (game.in_progress and turn.state.aside):
        return screens.title(**title_values(turn, voice, prompt))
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
            voice.text("screen.score", score=trek.score),
        ],
        prompt=prompt,
        buttons=answers(turn, voice),
    )


def _in_play(game: Game, voice: Voice, heading: str, prompt: str) -> Screen:
    trek, hers = game.trek, game.trek.alexas_last_move
    labels = {way: voice.text(f"directions.{way}") for way in Direction}
    return screens.play(
        heading=heading,
        size=game.size,
        moves_left=trek.moves_left,
        moves_left_label=voice.text("screen.moves_left", count=trek.moves_left),
        last_direction=hers,
        last_label=voice.text("screen.last", way=phrase(f"directions.{hers}")) if hers else "",
        prompt=prompt,
        direction_labels=labels if trek.moves_left else {},
        tile=trek.tile if game.shows_its_working else None,
        caption=voice.text("screen.sum", sum=trek.score) if game.shows_its_working else "",
    )
