"""Plays whole games through the local Alexa. It follows the phases, so wording may change."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from math import inf
from typing import NamedTuple

from gridgames.alexa.device import Exchange, Handler
from gridgames.alexa.envelopes import Json, Setting
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from prehistoric_escape.courses import classic_pars
from prehistoric_escape.engine.solver import best_route
from skillkit.alexa.skill import Skill
from skillkit.storage.database import Database, Item
from tiletrek.engine import Trek
from tiletrek.modes.ladder import CHAPTERS
from tools.bench.function import Broken, check_log
from tools.in_memory import InMemory
from tools.peeking import Peeker

TREK, ESCAPE = SKILLS
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
DAILY = "daily challenge"
# Ten moves by the player, and seventeen.
TYPICAL = {TREK: "5 by 5 with 20 moves", ESCAPE: "start on the left, row 3"}
EVERY_KIND = {
    TREK: [f"{grid.size} by {grid.size} with {length} moves" for grid, length in CHAPTERS[0]],
    ESCAPE: [str(start) for start in classic_pars()],
}
_LONGEST_ENDING = 10
_ANSWERS = {"initials": "A B C", "read_back": "yes", "last_initials": "yes", "sound_alike": "yes"}


class Player(Peeker):
    """To win, it needs the `database` that the handler uses."""

    def __init__(
        self,
        skill: str,
        handler: Handler,
        user: str,
        database: Database | None = None,
        screen: bool = False,
        days_later: int = 0,
    ) -> None:
        viewport = VIEWPORTS["large"] if screen else None
        setting = Setting(user, viewport=viewport, now=NOON + timedelta(days=days_later))
        super().__init__(skill, handler, setting, database or InMemory())

    def wins(self, opening: str) -> Iterator[tuple[str, Exchange]]:
        """Each turn from the launch to the post: a "launch", "start", "move" or "ending"."""
        yield "launch", self.open()
        yield "start", (exchange := self.say(opening))
        if not ((game := self.game) and game.in_progress):
            raise Broken(f"{opening!r} did not start a game of {self.skill}: {exchange.speech}")
        route = iter(best_route(game.escape) or () if self.skill == ESCAPE else ())
        yield from self._plays(route)
        # TileTrek's daily challenge goes on to another round.
        while self.skill == TREK and self.phase == "moving":
            yield from self._plays(route)

    def _plays(self, route: Iterator[str]) -> Iterator[tuple[str, Exchange]]:
        game = self.game
        while move := next(route, None) if self.skill == ESCAPE else _trek_move(game.trek):
            exchange, before, game = self.say(move), game, self.game
            if game == before:
                raise Broken(f"{move!r} made no move: {exchange.speech}")
            yield "move" if game.in_progress else "ending", exchange
        for _ in range(_LONGEST_ENDING):
            if (answer := self._answer()) is None:
                return
            yield "ending", self.say(answer)
        raise Broken(f"{self.skill} is stuck in the phase {self.phase!r}.")

    def _answer(self) -> str | None:
        if self.phase in ("tile", "score", "sum"):
            return str(self.game.trek.tile if self.phase == "tile" else self.game.trek.score)
        return _ANSWERS.get(self.phase)


def _trek_move(trek: Trek) -> str | None:
    return str(trek.legal_moves[-1]) if trek.moves_left else None


class Recording(NamedTuple):
    """A turn, with all that is needed to play it again and to see that it went the same way."""

    event: Json
    items: dict[str, Item]
    attributes_after: Json


class Rehearsal:
    """The skill's real handlers in this process, over a database in memory."""

    def __init__(self, skill: str, items: dict[str, Item] | None = None) -> None:
        self.skill, self.database = skill, InMemory()
        self.database.items |= items or {}
        self._handler = Skill(SKILLS[skill], self.database, log=check_log, turn_seconds=inf)
        self.latest = Recording({}, {}, {})

    def __call__(self, event: Json) -> Json:
        items, response = dict(self.database.items), self._handler(event)
        self.latest = Recording(event, items, response["sessionAttributes"])
        return response

    def player(self, user: str = "player", screen: bool = False, days_later: int = 0) -> Player:
        return Player(self.skill, self, user, self.database, screen, days_later)
