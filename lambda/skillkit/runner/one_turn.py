"""One turn: read the household, work out the reply and the new value, and commit once."""

from copy import copy
from functools import cache
from typing import Any

from msgspec.structs import replace

from skillkit.conversation.phases import OFFER_GUEST, OWN_INITIALS, AnyTurn
from skillkit.conversation.seating import follow_the_voice
from skillkit.conversation.talk import Session, Talk, Trouble
from skillkit.conversation.turn import Dialog, Turn, ZoneLookup
from skillkit.features.corrections import take
from skillkit.features.deletion import tell_erased
from skillkit.features.reminders import take_permission
from skillkit.model.commands import Command
from skillkit.model.game import Game
from skillkit.model.household import Household
from skillkit.model.request import Launch, Permission, Request, Touch
from skillkit.runner import attributes, guests
from skillkit.runner.attributes import Carried
from skillkit.runner.catching_up import catch_up, stand
from skillkit.runner.opening import open_conversation, welcome_the_speaker
from skillkit.speech.catalogue import phrase
from skillkit.storage.database import Damaged, Newer, StorageError
from skillkit.storage.households import Account
from skillkit.storage.scores import Scores
from skillkit.storage.transaction import Store, Transaction

_TROUBLES: dict[type, Trouble] = {Damaged: Trouble.DAMAGED, Newer: Trouble.NEWER}


class Runner:
    """Answers one request. With no `store`, everyone is a guest."""

    def __init__(
        self, dialog: Dialog[Game], request: Request, store: Store | None, zone: ZoneLookup
    ) -> None:
        self.dialog, self.request, self.store = dialog, request, store
        # Amazon is asked once, however often the turn starts again.
        self._zone = cache(zone)

    def answer(self, session_attributes: dict[str, Any]) -> AnyTurn:
        carried = self._unpacked(session_attributes)
        was_interrupted = carried.interrupted is not None
        if carried.interrupted and not guests.answers_the_offer(self._as_guest(carried)):
            carried = self._unpacked(carried.interrupted)
        if self.store is None:
            carried.session.trouble = Trouble.UNREACHABLE
        try:
            return self._guests_turn(carried) if carried.session.trouble else self._turn(carried)
        except StorageError as fault:
            return self._interrupt(carried, fault, was_interrupted)

    def erase(self, conversation: str = "") -> bool:
        """Delete all that the account has. False if a score table could not be read."""
        assert self.store
        return self.store.transact(lambda each: self._account(each).erase(conversation))

    def _turn(self, carried: Carried) -> AnyTurn:
        assert self.store
        # By the revision that each attempt tried to write.
        attempts: dict[str, AnyTurn] = {}

        def attempt(transaction: Transaction) -> AnyTurn:
            account, conversation = self._account(transaction), carried.session.id
            household = account.load()
            receipt = household.receipts.get(conversation, carried.session.receipt)
            if receipt in attempts:
                # That attempt's write was applied, and only its reply was lost.
                return attempts[receipt]
            turn = self._new_turn(carried, household, account.scores)
            turn.session.receipt, turn.is_repeat = receipt, receipt != carried.session.receipt
            play(turn)
            if turn.erases_all:
                tell_erased(turn, account.erase(conversation))
            elif not turn.is_repeat and (turn.household != household or transaction.has_changes):
                account.save(turn.household, conversation)
            if account.revision:
                turn.session.receipt, attempts[account.revision] = account.revision, turn
            return turn

        return self.store.transact(attempt)

    def _guests_turn(self, carried: Carried) -> AnyTurn:
        turn = self._as_guest(carried)
        if not turn.talk.phase:
            turn.say("guest.only")
        play(turn)
        if turn.erases_all:
            tell_erased(turn, self.erase())
        if turn.aside is OFFER_GUEST:
            turn.interrupted = carried.interrupted
        return turn

    def _interrupt(self, carried: Carried, fault: StorageError, is_again: bool) -> AnyTurn:
        """The turn did not happen. The conversation waits as it was, behind a guest's."""
        assert self.store
        self.store.faults.append(fault)
        trouble = _TROUBLES.get(type(fault), Trouble.UNREACHABLE)
        command = self._new_turn(carried, Household(), Scores(None, self.dialog.tables)).command()
        session = Session(carried.session.id, trouble=trouble)
        turn = self._as_guest(Carried(session, Talk(), Household()))
        is_launch = isinstance(self.request.input, Launch)
        if not carried.session.trouble:
            # A launch asks for nothing, so it does not matter whether its write was applied.
            waiting = Session(f"{session.id}+") if is_launch else carried.session
            turn.interrupted = attributes.pack(self.dialog, waiting, carried.talk)
        outcome = phrase("trouble.unsure") if self.store.is_unsure and not is_launch else None
        if carried.talk.phase and trouble is Trouble.UNREACHABLE:
            outcome = outcome or phrase("trouble.not_done")
        guests.tell_trouble(turn, command, outcome, is_again or not carried.talk.phase)
        return turn

    def _unpacked(self, session_attributes: dict[str, Any]) -> Carried:
        carried = attributes.unpack(self.dialog, session_attributes)
        return carried or Carried(Session(self.request.id[:8]), Talk(), Household())

    def _account(self, transaction: Transaction) -> Account:
        dialog, request = self.dialog, self.request
        today = request.now.date()
        return Account(transaction, request.account, dialog.kinds, dialog.tables, today)

    def _as_guest(self, carried: Carried) -> AnyTurn:
        return self._new_turn(carried, carried.guest, Scores(None, self.dialog.tables))

    def _new_turn(self, carried: Carried, household: Household, scores: Scores) -> AnyTurn:
        session, talk = copy(carried.session), copy(carried.talk)
        return Turn(self.dialog, self.request, session, talk, household, scores, self._zone)


def play(turn: AnyTurn) -> None:
    """Work out the reply and the new household. Nothing is written."""
    is_open = turn.talk.phase or (turn.is_repeat and not isinstance(turn.request.input, Launch))
    if is_open:
        _go_on(turn, turn.command())
    elif isinstance(turn.request.input, Permission):
        take_permission(turn, turn.request.input)
        stand(turn)
    else:
        open_conversation(turn)
    if not turn.aside and turn.talk.phase != OWN_INITIALS.name:
        turn.talk.wish = None
    if turn.household.player(turn.session.player):
        _note_where_it_stands(turn)
    if turn.reply.ends and not turn.erases_all:
        is_waiting = (turn.playing or turn.talk.signing) and not turn.is_guest
        turn.say("goodbye.saved" if is_waiting else "goodbye.plain")


def _go_on(turn: AnyTurn, command: Command) -> None:
    given = turn.request.input
    if not turn.is_repeat and follow_the_voice(turn, command):
        welcome_the_speaker(turn, command)
    elif catch_up(turn, command):
        if isinstance(given, Touch) and given.token != turn.screen_token:
            turn.reply.is_passing = True
        else:
            take(turn, command)


def _note_where_it_stands(turn: AnyTurn) -> None:
    session, device = turn.session, turn.household.device(turn.request.device.key)
    session.position = turn.position
    session.moves_made = turn.game.moves_made if turn.current else 0
    # A game that is only on offer has not been played here.
    game = session.game if turn.playing and not turn.aside else device.game
    device = replace(device, zone=turn.zone_told or device.zone, player=session.player, game=game)
    turn.household = turn.household.with_device(device)
