"""Taking turns over the grid."""

from skillkit.commands import Ask, Command, Move, Number
from skillkit.dialog.asides import confirmation
from skillkit.dialog.common import saying
from skillkit.dialog.phase import Action, Phase
from skillkit.dialog.starting import accepts_unranking
from skillkit.speech import Listing, phrase, way
from tiletrek.dialog.guessing import give_up
from tiletrek.dialog.words import TrekTurn, grid, her_move, tell_last_move
from tiletrek.engine import LeavesGrid, ReversesLastMove, Trek
from tiletrek.game import Stage
from tiletrek.hearing import Leap, TrekAsk
from tiletrek.modes import Mode


def _move(turn: TrekTurn, move: Move) -> None:
    try:
        trek = turn.game.trek.after_round(move.direction)
    except ReversesLastMove:
        turn.say("illegal.reverses", way=way(move.direction), last=way(move.direction.opposite))
        return
    except LeavesGrid:
        turn.say("illegal.leaves", way=way(move.direction))
        return
    turn.game = turn.game.at(trek)
    if turn.game.mode.is_narrated:
        _narrate(turn, trek)
    elif trek.alexas_last_move:
        turn.lines.append(her_move(trek.alexas_last_move))
    if not trek.moves_left:
        turn.say("move.last_narrated" if turn.game.mode.is_narrated else "move.last")
        turn.go("tile")


def _narrate(turn: TrekTurn, trek: Trek) -> None:
    hers = trek.alexas_last_move
    if hers is None:
        return
    theirs, ours = trek.path[-2:]
    if turn.game.mode is Mode.LESSON:
        # Her first reply teaches the no-reverse rule, and her second the score.
        turn.say("lesson.round", theirs=theirs, way=way(hers), ours=ours)
        topic = "reversing" if len(trek.moves) == 2 else "scoring"
        tiles = Listing(list(trek.path), "plus")
        turn.say(
            f"lesson.{topic}", way=way(hers), back=way(hers.opposite), tiles=tiles, sum=trek.score
        )
        return
    turn.say("practice.theirs", tile=theirs, sum=trek.score - ours)
    if trek.moves_left:
        turn.say("practice.hers", way=way(hers), tile=ours, sum=trek.score)
    else:
        turn.lines.append(her_move(hers))


def _tell_moves_left(turn: TrekTurn, _: Command) -> None:
    if turn.playing:
        left = turn.game.trek.moves_left
        turn.say("moves_left" if left else "moves_over", count=left)
    else:
        turn.miss("no_game")


def _where_am_i(turn: TrekTurn, _: Command) -> None:
    game = turn.latest_game
    if game is None:
        turn.miss("no_game")
    elif game.shows_its_working:
        turn.say("practice.where", tile=game.trek.tile, sum=game.trek.score)
    elif game.stage is Stage.TREKKING:
        turn.say("secret.tile")
    else:
        turn.say("ended_on", tile=game.trek.tile)


def _recap(turn: TrekTurn, command: Command) -> None:
    game = turn.latest_game
    if game is None or not game.moves:
        turn.say("recap.nothing")
    elif not game.in_progress or accepts_unranking(turn, "recap", command):
        turn.say("recap.moves", moves=Listing([way(each) for each in game.trek.moves], "comma"))


def enter(turn: TrekTurn) -> None:
    if not turn.playing:
        turn.go("size")
    elif turn.game.stage is Stage.SCORING:
        turn.go("score")
    else:
        turn.go("moving" if turn.game.trek.moves_left else "tile")


def remind(turn: TrekTurn) -> None:
    game = turn.game
    if game.stage is Stage.SCORING:
        turn.say("resume.scoring", grid=grid(game.size))
        return
    turn.say("resume.grid", grid=grid(game.size))
    _tell_moves_left(turn, Ask.MOVE_COUNT)
    tell_last_move(turn)


def _tell_size(turn: TrekTurn, _: Command) -> None:
    if turn.latest_game:
        turn.say("resume.grid", grid=grid(turn.game.size))
    else:
        turn.miss("no_game")


def _reminder(turn: TrekTurn) -> dict[str, object]:
    """A player who has gone quiet may have missed her move."""
    hers = turn.game.trek.alexas_last_move
    return {"last": phrase("move.hers_again", way=way(hers)) if hers else phrase("start.tile")}


QUESTIONS: dict[object, Action] = {
    Ask.MOVE_COUNT: _tell_moves_left,
    Ask.WHERE_AM_I: _where_am_i,
    TrekAsk.RECAP: _recap,
    TrekAsk.GRID_SIZE: _tell_size,
    TrekAsk.UNDO: saying("illegal.undo"),
}

PHASES = (
    Phase(
        "moving",
        {
            Move: _move,
            Number: tell_last_move,
            Ask.REPEAT: tell_last_move,
            Leap: saying("illegal.leap"),
            Ask.GIVE_UP: give_up,
        },
        values=_reminder,
        needs="game",
    ),
    confirmation("recap"),
)
