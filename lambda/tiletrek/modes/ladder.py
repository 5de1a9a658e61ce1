"""The levels: twelve of the original game, then a chapter for each twist."""

from typing import NamedTuple

from msgspec.structs import replace

from skillkit import Deal, Levels, Table, Unranked, carry_out, phrase
from tiletrek.commands import TrekAsk
from tiletrek.engine import FIRST_TILE, Grid
from tiletrek.game import Game, Stage
from tiletrek.modes.base import TrekMode
from tiletrek.modes.classic import RECORDS
from tiletrek.phases import TrekTurn
from tiletrek.phrases import missing_tiles, twist_in_full
from tiletrek.progress import Progress

_ORIGINAL = (
    *((3, 5), (3, 8), (4, 10), (4, 14), (5, 16), (5, 20)),
    *((6, 24), (7, 28), (8, 32), (9, 38), (10, 44), (10, 50)),
)


class Rung(NamedTuple):
    grid: Grid
    length: int


# Each starts small again, so that only the twist is new.
CHAPTERS = (
    tuple(Rung(Grid(size), length) for size, length in _ORIGINAL),
    (
        Rung(Grid(3, start=5), 6),
        Rung(Grid(4, start=11), 8),
        Rung(Grid(5, start=13), 12),
        Rung(Grid(6, start=22), 16),
        Rung(Grid(7, start=33), 22),
        Rung(Grid(8, start=46), 30),
    ),
    (
        Rung(Grid(3, wraps=True), 6),
        Rung(Grid(4, wraps=True), 8),
        Rung(Grid(5, wraps=True), 10),
        Rung(Grid(6, wraps=True), 14),
        Rung(Grid(7, wraps=True), 20),
        Rung(Grid(8, wraps=True), 28),
    ),
    (
        Rung(Grid(4, missing=(7,)), 6),
        Rung(Grid(4, missing=(7, 13)), 10),
        Rung(Grid(5, missing=(8, 17)), 12),
        Rung(Grid(6, missing=(9, 20, 23)), 16),
        Rung(Grid(7, missing=(10, 23, 26)), 22),
        Rung(Grid(8, missing=(11, 26, 29, 44)), 30),
    ),
)
LEVELS = tuple(rung for chapter in CHAPTERS for rung in chapter)


class Ladder(Levels[Game], TrekMode):
    """A level with no twist is an original game, and can set a record. The others have no sum."""

    name = "ladder"
    count = len(LEVELS)

    def of_level(self, deal: Deal, level: int) -> Game:
        (size, start, wraps, missing), length = LEVELS[level - 1]
        game = self.new(deal, size, length)
        game = replace(game, level=level, start=start, wraps=wraps, missing=missing)
        return game.unranking(Unranked.FOR_FUN) if game.grid.is_twisted else game

    def table(self, game: Game) -> Table | None:
        return None if game.grid.is_twisted else RECORDS[game.size]

    def tell_settings(self, turn: TrekTurn) -> None:
        is_new = turn.game.grid.is_twisted and _opens_a_chapter(turn.game.level)
        if is_new:
            turn.say("twist.new_chapter")
            turn.tell(twist_in_full(turn.game.grid))
        super().tell_settings(turn)
        # Teaching the wrap says all there is, where the holes are still to be named.
        if not (is_new and turn.game.wraps):
            _recall_twist(turn)

    def repeat(self, turn: TrekTurn) -> None:
        if not turn.game.moves:
            _recall_twist(turn)
        super().repeat(turn)

    def tell_grid(self, turn: TrekTurn) -> None:
        super().tell_grid(turn)
        _recall_twist(turn)

    def gain(self, game: Game) -> Progress:
        return replace(super().gain(game), rung=0 if game.stage is Stage.LOST else game.level)

    def what_next(self, turn: TrekTurn) -> None:
        if turn.game.stage is not Stage.WON:
            super().what_next(turn)
            return
        if turn.game.level < self.count and _opens_a_chapter(turn.game.level + 1):
            turn.say("level.chapter_won")
        self.offer_the_next(turn)


MODE = Ladder()


def _opens_a_chapter(level: int) -> bool:
    return any(LEVELS[level - 1] is chapter[0] for chapter in CHAPTERS)


def _recall_twist(turn: TrekTurn) -> None:
    """Another first tile needs no reminder, once the first move is made."""
    if turn.game.wraps:
        turn.say("twist.wraps")
    if turn.game.missing:
        turn.tell(missing_tiles(turn.game.missing))


@MODE.on(TrekAsk.TWIST)
def _tell_twist(turn: TrekTurn) -> None:
    twisted = turn.game.grid
    turn.tell(twist_in_full(twisted) if twisted.is_twisted else phrase("twist.none"))
    if twisted.missing:
        turn.tell(missing_tiles(twisted.missing))
    elif twisted.start != FIRST_TILE:
        carry_out(turn, TrekAsk.FIRST_TILE)
