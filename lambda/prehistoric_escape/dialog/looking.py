"""Questions about the board. They cost no move, and work before, during and after a game."""

from collections.abc import Callable
from functools import wraps

from prehistoric_escape.board import COLUMNS, ROWS, Board, Space, Terrain
from prehistoric_escape.courses import classic_board
from prehistoric_escape.dialog.report import danger
from prehistoric_escape.dialog.words import EscapeTurn, moves, offset, place
from prehistoric_escape.engine import Escape, Flame
from prehistoric_escape.hearing import Axis, Describe, DescribeBoard, EscapeAsk
from prehistoric_escape.sight import sees
from skillkit.commands import Ask, Command
from skillkit.dialog.asides import agree, confirmation
from skillkit.dialog.phase import Action
from skillkit.direction import Direction
from skillkit.hearing import Listen
from skillkit.speech import Listing, Phrase, phrase, way

_ROWS_AT_A_TIME = 4


def _in_play(tell: Callable[[EscapeTurn, Escape], None]) -> Action:
    @wraps(tell)
    def action(turn: EscapeTurn, _: Command) -> None:
        if turn.playing:
            tell(turn, turn.game.escape)
        elif turn.latest_game:
            turn.say("look.ended", place=place(turn.game.escape.dinosaur))
            tell_flame_places(turn, turn.game.escape.flames)
        else:
            turn.say("look.not_started")

    return action


def tell_position(turn: EscapeTurn, escape: Escape) -> None:
    is_wet = escape.board[escape.dinosaur] is Terrain.WATER
    turn.say("look.in_water" if is_wet else "look.position", place=place(escape.dinosaur))
    _tell_goal(turn, escape)


def _tell_goal(turn: EscapeTurn, escape: Escape) -> None:
    turn.say("look.goal", place=place(escape.goal), offset=offset(escape.dinosaur, escape.goal))


def _tell_moves(turn: EscapeTurn, _: Command) -> None:
    if turn.latest_game:
        turn.say("look.moves", moves=moves(turn.game.escape.moves), par=turn.game.par)
    else:
        turn.say("look.not_started")


def tell_flame_places(turn: EscapeTurn, flames: tuple[Space, Space]) -> None:
    turn.say("look.flame_places", red=place(flames[0]), blue=place(flames[1]))


def _tell_flames(turn: EscapeTurn, _: Command) -> None:
    if not turn.playing:
        tell_flame_places(turn, (turn.game.escape if turn.latest_game else classic_board()).flames)
        return
    escape = turn.game.escape
    for colour, space in zip(Flame, escape.flames, strict=True):
        turn.say(
            "look.flame_sees" if sees(escape.board, space, escape.dinosaur) else "look.flame_blind",
            flame=phrase(f"flames.{colour}"),
            place=place(space),
            offset=offset(escape.dinosaur, space),
        )


def _look_around(turn: EscapeTurn, escape: Escape) -> None:
    for direction in Direction:
        clear, space = 0, escape.dinosaur.step(direction)
        while space in escape.board and not _things_at(turn, space):
            clear, space = clear + 1, space.step(direction)
        things = _things_at(turn, space) if space in escape.board else [phrase("things.edge")]
        key = "look.ahead" if clear else "look.beside"
        turn.say(key, way=way(direction), clear=clear, things=Listing(things))
    for colour, space in zip(Flame, escape.flames, strict=True):
        name = phrase(f"flames.{colour}")
        turn.say("report.flame", flame=name, offset=offset(escape.dinosaur, space))
    turn.lines += danger(escape)


def describe(turn: EscapeTurn, asked: Describe) -> None:
    row, column = asked.row, asked.column
    if row not in (None, *range(1, ROWS + 1)) or column not in (None, *range(1, COLUMNS + 1)):
        turn.miss("look.off_board")
    elif row and column:
        things = _things_at(turn, Space(row, column)) or [phrase("terrain.ground")]
        turn.say("look.space", place=place(Space(row, column)), things=Listing(things))
    elif row:
        _describe_line(turn, Axis.ROW, row)
    elif column:
        _describe_line(turn, Axis.COLUMN, column)


def _describe_board(turn: EscapeTurn, asked: DescribeBoard) -> None:
    if asked.from_row == 1:
        turn.say("look.board")
    after = asked.from_row + _ROWS_AT_A_TIME
    for row in range(asked.from_row, after):
        _describe_line(turn, Axis.ROW, row)
    if after <= ROWS:
        turn.ask("more_board", DescribeBoard(after))


def _describe_line(turn: EscapeTurn, axis: Axis, number: int) -> None:
    along = range(1, (COLUMNS if axis is Axis.ROW else ROWS) + 1)
    found: dict[str, list[int]] = {}
    for other in along:
        space = Space(number, other) if axis is Axis.ROW else Space(other, number)
        for thing in _things_at(turn, space):
            found.setdefault(thing.key, []).append(other)
    groups = [
        phrase(f"look.in_{axis}", thing=phrase(key), count=len(where), where=Listing(where))
        for key, where in found.items()
    ]
    line = phrase(f"look.{axis}", number=number)
    turn.say(
        "look.line" if groups else "look.clear", line=line, things=Listing(groups, "semicolon")
    )


def _board(turn: EscapeTurn) -> Board:
    return turn.game.escape.board if turn.latest_game else classic_board()


def _things_at(turn: EscapeTurn, space: Space) -> list[Phrase]:
    board, escape = _board(turn), turn.game.escape if turn.latest_game else None
    flames = escape.flames if escape else board.flames
    pieces = {f"things.{colour}": at for colour, at in zip(Flame, flames, strict=True)}
    if escape:
        pieces |= {"things.you": escape.dinosaur, "things.goal": escape.goal}
    terrain = [] if board[space] is Terrain.GROUND else [phrase(f"terrain.{board[space]}")]
    return terrain + [phrase(key) for key, at in pieces.items() if at == space]


QUESTIONS: dict[object, Action] = {
    Ask.WHERE_AM_I: _in_play(tell_position),
    Ask.MOVE_COUNT: _tell_moves,
    EscapeAsk.GOAL: _in_play(_tell_goal),
    EscapeAsk.LOOK: _in_play(_look_around),
    EscapeAsk.FLAMES: _tell_flames,
    Describe: describe,
    DescribeBoard: _describe_board,
}

_MORE = confirmation("more_board", listens=Listen.ANYTHING)

PHASES = (_MORE._replace(takes={**_MORE.takes, Ask.CARRY_ON: agree}),)
