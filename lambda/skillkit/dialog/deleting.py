"""Deleting one player's data or everyone's, and saying no more about it than is true."""

from skillkit.commands import Ask, Remove
from skillkit.dialog.names import as_name, name_of
from skillkit.dialog.phase import Blanks
from skillkit.dialog.phases import DELETE_ALL, DELETE_DATA, EVERYWHERE, REMOVE, AnyTurn
from skillkit.dialog.reply import Event
from skillkit.household import Player
from skillkit.speech import Family
from skillkit.storage.erasing import Erased, Eraser
from skillkit.storage.shelf import StorageError

_outcome = Family("deleted", Erased)


class NotNoted(Exception):
    """Storage could not even note a deletion. A request that fails may be sent again."""


def _eraser(turn: AnyTurn) -> Eraser:
    return Eraser(turn.memory.records, turn.utc_day, turn.memory.faults)


@EVERYWHERE.on(Ask.DELETE_DATA)
def _delete_own_data(turn: AnyTurn) -> None:
    who, account = turn.memory.kept.who, turn.memory.read_account()
    if account and len(account.players) > 1:
        # "My" is whoever spoke, if Alexa knows the voice.
        player = account.with_voice(turn.request.person) or who or account.players[0]
        _remove(turn, Remove(number=player.number))
    elif account is None and turn.memory.records.deadline.has_failed:
        # There may be others, whose data is not this player's to delete.
        _tell(turn, Erased.NOT_SURELY_NOTED)
    elif turn.confirms(DELETE_DATA, Ask.DELETE_DATA):
        _tell(turn, _erase(turn, None))


@EVERYWHERE.on(Ask.DELETE_ALL)
def _delete_all_data(turn: AnyTurn) -> None:
    if turn.confirms(DELETE_ALL, Ask.DELETE_ALL):
        _tell(turn, _erase(turn, None))


@EVERYWHERE.on(Remove)
def _remove(turn: AnyTurn, said: Remove) -> None:
    account = turn.memory.read_account()
    player = account and (account.numbered(said.number) or account.named(as_name(said.name)))
    if not player:
        turn.say("household.nobody" if account else "household.out_of_reach")
        return
    found = Remove(player.name, player.number, player.voice)
    if not turn.confirms(REMOVE, found) or said != found:
        turn.ask(REMOVE, found)
        return
    erased, who = _erase(turn, player.number), turn.memory.kept.who
    if erased is not Erased.ALL:
        _tell(turn, erased)
        return
    turn.say("deleted.player", name=name_of(turn, player))
    turn.reply.events.append(Event.ERASED)
    if who is None or who.number == player.number:
        turn.say("goodbye.plain")
        turn.reply.ends = True


@REMOVE.fills
def _whose(turn: AnyTurn, said: Remove) -> Blanks:
    return {"name": name_of(turn, Player(said.number or 0, said.name, said.voice))}


def _erase(turn: AnyTurn, number: int | None) -> Erased:
    # So that this request, if it comes again later, deletes nothing newer.
    if not turn.memory.lock():
        return Erased.NOT_SURELY_NOTED
    return _eraser(turn).erase(turn.request.account, turn.request.id, number)


def _tell(turn: AnyTurn, erased: Erased) -> None:
    turn.tell(_outcome(erased))
    turn.reply.events.append(Event.ERASED if erased is Erased.ALL else Event.ERASING)
    turn.reply.ends = True


def finish_deleting(turn: AnyTurn) -> bool:
    """Carry on with a deletion that the account has under way. False if it still is."""
    erased = _eraser(turn).carry_on(turn.request.account)
    if erased in (Erased.NOT_YET, Erased.NOT_SURELY_NOTED):
        turn.say("deleted.still_going")
        turn.reply.events.append(Event.ERASING)
        turn.reply.ends = True
        return False
    turn.say("deleted.at_last" if erased is Erased.ALL else "deleted.at_last_but_a_table")
    return True


def delete_again(turn: AnyTurn) -> None:
    """For a turn that wrote to the profile or a table while another device was deleting them."""
    who = turn.memory.kept.who or Player()
    _eraser(turn).erase(turn.request.account, turn.request.id, who.number)


def discard(turn: AnyTurn, spare: Player) -> None:
    """Give up a place in which nothing was played, so that no table names it."""
    try:
        _eraser(turn).empty(turn.request.account, spare.number, turn.request.id)
    except StorageError as fault:
        turn.memory.faults.append(fault)
        return
    if account := turn.memory.change_account(
        lambda old: old.without_players([spare.number]) or old
    ):
        turn.memory.kept.has_company = len(account.players) > 1


def forget(turn: AnyTurn) -> None:
    """The skill was disabled, and this account's id will never come back."""
    erased = _eraser(turn).erase(turn.request.account, turn.request.id, is_disabled=True)
    if erased is Erased.NOT_SURELY_NOTED:
        raise NotNoted
    turn.reply.events.append(Event.ERASED if erased is Erased.ALL else Event.ERASING)


def clear_backlog(turn: AnyTurn) -> None:
    _eraser(turn).clear_backlog(turn.request.id)
