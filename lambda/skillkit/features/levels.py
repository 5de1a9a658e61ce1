"""Levels, which open one after another."""

from typing import TypeVar

from skillkit.conversation.actions import EVERYWHERE, Blanks
from skillkit.conversation.offers import suggest
from skillkit.conversation.phases import MENU, OFFER_LEVEL, RESUME, AnyTurn
from skillkit.conversation.turn import Turn
from skillkit.features.modes import Mode
from skillkit.features.saved_games import go_back_to, may_leave
from skillkit.model.commands import Level
from skillkit.model.game import Deal, Game

G = TypeVar("G", bound=Game)


class Levels(Mode[G]):
    count = 0
    offer_order = 2

    def of_level(self, deal: Deal, level: int) -> G:
        raise NotImplementedError

    def next_level(self, turn: AnyTurn) -> int:
        return min(turn.profile.levels_won + 1, self.count)

    def again(self, turn: Turn[G], game: G) -> G:
        return self.of_level(turn.deal, game.level)

    def offer(self, turn: Turn[G]) -> None:
        if turn.profile.levels_won < self.count:
            turn.ask(OFFER_LEVEL, Level(self.next_level(turn)))

    def introduce(self, turn: Turn[G]) -> None:
        turn.say("level.name", level=turn.game.level)
        super().introduce(turn)

    def offer_the_next(self, turn: Turn[G]) -> None:
        """After a win."""
        turn.go(MENU)
        if turn.game.level < self.count:
            turn.ask(OFFER_LEVEL, Level(turn.game.level + 1))
        else:
            turn.say("level.all_won")
            suggest(turn)

    def check(self, game: G) -> None:
        super().check(game)
        if not 1 <= game.level <= self.count:
            raise ValueError("there is no such level")


@EVERYWHERE.on(Level)
def _play_level(turn: AnyTurn, wanted: Level) -> None:
    levels, saved = turn.dialog.mode(Levels), turn.player.unfinished(daily=False)
    level = levels.next_level(turn)
    is_waiting = saved != turn.current or turn.aside is RESUME or wanted.number is None
    # From within the level, its number starts it again.
    if saved and is_waiting and saved.level == (wanted.number or level):
        go_back_to(turn, saved, wanted)
        return
    if not may_leave(turn, wanted):
        return
    if wanted.number is None or 1 <= wanted.number <= level:
        level = wanted.number or level
    elif 1 <= wanted.number <= levels.count:
        turn.say("level.out_of_reach" if turn.is_guest else "level.locked")
    else:
        turn.say("level.unknown", levels=levels.count)
    levels.begin(turn, levels.of_level(turn.deal, level))


@OFFER_LEVEL.fills
def _level_offered(turn: AnyTurn, level: Level) -> Blanks:
    return {"level": level.number}
