"""A household's players: "this is Emma", voices, and whose the earlier progress is."""

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE, Blanks
from skillkit.conversation.names import as_name, name_of, name_the_player, own_name
from skillkit.conversation.phases import (
    ADD_PLAYER,
    GIVE_VOICE,
    IS_IT_YOU,
    IS_IT_YOURS,
    NAMESAKE,
    OWN_NAME,
    RENAME,
    WHO,
    AnyTurn,
)
from skillkit.conversation.routing import carry_out
from skillkit.conversation.seating import place_for_newcomer, sit
from skillkit.conversation.talk import Talk
from skillkit.features.greeting import go_to_what_waits, greet, is_new
from skillkit.features.matches import tell_the_line_up
from skillkit.features.saved_games import resume
from skillkit.features.scores import tell_games_of
from skillkit.model.commands import (
    AddPlayer,
    Ask,
    ForPlayer,
    GiveVoice,
    Letters,
    Namesake,
    Number,
    Rename,
    ThisIs,
)
from skillkit.model.player import Player
from skillkit.model.request import Touch
from skillkit.speech import offensive
from skillkit.speech.catalogue import Listing, phrase
from skillkit.speech.locales import unaccented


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
    go_to_what_waits(turn)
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
    if not (is_new(turn) and (earlier := _earlier_player(turn))):
        return False
    name_the_player(turn, is_greeting=True)
    if earlier.name:
        turn.say("household.earlier", name=earlier.name)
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
    go_to_what_waits(turn)
    _go_on(turn, has_said_hello=True)


@EVERYWHERE.on(Ask.SWITCH_PLAYER)
def _switch_player(turn: AnyTurn) -> None:
    voice = turn.request.person
    if voice and voice != turn.player.voice:
        speaker = turn.household.with_voice(voice) or place_for_newcomer(turn)
        if speaker:
            hand_over(turn, replace(speaker, voice=voice))
            return
    turn.talk.at_stake = ""
    turn.step_out(WHO)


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
        tell_the_line_up(turn)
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


@EVERYWHERE.on(ThisIs)
def _this_is(turn: AnyTurn, said: ThisIs) -> None:
    name, letters = as_name(said.name), unaccented(said.name).upper()
    is_another = turn.household.named(name) not in (None, turn.player)
    is_short = len(letters) == offensive.LENGTH and letters.isascii() and letters.isalpha()
    if not turn.agreed:
        turn.talk.wish = None
    if turn.is_in_a_match and not turn.agreed:
        # In a match, "player two" and "it's Sue's turn" are no reason to leave it.
        if name:
            tell_the_line_up(turn)
        turn.reply.is_passing = True
    elif turn.talk.signing and is_short and not (is_another or turn.agreed):
        carry_out(turn, Letters(letters))
    elif name:
        _find(turn, name, is_sure=turn.agreed is IS_IT_YOU)
    elif player := turn.household.numbered(said.number):
        hand_over(turn, player)
    elif said.number:
        turn.miss(phrase("household.nobody_numbered", number=said.number))
    else:
        turn.miss(phrase("household.not_a_name"))


WHO.on(Number)(lambda turn, number: _this_is(turn, ThisIs(number=number.value)))


@EVERYWHERE.on(ForPlayer)
def _for_player(turn: AnyTurn, asked: ForPlayer) -> None:
    name, household = as_name(asked.name), turn.household
    if not name:
        turn.miss(phrase("household.not_a_name"))
    elif asked.command is not Ask.STATS:
        turn.talk.wish = asked.command
        _find(turn, name, may_be_speaker=False)
    elif player := household.named(name) or household.named_like(name):
        tell_games_of(turn, player)
    else:
        turn.say("household.nobody")


def _find(turn: AnyTurn, name: str, may_be_speaker: bool = True, is_sure: bool = False) -> None:
    """With `is_sure`, she has already asked whether a known name was meant."""
    player, voice = turn.household.named(name), turn.request.person
    if not (player or is_sure) and (alike := turn.household.named_like(name)):
        turn.ask(NAMESAKE, Namesake(name, alike.name))
    elif may_be_speaker and voice and _could_have(turn, voice, player):
        # One person often speaks for another, and a name on the wrong voice takes their games.
        if turn.confirms(IS_IT_YOU, ThisIs(name)):
            _join_name_and_voice(turn, name, voice)
    elif player:
        hand_over(turn, player)
    else:
        _add(turn, AddPlayer(name))


@EVERYWHERE.on(AddPlayer)
def _add(turn: AnyTurn, wanted: AddPlayer) -> None:
    """Any word can be heard as a name, so she asks first, unless it was typed."""
    name, given = as_name(wanted.name), turn.request.input
    is_typed = isinstance(given, Touch) and isinstance(given.command, ThisIs)
    place = turn.household.named(name) or place_for_newcomer(turn)
    if name and place and (is_typed or turn.confirms(ADD_PLAYER, wanted)):
        hand_over(turn, replace(place, name=name))


@EVERYWHERE.on(Namesake)
def _meant_the_known(turn: AnyTurn, names: Namesake) -> None:
    _find(turn, as_name(names.known))


@NAMESAKE.on(Ask.NO)
def _meant_a_newcomer(turn: AnyTurn) -> None:
    names = turn.talk.pending
    assert isinstance(names, Namesake)
    turn.drop_aside()
    _find(turn, names.name, is_sure=True)


def _could_have(turn: AnyTurn, voice: str, named: Player | None) -> bool:
    """Whether the voice could take that name with nothing lost."""
    speaker = turn.household.with_voice(voice)
    if (speaker and speaker.name) or (named and named.voice):
        return False
    return not (speaker and named and speaker.has_played)


def _join_name_and_voice(turn: AnyTurn, name: str, voice: str) -> None:
    household = turn.household
    if player := household.named(name) or household.with_voice(voice) or place_for_newcomer(turn):
        hand_over(turn, replace(player, name=name, voice=voice))


@IS_IT_YOU.on(Ask.NO)
@RENAME.on(Ask.NO)
def _meant_another(turn: AnyTurn) -> None:
    said = turn.talk.pending
    assert isinstance(said, ThisIs | Rename)
    turn.drop_aside()
    _find(turn, said.name, may_be_speaker=False, is_sure=True)


@EVERYWHERE.on(Rename)
def _rename(turn: AnyTurn, said: Rename) -> None:
    name = as_name(said.name)
    is_typed = turn.is_touch and turn.phase is OWN_NAME
    if not (name and (turn.player.name or is_typed)) or turn.household.named(name):
        _this_is(turn, ThisIs(said.name))
    elif is_typed or turn.confirms(RENAME, Rename(name)):
        turn.household = turn.household.renaming(turn.player.name, name)
        hand_over(turn, replace(turn.player, name=name))


@RENAME.fills
def _names(turn: AnyTurn, said: Rename) -> Blanks:
    return {"old": own_name(turn), "name": said.name}
