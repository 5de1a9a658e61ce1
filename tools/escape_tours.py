"""Real games of Prehistoric Escape that pass every kind of screen on the way."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridgames.alexa.device import Exchange
from prehistoric_escape.courses import EXPEDITION_LENGTH
from prehistoric_escape.engine.escape import Escape, Outcome, Refused
from prehistoric_escape.engine.solver import best_route, can_escape
from skillkit.model.direction import Direction
from tools.tourist import ENGLISH, Tour, Tourist, household, together

_LEVELS_SHOWN = EXPEDITION_LENGTH // 3 + 1, EXPEDITION_LENGTH


class Escaper(Tourist):
    def __init__(self, data_dir: Path, locale: str, user: str = "player") -> None:
        super().__init__("prehistoric-escape", data_dir, locale, user)

    def escapes(self, steps: int | None = None) -> Exchange:
        return self.says(*(best_route(self.game.escape) or ())[:steps])

    def wins(self) -> Exchange:
        exchange = self.escapes()
        return self.wins() if self.game.in_progress else exchange

    def blunders(self) -> Exchange:
        """Takes a shortest walk into the flames."""
        return self._walks_until(lambda escape: escape.outcome is Outcome.CAUGHT)

    def strays(self) -> Exchange:
        """Takes a shortest walk to where there is no escape, and asks."""
        self._walks_until(lambda each: not (each.caught_by or can_escape(each)))
        return self.say("can I still escape")

    def _walks_until(self, is_there: Callable[[Escape], bool]) -> Exchange:
        start = self.game.escape
        walks, reached = [start], set()
        for escape in walks:
            if is_there(escape):
                return self.says(*escape.route[len(start.route) :])
            if (escape.dinosaur, escape.flames) not in reached:
                reached.add((escape.dinosaur, escape.flames))
                for way in Direction:
                    with suppress(Refused):
                        walks.append(escape.step(way))
        raise ValueError("No walk leads there from here")


def prehistoric_escape(data_dir: Path, locale: str = ENGLISH) -> Tour:
    for number, initials in enumerate(("r e x", "z o e", "m a x", "j k l", "s u e", "b e n")):
        rival = Escaper(data_dir, locale, initials)
        rival.say(f"top {(1, 3, 4, 5, 6, 10)[number]}")
        rival.escapes()
        rival.says(initials, "yes")
    player = Escaper(data_dir, locale)
    yield "title", player.open()
    yield "start", player.say("no")
    yield "more-board", player.say("describe the board")
    yield "side", player.says("no", "three")
    yield "column", player.says("new game", "top")
    yield "first-move", player.say("two")
    yield "caught", player.blunders()
    yield "why-lost", player.say("why did I lose")
    yield "undo", player.says("no", "undo")
    player.says("no", "left three")
    yield "board", player.escapes(steps=6)
    yield "refused", player.say("right")
    yield "what-if", player.say("what if I go down")
    yield "hiding", player.say("where can I hide")
    yield "hint", player.say("hint")
    yield "delete", player.says("no", "delete my data")
    yield "resume", player.open()
    yield "scores-in-play", player.says("yes", "high scores")
    yield "escaped", player.escapes()
    yield "read-back", player.say("a b c")
    yield "posted", player.say("yes")
    player.say("top two")
    yield "last-initials", player.escapes()
    yield "high-scores", player.say("yes")
    yield "offer-daily", player.open()
    yield "daily", player.say("yes")
    yield "life-lost", player.blunders()
    yield "why-fallen", player.say("why")
    yield "daily-hint", player.say("hint")
    yield "idea", player.say("yes")
    yield "abandon-daily", player.say("start over")
    yield "given-up", player.says("no", "I give up", "yes")
    yield "second-try", player.say("play again")
    yield "last-life", [player.blunders() for _ in range(2)][-1]
    yield "no-lives", player.blunders()
    player.comes_back(1)
    player.says("no", "daily challenge")
    yield "streak", player.escapes()
    yield "expedition", player.says("yes", "expedition")
    yield "three-stars", player.escapes()
    yield "expedition-hint", player.says("yes", "hint")
    yield "hinted", player.says("yes", "hint", "yes")
    yield "offer-level", player.escapes()
    yield "map", player.say("show me the expedition map")
    yield "best-route-asked", player.say("show me the best route")
    yield "best-route", player.say("yes")
    yield "puzzle", player.say("next puzzle")
    yield "no-escape", player.strays()
    yield "playing-on", player.say("no")
    yield "match", player.say("three players")
    player.escapes()
    yield "match-later", player.blunders()
    yield "match-results", player.escapes()
    yield from household(player)
    yield from _whole_expedition(Escaper(data_dir, locale, "explorer"))
    yield from together(partial(Escaper, data_dir, locale))


def _whole_expedition(player: Escaper) -> Tour:
    for level in range(1, EXPEDITION_LENGTH + 1):
        start = player.say(f"level {level}")
        if level % 5 == 0:
            player.says("hint", "yes")
        end = player.escapes()
        if level in _LEVELS_SHOWN:
            yield f"level-{level}", start
            yield f"level-{level}-won", end
            yield f"map-{level}", player.say("show me the expedition map")
    yield "stats", player.say("my stats")
    yield "rules", player.say("rules")


TOURS = {"prehistoric-escape": prehistoric_escape}
