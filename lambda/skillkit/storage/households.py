"""An account's one item."""

from datetime import date, timedelta

from msgspec.structs import replace

from skillkit.model.digest import digest
from skillkit.model.game import Kinds
from skillkit.model.household import Household, is_player_of
from skillkit.model.tables import Tables
from skillkit.storage.database import SAVES, Damaged
from skillkit.storage.scores import Scores
from skillkit.storage.transaction import FORMAT, Transaction, item_of, reading, value_of

# An emptied household stays this long. With no item at all, an account's very first write would
# meet its condition again if it landed late.
EMPTY_LIFE = timedelta(days=2)
CONVERSATIONS_KEPT = 8


class Account:
    """What one account has, within a transaction."""

    def __init__(
        self, transaction: Transaction, key: str, kinds: Kinds, tables: Tables, today: date
    ) -> None:
        self.transaction, self.key, self.kinds, self.today = transaction, key, kinds, today
        self.scores = Scores(transaction, tables)
        # The one that this transaction writes, if it does.
        self.revision = ""

    def load(self) -> Household:
        """Raises Unreadable. An older format is converted, and replaced at the commit."""
        (item,) = self.transaction.read(SAVES + self.key)
        with reading("a household"):
            if item is None or item["format"] < FORMAT:
                from skillkit.storage import migration

                return migration.household_of(self)
            household = value_of(item, self.kinds.own(Household))
            household.check(self.kinds)
            return household

    def save(self, household: Household, conversation: str = "") -> None:
        """The household keeps the new revision as that conversation's receipt."""
        (old,) = self.transaction.read(SAVES + self.key)
        self.revision = digest((old or {}).get("revision"), self.transaction.seed, length=10)
        if conversation:
            others = [each for each in household.receipts.items() if each[0] != conversation]
            receipts = [*others, (conversation, self.revision)][-CONVERSATIONS_KEPT:]
            household = replace(household, receipts=dict(receipts))
        expires = None if household.players else self.today + EMPTY_LIFE
        item = item_of(household) | {"revision": self.revision}
        self.transaction.write(SAVES + self.key, item, expires)

    def erase(self, conversation: str = "") -> bool:
        """Delete everyone, even from a damaged item. False if a table or club was unreadable."""
        from skillkit.storage import migration

        try:
            household = self.load()
        except Damaged as fault:
            self.transaction.report(fault)
            household = Household()
        old_ids = migration.drop_items(self)
        self.save(household.emptied(), conversation)
        have_left = [*map(self.scores.clubs(self.today).take_out, household.players)]
        is_unlinked = self.scores.unlink(
            lambda line: is_player_of(self.key, line.player) or line.player in old_ids,
            self.today,
            [each.day for player in household.players for each in player.profile.tries],
        )
        return is_unlinked and all(have_left)
