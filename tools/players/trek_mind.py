"""A TileTrek player who keeps one tile in mind, knows only what was said, and sometimes slips.

It shares no code with the engine, so a win also shows that her words were enough to win on.
"""

import re
from random import Random

from tools.players.room import Room

# The chance of a slip on each step over a 3 by 3 grid. It grows with the grid's width.
MEMORIES = {"Forgetful": 0.04, "Average": 0.015, "Sharp": 0.006}
_SMALLEST = 3
# Crossing an edge is a harder sum, and each hole is one more thing to hold in mind.
_OVER_AN_EDGE, _EACH_HOLE = 2.0, 0.1

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}
_HER_MOVE = re.compile(r"^(?:I go |I move )?(up|down|left|right)\.", re.IGNORECASE)


class Mind:
    def __init__(self, room: Room, slips: float, seed: object) -> None:
        self._room, self._slips = room, slips
        # Drawn once a step, so a seed has the same luck on each level, and levels compare fairly.
        self._luck, self._whim = Random(f"luck {seed}"), Random(f"whim {seed}")
        self._size = self._tile = self._sum = 0
        self._wraps, self._holes = False, set[int]()

    def play(self, game: str) -> str:
        """Ask for a game, and return Alexa's reply to the guess at its tile."""
        self._wraps, self._holes = False, set()
        return self.play_on(self._room.ask_for(game))

    def play_on(self, speech: str) -> str:
        self._listen(speech)
        self._sum = self._tile
        ruled_out: set[str] = set()
        while "Which tile" not in speech:
            untried = [way for way in _STEPS if way not in ruled_out]
            way = self._whim.choice([each for each in untried if self._beside(each)] or untried)
            speech = self._room.say(way)
            if "can't" in speech:
                ruled_out.add(way)
                continue
            self._follow(way)
            if hers := _HER_MOVE.match(speech):
                self._follow(hers[1].lower())
                ruled_out = {_BACK[hers[1].lower()]}
            elif "Which tile" not in speech:
                raise ValueError(f"no move to be heard in: {speech}")
        return self._answer(self._tile)

    def add_up(self) -> str:
        """Give the sum of the tiles that it believes it stood on. Its arithmetic never fails."""
        return self._answer(self._sum)

    def _answer(self, number: int) -> str:
        speech = self._room.say(str(number))
        # She reads back a number that sounds like another.
        return self._room.say("yes") if re.fullmatch(r"\d+, [a-z ]+\?", speech) else speech

    def _listen(self, speech: str) -> None:
        if size := re.search(r"(\d+) by \1", speech):
            self._size = int(size[1])
        if tile := re.search(r"(?:We start on|Back to) tile (\d+)", speech):
            self._tile = int(tile[1])
        if holes := re.search(r"Tiles? ([\d, and]+) (?:is|are) missing", speech):
            self._holes = set(map(int, re.findall(r"\d+", holes[1])))
        self._wraps |= "edges wrap" in speech

    def _beside(self, way: str) -> int | None:
        row, column = self._towards(way)
        tile = row % self._size * self._size + column % self._size + 1
        return None if tile in self._holes or (self._is_off(way) and not self._wraps) else tile

    def _towards(self, way: str) -> tuple[int, int]:
        row, column = divmod(self._tile - 1, self._size)
        return row + _STEPS[way][0], column + _STEPS[way][1]

    def _is_off(self, way: str) -> bool:
        return not all(0 <= each < self._size for each in self._towards(way))

    def _follow(self, way: str) -> None:
        """A slip takes a step for another. One that seems impossible leaves the tile as it was."""
        chance = self._slips * self._size / _SMALLEST * (1 + _EACH_HOLE * len(self._holes))
        if self._wraps and self._is_off(way):
            chance *= _OVER_AN_EDGE
        if self._luck.random() < chance:
            way = self._whim.choice([other for other in _STEPS if other != way])
        self._tile = self._beside(way) or self._tile
        self._sum += self._tile
