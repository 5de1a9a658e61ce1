"""Runs one turn from start to finish: restore or open, act, store, and catch up if behind."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from skillkit.commands import Ask
from skillkit.dialog import attributes
from skillkit.dialog.catching_up import catch_up
from skillkit.dialog.deleting import delete_again
from skillkit.dialog.echoing import take
from skillkit.dialog.memory import Behind, Reach
from skillkit.dialog.opening import open_conversation
from skillkit.dialog.owing import is_owing
from skillkit.dialog.phases import AnyTurn
from skillkit.dialog.recording import record
from skillkit.dialog.reply import Reply
from skillkit.request import Launch, Touch
from skillkit.speech import phrase
from skillkit.storage.shelf import StorageError

# Their answers are the same however the game stands.
_TIMELESS = Ask.HELP, Ask.RULES, Ask.MODES, Ask.WAIT, Ask.UNCLEAR, Ask.CHAT, Ask.TOO_LONG
_MOST_ROUNDS = 3


def run(turn: AnyTurn, carried: Mapping[str, Any]) -> None:
    memory = turn.memory
    is_open = not isinstance(turn.request.input, Launch) and attributes.restore(turn, carried)
    is_behind = is_open and Reach.UNREAD in (memory.kept.save_reach, memory.kept.profile_reach)
    talk, kept = turn.talk, memory.kept
    for round_ in range(_MOST_ROUNDS, 0, -1):
        # Nothing has been written when a turn finds itself behind, so it can start again.
        turn.talk, memory.kept, turn.reply = replace(talk), replace(kept), Reply()
        turn.agreed, turn.has_paid = None, False
        # Each time that others win the race, storage is plainly well. The last round only waits.
        memory.was_overtaken = round_ == 1
        with suppress(Behind):
            if not is_open:
                open_conversation(turn)
            elif not is_behind or catch_up(turn):
                _act(turn)
            if not turn.reply.is_of_deletion:
                _store(turn)
                _sign_off(turn)
                turn.calendar.remember()
            return
        is_behind = True


def hang_up(turn: AnyTurn, carried: Mapping[str, Any]) -> None:
    """Nothing can be said, but this is a last chance to store what a fault held up."""
    memory = turn.memory
    if attributes.restore(turn, carried) and (memory.kept.stored or is_owing(memory)):
        memory.read()
        if not (memory.account and memory.account.erasure):
            with suppress(Behind):
                _store(turn)
    turn.reply.ends = True


def _act(turn: AnyTurn) -> None:
    given = turn.request.input
    if isinstance(given, Touch) and given.token != turn.screen_token:
        turn.reply.is_passing = True
        return
    command = turn.command()
    take(turn, command)
    if command not in _TIMELESS and not turn.reply.is_of_deletion and not turn.memory.kept.stored:
        turn.memory.check()


def _store(turn: AnyTurn) -> None:
    memory = turn.memory
    if is_owing(memory) and not (turn.has_paid or memory.records.deadline.has_failed):
        record(turn)
    if memory.kept.stored:
        memory.write()
    if memory.was_overtaken and memory.has_written:
        with suppress(StorageError):
            if memory.records.save(memory.player).erased != memory.stored.erased:
                delete_again(turn)


def _sign_off(turn: AnyTurn) -> None:
    """Say no more about saving than is true."""
    memory, kept = turn.memory, turn.memory.kept
    is_unreadable = Reach.UNREADABLE in (kept.save_reach, kept.profile_reach)
    # What is left to write after a turn's first write is only tidying.
    is_unsaved = not (memory.is_saved or (memory.has_written and not _is_game_unsaved(turn)))
    if not kept.warned and (is_unreadable or is_unsaved):
        kept.warned = True
        turn.reply.lines.insert(0, phrase("unreadable" if is_unreadable else "not_saving"))
    if turn.reply.ends:
        is_waiting = turn.playing or turn.talk.signing
        turn.say("goodbye.saved" if is_waiting and not is_unsaved else "goodbye.plain")


def _is_game_unsaved(turn: AnyTurn) -> bool:
    return turn.memory.save.games != turn.memory.stored.games
