"""Times a move and a hint at the positions on the shipped boards where the solver works hardest.

They lie tens of moves from the start, among millions of positions, so each board is sampled.
Work is counted rather than timed, so every run finds the same ones.
"""

import gc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from prehistoric_escape import courses
from prehistoric_escape.courses import Course
from prehistoric_escape.engine.escape import Escape, flames_after
from prehistoric_escape.engine.pursuit import pursuit_of
from prehistoric_escape.engine.solver import Position, Route, best_route, strides_on
from prehistoric_escape.game import Game
from skillkit.model.direction import to_letters
from skillkit.model.game import Unranked
from skillkit.model.household import Household
from tools.bench.function import Broken, Function
from tools.bench.games import ESCAPE, SCREEN, Recording, Rehearsal
from tools.bench.report import Figure, times
from tools.boards.fast import Trial

# The worst that a search of every position has found. A sample can miss them.
KNOWN_SLOW = ("daily 819", "daily 335", "daily 707", "daily 1062", "puzzle 205")
# Each pass keeps fewer boards, and tries this many positions of each.
_FIRST_SAMPLES = 200
_TIMED, _SAMPLES = 200, 30
_SEARCHED_CLOSELY, _CLOSE_SAMPLES = 12, 1000
_NO_LIMIT = 10**6
_REPEATS = 5


class Spot(NamedTuple):
    work: int
    name: str
    course: Course
    route: Route


def measure(function: Function, quick: bool) -> Iterator[Figure]:
    """The move into each spot, and a hint from there, with the game's caches emptied."""
    spots = survey(quick) if function.skill == ESCAPE else []
    moves = [saying(spot.route[-1], spot, spot.route[:-1]) for spot in spots]
    hints = [saying("hint", spot, spot.route) for spot in spots]
    for kind, turns in (("move", moves), ("hint", hints)):
        measure = f"A {kind} at the hardest position found"
        if not spots:
            yield Figure(measure, "")
            continue
        timings = function.time_turns(turns * _REPEATS, "cold")
        seconds, name = max(
            (median(timing.ours for timing in timings[place :: len(spots)]), spot.name)
            for place, spot in enumerate(spots)
        )
        yield times(measure, seconds / median(timing.bare for timing in timings), 250, name)


def saying(sentence: str, spot: Spot, route: Route) -> Recording:
    """The turn of a player who has come that way on the spot's board."""
    board, start, par = spot.course
    # Unranked, so that a hint is given without a question first.
    game = Game(
        "hard",
        "classic",
        board.picture,
        str(start),
        par,
        to_letters(route),
        unranked=Unranked.HELPED,
    )

    def with_the_game(household: Household) -> Household:
        return household.with_player(replace(household.players[0], games=(game,)))

    rehearsal = Rehearsal(ESCAPE)
    player = rehearsal.player(SCREEN)
    player.open()
    player.stored.change_household(player, with_the_game)
    player.open()
    player.say("yes")
    if (player.game, player.phase) != (game, "moving"):
        raise Broken(f"The game on {spot.name} was not resumed.")
    player.say(sentence)
    return rehearsal.latest


def shipped() -> dict[str, Course]:
    board, pars = courses.classic_board(), courses.classic_pars()
    levels = range(1, courses.EXPEDITION_LENGTH + 1)
    return (
        {f"classic {start}": Course(board, start, par) for start, par in pars.items()}
        | {f"expedition {level}": courses.expedition(level) for level in levels}
        | {
            f"{kind} {number}": Course.parse(line)
            for kind, name in (("daily", courses.DAILIES), ("puzzle", courses.PUZZLES))
            for number, line in enumerate(courses.lines_of(name), 1)
        }
    )


def survey(quick: bool) -> list[Spot]:
    """The hardest spot in a sample of each bad board, and in a larger sample of the worst."""
    boards = shipped()
    # Nothing is being timed meanwhile. The search makes no cycles for the collector to find.
    with ProcessPoolExecutor(initializer=gc.disable) as pool:

        def search(names: list[str], samples: int) -> list[Spot]:
            return list(pool.map(hardest, names, [boards[n] for n in names], repeat(samples)))

        if quick:
            return search([*KNOWN_SLOW], _SAMPLES)
        work = pool.map(_most_work, map(str, boards.values()), chunksize=20)
        ranked = sorted(zip(work, boards, strict=True), reverse=True)
        worst = [*dict.fromkeys([*KNOWN_SLOW, *(name for _, name in ranked)])]
        return search(worst[:_TIMED], _SAMPLES) + search(worst[:_SEARCHED_CLOSELY], _CLOSE_SAMPLES)


def _most_work(line: str) -> int:
    """By the board maker's own search, which is quick enough for every board."""
    board, start, _ = Course.parse(line)
    return Trial(board.picture, start).most_work(_FIRST_SAMPLES, _NO_LIMIT)


def hardest(name: str, course: Course, samples: int) -> Spot:
    """The worst of about `samples` positions, spread from the nearest to the farthest."""
    first = Escape.begin(course.board, course.start)
    reached = list(reachable(first))
    spots = []
    for (dinosaur, flames), route in reached[:: max(1, len(reached) // samples)]:
        before = _flame_turns()
        best_route(first._replace(dinosaur=dinosaur, flames=flames))
        spots.append(Spot(_flame_turns() - before, name, course, route))
    return max(spots, key=lambda spot: spot.work)


def reachable(first: Escape) -> Iterator[tuple[Position, Route]]:
    """Every position in play after at least one step, nearest first, with a route to it."""
    board, goal = first.board, first.goal
    steps = strides_on(board)
    routes: dict[Position, Route] = {(first.dinosaur, first.flames): ()}
    queue = list(routes)
    for position in queue:
        for direction, space, cost in steps[position[0]]:
            after = space, flames_after(board, goal, space, cost, position[1])
            if after not in routes and space != goal and space not in after[1]:
                routes[after] = (*routes[position], direction)
                queue.append(after)
                yield after, routes[after]


def _flame_turns() -> int:
    """The engine asks for a pursuit once for each step that the solver tries."""
    asked = pursuit_of.cache_info()
    return asked.hits + asked.misses
