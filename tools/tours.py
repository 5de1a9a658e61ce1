"""Real games, played through the real handlers, that pass every kind of screen on the way."""

from functools import partial
from pathlib import Path

from gridgames.alexa.device import Exchange
from skillkit.model.digest import roll
from skillkit.model.screen import Browse
from skillkit.speech.grammar import grammar
from skillkit.speech.locales import language_of
from tools import escape_tours
from tools.tourist import ENGLISH, Tour, Tourist, household, together

_TWISTS = {13: "start", 19: "wrap", 25: "holes"}


class Trekker(Tourist):
    def treks(self, until: int = 0) -> Exchange:
        """Moves, to new tiles where it can, until that many moves are left."""
        while True:
            trek = self.game.trek
            ways = sorted(trek.legal_moves, key=lambda way: roll(way, trek.moves_left))
            exchange = self.say(min(ways, key=lambda way: trek.move(way).tile in trek.path))
            if self.game.trek.moves_left <= until:
                return exchange

    def names(self, number: int) -> Exchange:
        exchange = self.say(str(number))
        return self.say("yes") if self.phase == "sound_alike" else exchange

    def wins(self) -> Exchange:
        while True:
            if self.game.trek.moves_left:
                self.treks()
            trek = self.game.trek
            exchange = self.names(trek.score if self.phase == "sum" else trek.tile)
            if not self.game.in_progress:
                return exchange


def tiletrek(data_dir: Path, locale: str = ENGLISH) -> Tour:
    player = Trekker("tiletrek", data_dir, locale)
    yield "title", player.open()
    yield "size", player.say("no")
    yield "no-scores", player.say("high scores")
    yield "length", player.say("ten")
    yield "first-move", player.say("fifty")
    yield "play", player.treks(until=38)
    yield "refused", player.say(player.game.trek.moves[-1].opposite)
    yield "recap", player.say("recap")
    yield "abandon", player.says("no", "new game")
    yield "delete", player.says("no", "delete my data")
    yield "resume", player.open()
    player.say("yes")
    yield "tile", player.treks()
    yield "sound-alike", player.say(str(min(grammar(language_of(locale)).twins[0])))
    player.say("no")
    yield "score", player.names(player.game.trek.tile)
    yield "longest-result", player.names(player.game.trek.score)
    yield "letters", player.touches(Browse("keypad"))
    yield "spelling", player.say("a")
    yield "read-back", player.say("a b c")
    yield "posted", player.say("yes")
    player.say("six by six with seventeen moves")
    player.treks()
    player.names(player.game.trek.tile)
    yield "last-initials", player.names(player.game.trek.score)
    yield "abandon-score", player.say("new game")
    yield "result", player.says("no", "a b c", "yes", "explain")
    yield "offer-daily", player.open()
    yield "high-scores", player.say("high scores")
    yield "daily", player.say("yes")
    yield "scores-in-play", player.say("high scores")
    player.treks()
    yield "daily-sum", player.names(player.game.trek.tile)
    yield "daily-round", player.names(player.game.trek.score)
    yield "daily-next-round", player.touches(Browse())
    yield "daily-recap", player.says("right", "recap")
    yield "abandon-daily", player.says("no", "start over")
    yield "give-up-daily", player.says("no", "I give up")
    yield "daily-over", player.say("yes")
    if player.talk.get("signing"):
        player.say("yes")
    player.says("three by three with five moves", "right")
    yield "lost", player.say("give up")
    player.say("practice five by five with nine moves")
    yield "practice", player.treks(until=5)
    yield "practice-tile", player.treks()
    yield "practice-score", player.names(player.game.trek.tile)
    yield "lesson", player.says("skip", "teach me")
    yield "match", player.says("four players", "right")
    yield "match-tile", player.treks()
    yield "match-round", player.names(player.game.trek.tile)
    yield "match-results", player.wins()
    yield "household-scores", player.say("household scores")
    yield from household(player)
    yield from _other_modes(Trekker("tiletrek", data_dir, locale, "another"))
    yield from together(partial(Trekker, "tiletrek", data_dir, locale))


def _other_modes(player: Trekker) -> Tour:
    yield "rules", player.say("rules")
    for page in ("menu", "play", "settings"):
        yield page if page == "menu" else f"menu-{page}", player.touches(Browse(page))
    player.say("next puzzle")
    yield "small-tile", player.treks()
    yield "puzzle-won", player.names(player.game.trek.tile)
    yield "marathon", player.say("marathon")
    yield "checkpoint", player.treks()
    yield "checkpoint-passed", player.names(player.game.trek.tile)
    for lives in (2, 1, 0):
        player.treks()
        yield f"lives-{lives}", player.names(player.game.trek.tile % 9 + 1)
    yield "marathon-scores", player.says("z o e", "yes")
    for level in range(1, max(_TWISTS) + 1):
        start, _ = player.say(f"level {level}"), player.treks()
        end = player.names(player.game.trek.tile)
        if player.phase == "score":
            player.say("skip")
        if twist := _TWISTS.get(level):
            yield twist, start
            yield f"{twist}-result", end
    yield "later-chapter", player.say("level 20")
    player.say("daily challenge")
    player.treks()
    yield "daily-wrong-tile", player.names(player.game.trek.tile % 9 + 1)
    yield "daily-wrong-sum", player.names(player.game.trek.score + 1)
    yield "daily-tile", player.treks()
    yield "daily-passed", player.say("skip")
    yield "daily-total", player.wins()
    yield "stats", player.say("my stats")


TOURS = {"tiletrek": tiletrek, **escape_tours.TOURS}
