"""How the simulated players fare on TileTrek's ladder, puzzles, marathon and daily challenge."""

from collections.abc import Iterator
from datetime import date, timedelta
from statistics import mean, median
from typing import NamedTuple

from gridgames.skills import SkillName
from tiletrek.game import ROUNDS
from tiletrek.modes.ladder import LEVELS
from tiletrek.progress import Progress
from tools.players.figures import heading, row, share
from tools.players.puzzles import Puzzle, once_settled
from tools.players.room import Room, number_in
from tools.players.trek_mind import MEMORIES, Mind

_SKILL = SkillName.TILETREK.value
# A run of puzzles or a marathon is many games long, so only one seed in this many plays them.
_LONG_RUN_EVERY = 5
# Each seed plays the dailies of this many dates, which no other seed has.
_DAYS_A_SEED, _FIRST_DAY = 10, date(2027, 1, 1)
_WORDS_A_MINUTE, _SECONDS_AN_ANSWER = 160, 4


class DailyPlayed(NamedTuple):
    # By round: whether the tile was named.
    tiles: list[bool]
    points: int
    minutes: float


class _TimedRoom(Room):
    minutes = 0.0

    def say(self, sentence: str) -> str:
        speech = super().say(sentence)
        self.minutes += len(speech.split()) / _WORDS_A_MINUTE + _SECONDS_AN_ANSWER / 60
        return speech


def daily(slips: float, number: int) -> DailyPlayed:
    """A newcomer's, on the date of that number."""
    room = _TimedRoom(_SKILL, (slips, number), day=_FIRST_DAY + timedelta(number))
    mind, speech = Mind(room, slips, (slips, number)), room.ask_for("the daily challenge")
    tiles = []
    for _ in range(ROUNDS):
        tiles.append("!" in mind.play_on(speech))
        speech = mind.add_up()
    return DailyPlayed(tiles, number_in(speech, r"You scored (\d+)"), room.minutes)


def wins_level(slips: float, level: int, seed: int) -> bool:
    mind = Mind(Room(_SKILL, (slips, seed), Progress(rung=level - 1)), slips, (slips, seed))
    return "You win" in mind.play(f"level {level}")


def settled_puzzles(slips: float, seed: int) -> list[Puzzle]:
    room = Room(_SKILL, (slips, seed))
    mind = Mind(room, slips, (slips, seed))
    return once_settled(room, lambda opening: "You win" in mind.play_on(opening))


def marathon_points(slips: float, seed: int) -> int:
    mind = Mind(Room(_SKILL, (slips, seed)), slips, (slips, seed))
    speech = mind.play("a marathon")
    while "You scored" not in speech:
        speech = mind.play_on(speech)
    return number_in(speech, r"You scored (\d+)")


def report_dailies(seeds: range) -> Iterator[str]:
    yield from heading("Player", "Round 1", "Round 2", "Round 3", "Mean points", "Minutes")
    days = range(seeds.start * _DAYS_A_SEED, seeds.stop * _DAYS_A_SEED)
    for name, slips in MEMORIES.items():
        tiles, points, minutes = zip(*(daily(slips, day) for day in days), strict=True)
        rounds = map(share, zip(*tiles, strict=True))
        yield row(name, *rounds, f"{mean(points):.1f}", f"{min(minutes):.1f} to {max(minutes):.1f}")


def report(seeds: range) -> Iterator[str]:
    yield from report_dailies(seeds)
    yield ""
    yield from heading("Level", "Grid", "Moves", *MEMORIES)
    for level, (grid, length) in enumerate(LEVELS, 1):
        won = (share(wins_level(s, level, seed) for seed in seeds) for s in MEMORIES.values())
        yield row(level, grid.size, length, *won)
    yield ""
    yield from heading("Player", "Puzzles won", "Median difficulty", "Median marathon")
    for name, slips in MEMORIES.items():
        few = seeds[::_LONG_RUN_EVERY]
        puzzles = [puzzle for seed in few for puzzle in settled_puzzles(slips, seed)]
        grade = median(puzzle.grade for puzzle in puzzles)
        points = median(marathon_points(slips, seed) for seed in few)
        yield row(name, share(puzzle.is_won for puzzle in puzzles), f"{grade:g}", f"{points:g}")
