""" "Next puzzle": games without end, at a grade that follows the player's skill."""

from dataclasses import replace

from skillkit.commands import Ask, Level
from skillkit.dialog.leaving import may_leave
from skillkit.dialog.phases import EVERYWHERE, OFFER_LEVEL, OFFER_PUZZLE, AnyTurn
from skillkit.dialog.routing import carry_out
from skillkit.dialog.starting import begin
from skillkit.digest import roll
from skillkit.grading import GRADES

EVERYWHERE.on(Ask.NEXT_PUZZLE)(lambda turn: _deal(turn, Ask.NEXT_PUZZLE, 0))
EVERYWHERE.on(Ask.EASIER)(lambda turn: _deal(turn, Ask.EASIER, -1))
EVERYWHERE.on(Ask.HARDER)(lambda turn: _deal(turn, Ask.HARDER, 1))
EVERYWHERE.on(Ask.TOO_HARD)(lambda turn: turn.say("puzzle.too_hard"))
EVERYWHERE.on(Ask.TOO_EASY)(lambda turn: turn.say("puzzle.too_easy"))


@EVERYWHERE.on(Ask.NEXT)
def _play_the_next(turn: AnyTurn) -> None:
    game = turn.latest_game
    if turn.aside in (OFFER_LEVEL, OFFER_PUZZLE):
        carry_out(turn, Ask.YES)
    else:
        carry_out(turn, Ask.NEXT_PUZZLE if game and game.grade else Level())


def _deal(turn: AnyTurn, command: Ask, way: int) -> None:
    before, unfinished = turn.knack, turn.player.unfinished(daily=False)
    is_in_a_puzzle = bool(unfinished and unfinished.grade)
    is_first = turn.profile.knack is None and not is_in_a_puzzle
    if not may_leave(turn, command):
        return
    knack = before
    if way or is_in_a_puzzle:
        knack = before.nudged(way)
        turn.profile = replace(turn.profile, knack=knack)
    if way and knack.grade == before.grade:
        turn.say("puzzle.hardest" if way > 0 else "puzzle.easiest")
    else:
        turn.say("puzzle.name", grade=knack.grade, grades=len(GRADES))
    if is_first:
        turn.say("puzzle.first")
    # Each player starts at a different place among the puzzles.
    number = roll(turn.request.account) * turn.player.number + knack.dealt
    begin(turn, turn.dialog.kinds.game.of_grade(turn.deal, knack.grade, number))
