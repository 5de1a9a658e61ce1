"""Where a game stands: its last move, its count, and as much of its secret as she will tell."""

from skillkit.commands import Ask, Move, Number
from skillkit.dialog.phase import Blanks
from skillkit.dialog.recording import accepts_help
from skillkit.dialog.routing import carry_out, give_help
from skillkit.direction import Direction
from skillkit.speech import Listing, phrase, way
from tiletrek.commands import TrekAsk
from tiletrek.dialog.describing import first_tile, recall_twist, tell_size
from tiletrek.dialog.marathons import standing
from tiletrek.dialog.words import grid, points
from tiletrek.game import Stage
from tiletrek.phases import ANYWHERE, MOVING, RECAP, TILE, TrekTurn


@MOVING.on(Ask.REPEAT)
@TILE.on(Ask.REPEAT)
def _repeat(turn: TrekTurn) -> None:
    game = turn.game
    if not game.moves:
        if game.marathon and game.moves_made:
            turn.tell(standing(game.marathon))
            turn.say("start.settings", grid=grid(game.size), length=game.length)
        recall_twist(turn)
    _tell_last_move(turn)


@MOVING.on(Number)
def _go_to_a_tile(turn: TrekTurn, tile: Number) -> None:
    """Where she names each tile, the player may name the next. Elsewhere it would test a guess."""
    trek = turn.game.trek
    ways = [way for way in Direction if trek.grid.neighbour(trek.tile, way) == tile.value]
    if ways and turn.game.shows_its_working:
        carry_out(turn, Move(ways[0]))
    else:
        _repeat(turn)


def _tell_last_move(turn: TrekTurn) -> None:
    trek = turn.game.trek
    if not trek.moves:
        turn.tell(first_tile(turn))
    elif trek.alexas_last_move:
        turn.say("move.hers_again", way=way(trek.alexas_last_move))
    else:
        turn.say("move.theirs_again", way=way(trek.moves[-1]))
    if trek.moves and turn.game.shows_its_working:
        turn.say("practice.where", tile=trek.tile, sum=trek.score)


@MOVING.fills
def _reminder(turn: TrekTurn) -> Blanks:
    """A player who has gone quiet may have missed her move."""
    hers = turn.game.trek.alexas_last_move
    return {"last": phrase("move.hers_again", way=way(hers)) if hers else first_tile(turn)}


@ANYWHERE.on(Ask.MOVE_COUNT)
def _tell_moves_left(turn: TrekTurn) -> None:
    if not turn.playing:
        turn.miss(phrase("no_game"))
        return
    left = turn.game.trek.moves_left
    if turn.game.marathon:
        turn.say("marathon.moves_left" if left else "marathon.at_checkpoint", count=left)
    else:
        turn.say("moves_left" if left else "moves_over", count=left)


@ANYWHERE.on(Ask.WHERE_AM_I, Ask.HINT)
def _where_am_i(turn: TrekTurn) -> None:
    game = turn.current
    if game is None:
        turn.miss(phrase("no_game"))
    elif game.shows_its_working:
        turn.say("practice.where", tile=game.trek.tile, sum=game.trek.score)
    elif game.mode.is_narrated and game.stage is Stage.TREKKING:
        turn.say("practice.before_last", tile=game.trek.path[-2], sum=game.sum_told)
    elif game.mode.is_narrated and game.stage is Stage.SCORING:
        turn.say("practice.to_add", tile=game.trek.tile, sum=game.sum_told)
    elif game.stage is Stage.TREKKING:
        turn.tell(phrase("secret.tile") if game.moves else first_tile(turn))
    else:
        turn.say("ended_on", tile=game.trek.tile)


@ANYWHERE.on(TrekAsk.SCORE_SO_FAR)
def _tell_score_so_far(turn: TrekTurn) -> None:
    game = turn.current
    if game and game.marathon:
        so_far = points(game.marathon.points)
        turn.say("marathon.so_far" if game.in_progress else "marathon.scored", points=so_far)
    elif game and game.match:
        carry_out(turn, Ask.WHO_LEADS)
    elif game and not game.asks_for_score:
        turn.say("score.none")
    else:
        _where_am_i(turn)


@ANYWHERE.on(TrekAsk.RECAP)
def _recap(turn: TrekTurn) -> None:
    game = turn.current
    if game is None or not game.moves:
        turn.say("recap.nothing")
    elif not game.in_progress or accepts_help(turn, RECAP, TrekAsk.RECAP):
        moves = Listing([way(each) for each in game.trek.moves], "comma")
        turn.say("recap.moves", tile=game.start, moves=moves)


@ANYWHERE.on(Ask.LOST)
def _help_the_lost(turn: TrekTurn) -> None:
    (_recap if turn.playing and turn.game.moves else give_help)(turn)


def remind(turn: TrekTurn) -> None:
    game = turn.game
    if game.stage is Stage.SCORING:
        turn.say("resume.scoring", grid=grid(game.size))
        if game.mode.is_narrated:
            _where_am_i(turn)
        return
    if game.match:
        turn.say("match.resumed", round=game.match.round + 1)
    if game.marathon:
        turn.say("marathon.resumed")
        turn.tell(standing(game.marathon))
    tell_size(turn)
    recall_twist(turn)
    if game.moves and game.grid.start != game.grid.tiles[0]:
        turn.say("start.stretch" if game.marathon else "start.past", tile=game.start)
    _tell_moves_left(turn)
    _tell_last_move(turn)
