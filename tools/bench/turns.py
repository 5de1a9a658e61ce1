"""Warm moves and the slowest turn, against a bare ask-sdk turn."""

from collections.abc import Iterator
from random import Random
from statistics import median
from uuid import uuid4

from skillkit.dialog.memory import Kept, Reach
from skillkit.save import Save

from gridgames.alexa.envelopes import Json, new_session
from prehistoric_escape.game import Game
from prehistoric_escape.modes import Mode
from prehistoric_escape.solver import Route
from skillkit.codec import encode
from skillkit.dialog.attributes import FORMAT
from skillkit.digest import digest
from skillkit.direction import to_letters
from skillkit.game import Unranked
from tools.bench import boards
from tools.bench.function import Function, Timing
from tools.bench.games import ESCAPE, EVERY_KIND, TREK, Player
from tools.bench.report import Figure, ratio

_MOST_FOR_A_MOVE = {TREK: 2, ESCAPE: 3}
_TIMED_AGAIN = 12
_REPEATS = 7


def measure(function: Function, quick: bool) -> Iterator[Figure]:
    spoken, shown = (_played(function, screen, quick) for screen in (False, True))
    moves = [event for kind, event in (*spoken, *shown) if kind == "move"] * (1 if quick else 2)
    # A busy function hears from many players in turn, which is harder on its caches.
    Random(0).shuffle(moves)
    timed = list(zip(moves, function.time_turns(moves, "moves"), strict=True))
    voice = _medians([timing for event, timing in timed if "Viewport" not in event["context"]])
    screen = _medians([timing for event, timing in timed if "Viewport" in event["context"]])
    most = _MOST_FOR_A_MOVE[function.skill]
    yield ratio("Warm move, against a bare turn", voice.ours, voice.bare, most)
    yield ratio("What a screen adds, against a bare turn", screen.ours - voice.ours, voice.bare, 3)

    turns = [(f"the {kind}", event) for kind, event in shown]
    if function.skill == ESCAPE:
        turns += _hard_turns(quick)
    name, seconds = _slowest(function, turns)
    figure = ratio("Slowest turn or hint, cold caches", seconds, voice.bare, 250)
    yield figure._replace(text=f"{figure.text}, {name}")


def _played(function: Function, screen: bool, quick: bool) -> list[tuple[str, Json]]:
    with function.started() as instance:
        return [
            (kind, exchange.request)
            for opening in EVERY_KIND[function.skill][:: 6 if quick else 1]
            for player in [Player(function.skill, instance, f"turns {opening} {screen}", screen)]
            for kind, exchange in player.wins(opening)
        ]


def _medians(timings: list[Timing]) -> Timing:
    return Timing(*map(median, zip(*timings, strict=True)))


def _slowest(function: Function, turns: list[tuple[str, Json]]) -> tuple[str, float]:
    """One timing may be the machine's fault, so the worst are timed again."""
    once = function.time_turns([event for _, event in turns], "cold")
    worst = sorted(range(len(turns)), key=once.__getitem__)[-_TIMED_AGAIN:]
    again = function.time_turns([turns[index][1] for index in worst] * _REPEATS, "cold")
    seconds, name = max(
        (_medians(again[place :: len(worst)]).ours, turns[index][0])
        for place, index in enumerate(worst)
    )
    return name, seconds


def _hard_turns(quick: bool) -> Iterator[tuple[str, Json]]:
    """On each board, the move into the hardest position found, and a hint from there."""
    for spot in boards.survey(quick):
        yield f"a move on {spot.name}", saying(spot.route[-1], spot, spot.route[:-1])
        yield f"a hint on {spot.name}", saying("hint", spot, spot.route)


def saying(sentence: str, spot: boards.Spot, route: Route) -> Json:
    board, start, par = spot.course
    # Unranked, so that a hint is given without a question first.
    game = Game(
        "hard", Mode.CLASSIC, board.picture, str(start), par, Unranked.HELPED, to_letters(route)
    )
    player = Player(ESCAPE, lambda event: {"response": {}}, f"hard {uuid4()}", screen=True)
    kept = Kept(digest(player.setting.user), "hard", 1, Save((game,)), game_id=game.id)
    kept.save_reach = kept.profile_reach = Reach.READ
    talk, memory = {"phase": "moving"}, encode(kept)
    attributes = {"skill": ESCAPE, "format": FORMAT, "talk": talk, "memory": memory}
    player.session = new_session()._replace(new=False, attributes=attributes)
    return player.say(sentence).request
