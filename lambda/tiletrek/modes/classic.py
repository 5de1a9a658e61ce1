"""The original game: any grid and number of moves, for that size's worldwide record."""

from msgspec.structs import replace

from skillkit import Table, phrase
from tiletrek.engine import LENGTHS, SIZES, Settings
from tiletrek.game import Game
from tiletrek.modes.base import TrekMode
from tiletrek.phases import TrekTurn
from tiletrek.progress import Progress

RECORDS = {
    size: Table(f"{size}x{size}", phrase("screen.record", size=size), shown=1) for size in SIZES
}


class Classic(TrekMode):
    name = "classic"
    tables = tuple(RECORDS.values())

    def like_the_last(self, turn: TrekTurn) -> Game | None:
        size, length = Progress.of(turn.profile).settings or (0, 0)
        return self.new(turn.deal, size, length) if size in SIZES and length in LENGTHS else None

    def table(self, game: Game) -> Table | None:
        return RECORDS[game.size]

    def gain(self, game: Game) -> Progress:
        return replace(super().gain(game), settings=Settings(game.size, game.length))


MODE = Classic()
