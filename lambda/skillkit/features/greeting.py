"""Greeting a player, at a launch or when they take over, with one piece of news and one offer."""

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.names import name_the_player, own_name
from skillkit.conversation.offers import suggest
from skillkit.conversation.phases import (
    MENU,
    OFFER_DAILY,
    OFFER_LESSON,
    OWN_NAME,
    RESUME,
    RESUME_MATCH,
    AnyTurn,
)
from skillkit.conversation.routing import decline
from skillkit.conversation.talk import Talk
from skillkit.features.initials import ask_for_initials
from skillkit.features.modes import set_up_afresh
from skillkit.features.news import streak_at_stake, tell_news
from skillkit.features.saved_games import drop_past_daily, offer_own_game, resume
from skillkit.model.commands import Ask


def go_to_what_waits(turn: AnyTurn) -> None:
    """Go to whatever the player has waiting: a score without initials, a game, or neither."""
    drop_past_daily(turn)
    entry, turn.talk.signing = next(iter(turn.player.entries), None), None
    turn.turn_to(None if entry else turn.player.unfinished())
    turn.enter()
    if entry:
        ask_for_initials(turn, entry, always=True)


def step_back(turn: AnyTurn) -> None:
    """From a question that `step_out` went to."""
    game = turn.saved(turn.talk.at_stake)
    turn.talk = Talk()
    if game and game.in_progress:
        resume(turn, game)
    elif turn.player.entries:
        go_to_what_waits(turn)
    else:
        turn.go(MENU)


def is_new(turn: AnyTurn) -> bool:
    return not (turn.profile.welcomed or turn.player.has_played)


def greet(turn: AnyTurn, has_said_hello: bool = False) -> None:
    if not is_new(turn):
        turn.say("welcome.back_named" if own_name(turn) else "welcome.back", name=own_name(turn))
    elif not has_said_hello:
        name_the_player(turn, is_greeting=True)
    if signing := turn.talk.signing:
        turn.say("welcome.signing", count=signing.score)
        return
    if _needs_a_name(turn) and not (turn.playing or _has_a_match_to_offer(turn)):
        turn.player = replace(turn.player, was_asked_name=True)
        turn.go(OWN_NAME)
        return
    streak = None if turn.player.unfinished(daily=True) else streak_at_stake(turn)
    if not is_new(turn):
        tell_news(turn, streak)
    if streak:
        set_up_afresh(turn)
        turn.ask(OFFER_DAILY, Ask.DAILY)
    elif _has_a_match_to_offer(turn):
        set_up_afresh(turn)
        turn.ask(RESUME_MATCH, Ask.RESUME_MATCH)
    elif turn.playing:
        turn.ask(RESUME, Ask.CARRY_ON)
    elif is_new(turn):
        turn.say("welcome.new")
        turn.ask(OFFER_LESSON, Ask.TEACH)
        turn.profile = replace(turn.profile, welcomed=True)
    else:
        suggest(turn)


@OFFER_DAILY.on(Ask.NO, Ask.SKIP)
def _pass_over_the_daily(turn: AnyTurn) -> None:
    decline(turn)
    offer_own_game(turn)


@EVERYWHERE.on(Ask.SUGGEST)
def _suggest_a_game(turn: AnyTurn) -> None:
    if not (turn.playing or turn.talk.signing or turn.aside):
        suggest(turn)
        if turn.aside:
            return
    turn.say("modes")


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
