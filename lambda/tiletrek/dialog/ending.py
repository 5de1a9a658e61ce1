"""After a game: its card, its explanation, and what to play next."""

from dataclasses import replace
from itertools import accumulate

from skillkit.commands import Command, Level
from skillkit.dialog.results import Standing
from skillkit.dialog.standings import tell_post, tell_streak
from skillkit.dialog.turn import Card
from skillkit.speech import Listing, phrase, way
from tiletrek.dialog.set_up import suggest
from tiletrek.dialog.words import TrekTurn, grid
from tiletrek.game import Stage
from tiletrek.modes import LADDER, RUNG, Mode


def finish(turn: TrekTurn, stage: Stage) -> None:
    """Nothing is secret from here on."""
    turn.game = replace(turn.game, stage=stage)
    turn.card = _card(turn)
    tell_streak(turn, turn.game.result(won=stage is Stage.WON))


def _card(turn: TrekTurn) -> Card:
    game, trek = turn.game, turn.game.trek
    sums = list(accumulate(trek.path))
    steps = [
        phrase("card.step", way=way(move), tile=tile, sum=running)
        for move, tile, running in zip(trek.moves, trek.path[1:], sums[1:], strict=True)
    ]
    title = phrase(f"card.{game.stage}", grid=grid(game.size), length=game.length)
    total = phrase("card.total", tile=trek.tile, score=trek.score)
    return Card(title, [phrase("card.start"), *steps, total])


def explain(turn: TrekTurn, _: Command) -> None:
    game = turn.latest_game
    if game is None or not game.moves:
        turn.say("forgotten" if game is None and turn.profile.played else "recap.nothing")
    elif game.in_progress:
        turn.say("secret.path")
    else:
        trek = game.trek
        steps = [
            phrase("explain.step", way=way(move), tile=tile)
            for move, tile in zip(trek.moves, trek.path[1:], strict=True)
        ]
        turn.say("explain.path", steps=Listing(steps, "comma"), score=trek.score)
        turn.card = _card(turn)


def signed(turn: TrekTurn, standing: Standing | None) -> None:
    if standing is None:
        turn.say("post.skipped")
    else:
        heading = "scores.daily" if standing.result.day else "screen.high_score"
        tell_post(turn, standing, phrase(heading))
    what_next(turn)


def what_next(turn: TrekTurn) -> None:
    game = turn.latest_game
    won = game is not None and game.stage is Stage.WON
    if game is None or game.mode is Mode.DAILY:
        turn.go("menu")
        suggest(turn)
    elif won and game.mode is Mode.LESSON:
        turn.say("lesson.done")
        turn.go("menu")
        turn.ask("offer_level", Level(min(turn.profile.progress.get(RUNG, 0) + 1, len(LADDER))))
    elif won and game.level == len(LADDER):
        turn.say("ladder_done")
        turn.go("menu")
        suggest(turn)
    elif won and game.level:
        turn.go("menu")
        turn.ask("offer_level", Level(game.level + 1))
    else:
        turn.go("again")
