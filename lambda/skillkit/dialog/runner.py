"""Runs one turn from start to finish: restore or open, act, store, reply."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from skillkit.codec import encode
from skillkit.commands import Ask, Command
from skillkit.dialog.common import say_goodbye
from skillkit.dialog.conversation import from_attributes
from skillkit.dialog.memory import read_game
from skillkit.dialog.results import payable, record
from skillkit.dialog.routing import asking, carry_out, words_of
from skillkit.dialog.signing import ask_for_initials
from skillkit.dialog.starting import claim_again
from skillkit.dialog.turn import Turn
from skillkit.digest import digest
from skillkit.hearing import Listen
from skillkit.speech import Voice, catalogue, phrase
from skillkit.storage.shelf import Unreadable

# In an opening sentence these answer nothing, so the skill simply opens.
_MEANINGLESS_AT_FIRST = (Ask.UNCLEAR, Ask.YES, Ask.NO, Ask.SKIP, Ask.REPEAT, Ask.DONT_KNOW)
_LEAVING = (Ask.STOP, Ask.CANCEL, Ask.GO_HOME)


class Input(NamedTuple):
    """What the player did. `hear` is None for a launch, and `token` is None except for a touch."""

    hear: Callable[[Listen], Command] | None = None
    token: str | None = None


class Reply(NamedTuple):
    speech: str
    # Both None when the conversation is over.
    question: str | None
    reprompt: str | None
    voice: Voice


def restore(turn: Turn[Any], attributes: Mapping[str, Any]) -> bool:
    """Pick up a conversation. False if there is none, or none that this skill wrote."""
    dialog = turn.dialog
    needs = {phase.name: phase.needs for phase in dialog.phases}
    try:
        state = from_attributes(attributes, dialog.name, dialog.command_type)
        state.game = read_game(dialog, state.game)
    except ValueError:
        return False
    is_playing = state.game is not None and state.game.in_progress
    holds = "signing" if state.signing else "game" if is_playing else "nothing"
    is_aside_whole = not state.aside or (state.aside in needs and state.pending is not None)
    if needs.get(state.phase) != holds or not is_aside_whole:
        return False
    turn.memory.state = state
    return True


def screen_token(turn: Turn[Any]) -> str:
    """Names the position on screen, so that a stale or doubled touch is known."""
    position = digest(encode(turn.game), length=8) if turn.playing else "idle"
    return f"{position}.{turn.state.phase}.{turn.state.aside}"


def run(turn: Turn[Any], given: Input, is_restored: bool, language: str) -> Reply:
    state = turn.state
    last_request = "" if is_restored else turn.memory.open()
    before = _saveable(turn)
    was_owed = {result.game_id for result in state.owed}
    if not is_restored:
        _open(turn, given, is_second_delivery=last_request == turn.occasion.request)
    elif given.hear and given.token in (None, screen_token(turn)):
        carry_out(turn, given.hear(asking(turn).listens))
    else:
        turn.say("stale_touch")
    if "erased" not in turn.events:
        state.unsaved |= _saveable(turn) != before
        store(turn, was_owed)
        _warn_of_lost_progress(turn)
        if turn.ended:
            say_goodbye(turn)
    return _reply(turn, language)


def store(turn: Turn[Any], was_owed: set[str]) -> None:
    """Save, then try again what earlier turns could not record.

    Saving comes first because a failure ends the turn's calls: a score that cannot be posted
    must still reach the saved game, for the next launch to try.
    """
    memory = turn.memory
    memory.save(turn.occasion.request)
    if turn.state.unclaimed_day and not memory.faults:
        claim_again(turn)
    for result in payable(turn.state):
        if result.game_id not in was_owed or memory.faults:
            continue
        standing = record(turn, result)
        turn.state.unsaved |= standing.settled
        if standing.lines and result.initials is not None:
            turn.say("post.late" if standing.place else "post.too_late", count=result.score)
    memory.save(turn.occasion.request)


def _saveable(turn: Turn[Any]) -> object:
    return turn.game if turn.playing else None, turn.state.signing, turn.state.owed


def _open(turn: Turn[Any], given: Input, is_second_delivery: bool) -> None:
    turn.dialog.enter(turn)
    if turn.state.signing:
        ask_for_initials(turn, turn.state.signing)
    if is_second_delivery and turn.playing:
        turn.dialog.remind(turn)
        return
    # The screen outlives its conversation, so only the position in the token can still match.
    position = screen_token(turn).partition(".")[0]
    is_stale = is_second_delivery or (given.token or position).partition(".")[0] != position
    command = given.hear(asking(turn).listens) if given.hear and not is_stale else Ask.UNCLEAR
    if command in _MEANINGLESS_AT_FIRST:
        _greet(turn)
        # A late touch of "Resume" answers the very question that has just been put again.
        if command in (Ask.YES, Ask.NO) and given.token == screen_token(turn):
            carry_out(turn, command)
        return
    if _is_new(turn) and command not in (*_LEAVING, Ask.DELETE_DATA):
        turn.say("welcome.short")
    carry_out(turn, command)


def _is_new(turn: Turn[Any]) -> bool:
    return not (turn.profile.welcomed or turn.playing or turn.state.profile_locked)


def _greet(turn: Turn[Any]) -> None:
    if turn.state.signing:
        turn.say("welcome.signing", count=turn.state.signing.score)
    elif turn.playing:
        turn.say("welcome.back")
        turn.ask("resume", Ask.CARRY_ON)
    elif turn.state.profile_locked:
        turn.say("welcome.short")
    elif _is_new(turn):
        turn.say("welcome.new")
        turn.ask("offer_lesson", Ask.TEACH)
        turn.memory.change_profile(lambda profile: replace(profile, welcomed=True))
    else:
        turn.say("welcome.back")
        turn.dialog.suggest(turn)


def _warn_of_lost_progress(turn: Turn[Any]) -> None:
    state = turn.state
    if not state.warned and (state.unsaved or state.save_locked or state.profile_locked):
        state.warned = True
        is_unreadable = any(isinstance(fault, Unreadable) for fault in turn.memory.faults)
        turn.lines.insert(0, phrase("unreadable" if is_unreadable else "not_saving"))


def _reply(turn: Turn[Any], language: str) -> Reply:
    state = turn.state
    # Variants follow the game rather than the turn, so a question asked again is the same one.
    variety = turn.profile.played + (turn.game.moves_made if turn.playing else 0)
    voice = Voice(catalogue(turn.dialog.package, language), variety, turn.profile.brief)
    speech = voice.ssml(*turn.lines)
    if turn.ended:
        return Reply(speech, None, None, voice)
    state.misses = state.misses + 1 if turn.missed else 0
    parts = [speech, state.said] if turn.repeating else [speech]
    if not (turn.missed or turn.repeating or turn.lines == [phrase("pause")]):
        state.said = speech
    if state.misses >= 2:
        parts.append(voice.ssml(phrase("yes_or_no") if state.aside else words_of(turn, "example")))
    if state.misses >= 3:
        parts.append(voice.ssml(phrase("way_out")))
    question = voice.ssml(words_of(turn, "question"))
    reprompt = question if state.aside else voice.ssml(words_of(turn, "reprompt"))
    return Reply(" ".join(filter(None, [*parts, question])), question, reprompt, voice)
