"""Questions about the game and its rules. A mode answers some of them in its own way."""

from typing import cast

from skillkit import (
    Ask,
    Blanks,
    Direction,
    Family,
    Listing,
    Move,
    Number,
    carry_out,
    give_help,
    phrase,
    way,
)
from tiletrek.commands import Rule, TrekAsk
from tiletrek.modes.base import TrekMode, mode
from tiletrek.phases import ANYWHERE, MOVING, RECAP, TILE, TrekTurn
from tiletrek.phrases import grid, missing_tiles, twist_in_full
from tiletrek.sketches import Explained

_rule = Family("rule", [each.value for each in Rule])


@MOVING.on(Ask.REPEAT)
@TILE.on(Ask.REPEAT)
def _repeat(turn: TrekTurn) -> None:
    mode(turn).repeat(turn)


@MOVING.on(Number)
def _go_to_a_tile(turn: TrekTurn, tile: Number) -> None:
    """Where she names each tile, the player may name the next. Elsewhere it would test a guess."""
    trek = turn.game.trek
    ways = [each for each in Direction if trek.grid.neighbour(trek.tile, each) == tile.value]
    if ways and mode(turn).shows_the_tile(turn.game):
        carry_out(turn, Move(ways[0]))
    else:
        _repeat(turn)


@MOVING.fills
def _reminder(turn: TrekTurn) -> Blanks:
    """A player who has gone quiet may have missed her move."""
    if hers := turn.game.trek.alexas_last_move:
        return {"last": phrase("move.hers_again", way=way(hers))}
    return {"last": mode(turn).first_tile(turn.game)}


@ANYWHERE.on(Ask.MOVE_COUNT)
def _tell_moves_left(turn: TrekTurn) -> None:
    if turn.playing:
        mode(turn).tell_moves_left(turn)
    else:
        turn.miss(phrase("no_game"))


@ANYWHERE.on(Ask.WHERE_AM_I, Ask.HINT)
def _tell_where(turn: TrekTurn) -> None:
    if turn.current:
        mode(turn).tell_where(turn)
    else:
        turn.miss(phrase("no_game"))


@ANYWHERE.on(TrekAsk.SCORE_SO_FAR)
def _tell_score_so_far(turn: TrekTurn) -> None:
    if turn.current and not mode(turn).has_a_sum(turn.game):
        turn.say("score.none")
    else:
        _tell_where(turn)


@ANYWHERE.on(TrekAsk.RECAP)
def _recap(turn: TrekTurn) -> None:
    game = turn.current
    if game is None or not game.moves:
        turn.say("recap.nothing")
    elif not game.in_progress or turn.mode.accepts_help(turn, RECAP, TrekAsk.RECAP):
        moves = Listing([way(each) for each in game.trek.moves], "comma")
        turn.say("recap.moves", tile=game.start, moves=moves)


@ANYWHERE.on(Ask.LOST)
def _help_the_lost(turn: TrekTurn) -> None:
    (_recap if turn.playing and turn.game.moves else give_help)(turn)


@ANYWHERE.on(TrekAsk.EXPLAIN)
def _explain(turn: TrekTurn) -> None:
    latest = turn.latest_game
    if latest is None or not (game := latest.just_ended).moves:
        turn.say("recap.nothing")
    elif latest.in_progress and latest.moves:
        turn.say("secret.path")
    else:
        its_mode, trek = cast(TrekMode, turn.mode_of(game)), game.trek
        walk = zip(trek.moves, trek.path[1:], strict=True)
        steps = [phrase("explain.step", way=way(move), tile=tile) for move, tile in walk]
        turn.say("explain.path", tile=game.start, steps=Listing(steps, "comma"))
        if its_mode.has_a_sum(game):
            turn.say("explain.sum", score=trek.score)
        turn.reply.card, turn.reply.sketch = its_mode.card(game), Explained(game)
        if turn.playing:
            its_mode.repeat(turn)


@ANYWHERE.on(TrekAsk.TRICK)
def _tell_trick(turn: TrekTurn) -> None:
    if turn.current is None:
        turn.say("trick.any_grid")
        return
    turn.say("trick.asked", size=turn.game.size)
    if turn.game.wraps:
        turn.say("trick.over_an_edge")


@ANYWHERE.on(TrekAsk.GRID_SIZE)
def _tell_size(turn: TrekTurn) -> None:
    if turn.current:
        turn.say("resume.grid", grid=grid(turn.game.size))
    else:
        turn.miss(phrase("no_game"))


@ANYWHERE.on(TrekAsk.FIRST_TILE)
def _tell_first_tile(turn: TrekTurn) -> None:
    if turn.current is None:
        turn.say("start.first_game")
    elif turn.game.moves:
        turn.say("start.past", tile=turn.game.start)
    else:
        turn.tell(mode(turn).first_tile(turn.game))


@ANYWHERE.on(TrekAsk.MISSING_TILES)
def _tell_missing(turn: TrekTurn) -> None:
    turn.tell(missing_tiles(turn.game.missing if turn.current else ()))


@ANYWHERE.on(TrekAsk.EDGES)
def _tell_edges(turn: TrekTurn) -> None:
    game = turn.current
    turn.tell(twist_in_full(game.grid) if game and game.wraps else phrase("twist.edges_hold"))


ANYWHERE.on(TrekAsk.TWIST)(lambda turn: turn.say("twist.none"))


@ANYWHERE.on(Ask.RULES)
def _tell_rules(turn: TrekTurn) -> None:
    """The original rules would be untrue of a game that is scored otherwise, or has no sum."""
    game = turn.current
    if game and (own := mode(turn).rules):
        turn.tell(phrase("twist.moving_within"), own)
    elif game and not mode(turn).has_a_sum(game):
        turn.say("twist.moving" if game.wraps else "twist.moving_within")
        turn.say("twist.winning")
        carry_out(turn, TrekAsk.TWIST if game.grid.is_twisted else TrekAsk.FIRST_TILE)
    else:
        turn.say("rules")


@ANYWHERE.on(Rule)
def _tell_rule(turn: TrekTurn, rule: Rule) -> None:
    if rule is Rule.SCORING and turn.current and (own := mode(turn).rules):
        turn.tell(own)
        return
    if rule is Rule.SCORING and turn.playing and not mode(turn).has_a_sum(turn.game):
        turn.say("score.none")
        return
    if rule is Rule.RANKING and turn.playing:
        is_for_fun = turn.mode.help_is_free(turn.game)
        turn.say("this_game.sets_no_score" if is_for_fun else "this_game.counts")
    turn.tell(_rule(rule.value))
