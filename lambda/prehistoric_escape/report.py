"""What Alexa says of a position: the flames, the danger, the ground and the verdict."""

from enum import StrEnum, auto

from prehistoric_escape.engine.board import Board, Space, Terrain
from prehistoric_escape.engine.escape import Escape, Flame, Outcome, Refused, steps_between
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.game import Game
from prehistoric_escape.phrases import (
    beside,
    flame_name,
    moves,
    offset,
    place,
    terrain_name,
    way_to,
    ways,
)
from skillkit import Direction, Family, Listing, Phrase, Unranked, phrase

_just = Family("just", Direction)

_NEAR = 3


class _Piece(StrEnum):
    YOU = auto()
    GOAL = auto()


_mark = Family("map.marks", (*Terrain, *Flame, *_Piece))
_number = Family("map.numbers", range(1, max(ROWS, COLUMNS) + 1))


def flame_news(before: Escape, escape: Escape) -> list[Phrase]:
    """The flames that moved, are near, or have lost sight of the dinosaur."""
    board, dinosaur = escape.board, escape.dinosaur
    adjacent = [found for flame in escape.flames if (found := way_to(dinosaur, flame))]
    if len(adjacent) == len(Flame):
        return [phrase("report.flames_beside", sides=beside(adjacent))]
    news, lost = [], []
    for colour, was, now in zip(Flame, before.flames, escape.flames, strict=True):
        name, distance = flame_name(colour), steps_between(board, now, dinosaur)
        was_hunting = was != now or sees(board, was, before.dinosaur)
        has_lost_sight = was_hunting and not sees(board, now, dinosaur)
        if was != now or (distance is not None and distance <= _NEAR):
            side = way_to(dinosaur, now)
            where = _just(side) if side else offset(dinosaur, now)
            news.append(
                phrase(
                    "report.flame_blind" if has_lost_sight else "report.flame",
                    flame=name,
                    offset=where,
                )
            )
        elif has_lost_sight:
            lost.append(name)
    if lost:
        news.append(phrase("report.lost_sight", count=len(lost), flame=lost[0]))
    return news


def is_fatal(escape: Escape, direction: Direction) -> bool | None:
    """None for a step that the rules refuse."""
    try:
        return escape.step(direction).outcome is Outcome.CAUGHT
    except Refused:
        return None


def danger(escape: Escape, named: Direction | None = None) -> list[Phrase]:
    verdicts = {direction: is_fatal(escape, direction) for direction in Direction}
    fatal = [direction for direction, verdict in verdicts.items() if verdict]
    safe = [direction for direction, verdict in verdicts.items() if verdict is False]
    if not fatal:
        return []
    if not safe:
        return [phrase("report.nothing_safe")]
    if len(safe) > 2:
        return [] if fatal == [named] else [phrase("report.fatal", ways=ways(fatal))]
    return [phrase("report.safe", count=len(safe), ways=ways(safe))]


def terrain_beside(escape: Escape, named: Direction | None = None) -> list[Phrase]:
    groups = [
        phrase("report.terrain", terrain=terrain_name(terrain), sides=beside(sides))
        for terrain, sides in obstacles_beside(escape, named).items()
    ]
    return [phrase("sentence", words=Listing(groups, "comma"))] if groups else []


def obstacles_beside(
    escape: Escape, named: Direction | None = None
) -> dict[Terrain, list[Direction]]:
    found: dict[Terrain, list[Direction]] = {}
    for direction in Direction:
        space = escape.dinosaur.step(direction)
        is_obstacle = space in escape.board and escape.board[space] is not Terrain.GROUND
        if is_obstacle and direction is not named:
            found.setdefault(escape.board[space], []).append(direction)
    return found


def position(escape: Escape) -> list[Phrase]:
    is_wet, here = escape.board[escape.dinosaur] is Terrain.WATER, escape.dinosaur
    goal = phrase("look.goal", place=place(escape.goal), offset=offset(here, escape.goal))
    return [phrase("look.in_water" if is_wet else "look.position", place=place(here)), goal]


def verdict(game: Game) -> Phrase:
    escape = game.escape
    if game.given_up:
        return phrase("given_up")
    if escape.caught_by:
        flame, where = flame_name(escape.caught_by), place(escape.dinosaur)
        is_own_doing = escape.ran_into_flame
        return phrase(
            "caught.ran_into" if is_own_doing else "caught.hunted", flame=flame, place=where
        )
    if escape.moves <= game.par and game.unranked in (None, Unranked.FOR_FUN):
        return phrase("escaped.at_par", moves=moves(escape.moves))
    return phrase("escaped.over_par", moves=moves(escape.moves), par=game.par)


def map_of(board: Board, escape: Escape | None) -> list[Phrase]:
    """Every mark is an emoji, since those have one width even in a proportional font."""
    marks: dict[Space, Terrain | Flame | _Piece] = {space: board[space] for space in board.spaces}
    if escape:
        marks |= {escape.goal: _Piece.GOAL, escape.dinosaur: _Piece.YOU}
    marks |= zip((escape or board).flames, Flame, strict=True)
    columns = range(1, COLUMNS + 1)
    lines = [[phrase("map.corner"), *map(_number, columns)]] + [
        [_number(row), *(_mark(marks[Space(row, column)]) for column in columns)]
        for row in range(1, ROWS + 1)
    ]
    rows = [phrase("map.line", marks=Listing(line, "space")) for line in lines]
    return [*rows, phrase("map.key")]
