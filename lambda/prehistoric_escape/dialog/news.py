"""What Alexa says after a move: what matters first, and nothing twice."""

from dataclasses import replace

from prehistoric_escape.engine.board import Terrain
from prehistoric_escape.engine.escape import Escape
from prehistoric_escape.engine.solver import can_escape
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import EscapeTurn
from prehistoric_escape.phrases import offset, place, way_to
from prehistoric_escape.report import danger, flame_news, obstacles_beside, terrain_beside
from skillkit import Direction, Listing, way

_GAMES_AS_A_NEWCOMER = 2
_FIRST_LEVEL_WITH_A_HUNT = 2
_STEPS_BETWEEN_BEARINGS = 3


def tell_move(
    turn: EscapeTurn, before: Escape, with_position: bool, named: Direction | None = None
) -> None:
    """`named` is a direction that the player has just been told about."""
    escape, lines_before = turn.game.escape, len(turn.reply.lines)
    if escape.moves - before.moves > len(escape.route) - len(before.route):
        is_wet = escape.board[escape.dinosaur] is Terrain.WATER
        turn.say("report.wading" if is_wet else "report.waded")
    if _is_newly_trapped(turn) and mode(turn).gives_help:
        # The explanation says what the flames did, and to call a step safe now would mislead.
        if with_position:
            turn.say("report.position", place=place(escape.dinosaur))
        warn_if_trapped(turn)
        return
    _tell_flames(turn, before)
    turn.tell(*danger(escape, named), *terrain_beside(escape, named))
    _tell_bearings(turn, with_position)
    if len(turn.reply.lines) == lines_before:
        turn.say("report.clear")
    warn_if_trapped(turn)


def _tell_flames(turn: EscapeTurn, before: Escape) -> None:
    """A newcomer is told once a game what "2 down, 1 left" means."""
    game = turn.game
    news = flame_news(before, game.escape)
    turn.tell(*news)
    is_new = turn.profile.played < _GAMES_AS_A_NEWCOMER or game.level == _FIRST_LEVEL_WITH_A_HUNT
    has_offset = any(isinstance(line.values.get("offset"), Listing) for line in news)
    if has_offset and is_new and not (game.told_offsets or game.players > 1 or turn.profile.brief):
        turn.game = replace(game, told_offsets=True)
        turn.say("report.offsets")


def _tell_bearings(turn: EscapeTurn, with_position: bool) -> None:
    """Position and goal every few steps, but not where they would crowd a quiet turn."""
    escape = turn.game.escape
    obstacles = sum(map(len, obstacles_beside(escape).values()))
    goal_way = way_to(escape.dinosaur, escape.goal)
    is_due = len(escape.route) % _STEPS_BETWEEN_BEARINGS == 0 and not turn.profile.brief
    if with_position or (is_due and obstacles < 2 and not goal_way):
        turn.say("report.position", place=place(escape.dinosaur))
    if goal_way:
        turn.say("report.goal_beside", way=way(goal_way))
    elif (is_due or with_position) and not obstacles:
        turn.say("report.goal", offset=offset(escape.dinosaur, escape.goal))


def _is_newly_trapped(turn: EscapeTurn) -> bool:
    return not turn.game.told_no_escape and not can_escape(turn.game.escape)


def warn_if_trapped(turn: EscapeTurn) -> None:
    if _is_newly_trapped(turn):
        turn.game = replace(turn.game, told_no_escape=True)
        mode(turn).tell_no_escape(turn)
