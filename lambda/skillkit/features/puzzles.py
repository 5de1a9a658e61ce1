""" "Next puzzle": games without end, at a grade that follows the player's skill."""

from typing import TypeVar

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.phases import MENU, OFFER_LEVEL, OFFER_PUZZLE, AnyTurn
from skillkit.conversation.routing import carry_out
from skillkit.conversation.turn import Turn
from skillkit.features.levels import Levels
from skillkit.features.modes import Mode
from skillkit.features.saved_games import may_leave
from skillkit.model.commands import Ask, Level
from skillkit.model.digest import roll
from skillkit.model.game import Deal, Game, Unranked
from skillkit.model.profile import Result
from skillkit.model.skill_level import GRADES, SkillLevel
from skillkit.model.tables import Rank

G = TypeVar("G", bound=Game)


class Puzzles(Mode[G]):
    name = "puzzle"
    offer_order = 4

    def of_grade(self, deal: Deal, grade: int, number: int) -> G:
        """`number` rises by one from each puzzle to the next."""
        raise NotImplementedError

    def offer(self, turn: Turn[G]) -> None:
        turn.ask(OFFER_PUZZLE, Ask.NEXT_PUZZLE)

    def check(self, game: G) -> None:
        super().check(game)
        if game.grade not in GRADES:
            raise ValueError("there is no such grade")

    def help_is_free(self, game: G) -> bool:
        """There is no table to lose a place on."""
        return True

    def record(self, turn: Turn[G], result: Result) -> Rank | None:
        """A win with help moves the grade as a loss does. A second try does not move it."""
        if turn.game.unranked in (None, Unranked.HELPED) and not result.is_sequel:
            skill_level = _skill_level(turn).after(result.won and not turn.game.unranked)
            turn.profile = replace(turn.profile, skill_level=skill_level)
        return super().record(turn, result)

    def what_next(self, turn: Turn[G]) -> None:
        turn.go(MENU)
        self.offer(turn)


def _skill_level(turn: AnyTurn) -> SkillLevel:
    profile, levels = turn.profile, turn.dialog.mode(Levels).count
    return profile.skill_level or SkillLevel.at_first(profile.levels_won, levels)


EVERYWHERE.on(Ask.NEXT_PUZZLE)(lambda turn: _deal(turn, Ask.NEXT_PUZZLE, 0))
EVERYWHERE.on(Ask.EASIER)(lambda turn: _deal(turn, Ask.EASIER, -1))
EVERYWHERE.on(Ask.HARDER)(lambda turn: _deal(turn, Ask.HARDER, 1))
EVERYWHERE.on(Ask.TOO_HARD)(lambda turn: turn.say("puzzle.too_hard"))
EVERYWHERE.on(Ask.TOO_EASY)(lambda turn: turn.say("puzzle.too_easy"))


@EVERYWHERE.on(Ask.NEXT)
def _play_the_next(turn: AnyTurn) -> None:
    if turn.aside in (OFFER_LEVEL, OFFER_PUZZLE):
        carry_out(turn, Ask.YES)
    else:
        carry_out(turn, Ask.NEXT_PUZZLE if _is_a_puzzle(turn.latest_game) else Level())


def _is_a_puzzle(game: Game | None) -> bool:
    return game is not None and game.mode == Puzzles.name


def _deal(turn: AnyTurn, command: Ask, change: int) -> None:
    """`change` is -1 for an easier one, and 1 for a harder."""
    before, is_in_a_puzzle = _skill_level(turn), _is_a_puzzle(turn.player.unfinished(daily=False))
    is_first = turn.profile.skill_level is None and not is_in_a_puzzle
    if not may_leave(turn, command):
        return
    skill_level = before
    if change or is_in_a_puzzle:
        skill_level = before.nudged(change)
        turn.profile = replace(turn.profile, skill_level=skill_level)
    if change and skill_level.grade == before.grade:
        turn.say("puzzle.hardest" if change > 0 else "puzzle.easiest")
    else:
        turn.say("puzzle.name", grade=skill_level.grade, grades=len(GRADES))
    if is_first:
        turn.say("puzzle.first")
    # Each player starts at a different place among the puzzles.
    number = roll(turn.request.account) * turn.player.number + skill_level.dealt
    puzzles = turn.dialog.mode(Puzzles)
    puzzles.begin(turn, puzzles.of_grade(turn.deal, skill_level.grade, number))
