"""A Prehistoric Escape player, who asks for the board once, and then follows her reports."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Protocol

from prehistoric_escape.engine.board import Board, Space
from prehistoric_escape.engine.picture import FLAME, GROUND, MIDDLE
from prehistoric_escape.engine.solver import Position
from tools.players.escape_ear import Place, flame_in, moved, pages, places, terrain
from tools.players.escape_guess import Guesser
from tools.players.escape_plan import MINDS, PATIENCE, Mind, choose
from tools.players.room import Room


class Thinker(Protocol):
    def step(self, here: Place, red: Place, blue: Place) -> str: ...


# From the terrain and the goal, as they were heard.
Player = Callable[[tuple[str, ...], Place, Random], Thinker]


class Planner:
    """Knows the flames' rule exactly, and applies it to the board that was described."""

    def __init__(self, mind: Mind, rows: tuple[str, ...], goal: Place, random: Random) -> None:
        self._mind, self._board, self._goal = mind, board_of(rows), Space(*goal)
        self._random, self._been = random, Counter[Position]()

    def step(self, here: Place, red: Place, blue: Place) -> str:
        at = Space(*here), (Space(*red), Space(*blue))
        self._been[at] += 1
        return choose(self._mind, self._board, self._goal, at, self._been, self._random)[0].value


PLANNERS: dict[str, Player] = {mind.name.title(): partial(Planner, mind) for mind in MINDS}
PLAYERS: dict[str, Player] = {**PLANNERS, "Guesser": Guesser}


def board_of(rows: tuple[str, ...]) -> Board:
    """The rules put the flames' homes in the middle four spaces, between the stones."""
    marks = [list(row) for row in rows]
    for row, column in MIDDLE:
        marks[row - 1][column - 1] = marks[row - 1][column - 1].replace(GROUND, FLAME)
    return Board.parse("\n".join(map("".join, marks)))


def escapes(room: Room, player: Player, random: Random) -> bool:
    """Play the game that has just begun to its end, with no hint or undo, but using any lives."""
    here, goal = places(room.say("where am I"))
    thinker = player(terrain(pages(room.say), here), goal, random)
    red, blue = places(room.say("where are the flames"))
    for _ in range(PATIENCE):
        way = thinker.step(here, red, blue)
        speech, here = room.say(way), moved(here, way)
        if "for a life" in speech:
            speech = room.say("yes")
        if "Back to your last chance" in speech:
            # The player is told which step was wrong, but makes no use of that.
            here, red, blue = places(speech)
            continue
        if "You escaped" in speech or "Game over" in speech:
            return "You escaped" in speech
        if "You can't" in speech:
            raise ValueError(f"the board is not as it was described: {speech}")
        if "no escape" in speech:
            break
        if places(speech.lower()) not in ([], [here]):
            raise ValueError(f"the dinosaur should be on {here}: {speech}")
        red, blue = flame_in(speech, "Red", here) or red, flame_in(speech, "Blue", here) or blue
        # With both beside the dinosaur, she does not say which is which.
        if "Flames " in speech:
            red, blue = places(room.say("where are the flames"))
    if "Game over" not in room.say("give up"):
        room.say("yes")
    return False
