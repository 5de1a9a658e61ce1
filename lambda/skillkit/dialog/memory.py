"""A conversation's copy of the player's save and profile, kept in step with storage.

The save's revision is the lock on all that a player has. A turn writes the save before it changes
anything else, and if another device has written since, the turn is `Behind` and changes nothing.
"""

from collections.abc import Callable
from dataclasses import field
from enum import Enum, StrEnum, auto
from functools import partial, reduce
from typing import Any, Generic, TypeVar, cast

from skillkit import ranking
from skillkit.digest import digest
from skillkit.game import Game
from skillkit.household import Account, Player
from skillkit.profile import Profile
from skillkit.request import Request
from skillkit.save import Save, merged
from skillkit.storage.records import Records
from skillkit.storage.shelf import StorageError, Unreadable
from skillkit.tables import Lines, Table
from skillkit.value import mutable

G = TypeVar("G", bound=Game, covariant=True)


class Behind(Exception):
    """Storage holds a revision that this conversation has not seen."""


class Reach(StrEnum):
    UNREAD = auto()
    READ = auto()
    # Damaged, or from a newer release. This conversation leaves it alone.
    UNREADABLE = auto()


class Found(Enum):
    """What a read shows to have happened since the conversation last knew the save."""

    # Whatever other conversations have written, which may be nothing.
    OTHERS = auto()
    # Only a write of this conversation's, whose reply was lost.
    OUR_OWN = auto()
    # This request has been answered before.
    REPEAT = auto()
    DELETION = auto()


@mutable
class Kept:
    """The part that travels in the session attributes."""

    player: str
    # The request that opened the conversation, and how many turns have followed it.
    conversation: str
    turn: int = 0
    save: Save = field(default_factory=Save)
    # What storage is known to hold, while that is not `save`.
    stored: Save | None = None
    # The game that the conversation is about, in play or just ended.
    game_id: str = ""
    profile: Profile = field(default_factory=Profile)
    save_reach: Reach = Reach.UNREAD
    profile_reach: Reach = Reach.UNREAD
    unreadable_tables: tuple[str, ...] = ()
    # A write has failed, and so may have been applied.
    is_unsure: bool = False
    warned: bool = False
    # None until the account has been read.
    who: Player | None = None
    has_company: bool = False
    # The device's time zone, once a date has been needed, and the one that the account remembers.
    zone: str = ""
    last_zone: str = ""


class Memory(Generic[G]):
    """No method raises a storage error. They are kept in `faults`, for the log."""

    def __init__(self, records: Records, request: Request) -> None:
        self.records, self._request = records, request
        self.kept = Kept(request.account, request.id[:8])
        # Read when a conversation opens or catches up.
        self.account: Account | None = None
        self.faults: list[StorageError] = []
        # This turn has seen that its revision is storage's.
        self.is_current = self.has_written = False
        # Another device wrote between two of this turn's writes.
        self.was_overtaken = False
        self.found = Found.OTHERS
        self._read_ahead: dict[str, Lines | StorageError] = {}

    @property
    def player(self) -> str:
        return self.kept.player

    @property
    def save(self) -> Save:
        return self.kept.save

    @save.setter
    def save(self, save: Save) -> None:
        stored = self.stored
        self.kept.save, self.kept.stored = save, None if save == stored else stored

    @property
    def stored(self) -> Save:
        return self.kept.stored or self.kept.save

    @property
    def game(self) -> G | None:
        # Quoted, or the union would be built anew each of the twenty times that a move asks.
        return cast("G | None", self.kept.save.game(self.kept.game_id))

    @property
    def latest_game(self) -> G | None:
        """The conversation's game, or else the last one played, perhaps in another."""
        return self.game or cast("G | None", next(iter(self.save.games), None))

    def turn_to(self, game: Game | None) -> None:
        self.kept.game_id = game.id if game else ""

    @property
    def profile(self) -> Profile:
        """With the results that are still owed to it."""
        return reduce(Profile.after, self.save.results, self.kept.profile)

    @property
    def is_known(self) -> bool:
        return self.kept.save_reach is self.kept.profile_reach is Reach.READ

    @property
    def is_saved(self) -> bool:
        return self.kept.stored is None and self.kept.save_reach is Reach.READ

    def read(self) -> None:
        """Read the account, the save and the profile, and keep what is not yet written."""
        kept, records = self.kept, self.records
        reads: list[Callable[[], Any]] = [
            partial(records.account, self._request.account),
            partial(records.save, kept.player),
            partial(records.profile, kept.player),
        ]
        account, save, profile = outcomes = records.deadline.together(*reads)
        self.faults += [each for each in outcomes if isinstance(each, StorageError)]
        self.account = account if isinstance(account, Account) else None
        # With no telling whether a deletion is under way, nothing may be written.
        if not isinstance(account, Account | Unreadable):
            save = profile = account
        if isinstance(profile, Profile):
            kept.profile = profile
        if isinstance(save, Save):
            # A profile that is out of reach must not keep the game from being saved.
            records.deadline.has_failed = False
            self._meet(ranking.on_opening(save, kept.profile))
        kept.save_reach, kept.profile_reach = _reach(save), _reach(profile)

    def _meet(self, theirs: Save) -> None:
        kept, base, ours = self.kept, self.stored, self.save
        self.found = self._found_in(theirs)
        if self.found is Found.OUR_OWN:
            base = theirs
        elif self.found in (Found.DELETION, Found.REPEAT):
            # What this conversation carries is void, or has been handed over already.
            ours = base
        kept.save, kept.stored, kept.is_unsure = theirs, None, False
        self.save = merged(base, ranking.on_meeting(ours, base, theirs), theirs)
        self.is_current = True

    def _found_in(self, theirs: Save) -> Found:
        kept, base = self.kept, self.stored
        if theirs.erased != base.erased and self._had_reached(theirs):
            return Found.DELETION
        if self.has_seen_this_turn(theirs):
            return Found.REPEAT
        is_next = theirs.revision == base.revision or theirs.revision.startswith(_after(base))
        if kept.is_unsure and is_next and theirs.was_last_written_by(kept.conversation):
            return Found.OUR_OWN
        return Found.OTHERS

    def _had_reached(self, theirs: Save) -> bool:
        """If storage knew nothing of this conversation, it had nothing of it to delete."""
        kept = self.kept
        # A repeat of one of its requests may have stored its games, unknown to it.
        is_listed = theirs.last_turn_of(kept.conversation) is not None
        are_gone = is_listed and not any(theirs.game(game.id) for game in self.save.games)
        return kept.save_reach is Reach.READ or self.stored != Save() or are_gone

    def has_seen_this_turn(self, save: Save) -> bool:
        """Whether this request has been answered before."""
        last = save.last_turn_of(self.kept.conversation)
        return last is not None and last >= self.kept.turn

    def write(self) -> bool:
        """Write the save, changed or not, and say whether that worked. Raises Behind."""
        kept = self.kept
        if kept.save_reach is not Reach.READ or self.was_overtaken:
            return False
        if self.has_written and kept.stored is None:
            return True
        if not self.has_written and self.has_seen_this_turn(self.stored):
            return False
        # A write may go over its own revision, so that it can be retried. Naming what the turn
        # built on keeps a repeat of the request from going over what its first delivery caught up.
        over = self.stored.revision
        revision = over if self.has_written else _after(self.stored) + self._request.id[:8]
        save = self.save.stamped(revision, kept.conversation, kept.turn)
        try:
            is_taken = self.records.write_save(kept.player, save, over)
        except StorageError as fault:
            self.faults.append(fault)
            kept.is_unsure = True
            return False
        if not (is_taken or self.has_written):
            raise Behind
        self.was_overtaken = not is_taken
        if is_taken:
            kept.save, kept.stored, kept.is_unsure = save, None, False
            self.is_current = self.has_written = True
        return is_taken

    def lock(self) -> bool:
        """Whether other items may now be changed. An unreadable save has no revision to check."""
        return self.kept.save_reach is Reach.UNREADABLE or self.write()

    def check(self) -> None:
        """For a turn that writes nothing: raises Behind if what it says may be out of date."""
        if self.is_current or self.kept.save_reach is not Reach.READ:
            return
        try:
            revision = self.records.save(self.player).revision
        except StorageError as fault:
            self.faults.append(fault)
            return
        if revision != self.stored.revision:
            raise Behind

    def change_profile(self, change: Callable[[Profile], Profile]) -> bool:
        """Whether storage took the change. It holds for this conversation either way."""
        if self.lock() and self.swap_profile(change):
            return True
        self.kept.profile = change(self.kept.profile)
        return False

    def swap_profile(self, change: Callable[[Profile], Profile]) -> Profile | None:
        """The stored profile before the change, or None if it could not be made."""
        kept = self.kept
        if kept.profile_reach is not Reach.READ:
            return None
        try:
            before, kept.profile = self.records.change_profile(kept.player, change, kept.profile)
        except StorageError as fault:
            self.faults.append(fault)
            if isinstance(fault, Unreadable):
                kept.profile_reach = Reach.UNREADABLE
            return None
        return before

    def read_account(self) -> Account | None:
        return self.account or self.change_account(lambda account: account)

    def change_account(self, change: Callable[[Account], Account]) -> Account | None:
        """The account as it now stands, or None if it is out of reach."""
        try:
            self.account = self.records.change_account(self._request.account, change)
        except StorageError as fault:
            self.faults.append(fault)
            return None
        return self.account

    def read_ahead(self, *tables: Table) -> None:
        """Read side by side the tables that `lines` is about to be asked for."""
        reads = (partial(self.records.lines, table) for table in tables)
        outcomes = self.records.deadline.together(*reads)
        self._read_ahead = {table.name: each for table, each in zip(tables, outcomes, strict=True)}

    def lines(self, table: Table) -> Lines | None:
        if table.name not in self._read_ahead:
            self.read_ahead(table)
        outcome = self._read_ahead.pop(table.name)
        if isinstance(outcome, StorageError):
            self.faults.append(outcome)
            return None
        return outcome


def _after(save: Save) -> str:
    """How the revision of any write over this save begins."""
    return digest(save.revision, length=6)


def _reach(outcome: object) -> Reach:
    if isinstance(outcome, Unreadable):
        return Reach.UNREADABLE
    return Reach.UNREAD if isinstance(outcome, StorageError) else Reach.READ
