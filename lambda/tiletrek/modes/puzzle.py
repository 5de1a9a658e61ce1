"""Puzzles at the player's own grade, with only the tile to name."""

from msgspec.structs import replace

from skillkit import Deal, Puzzles
from tiletrek.game import Game, Stage
from tiletrek.modes.base import TrekMode
from tiletrek.phases import TrekTurn

# By grade, from 1. Size times length grows by about a quarter at each, so every step feels alike.
PUZZLES = (
    *((3, 4), (3, 5), (4, 5), (4, 6), (4, 8), (5, 8), (5, 10), (6, 11)),
    *((6, 14), (7, 16), (7, 20), (8, 23), (8, 29), (9, 33), (9, 43), (10, 50)),
)


class Puzzle(Puzzles[Game], TrekMode):
    def of_grade(self, deal: Deal, grade: int, number: int) -> Game:
        return replace(self.new(deal, *PUZZLES[grade - 1]), grade=grade)

    def what_next(self, turn: TrekTurn) -> None:
        if turn.game.stage is Stage.WON and turn.game.unranked:
            turn.say("puzzle.helped")
        super().what_next(turn)


MODE = Puzzle()
