"""What an ending or a piece of help writes down, before she says a word about it."""

from dataclasses import replace
from typing import Any, TypeVar

from skillkit import ranking
from skillkit.commands import Ask
from skillkit.dialog.memory import Reach
from skillkit.dialog.owing import Paid, pay
from skillkit.dialog.phase import Aside
from skillkit.dialog.phases import GIVE_UP, GIVE_UP_DAILY, AnyTurn
from skillkit.profile import Result
from skillkit.save import Entry

C = TypeVar("C")


def record(turn: AnyTurn, result: Result | None = None, entry: Entry | None = None) -> Paid:
    """Owe these, and pay at once if storage allows."""
    memory = turn.memory
    if result and result.adds_to_streak:
        result = replace(result, zone=turn.calendar.zone)
    if result and not result.is_sequel and ranking.tells_of_skill(turn.game):
        result = replace(result, knack=turn.knack.after(result.won and not turn.game.unranked))
    if result:
        memory.save = memory.save.with_result(result)
    if entry:
        memory.save = memory.save.with_entry(entry)
    paid = pay(memory, turn.utc_day)
    turn.has_paid = True
    for game_id, posting in paid.postings.items():
        is_late = not entry or entry.game_id != game_id
        if is_late and posting.entry.initials and posting.lines is not None:
            turn.say(
                "post.late" if posting.is_shown else "post.too_late", count=posting.entry.score
            )
    return paid


def means_to_give_up(turn: AnyTurn) -> bool:
    """The day's ranked try is not given up on one hearing, nor any game on one touch."""
    if ranking.is_untouched(turn.game):
        turn.memory.save = ranking.handed_back(turn.memory.save, turn.game)
        turn.memory.turn_to(None)
        turn.say("daily.unspent")
        turn.dialog.enter(turn)
        return False
    if turn.game.day and not turn.game.unranked:
        return turn.confirms(GIVE_UP_DAILY, Ask.GIVE_UP)
    return turn.confirms_a_touch(GIVE_UP, Ask.GIVE_UP)


def may_tell(turn: AnyTurn) -> bool:
    """Whether she may give the game away: not while storage could still have it as ranked."""
    if turn.memory.kept.stored is not None:
        turn.memory.write()
    return not is_withheld(turn)


def is_withheld(turn: AnyTurn) -> bool:
    memory = turn.memory
    stored = memory.stored if memory.kept.save_reach is Reach.READ else None
    is_damaged = memory.kept.save_reach is Reach.UNREADABLE
    return not is_damaged and ranking.could_rank_elsewhere(turn.game, memory.save, stored)


def accepts_help(turn: AnyTurn, aside: Aside[Any, C], command: C) -> bool:
    """Help costs a game its ranking. It is given once the player agrees, and storage knows."""
    game = turn.game
    # A puzzle has no table, so there is nothing to ask about.
    if not (game.unranked or game.grade) and not turn.confirms(aside, command):
        return False
    turn.game = ranking.after_help(game)
    if may_tell(turn):
        return True
    turn.game = game
    turn.say("cannot_tell")
    return False
