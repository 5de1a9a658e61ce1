"""How the simulated players fare on Prehistoric Escape's levels, dailies and puzzles."""

from calendar import day_name
from collections.abc import Iterator
from datetime import timedelta
from random import Random
from statistics import mean, median
from typing import NamedTuple

from gridgames.skills import SkillName
from prehistoric_escape.courses import EXPEDITION_LENGTH, FIRST_MONDAY
from prehistoric_escape.progress import Progress
from tools.players.escape_mind import PLAYERS, escapes
from tools.players.figures import heading, row, share
from tools.players.puzzles import Puzzle, once_settled
from tools.players.room import Room, number_in

_SKILL = SkillName.PREHISTORIC_ESCAPE.value
_WEEKS = 260
# A run of puzzles is many games long, so only one seed in this many plays one.
_LONG_RUN_EVERY = 2
_ASK_FOR_POINTS = "ask prehistoric escape who's winning this week"


class Try(NamedTuple):
    is_won: bool
    points: int


def wins_level(name: str, level: int, seed: int) -> bool:
    room = Room(_SKILL, (name, seed), Progress(stars=(1,) * (level - 1)))
    if number_in(room.ask_for(f"level {level}"), r"level (\d+)") != level:
        raise ValueError(f"level {level} is not open")
    return escapes(room, PLAYERS[name], Random(f"{name} {level} {seed}"))


def plays_daily(name: str, weekday: int, seed: int, kind: str = "the daily challenge") -> Try:
    """Each seed plays another week."""
    room = Room(_SKILL, (name, seed), day=FIRST_MONDAY + timedelta(weekday, weeks=seed % _WEEKS))
    room.ask_for(kind)
    is_won = escapes(room, PLAYERS[name], Random(f"{name} day {weekday} {seed}"))
    room.say("stop")
    return Try(is_won, number_in(room.say(_ASK_FOR_POINTS), r"(\d) point"))


def settled_puzzles(name: str, seed: int) -> list[Puzzle]:
    room, random = Room(_SKILL, (name, seed)), Random(f"{name} {seed}")
    return once_settled(room, lambda _: escapes(room, PLAYERS[name], random))


def report(seeds: range) -> Iterator[str]:
    yield from _puzzle_table(seeds)
    yield ""
    yield from _level_table(seeds)
    yield ""
    yield from _daily_table(seeds)


def _puzzle_table(seeds: range) -> Iterator[str]:
    yield from heading("Player", "Puzzles won", "Median difficulty")
    for name in PLAYERS:
        puzzles = [
            each for seed in seeds[::_LONG_RUN_EVERY] for each in settled_puzzles(name, seed)
        ]
        grade = median(puzzle.grade for puzzle in puzzles)
        yield row(name, share(puzzle.is_won for puzzle in puzzles), f"{grade:g}")


def _level_table(seeds: range) -> Iterator[str]:
    yield from heading("Level", *PLAYERS)
    for level in range(1, EXPEDITION_LENGTH + 1):
        yield row(level, *(share(wins_level(n, level, seed) for seed in seeds) for n in PLAYERS))


def _daily_table(seeds: range) -> Iterator[str]:
    yield from heading("Daily", *PLAYERS)
    for weekday, day in enumerate(day_name):
        yield row(day, *(_days([plays_daily(n, weekday, seed) for seed in seeds]) for n in PLAYERS))
    gentle = ([plays_daily(n, s % 7, s, "gentle dailies") for s in seeds] for n in PLAYERS)
    yield row("Gentle", *map(_days, gentle))


def _days(tries: list[Try]) -> str:
    return f"{share(t.is_won for t in tries):.0%}, {mean(t.points for t in tries):.1f} points"
