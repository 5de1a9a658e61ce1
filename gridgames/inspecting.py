"""Looks at what a skill has stored, as the stand-in for Alexa never does."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from math import inf
from typing import TypeVar

from gridgames.alexa.device import Device
from gridgames.skills import SKILLS
from skillkit.model.digest import digest
from skillkit.model.game import Game
from skillkit.model.household import Household
from skillkit.runner import attributes
from skillkit.storage.database import Database
from skillkit.storage.deadline import Deadline
from skillkit.storage.households import Account
from skillkit.storage.scores import Scores
from skillkit.storage.transaction import Store, Transaction

T = TypeVar("T")


class Stored:
    """One skill's database. Looking changes nothing, and no Alexa is waiting on it."""

    def __init__(self, skill: str, database: Database) -> None:
        self.dialog, self.store = SKILLS[skill], Store(database, Deadline(inf))

    def scores(self) -> Scores:
        return Scores(Transaction(self.store, 0), self.dialog.tables)

    def change_scores(self, change: Callable[[Scores], T]) -> T:
        return self.store.transact(lambda each: change(Scores(each, self.dialog.tables)))

    def account(self, key: str, transaction: Transaction, today: date | None = None) -> Account:
        today = today or datetime.now(UTC).date()
        return Account(transaction, key, self.dialog.kinds, self.dialog.tables, today)

    def household(self, device: Device) -> Household:
        key = digest(device.setting.user_id, length=32)
        today = device.setting.now.date() if device.setting.now else None
        return self.account(key, Transaction(self.store, 0), today).load()

    def change_household(self, device: Device, change: Callable[[Household], Household]) -> None:
        """For tools and tests that set a scene."""

        def changing(transaction: Transaction) -> None:
            account = self.account(digest(device.setting.user_id, length=32), transaction)
            account.save(change(account.load()))

        self.store.transact(changing)

    def game(self, device: Device) -> Game | None:
        """The one that the device's conversation is about."""
        carried = device.session and attributes.unpack(self.dialog, device.session.attributes)
        if not carried:
            return None
        household = carried.guest if carried.session.trouble else self.household(device)
        return household.game(carried.session.player, carried.session.game)
