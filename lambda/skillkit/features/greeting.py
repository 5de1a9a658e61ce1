"""Greeting a player, at a launch or when they take over, and offering them one thing."""

from dataclasses import replace

from skillkit.conversation.names import name_the_player, own_name
from skillkit.conversation.offers import suggest
from skillkit.conversation.phases import OFFER_LESSON, OWN_NAME, RESUME, RESUME_MATCH, AnyTurn
from skillkit.features.initials import ask_for_initials
from skillkit.model.commands import Ask


def go_to_what_waits(turn: AnyTurn) -> None:
    """Go to whatever the player has waiting: a score without initials, a game, or neither."""
    entry, turn.talk.signing = next(iter(turn.player.entries), None), None
    turn.turn_to(None if entry else turn.player.unfinished())
    turn.enter()
    if entry:
        ask_for_initials(turn, entry)


def is_new(turn: AnyTurn) -> bool:
    return not (turn.profile.welcomed or turn.player.has_played)


def greet(turn: AnyTurn, has_said_hello: bool = False) -> None:
    if not is_new(turn) or _has_a_match_to_offer(turn):
        turn.say("welcome.back_named" if own_name(turn) else "welcome.back", name=own_name(turn))
    elif not has_said_hello:
        name_the_player(turn, is_greeting=True)
    if signing := turn.talk.signing:
        turn.say("welcome.signing", count=signing.score)
    elif _has_a_match_to_offer(turn):
        turn.turn_to(None)
        turn.enter()
        turn.ask(RESUME_MATCH, Ask.RESUME_MATCH)
    elif turn.playing:
        turn.ask(RESUME, Ask.CARRY_ON)
    elif _needs_a_name(turn):
        turn.player = replace(turn.player, was_asked_name=True)
        turn.go(OWN_NAME)
    elif is_new(turn):
        turn.say("welcome.new")
        turn.ask(OFFER_LESSON, Ask.TEACH)
        turn.profile = replace(turn.profile, welcomed=True)
    else:
        suggest(turn)


def _has_a_match_to_offer(turn: AnyTurn) -> bool:
    """A player's own game comes first, unless the match was played here last."""
    match, here = turn.household.unfinished_match, turn.household.device(turn.request.device.key)
    if match is None or match.id == turn.player.declined_match:
        return False
    return match.id == here.game or not turn.playing


def _needs_a_name(turn: AnyTurn) -> bool:
    """Alexa names a voice only in its own conversation, so the others would hear "player 2"."""
    player = turn.player
    is_speaking = player.voice == turn.request.person
    return turn.has_company and is_speaking and not (player.name or player.was_asked_name)
