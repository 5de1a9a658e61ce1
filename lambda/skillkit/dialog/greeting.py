"""Greeting a player, at a launch or when they take over, and offering them one thing."""

from dataclasses import replace

from skillkit.commands import Ask
from skillkit.dialog.names import name_of
from skillkit.dialog.phases import OFFER_LESSON, RESUME, RESUME_MATCH, AnyTurn
from skillkit.dialog.signing import ask_for_initials
from skillkit.dialog.suggesting import suggest
from skillkit.household import Player, key_of
from skillkit.save import Step
from skillkit.speech import Phrase
from skillkit.storage.shelf import StorageError


def take_up(turn: AnyTurn) -> None:
    """Go to whatever the save has waiting: a score without initials, a game, or neither."""
    save, turn.talk.signing = turn.memory.save, None
    unsigned = next((each for each in save.entries if each.step is not Step.SIGNED), None)
    turn.memory.turn_to(None if unsigned else save.unfinished())
    turn.dialog.enter(turn)
    if unsigned:
        ask_for_initials(turn, unsigned)


def is_new(turn: AnyTurn) -> bool:
    return turn.memory.is_known and not (turn.profile.welcomed or turn.memory.save.games)


def own_name(turn: AnyTurn) -> Phrase | None:
    """None for someone who plays alone, unknown by name or voice."""
    kept = turn.memory.kept
    return (
        name_of(turn, kept.who) if kept.who and (kept.has_company or kept.who != Player()) else None
    )


def greet(turn: AnyTurn, is_repeat: bool = False, has_said_hello: bool = False) -> None:
    name = own_name(turn)
    if is_new(turn) or not (turn.memory.is_known or turn.playing or turn.talk.signing):
        if name and not has_said_hello:
            turn.say("welcome.hello", name=name)
    else:
        turn.say("welcome.back_named" if name else "welcome.back", name=name)
    if signing := turn.talk.signing:
        turn.say("welcome.signing", count=signing.score)
    elif turn.playing:
        turn.ask(RESUME, Ask.CARRY_ON)
    elif match_host(turn):
        turn.ask(RESUME_MATCH, Ask.RESUME_MATCH)
    elif is_new(turn):
        turn.say("welcome.maybe_known" if _may_have_a_name(turn) else "welcome.new")
        turn.ask(OFFER_LESSON, Ask.TEACH)
        if not is_repeat:
            turn.memory.change_profile(lambda profile: replace(profile, welcomed=True))
    elif turn.memory.is_known:
        suggest(turn)
    else:
        turn.say("welcome.short")


def _may_have_a_name(turn: AnyTurn) -> bool:
    """A voice that is new to the skill may belong to someone who has played by name."""
    who, account = turn.memory.kept.who, turn.memory.account
    is_nameless = who and who.voice and not who.name
    return bool(is_nameless and account and any(p.name and not p.voice for p in account.players))


def match_host(turn: AnyTurn) -> Player | None:
    """Another player, if their save holds an unfinished match."""
    memory = turn.memory
    host = memory.account.numbered(memory.account.match_host) if memory.account else None
    if host is None or host == memory.kept.who:
        return None
    try:
        game = memory.records.save(key_of(turn.request.account, host.number)).unfinished(
            daily=False
        )
    except StorageError as fault:
        memory.faults.append(fault)
        return None
    return host if game and game.players > 1 else None
