"""After a game: its card, its explanation, and what to play next."""

from collections.abc import Iterator
from itertools import accumulate

from skillkit.commands import Level
from skillkit.dialog.dailies import close_the_day
from skillkit.dialog.phases import AGAIN, MENU, OFFER_LEVEL
from skillkit.dialog.reply import Card
from skillkit.dialog.suggesting import next_level, suggest, suggest_after_level, suggest_puzzle
from skillkit.direction import Direction
from skillkit.speech import Listing, phrase, way
from skillkit.tables import Rank
from tiletrek.commands import TrekAsk
from tiletrek.dialog.words import grid, points
from tiletrek.game import Game, Stage
from tiletrek.ladder import LEVELS, opens_a_chapter
from tiletrek.modes import Mode
from tiletrek.phases import ANYWHERE, TrekTurn


def sum_up(turn: TrekTurn, rank: Rank | None = None, is_scored: bool = False) -> None:
    game = turn.game
    if game.day:
        outcome = phrase("card.tile_missed" if game.stage is Stage.LOST else "card.tile_only")
        if is_scored:
            outcome = phrase("card.tile_and_score", score=game.trek.score)
        close_the_day(turn, outcome, rank, not game.trek.moves_left)
    else:
        turn.reply.card = card_of(game)


def _walk(game: Game) -> Iterator[tuple[Direction, int]]:
    return zip(game.trek.moves, game.trek.path[1:], strict=True)


def card_of(game: Game) -> Card:
    trek = game.trek
    sums = list(accumulate(trek.path))
    steps = [
        phrase("card.step", way=way(move), tile=tile, sum=running)
        for (move, tile), running in zip(_walk(game), sums[1:], strict=True)
    ]
    title = phrase("card.won" if game.stage is Stage.WON else "card.lost", grid=grid(game.size))
    if game.marathon:
        title = phrase("card.marathon", points=points(game.marathon.points))
    total = phrase("card.total", tile=trek.tile, score=trek.score)
    if not (game.asks_for_score or game.match):
        steps = [phrase("card.move", way=way(move), tile=tile) for move, tile in _walk(game)]
        return Card(title, [phrase("card.first", tile=game.start), *steps])
    return Card(title, [phrase("card.start", tile=game.start), *steps, total])


@ANYWHERE.on(TrekAsk.EXPLAIN)
def _explain(turn: TrekTurn) -> None:
    game = turn.latest_game
    if game and game.marathon and game.in_progress:
        turn.say("marathon.no_explaining")
    elif game is None or not game.moves:
        turn.say("recap.nothing")
    elif game.in_progress:
        turn.say("secret.path")
    else:
        steps = [phrase("explain.step", way=way(move), tile=tile) for move, tile in _walk(game)]
        turn.say("explain.path", tile=game.start, steps=Listing(steps, "comma"))
        if game.asks_for_score or game.match:
            turn.say("explain.sum", score=game.trek.score)
        turn.reply.card = card_of(game)


def what_next(turn: TrekTurn) -> None:
    game = turn.current
    won = game is not None and game.stage is Stage.WON
    turn.go(MENU)
    if game is None or game.mode is Mode.DAILY:
        suggest(turn)
    elif game.grade:
        suggest_puzzle(turn)
    elif won and game.mode is Mode.LESSON:
        turn.say("lesson.done")
        turn.ask(OFFER_LEVEL, Level(next_level(turn)))
    elif won and game.level:
        if game.level < len(LEVELS) and opens_a_chapter(game.level + 1):
            turn.say("level.chapter_won")
        suggest_after_level(turn, game.level)
    else:
        turn.go(AGAIN)
