""" "This is Emma": finding or making the player whom a name means."""

from dataclasses import replace

from skillkit.commands import AddPlayer, Ask, Namesake, Number, Rename, ThisIs
from skillkit.dialog.greeting import own_name
from skillkit.dialog.names import as_name
from skillkit.dialog.phase import Blanks
from skillkit.dialog.phases import ADD_PLAYER, EVERYWHERE, IS_IT_YOU, NAMESAKE, RENAME, WHO, AnyTurn
from skillkit.dialog.players import account_to_change, hand_over, is_mid_match, newcomer
from skillkit.household import Account, Player
from skillkit.request import Touch
from skillkit.speech import phrase


def _this_is(
    turn: AnyTurn, said: ThisIs, may_be_speaker: bool = True, is_sure: bool = False
) -> None:
    name, voice = as_name(said.name), turn.request.person
    if not (name or said.number):
        turn.miss(phrase("household.not_a_name"))
        return
    if is_mid_match(turn) or (not name and turn.playing and turn.game.players > 1):
        # In a match, "player two" and "it's Sue's turn" are no reason to leave it.
        if name:
            turn.say("match.by_number")
        turn.reply.is_passing = True
        return
    if not (account := account_to_change(turn)):
        return
    player = account.named(name) or account.numbered(said.number)
    is_sure |= not may_be_speaker or turn.agreed is IS_IT_YOU
    if not (player or is_sure) and (alike := account.named_like(name)):
        turn.ask(NAMESAKE, Namesake(name, alike.name))
    elif may_be_speaker and name and voice and _could_have(turn, account, voice, player):
        # One person often speaks for another, and a name on the wrong voice takes their games.
        if turn.confirms(IS_IT_YOU, ThisIs(name)):
            _join_name_and_voice(turn, account, name, voice)
    elif not (player or name):
        turn.miss(phrase("household.nobody_numbered", number=said.number))
    elif player:
        hand_over(turn, player)
    else:
        _add(turn, account, name)


EVERYWHERE.on(ThisIs)(_this_is)


def _add(turn: AnyTurn, account: Account, name: str) -> None:
    """Any word can be heard as a name, so she asks first, unless it was typed."""
    player = account.named(name) or newcomer(turn, account, Player(name=name))
    given = turn.request.input
    is_typed = isinstance(given, Touch) and isinstance(given.command, ThisIs)
    if player and (is_typed or turn.confirms(ADD_PLAYER, AddPlayer(name))):
        hand_over(turn, player)


@EVERYWHERE.on(AddPlayer)
def _add_as_agreed(turn: AnyTurn, wanted: AddPlayer) -> None:
    if (name := as_name(wanted.name)) and (account := account_to_change(turn)):
        _add(turn, account, name)


@EVERYWHERE.on(Namesake)
def _meant_the_known(turn: AnyTurn, names: Namesake) -> None:
    _this_is(turn, ThisIs(names.known))


@NAMESAKE.on(Ask.NO)
def _meant_a_newcomer(turn: AnyTurn) -> None:
    names = turn.talk.pending
    assert isinstance(names, Namesake)
    turn.drop_aside()
    _this_is(turn, ThisIs(names.said), is_sure=True)


@NAMESAKE.fills
def _both_names(turn: AnyTurn, names: Namesake) -> Blanks:
    return {"name": names.said, "known": names.known}


def _could_have(turn: AnyTurn, account: Account, voice: str, named: Player | None) -> bool:
    """Whether the voice could take that name with nothing lost."""
    speaker = account.with_voice(voice)
    if (speaker and speaker.name) or (named and named.voice):
        return False
    return not (speaker and named) or _is_spare(turn, speaker)


def _join_name_and_voice(turn: AnyTurn, account: Account, name: str, voice: str) -> None:
    speaker, named = account.with_voice(voice), account.named(name)
    player = named or speaker or newcomer(turn, account, Player())
    if player:
        hand_over(turn, replace(player, name=name, voice=voice), spare=speaker)


@IS_IT_YOU.on(Ask.NO)
@RENAME.on(Ask.NO)
def _meant_another(turn: AnyTurn) -> None:
    said = turn.talk.pending
    assert isinstance(said, ThisIs | Rename)
    turn.drop_aside()
    _this_is(turn, ThisIs(said.name), may_be_speaker=False)


@IS_IT_YOU.fills
def _name_said(turn: AnyTurn, said: ThisIs) -> Blanks:
    return {"name": said.name}


@ADD_PLAYER.fills
def _name_to_add(turn: AnyTurn, wanted: AddPlayer) -> Blanks:
    return {"name": wanted.name}


@EVERYWHERE.on(Rename)
def _rename(turn: AnyTurn, said: Rename) -> None:
    name, who, account = as_name(said.name), turn.memory.kept.who, turn.memory.read_account()
    if not (name and who and who.name and account) or account.named(name):
        _this_is(turn, ThisIs(said.name))
    elif turn.confirms(RENAME, Rename(name)) and account_to_change(turn):
        hand_over(turn, replace(account.numbered(who.number) or who, name=name))


@RENAME.fills
def _names(turn: AnyTurn, said: Rename) -> Blanks:
    return {"old": own_name(turn), "name": said.name}


def _is_spare(turn: AnyTurn, player: Player) -> bool:
    is_unused = not (turn.profile.played or turn.memory.save.games)
    return player == turn.memory.kept.who and turn.memory.is_known and is_unused


WHO.on(Number)(lambda turn, number: _this_is(turn, ThisIs(number=number.value)))
