"""Boards at the player's own grade, with no table."""

from msgspec.structs import replace

from prehistoric_escape.courses import puzzle
from prehistoric_escape.game import Game
from prehistoric_escape.modes.base import EscapeMode
from prehistoric_escape.phases import EscapeTurn
from prehistoric_escape.report import opening
from skillkit import GRADES, Deal, Phrase, Puzzles, Unranked, phrase


class Puzzle(Puzzles[Game], EscapeMode):
    def heading(self, game: Game) -> Phrase:
        return phrase("screen.heading.puzzle")

    def mark(self, game: Game) -> Phrase | None:
        grade = phrase("screen.grade", grade=game.grade, grades=len(GRADES))
        return phrase("screen.helped", grade=grade) if game.unranked is Unranked.HELPED else grade

    def of_grade(self, deal: Deal, grade: int, number: int) -> Game:
        return replace(self.new(deal, puzzle(grade, number)), grade=grade)

    def again(self, turn: EscapeTurn, game: Game) -> Game:
        """A second try at a puzzle says nothing of the player's skill."""
        return replace(super().again(turn, game), grade=game.grade, unranked=Unranked.FOR_FUN)

    def introduce(self, turn: EscapeTurn) -> None:
        turn.tell(*opening(turn.game, explains_par=not turn.profile.played))
        turn.say("start.new_board")


MODE = Puzzle()
