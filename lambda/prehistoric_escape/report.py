"""What Alexa says of a position: the danger, the ground, the verdict and the map."""

from enum import StrEnum, auto

from prehistoric_escape.engine.board import Board, Space, Terrain
from prehistoric_escape.engine.escape import Escape, Flame, Outcome, Refused
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.game import Game
from prehistoric_escape.phrases import beside, flame_name, moves, offset, place, terrain_name, ways
from skillkit import Direction, Family, Listing, Phrase, Unranked, phrase, way


class _Piece(StrEnum):
    YOU = auto()
    GOAL = auto()


_mark = Family("map.marks", (*Terrain, *Flame, *_Piece))
_number = Family("map.numbers", range(1, max(ROWS, COLUMNS) + 1))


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
    # She calls no step safe, since any of them may leave no escape.
    if len(safe) == 1:
        return [phrase("report.all_fatal_but", way=way(safe[0]))]
    return [] if fatal == [named] else [phrase("report.fatal", ways=ways(fatal, "or"))]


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


def opening(game: Game, explains_par: bool) -> list[Phrase]:
    escape, here = game.escape, game.escape.dinosaur
    flames = [
        phrase("report.flame", flame=flame_name(colour), offset=offset(here, now))
        for colour, home, now in zip(Flame, escape.board.flames, escape.flames, strict=True)
        if now != home
    ] or [phrase("start.flames")]
    return [
        phrase("start.at", place=place(here), goal=offset(here, escape.goal)),
        phrase("start.fewest" if explains_par else "start.par", par=game.par),
        # The first level's flames are walled in, and a beginner has enough to take in.
        *(flames if game.level != 1 else []),
        *danger(escape),
        *terrain_beside(escape),
    ]


def position(escape: Escape) -> list[Phrase]:
    is_wet, here = escape.is_in_water, escape.dinosaur
    goal = phrase("look.goal", place=place(escape.goal), offset=offset(here, escape.goal))
    return [phrase("look.in_water" if is_wet else "look.position", place=place(here)), goal]


def lives_left(game: Game) -> list[Phrase]:
    """Nothing, until a life or a hint has cost something."""
    left = phrase("lives.left", count=game.lives)
    return [left, phrase("lives.added", moves=moves(game.penalty))] if game.penalty else []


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
    if game.penalty:
        score = escape.moves + game.penalty
        return phrase("escaped.with_penalty", moves=moves(escape.moves), score=score, par=game.par)
    if escape.moves <= game.par and game.unranked in (None, Unranked.FOR_FUN, Unranked.PAST):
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
