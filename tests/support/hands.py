"""Players who never speak: they press what the screen offers, with a finger or a remote."""

from gridgames.alexa.envelopes import Setting
from gridgames.renderer import VIEWPORTS
from prehistoric_escape.engine.solver import best_route
from prehistoric_escape.game import Game as EscapeGame
from tests.support.glass import Glass
from tests.support.playing import NOON, Player, World

WAYS = "Up", "Down", "Left", "Right"


def way_of(label):
    """The arrow that means this target, if it is a move."""
    way = label.removeprefix("Move ").capitalize()
    return way if way in WAYS else None


class Playing:
    """How to play through a screen, given `presses`, `labels`, `phase` and `game`."""

    def picks(self, *labels):
        """From the menu."""
        return self.presses("Menu", *labels)

    def keys(self, answer):
        """A grid of tiles has a key for the whole answer."""
        answer = str(answer)
        return self.presses(*([answer] if answer in self.labels else answer), "Enter")

    def starts_at_top_two(self):
        return self.presses(
            *["Top side"] * ("Top side" in self.labels), "Start at the top, column 2"
        )

    def moves(self):
        """Any legal move in TileTrek, and the best in an escape."""
        if isinstance(self.game, EscapeGame):
            return self.presses(f"Move {best_route(self.game.escape)[0]}")
        self.presses(*(label for label in self.labels if label == "Carry on"))
        return self.presses(self.game.trek.legal_moves[0].capitalize())

    def moves_to_the_end(self):
        while self.phase.endswith("moving"):
            said = self.moves()
        return said

    def plays_to_win(self):
        said = self.moves_to_the_end()
        if self.phase == "tile":
            said = self.keys(self.game.trek.tile)
        if self.phase in ("score", "sum"):
            said = self.keys(self.game.trek.score)
        return self.plays_to_win() if self.phase == "moving" and self.game.day else said

    def signs(self, initials):
        return self.presses("Add initials", *initials, "Enter", f"Post as {initials}")


class Finger(Playing, Player):
    _drawn = None

    @property
    def glass(self):
        if self._drawn is not self.last:
            self._drawn, self._glass = self.last, Glass(self.last.screen, self.setting.viewport)
        return self._glass

    @property
    def labels(self):
        return self.glass.labels

    def presses(self, *labels):
        """Alexa's latest reply."""
        for label in labels:
            if sent := self.glass.press(self._reaches(label)):
                self.touch(sent)
        return self.last.speech

    def _reaches(self, label):
        return self.glass.target(label)


class Remote(Finger):
    """Between targets that do not steer, the device moves the focus: the browser tests that."""

    def _reaches(self, label):
        glass = self.glass
        assert glass.focused, "The remote has nowhere to start"
        if way := way_of(label):
            assert not glass.arrow(way) or glass.focused.label == label
        elif glass.arrow("Right") and glass.arrow("Right"):
            assert not way_of(glass.focused.label), "The remote cannot leave the pad"
        return glass.target(label)


def launched(skill, device, world=None):
    kind = Remote if device == "tv" else Finger
    player = kind(world or World(skill), Setting("player", now=NOON, viewport=VIEWPORTS[device]))
    player.open()
    return player
