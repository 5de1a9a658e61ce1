"""How the simulated players fare on TileTrek's ladder, at its puzzles and in its marathon."""

from collections.abc import Iterator
from statistics import median

from gridgames.skills import SkillName
from tiletrek.modes.ladder import LEVELS
from tiletrek.progress import Progress
from tools.players.figures import heading, row, share
from tools.players.puzzles import Puzzle, once_settled
from tools.players.room import Room, number_in
from tools.players.trek_mind import MEMORIES, Mind

_SKILL = SkillName.TILETREK.value
# A run of puzzles or a marathon is many games long, so only one seed in this many plays them.
_LONG_RUN_EVERY = 5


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


def report(seeds: range) -> Iterator[str]:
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
