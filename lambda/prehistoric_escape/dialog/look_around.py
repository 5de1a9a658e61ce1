"""Questions about the board and the rules. They cost no move, and work at any time."""

from prehistoric_escape.commands import Axis, Describe, EscapeAsk, Rule
from prehistoric_escape.courses import classic_board
from prehistoric_escape.engine.board import Board, Space, Terrain
from prehistoric_escape.engine.escape import Escape, Flame
from prehistoric_escape.engine.picture import COLUMNS, ROWS
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import strides_on
from prehistoric_escape.phases import ANYWHERE, EscapeTurn
from prehistoric_escape.phrases import (
    flame_name,
    flame_places,
    moves,
    numbered,
    offset,
    place,
    terrain_name,
)
from prehistoric_escape.report import danger, lives_left, position, verdict
from skillkit import Ask, Direction, Family, Listing, Phrase, Place, phrase, way

_rule = Family("rule", [each.value for each in Rule])
_the_flame = Family("things", Flame)
_line = Family("look.axis", Axis)
_along = Family("look.along", Axis)


def board_in_view(turn: EscapeTurn) -> Board:
    """With no game, the one on which a start is chosen."""
    return turn.game.escape.board if turn.current else classic_board()


def in_play(turn: EscapeTurn) -> Escape | None:
    """The escape under way. With none, she says how things stand instead."""
    if turn.playing:
        return turn.game.escape
    if turn.current:
        turn.say("look.ended", place=place(turn.game.escape.dinosaur))
        turn.tell(flame_places(turn.game.escape.flames))
    else:
        turn.say("look.not_started")
    return None


@ANYWHERE.on(Ask.WHERE_AM_I, Ask.LOST)
def _tell_position(turn: EscapeTurn) -> None:
    if escape := in_play(turn):
        turn.tell(*position(escape))


@ANYWHERE.on(EscapeAsk.GOAL)
def _tell_goal(turn: EscapeTurn) -> None:
    if escape := in_play(turn):
        turn.tell(position(escape)[-1])


@ANYWHERE.on(Ask.MOVE_COUNT)
def _tell_moves(turn: EscapeTurn) -> None:
    game = turn.current
    if game is None:
        turn.say("look.not_started")
    elif game.in_progress:
        turn.say("look.moves_and_par", moves=moves(game.escape.moves), par=game.par)
        turn.tell(*lives_left(game))
    else:
        turn.tell(verdict(game))


@ANYWHERE.on(Rule)
def _tell_rule(turn: EscapeTurn, rule: Rule) -> None:
    if rule is Rule.RANKING and turn.playing:
        turn.say("this_game.for_fun" if turn.mode.help_is_free(turn.game) else "this_game.counts")
    turn.tell(_rule(rule.value))


@ANYWHERE.on(EscapeAsk.FLAMES)
def _tell_flames(turn: EscapeTurn) -> None:
    if not turn.playing:
        turn.tell(flame_places((turn.game.escape if turn.current else classic_board()).flames))
        return
    escape = turn.game.escape
    for colour, space in zip(Flame, escape.flames, strict=True):
        turn.say(
            "look.flame_sees" if sees(escape.board, space, escape.dinosaur) else "look.flame_blind",
            flame=flame_name(colour),
            place=place(space),
            offset=offset(escape.dinosaur, space),
        )


@ANYWHERE.on(EscapeAsk.LOOK)
def _look_around(turn: EscapeTurn) -> None:
    if not (escape := in_play(turn)):
        return
    turn.tell(*(_first_thing(turn, direction) for direction in Direction))
    for colour, space in zip(Flame, escape.flames, strict=True):
        turn.say("report.flame", flame=flame_name(colour), offset=offset(escape.dinosaur, space))
    turn.tell(*danger(escape))
    # This also answers "which way is safe", and an empty way is no promise until it is one step.
    if all(there != escape.goal for _, there, _ in strides_on(escape.board)[escape.dinosaur]):
        turn.say("look.no_promise")


def _first_thing(turn: EscapeTurn, direction: Direction) -> Phrase:
    escape, going = turn.game.escape, way(direction)
    space, away = escape.dinosaur, 0
    while (space := space.step(direction)) in escape.board:
        away += 1
        if things := _things_at(turn, space):
            return phrase("look.ahead", way=going, count=away, things=Listing(things))
    edge = phrase("things.edge")
    return phrase("look.ahead" if away else "look.beside", way=going, count=away, things=edge)


def _describe(turn: EscapeTurn, asked: Describe | Place) -> None:
    row, column = numbered(asked.row, asked.column)
    if row not in (None, *range(1, ROWS + 1)) or column not in (None, *range(1, COLUMNS + 1)):
        turn.miss(phrase("look.off_board"))
    elif row and column:
        things = _things_at(turn, Space(row, column)) or [terrain_name(Terrain.GROUND)]
        turn.say("look.space", place=place(Space(row, column)), things=Listing(things))
    elif row:
        _describe_line(turn, Axis.ROW, row)
    elif column:
        _describe_line(turn, Axis.COLUMN, column)


ANYWHERE.on(Describe)(_describe)
ANYWHERE.on(Place)(_describe)


def _describe_line(turn: EscapeTurn, axis: Axis, number: int) -> None:
    found: dict[str, tuple[Phrase, list[int]]] = {}
    for other in range(1, (COLUMNS if axis is Axis.ROW else ROWS) + 1):
        space = Space(number, other) if axis is Axis.ROW else Space(other, number)
        for thing in _things_at(turn, space):
            found.setdefault(thing.key, (thing, []))[1].append(other)
    groups = [
        _along(axis, thing=thing, count=len(where), where=Listing(where))
        for thing, where in found.values()
    ]
    line, things = _line(axis, number=number), Listing(groups, "semicolon")
    turn.say("look.line" if groups else "look.clear", line=line, things=things)


def _things_at(turn: EscapeTurn, space: Space) -> list[Phrase]:
    board, escape = board_in_view(turn), turn.game.escape if turn.current else None
    pieces = list(zip([_the_flame(each) for each in Flame], (escape or board).flames, strict=True))
    if escape:
        pieces += [(phrase("things.you"), escape.dinosaur), (phrase("things.goal"), escape.goal)]
    terrain = [] if board[space] is Terrain.GROUND else [terrain_name(board[space])]
    return terrain + [piece for piece, at in pieces if at == space]
