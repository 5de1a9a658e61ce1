"""What Alexa says after a move: what matters first, and nothing twice."""

from msgspec.structs import replace

from prehistoric_escape.dialog.why_lost import tell_no_escape
from prehistoric_escape.engine.escape import Escape, Flame, steps_between
from prehistoric_escape.engine.sight import sees
from prehistoric_escape.engine.solver import can_escape
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import EscapeTurn
from prehistoric_escape.phrases import beside, flame_name, offset, place, way_to
from prehistoric_escape.report import danger, obstacles_beside, terrain_beside
from skillkit import Direction, Family, Listing, Phrase, phrase, way

_just = Family("just", Direction)

_NEAR = 3
_GAMES_AS_A_NEWCOMER, _FIRST_LEVEL_WITH_A_HUNT = 2, 2
_STEPS_BETWEEN_BEARINGS = 3
# The chase runs for this many steps after the last escape is gone, before she says so.
_STEPS_OF_CHASE = 3


def tell_move(
    turn: EscapeTurn, before: Escape, with_position: bool, named: Direction | None = None
) -> None:
    """`named` is a direction that the player has just been told about."""
    escape, lines_before = turn.game.escape, len(turn.reply.lines)
    if escape.moves - before.moves > len(escape.route) - len(before.route):
        turn.say("report.wading" if escape.is_in_water else "report.waded")
    is_over = _has_chase_run(turn)
    if is_over and mode(turn).can_go_back(turn.game):
        tell_no_escape(turn)
        return
    _tell_flames(turn, before)
    turn.tell(*danger(escape, named), *terrain_beside(escape, named))
    _tell_bearings(turn, with_position)
    if len(turn.reply.lines) == lines_before:
        turn.say("report.clear")
    if is_over:
        tell_no_escape(turn)


def _tell_flames(turn: EscapeTurn, before: Escape) -> None:
    """A newcomer is told once a game what "2 down, 1 left" means."""
    game = turn.game
    news = _flame_news(before, game.escape)
    turn.tell(*news)
    has_offset = any(isinstance(line.values.get("offset"), Listing) for line in news)
    is_new = turn.profile.played < _GAMES_AS_A_NEWCOMER or game.level == _FIRST_LEVEL_WITH_A_HUNT
    if has_offset and is_new and not (game.told_offsets or game.match or turn.profile.brief):
        turn.game = replace(game, told_offsets=True)
        turn.say("report.offsets")


def _flame_news(before: Escape, escape: Escape) -> list[Phrase]:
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


def _has_chase_run(turn: EscapeTurn) -> bool:
    game = turn.game
    if game.told_no_escape or len(game.route) < _STEPS_OF_CHASE:
        return False
    return not can_escape(game.taken_back(_STEPS_OF_CHASE).escape)
