"""The original game, with Alexa saying each tile and the running sum."""

from typing import ClassVar

from skillkit import Deal, Direction, Menu, Phrase, Unranked, phrase, way
from tiletrek.commands import SetUp
from tiletrek.game import Game, Stage
from tiletrek.modes.base import TrekMode
from tiletrek.phases import TrekTurn


class Practice(TrekMode):
    name = "practice"
    is_narrated = True
    last_move = phrase("move.last_narrated")
    menu: ClassVar[Menu] = {"play": [(phrase("screen.practice"), SetUp(practice=True))]}

    def facts(self, game: Game) -> list[Phrase]:
        is_moving, told = game.trek.moves_left > 0, _sum_told(game)
        return [phrase("screen.sum" if is_moving else "screen.sum_so_far", sum=told)] * (
            game.in_progress
        )

    def new(self, deal: Deal, size: int, length: int) -> Game:
        return super().new(deal, size, length).unranking(Unranked.FOR_FUN)

    def introduce(self, turn: TrekTurn) -> None:
        turn.say("start.practice")
        super().introduce(turn)

    def tell_her_move(self, turn: TrekTurn, hers: Direction) -> None:
        trek = turn.game.trek
        theirs, ours = trek.path[-2:]
        turn.say("practice.theirs", tile=theirs, sum=trek.score - ours)
        if trek.moves_left:
            turn.say("practice.hers", way=way(hers), tile=ours, sum=trek.score)
        else:
            super().tell_her_move(turn, hers)

    def remind(self, turn: TrekTurn) -> None:
        super().remind(turn)
        if turn.game.stage is Stage.SCORING:
            self.tell_where(turn)

    def tell_where(self, turn: TrekTurn) -> None:
        game, trek = turn.game, turn.game.trek
        if self.shows_the_tile(game):
            turn.say("practice.where", tile=trek.tile, sum=trek.score)
        elif game.stage is Stage.TREKKING:
            turn.say("practice.before_last", tile=trek.path[-2], sum=_sum_told(game))
        elif game.stage is Stage.SCORING:
            turn.say("practice.to_add", tile=trek.tile, sum=_sum_told(game))
        else:
            super().tell_where(turn)

    def has_a_sum(self, game: Game) -> bool:
        return True

    def ask_for_score(self, turn: TrekTurn) -> None:
        turn.say("lesson.add_last", sum=_sum_told(turn.game))
        turn.enter()


def _sum_told(game: Game) -> int:
    """The running sum as far as she has given it."""
    return game.trek.score - (0 if game.trek.moves_left else game.trek.tile)


MODE = Practice()
