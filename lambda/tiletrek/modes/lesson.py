"""A first practice game, in which she teaches one rule with each reply."""

from typing import ClassVar

from skillkit import MENU, OFFER_LEVEL, Ask, Direction, Level, Levels, Listing, Menu, may_leave, way
from tiletrek.engine import Settings
from tiletrek.game import Stage
from tiletrek.modes.practice import Practice
from tiletrek.phases import ANYWHERE, TrekTurn

_SETTINGS = Settings(3, 5)


class Lesson(Practice):
    name = "lesson"
    menu: ClassVar[Menu] = {}

    def introduce(self, turn: TrekTurn) -> None:
        turn.say("lesson.numbering")

    def tell_her_move(self, turn: TrekTurn, hers: Direction) -> None:
        trek = turn.game.trek
        theirs, ours = trek.path[-2:]
        turn.say("lesson.round", theirs=theirs, way=way(hers), ours=ours)
        if len(trek.moves) == 2:
            turn.say("lesson.reversing", way=way(hers), back=way(hers.opposite))
        else:
            turn.say("lesson.scoring", tiles=Listing(list(trek.path), "plus"), sum=trek.score)

    def what_next(self, turn: TrekTurn) -> None:
        if turn.game.stage is not Stage.WON:
            super().what_next(turn)
            return
        turn.go(MENU)
        turn.say("lesson.done")
        turn.ask(OFFER_LEVEL, Level(turn.dialog.mode(Levels).next_level(turn)))


MODE = Lesson()


@ANYWHERE.on(Ask.TEACH)
def _teach(turn: TrekTurn) -> None:
    if may_leave(turn, Ask.TEACH):
        MODE.begin(turn, MODE.new(turn.deal, *_SETTINGS))
