"""Plays whole games through the local Alexa. It follows the phases, so wording may change."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from math import inf
from random import Random
from typing import NamedTuple

from gridgames.alexa.device import Exchange, Handler
from gridgames.alexa.envelopes import Json, Setting
from gridgames.alexa.understanding import Filled, Understood, understanding
from gridgames.models import RAW_INTENT
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from gridgames.wordings.corpus import read_wordings, tuned_parts
from prehistoric_escape.courses import classic_pars
from prehistoric_escape.engine.solver import best_route
from skillkit.alexa.skill import Skill
from skillkit.speech.locales import DEFAULT_LANGUAGE, language_of
from skillkit.storage.database import Database, Item
from tools.bench.function import Broken, check_log
from tools.in_memory import InMemory
from tools.peeking import Peeker

TREK, ESCAPE = SKILLS
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
SPEAKER = Setting(now=NOON)
SCREEN = SPEAKER._replace(viewport=VIEWPORTS["large"])
DAILY = "daily challenge"
# Ten moves by the player, and seventeen.
TYPICAL = {TREK: "5 by 5 with 20 moves", ESCAPE: "left 3"}
OPENINGS = {
    TREK: [f"{size} by {size} with {moves} moves" for moves in (6, 12, 20) for size in range(3, 8)],
    ESCAPE: [str(start) for start in classic_pars()],
}
_MOST_TURNS = 200
_ANSWERS = {"initials": "A B C", "read_back": "yes", "last_initials": "yes", "sound_alike": "yes"}


class Player(Peeker):
    """To win, it needs the `database` that the handler uses."""

    def __init__(
        self, skill: str, handler: Handler, setting: Setting, database: Database | None = None
    ) -> None:
        super().__init__(skill, handler, setting, database or InMemory())

    def means(self, english: str) -> Exchange:
        """Sends the intent of an English sample, with its slots in the player's own language."""
        alexa = understanding(self.skill, DEFAULT_LANGUAGE)
        intent, slots = alexa.understand(alexa.spoken(english))
        if intent == RAW_INTENT and self.alexa is not alexa:
            raise Broken(f"{english!r} is not a sample, so it cannot be put into other languages.")
        return self._intend(Understood(intent, {k: self._own(v) for k, v in slots.items()}))

    def _own(self, filled: Filled) -> Filled:
        listed = self.alexa.values[filled.type].values() if filled.id else ()
        return next((each for each in listed if each.id == filled.id), filled)

    def blurts(self, sentence: str) -> Exchange:
        """Sends raw words, even those that fit a sample."""
        return self._intend(self.alexa.guess(self.alexa.spoken(sentence), ()))

    def wordings(self, count: int) -> list[str]:
        """Some of the corpus's sentences, in the player's language."""
        parts = tuned_parts(language_of(self.setting.locale))
        return Random(0).sample(
            [each.said for part in parts for each in read_wordings(part)], count
        )

    def wins(self, opening: str) -> Iterator[str]:
        """Plays from the launch to the post, and yields the kind of each turn once it is made."""
        self.open()
        yield "launch"
        exchange = self.means(opening)
        if not ((game := self.game) and game.in_progress):
            raise Broken(f"{opening!r} did not start a game of {self.skill}: {exchange.speech}")
        yield "start"
        for _ in range(_MOST_TURNS):
            if answer := self._answer():
                self.means(answer)
                game = self.game
                yield "ending"
            elif game.in_progress:
                way = best_route(game.escape) if self.skill == ESCAPE else game.trek.legal_moves
                exchange, before, game = self.means(way[0] if way else ""), game, self.game
                if game == before:
                    raise Broken(f"No move was made in the phase {self.phase!r}: {exchange.speech}")
                yield "move" if game.in_progress else "ending"
            else:
                return
        raise Broken(f"{self.skill} is stuck in the phase {self.phase!r}.")

    def _answer(self) -> str | None:
        if self.phase in ("tile", "score", "sum"):
            return str(self.game.trek.tile if self.phase == "tile" else self.game.trek.score)
        return _ANSWERS.get(self.phase)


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
        self._handler = Skill(SKILLS[skill], self.database, log=self._note, turn_seconds=inf)
        self.latest, self.outcome = Recording({}, {}, {}), ""

    def __call__(self, event: Json) -> Json:
        items, response = dict(self.database.items), self._handler(event)
        self.latest = Recording(event, items, response["sessionAttributes"])
        return response

    def _note(self, line: str) -> None:
        check_log(line)
        self.outcome = json.loads(line)["outcome"]

    def player(self, setting: Setting = SPEAKER) -> Player:
        return Player(self.skill, self, setting, self.database)
