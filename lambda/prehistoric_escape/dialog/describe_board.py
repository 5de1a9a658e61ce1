"""The lie of the land: its shapes in words, and its map on a card."""

from prehistoric_escape.commands import DescribeBoard, EscapeAsk, Nearest, Wall
from prehistoric_escape.dialog.look_around import board_in_view
from prehistoric_escape.engine.board import Space, Terrain
from prehistoric_escape.engine.shapes import Shape, apart, nearest_first, shapes_on, walk_from
from prehistoric_escape.phases import ANYWHERE, MORE_BOARD, EscapeTurn
from prehistoric_escape.phrases import legs_between, offset, place
from prehistoric_escape.report import map_of
from prehistoric_escape.sketches import PointedOut
from skillkit import Ask, Card, Direction, Family, Listing, Phrase, decline, phrase, voice_of, way

# With her question, that makes 40 words: fifteen seconds.
_WORDS_AT_A_TIME = 37
_OBSTACLES = Terrain.STONE, Terrain.WATER, Terrain.PIT

_alone = Family("shape.alone", _OBSTACLES)
_along = Family("shape.along", _OBSTACLES)
_down = Family("shape.down", _OBSTACLES)
_filling = Family("shape.filling", _OBSTACLES)
_one, _many = Family("shape.one", _OBSTACLES), Family("shape.many", _OBSTACLES)
_reach = Family("shape.reach", Direction)
_none = Family("shape.none", _OBSTACLES)
_nearest = Family("shape.nearest", _OBSTACLES)


def _in_words(shape: Shape) -> Phrase:
    terrain, (top, left), (bottom, right) = shape
    if shape.first == shape.last:
        return _alone(terrain, place=place(shape.first))
    if top == bottom:
        return _along(terrain, row=top, left=left, right=right)
    if left == right:
        return _down(terrain, column=left, top=top, bottom=bottom)
    return _filling(terrain, top=top, bottom=bottom, left=left, right=right)


def _as_seen(shape: Shape, here: Space) -> Phrase:
    """Its length, and then its nearer end, counted as a player's steps are."""
    near, far = sorted((shape.first, shape.last), key=lambda end: apart(here, end))
    where = phrase("shape.here") if near == here else offset(here, near)
    match legs_between(near, far):
        case []:
            return _one(shape.terrain, offset=where)
        case [(direction, steps)]:
            return _many(shape.terrain, reach=_reach(direction, count=steps + 1, offset=where))
    # A block has no ends.
    return _in_words(shape)


def _sentence(shape: Shape, here: Space | None = None) -> Phrase:
    return phrase("sentence", words=_as_seen(shape, here) if here else _in_words(shape))


@ANYWHERE.on(DescribeBoard)
def _describe_board(turn: EscapeTurn, asked: DescribeBoard) -> None:
    shapes = [
        each for each in shapes_on(board_in_view(turn)) if asked.terrain in (None, each.terrain)
    ]
    if here := turn.game.escape.dinosaur if turn.playing else None:
        shapes = nearest_first(shapes, here)
    else:
        shapes.sort(key=lambda shape: shape.first)
    if asked == DescribeBoard():
        turn.say("look.nearest_first" if here else "look.board")
        turn.reply.card = _map_card(turn)
    if not shapes and asked.terrain in _OBSTACLES:
        turn.tell(_none(asked.terrain))
    told = _tell_some(turn, shapes[asked.told :], here)
    if told:
        turn.reply.sketch = PointedOut(tuple(space for shape in told for space in shape.spaces))
    if asked.told + len(told) < len(shapes):
        turn.ask(MORE_BOARD, DescribeBoard(asked.told + len(told), asked.terrain))
    elif turn.aside is MORE_BOARD:
        turn.drop_aside()


def _tell_some(turn: EscapeTurn, shapes: list[Shape], here: Space | None) -> list[Shape]:
    """As many as fit in one breath of the player's language."""
    voice = voice_of(turn.dialog.package, turn.request.locale)
    for count, shape in enumerate(shapes):
        words = voice.ssml(*turn.reply.lines, _sentence(shape, here)).split()
        if count and len(words) > _WORDS_AT_A_TIME:
            return shapes[:count]
        turn.tell(_sentence(shape, here))
    return shapes


MORE_BOARD.on(Ask.CANCEL)(decline)


@ANYWHERE.on(Nearest)
def _tell_nearest(turn: EscapeTurn, asked: Nearest) -> None:
    board, terrain = board_in_view(turn), asked.terrain
    spaces = [space for space in board.spaces if board[space] is terrain]
    if not (turn.playing and spaces and terrain in _OBSTACLES):
        _describe_board(turn, DescribeBoard(terrain=terrain))
        return
    here = turn.game.escape.dinosaur
    if here in spaces:
        turn.say("look.in_water", place=place(here))
        spaces.remove(here)
    # Water is somewhere to go, so a pool behind a wall is further off than it looks.
    by_walk = [space for space in walk_from(board, here, ()) if space in spaces]
    for space in (by_walk or sorted(spaces, key=lambda each: apart(here, each)))[:1]:
        where, way_there = place(space), offset(here, space)
        if board[here] is terrain:
            turn.say("shape.more_water", place=where, offset=way_there)
        else:
            turn.tell(_nearest(terrain, place=where, offset=way_there))
        turn.reply.sketch = PointedOut((space,))


@ANYWHERE.on(Wall)
def _tell_wall(turn: EscapeTurn, asked: Wall) -> None:
    if not turn.playing:
        _describe_board(turn, DescribeBoard(terrain=Terrain.STONE))
        return
    board, here = turn.game.escape.board, turn.game.escape.dinosaur
    stones = nearest_first((s for s in shapes_on(board) if s.terrain is Terrain.STONE), here)
    if asked.direction:
        ahead = here.step(asked.direction)
        while ahead in board and board[ahead] is not Terrain.STONE:
            ahead = ahead.step(asked.direction)
        meant = [shape for shape in nearest_first(stones, ahead) if ahead in shape.spaces]
    else:
        # A lone stone is "this wall" only to a player who is up against it.
        meant = [
            shape for shape in stones if shape.first != shape.last or shape.distance(here) == 1
        ]
    if not meant:
        direction = asked.direction
        turn.tell(
            phrase("wall.not_there", way=way(direction)) if direction else phrase("wall.none")
        )
        return
    wall = meant[0]
    joined = [shape for shape in stones if wall.joins(shape)][:2]
    length = max(len(wall.rows), len(wall.columns))
    is_plain = asked.direction or wall.distance(here) == 1
    turn.say("wall.length" if is_plain else "wall.nearest", count=length, wall=_in_words(wall))
    if joined:
        turn.say("wall.joins", others=Listing([_in_words(shape) for shape in joined]))
    turn.reply.sketch = PointedOut(tuple(s for shape in (wall, *joined) for s in shape.spaces))


@ANYWHERE.on(EscapeAsk.SEND_MAP)
def _send_map(turn: EscapeTurn) -> None:
    turn.say("map.sent")
    turn.reply.card = _map_card(turn)


def _map_card(turn: EscapeTurn) -> Card:
    board = board_in_view(turn)
    # A screen reader makes little of the picture, so the shapes follow in words.
    shapes = [_sentence(shape) for shape in sorted(shapes_on(board), key=lambda s: s.first)]
    picture = map_of(board, turn.game.escape if turn.current else None)
    return Card(phrase("map.title"), [*picture, *shapes])
