""" "This is Emma": finding or making the player whom a name means."""

from dataclasses import replace

from skillkit import initials
from skillkit.commands import AddPlayer, Ask, ForPlayer, Letters, Namesake, Number, Rename, ThisIs
from skillkit.dialog.names import as_name, own_name
from skillkit.dialog.phase import Blanks
from skillkit.dialog.phases import (
    ADD_PLAYER,
    EVERYWHERE,
    IS_IT_YOU,
    NAMESAKE,
    OWN_NAME,
    RENAME,
    WHO,
    AnyTurn,
)
from skillkit.dialog.players import hand_over
from skillkit.dialog.routing import carry_out
from skillkit.dialog.seating import place_for_newcomer
from skillkit.dialog.standings import tell_games_of
from skillkit.language import unaccented
from skillkit.player import Player
from skillkit.request import Touch
from skillkit.speech import phrase


@EVERYWHERE.on(ThisIs)
def _this_is(turn: AnyTurn, said: ThisIs) -> None:
    name, letters = as_name(said.name), unaccented(said.name).upper()
    is_another = turn.household.named(name) not in (None, turn.player)
    is_short = len(letters) == initials.LENGTH and letters.isascii() and letters.isalpha()
    if not turn.agreed:
        turn.talk.wish = None
    if turn.is_in_a_match and not turn.agreed:
        # In a match, "player two" and "it's Sue's turn" are no reason to leave it.
        if name:
            turn.say("match.by_number")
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
    _find(turn, names.said, is_sure=True)


@NAMESAKE.fills
def _both_names(turn: AnyTurn, names: Namesake) -> Blanks:
    return {"name": names.said, "known": names.known}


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


@IS_IT_YOU.fills
def _name_said(turn: AnyTurn, said: ThisIs) -> Blanks:
    return {"name": said.name}


@ADD_PLAYER.fills
def _name_to_add(turn: AnyTurn, wanted: AddPlayer) -> Blanks:
    return {"name": wanted.name}


@EVERYWHERE.on(Rename)
def _rename(turn: AnyTurn, said: Rename) -> None:
    name = as_name(said.name)
    is_typed = turn.is_touch and turn.phase is OWN_NAME
    if not (name and (turn.player.name or is_typed)) or turn.household.named(name):
        _this_is(turn, ThisIs(said.name))
    elif is_typed or turn.confirms(RENAME, Rename(name)):
        hand_over(turn, replace(turn.player, name=name))


@RENAME.fills
def _names(turn: AnyTurn, said: Rename) -> Blanks:
    return {"old": own_name(turn), "name": said.name}
