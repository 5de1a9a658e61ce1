"""Warm moves and the slowest turn, against a bare ask-sdk turn."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import median

from prehistoric_escape.engine.solver import Route
from prehistoric_escape.game import Game
from skillkit.model.direction import to_letters
from skillkit.model.game import Unranked
from skillkit.model.household import Household
from tools.bench import boards
from tools.bench.function import Broken, Function, Timing
from tools.bench.games import ESCAPE, EVERY_KIND, Recording, Rehearsal
from tools.bench.report import Figure, ratio
from tools.bench.year import Home, as_veteran

_TIMED_AGAIN = 12
_REPEATS = 7

Turns = list[tuple[str, Recording]]


def measure(function: Function, eight: Home, quick: bool) -> Iterator[Figure]:
    openings = EVERY_KIND[function.skill][:: 6 if quick else 1]
    spoken, shown = (_played(function.skill, openings, screen) for screen in (False, True))
    at_home = _played(function.skill, openings[::4], screen=False, home=eight)
    voice, screen, crowded = _warm_moves(function, spoken, shown, at_home)
    yield ratio("Warm move, against a bare turn", voice.ours, voice.bare, 4)
    yield ratio("What a screen adds, against a bare turn", screen.ours - voice.ours, voice.bare, 3)
    yield ratio("Warm move in a year-old household of eight", crowded.ours, crowded.bare, 40)

    turns = [(f"the {kind}", recording) for kind, recording in shown]
    if function.skill == ESCAPE:
        turns += _hard_turns(quick)
    name, seconds = _slowest(function, turns)
    figure = ratio("Slowest turn or hint, cold caches", seconds, voice.bare, 250)
    yield figure._replace(text=f"{figure.text}, {name}")


def _played(skill: str, openings: list[str], screen: bool, home: Home | None = None) -> Turns:
    """Each game is a new player's, unless a home is given."""
    turns = []
    for opening in openings:
        rehearsal = Rehearsal(skill, home.items if home else None)
        player = as_veteran(rehearsal.player()) if home else rehearsal.player(opening, screen)
        turns += [(kind, rehearsal.latest) for kind, _ in player.wins(opening)]
    return turns


def _warm_moves(function: Function, *groups: Turns) -> list[Timing]:
    """The median move of each group."""
    moves = [(group, each) for group in groups for kind, each in group if kind == "move"] * 2
    # A busy function hears from many players in turn, which is harder on its caches.
    Random(0).shuffle(moves)
    timings = function.time_turns([each for _, each in moves], "warm")
    timed = list(zip(moves, timings, strict=True))
    return [_medians([timing for (its, _), timing in timed if its is group]) for group in groups]


def _medians(timings: list[Timing]) -> Timing:
    return Timing(*map(median, zip(*timings, strict=True)))


def _slowest(function: Function, turns: Turns) -> tuple[str, float]:
    """One timing may be the machine's fault, so the worst are timed again."""
    once = function.time_turns([recording for _, recording in turns], "cold")
    worst = sorted(range(len(turns)), key=once.__getitem__)[-_TIMED_AGAIN:]
    again = function.time_turns([turns[index][1] for index in worst] * _REPEATS, "cold")
    seconds, name = max(
        (_medians(again[place :: len(worst)]).ours, turns[index][0])
        for place, index in enumerate(worst)
    )
    return name, seconds


def _hard_turns(quick: bool) -> Iterator[tuple[str, Recording]]:
    """On each board, the move into the hardest position found, and a hint from there."""
    for spot in boards.survey(quick):
        yield f"a move on {spot.name}", saying(spot.route[-1], spot, spot.route[:-1])
        yield f"a hint on {spot.name}", saying("hint", spot, spot.route)


def saying(sentence: str, spot: boards.Spot, route: Route) -> Recording:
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
    player = rehearsal.player(screen=True)
    player.open()
    player.stored.change_household(player, with_the_game)
    player.open()
    player.say("yes")
    if (player.game, player.phase) != (game, "moving"):
        raise Broken(f"The game on {spot.name} was not resumed.")
    player.say(sentence)
    return rehearsal.latest
