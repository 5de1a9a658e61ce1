"""Phrases that several parts of the dialog use."""

from skillkit.commands import Command
from skillkit.dialog.turn import Turn
from skillkit.direction import Direction
from skillkit.speech import Phrase, phrase, way
from tiletrek.engine import SIZES
from tiletrek.game import Game

TrekTurn = Turn[Game]


def her_move(direction: Direction) -> Phrase:
    """A bare "Right." would pass for agreement."""
    return phrase("move.right" if direction is Direction.RIGHT else "move.hers", way=way(direction))


def grid(size: int) -> Phrase:
    return phrase("grid", size=size)


def why_not_a_grid(size: int, width: int | None) -> str | None:
    if width is not None and width != size:
        return "set_up.not_square"
    if size in SIZES:
        return None
    return "set_up.too_small" if size < SIZES.start else "set_up.too_big"


def tell_last_move(turn: TrekTurn, _: Command = None) -> None:
    trek = turn.game.trek
    if not trek.moves:
        turn.say("start.tile")
    elif trek.alexas_last_move:
        turn.say("move.hers_again", way=way(trek.alexas_last_move))
    else:
        turn.say("move.theirs_again", way=way(trek.moves[-1]))
    if trek.moves and turn.game.shows_its_working:
        turn.say("practice.where", tile=trek.tile, sum=trek.score)
