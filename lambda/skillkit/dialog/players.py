"""A household's players: handing over, voices, and whose the earlier progress is."""

from dataclasses import replace

from skillkit.commands import Ask, GiveVoice
from skillkit.dialog.greeting import greet, is_new, take_up
from skillkit.dialog.leaving import resume
from skillkit.dialog.names import name_of, name_the_player, own_name
from skillkit.dialog.phase import Blanks
from skillkit.dialog.phases import EVERYWHERE, GIVE_VOICE, IS_IT_YOURS, OWN_NAME, WHO, AnyTurn
from skillkit.dialog.routing import carry_out
from skillkit.dialog.seating import place_for_newcomer, sit
from skillkit.dialog.talk import Talk
from skillkit.player import Player
from skillkit.speech import Listing


def hand_over(turn: AnyTurn, player: Player) -> None:
    """Greet them, or do what they asked for. Whatever the last player had waits for them."""
    is_same, wish = player.id == turn.session.player, turn.talk.wish
    sit(turn, player)
    # A parent who hands over to a child by name may go on speaking for them.
    turn.session.helper = turn.request.person if turn.request.person != player.voice else None
    if is_same and turn.phase not in (WHO, OWN_NAME) and not wish:
        name_the_player(turn, is_greeting=True)
        return
    turn.talk = Talk(wish=wish)
    take_up(turn)
    if not asks_whose_progress(turn):
        _go_on(turn)


def _go_on(turn: AnyTurn, has_said_hello: bool = False) -> None:
    wish, turn.talk.wish = turn.talk.wish, None
    if wish:
        if not has_said_hello:
            name_the_player(turn, is_greeting=True)
        carry_out(turn, wish)
    else:
        greet(turn, has_said_hello)


def asks_whose_progress(turn: AnyTurn) -> bool:
    """A newcomer may be the one who has played here all along, with no name or no voice."""
    if not (is_new(turn) and _earlier_player(turn)):
        return False
    name_the_player(turn, is_greeting=True)
    turn.ask(IS_IT_YOURS, Ask.YES)
    return True


def _earlier_player(turn: AnyTurn) -> Player | None:
    new, others = turn.player, [p for p in turn.household.players if p != turn.player]
    if unknown := next((each for each in others if not (each.name or each.voice)), None):
        return unknown
    if len(others) != 1 or not others[0].has_played:
        return None
    (old,) = others
    # A voice that has just handed over would say yes of its own progress, and so give it away.
    is_handing_over = turn.is_touch or turn.request.person == old.voice
    is_other = (old.name and new.name) or (old.voice and (new.voice or is_handing_over))
    return None if is_other else old


@IS_IT_YOURS.on(Ask.YES, Ask.CARRY_ON)
def _claim_the_progress(turn: AnyTurn) -> None:
    new, old = turn.player, _earlier_player(turn)
    if old and not new.has_played:
        turn.household = turn.household.without_player(new.id)
        sit(turn, replace(old, name=old.name or new.name, voice=old.voice or new.voice))
    _start_afresh(turn)


@IS_IT_YOURS.on(Ask.NO, Ask.SKIP, Ask.LETS_PLAY)
@OWN_NAME.on(Ask.CANCEL, Ask.NO, Ask.SKIP, Ask.CARRY_ON)
def _start_afresh(turn: AnyTurn) -> None:
    take_up(turn)
    _go_on(turn, has_said_hello=True)


@EVERYWHERE.on(Ask.SWITCH_PLAYER)
def _switch_player(turn: AnyTurn) -> None:
    voice = turn.request.person
    if voice and voice != turn.player.voice:
        speaker = turn.household.with_voice(voice) or place_for_newcomer(turn)
        if speaker:
            hand_over(turn, replace(speaker, voice=voice))
            return
    turn.talk = Talk(at_stake=turn.game.id if turn.playing else "")
    turn.turn_to(None)
    turn.go(WHO)


@WHO.on(Ask.CANCEL, Ask.NO, Ask.SKIP, Ask.CARRY_ON)
def _stay_as_before(turn: AnyTurn) -> None:
    game = turn.saved(turn.talk.at_stake)
    if game and game.in_progress:
        resume(turn, game)
    else:
        _start_afresh(turn)


@EVERYWHERE.on(Ask.WHO_IS_PLAYING)
def _tell_who_is_playing(turn: AnyTurn) -> None:
    if turn.is_in_a_match:
        turn.say("match.by_number")
    elif own_name(turn):
        name_the_player(turn)
        if others := [name_of(turn, p) for p in turn.household.players if p != turn.player]:
            turn.say("household.others", names=Listing(others))
    else:
        turn.say("household.alone")


@EVERYWHERE.on(Ask.MY_VOICE)
def _offer_the_voice(turn: AnyTurn) -> None:
    if voice := turn.request.person:
        _give_the_voice(turn, GiveVoice(voice))
    else:
        turn.say("household.unknown_voice")


@EVERYWHERE.on(GiveVoice)
def _give_the_voice(turn: AnyTurn, given: GiveVoice) -> None:
    """It may be another's voice, which would then open this player's games."""
    is_harmless = given.voice == turn.player.voice or turn.player.is_blank
    if given.voice in turn.session.voices and (is_harmless or turn.confirms(GIVE_VOICE, given)):
        sit(turn, replace(turn.player, voice=given.voice))
        turn.say("household.voice_taken")


@GIVE_VOICE.fills
def _speaker_and_player(turn: AnyTurn, given: GiveVoice) -> Blanks:
    speaker = turn.household.with_voice(given.voice) or Player("", 0, voice=given.voice)
    return {"speaker": name_of(turn, speaker), "name": name_of(turn, turn.player)}
