"""What stands on the board for a position and a sketch, and how it got there."""

from collections.abc import Collection, Sequence
from itertools import compress
from typing import NamedTuple

from prehistoric_escape.engine.board import Board, Space
from prehistoric_escape.engine.escape import Escape, Outcome
from prehistoric_escape.engine.sight import seen_by
from prehistoric_escape.screens import animation, paths
from prehistoric_escape.screens.animation import Beat
from prehistoric_escape.screens.lengths import Point
from prehistoric_escape.screens.pictures import BLUE, CREAM, GOLD, GREEN, RED
from prehistoric_escape.sketches import BestRoute, Foretold, Hinted, LostAt, Moved, PointedOut

# In milliseconds. A long run hurries, and the best route keeps pace with her reading of it.
_BEAT, _LONGEST_MOVE, _SLOW_BEAT = 220, 2400, 380
_FLAMES = "red_flame", "blue_flame"


class Sprite(NamedTuple):
    art: str
    # Where it is at each beat. It stays at the last.
    track: Sequence[Point]
    size: float = 1
    # It appears once the pieces have landed.
    is_late: bool = False
    is_ghost: bool = False


class Ink(NamedTuple):
    course: str
    colour: str
    is_late: bool = False
    is_narrow_only: bool = False


Things = list[Sprite | Ink]


class Position(NamedTuple):
    board: Board
    # From the back to the front.
    things: Things
    seen: Collection[Space] = ()
    milliseconds: int = 0
    # The position, if it is shown as it stands and a step can be taken from it.
    to_move: Escape | None = None
    # The dinosaur has just walked here, so it stands on the space that a finger last touched.
    has_stepped: bool = False


def before_the_start(board: Board, sketch: object = None) -> Position:
    flames = [Sprite(art, [space]) for art, space in zip(_FLAMES, board.flames, strict=True)]
    return Position(board, [*_pointed_out(sketch), *flames], seen_by(board, board.flames))


def of(
    escape: Escape,
    sketch: object = None,
    *,
    is_new: bool = False,
    is_trapped: bool = False,
    is_given_up: bool = False,
) -> Position:
    match sketch:
        case BestRoute(escaped):
            return _best_route(escaped)
        case LostAt():
            return _lost_at(sketch)
        case Moved(before):
            beats = animation.between(before, escape)[-animation.MOST_BEATS :]
        case _ if is_new and not escape.route:
            beats = animation.entrance(escape)
        case _:
            beats = [animation.beat_of(escape)]
    here, time = escape.dinosaur, min(_BEAT * (len(beats) - 1), _LONGEST_MOVE)
    things: Things = [*_pointed_out(sketch), *_pieces(escape, beats)]
    if is_given_up:
        things.append(Sprite("white_flag", [(here.row - 0.55, here.column + 0.1)], 0.9))
    if is_given_up or escape.outcome is not Outcome.PLAYING:
        trail = Ink(paths.route(escape.path, ringed=True), CREAM, is_late=True)
        return Position(escape.board, [trail, *things], milliseconds=time)
    if is_trapped:
        things.append(Sprite("cross", [escape.goal], 0.8, is_late=True))
    match sketch:
        case Hinted(way):
            things.append(Sprite(f"arrow_{way}", [here, here.step(way)], 0.9))
            time = _SLOW_BEAT
        case Foretold(ahead):
            beats = animation.between(escape, ahead)
            things += [*_ghosts(ahead, beats), *_trails(beats)]
            if ahead.outcome is Outcome.CAUGHT:
                things.append(Sprite("cross", [ahead.dinosaur], 0.7, is_late=True))
            time = _SLOW_BEAT * (len(beats) - 1)
    seen = seen_by(escape.board, escape.flames)
    has_stepped = isinstance(sketch, Moved) and len(escape.route) > len(sketch.before.route)
    return Position(escape.board, things, seen, time, escape, has_stepped)


def _best_route(escaped: Escape) -> Position:
    first = Escape.begin(escaped.board, escaped.start)
    beats = [*animation.entrance(first), *animation.between(first, escaped)[1:]][
        -animation.MOST_BEATS :
    ]
    things: Things = [Ink(paths.route(escaped.path, ringed=True), GOLD), *_pieces(escaped, beats)]
    return Position(escaped.board, things, milliseconds=_SLOW_BEAT * (len(beats) - 1))


def _lost_at(lost: LostAt) -> Position:
    escape, ahead = lost.escape, lost.escape.step(lost.direction)
    beats = animation.between(escape, ahead)
    things: Things = [
        Ink(paths.route(ahead.path, ringed=True), CREAM),
        *_pieces(escape, beats[:1]),
        *(each for each in _ghosts(ahead, beats) if each.art in _FLAMES),
        *_trails(beats)[1:],
        Sprite("cross", [ahead.dinosaur], 0.7),
    ]
    time = _SLOW_BEAT * (len(beats) - 1)
    return Position(escape.board, things, seen_by(escape.board, escape.flames), time)


def _pointed_out(sketch: object) -> list[Ink]:
    return [Ink(paths.rings(sketch.spaces), GOLD)] if isinstance(sketch, PointedOut) else []


def _place(space: Space, others: Collection[Space]) -> Point:
    """A piece that shares its space leans out from behind."""
    return (space.row - 0.4, space.column - 0.35) if space in others else space


def _movers(escape: Escape, beats: Sequence[Beat]) -> list[Sprite]:
    faces_left = escape.goal.column < escape.start.space.column
    return [
        Sprite("red_flame", [_place(beat.red, [beat.dinosaur]) for beat in beats]),
        Sprite("blue_flame", [_place(beat.blue, [beat.dinosaur]) for beat in beats]),
        Sprite("dinosaur_left" if faces_left else "dinosaur", [b.dinosaur for b in beats], 1.1),
    ]


def _pieces(escape: Escape, beats: Sequence[Beat]) -> list[Sprite]:
    goal = Sprite("goal", [_place(escape.goal, beats[-1])], 0.9)
    return [*_fate(escape), goal, *_movers(escape, beats)]


def _fate(escape: Escape) -> list[Sprite]:
    art = {Outcome.CAUGHT: "burst", Outcome.ESCAPED: "halo"}.get(escape.outcome)
    return [Sprite(art, [escape.dinosaur], 2.1, is_late=True)] if art else []


def _trails(beats: Sequence[Beat]) -> list[Ink]:
    tracks = zip(zip(*beats, strict=True), (GREEN, RED, BLUE), strict=True)
    return [Ink(paths.arrows(track), colour) for track, colour in tracks if len(set(track)) > 1]


def _ghosts(ahead: Escape, beats: Sequence[Beat]) -> list[Sprite]:
    """Where each piece that would move would go."""
    dinosaur, *flames = (len(set(track)) > 1 for track in zip(*beats, strict=True))
    moving = compress(_movers(ahead, beats), [*flames, dinosaur])
    return [each._replace(size=0.8, is_ghost=True) for each in moving]
