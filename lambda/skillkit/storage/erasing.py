"""Deletion, in steps that keep their place.

The account notes what is left to do, and any launch carries it on. One shared item lists the
accounts with work left, so that an hourly call can finish for those that never launch again.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum, auto
from functools import partial
from itertools import count
from typing import TypeVar

from skillkit.household import FIRST, MOST_PLAYERS, Account, Erasure, key_of
from skillkit.profile import TRIES_REMEMBERED
from skillkit.save import Save
from skillkit.storage.records import Records
from skillkit.storage.shelf import StorageError, Unavailable, Unreadable
from skillkit.tables import daily_table_name, without_players
from skillkit.value import Value

T = TypeVar("T")

_BACKLOG = "deletions"
_TABLES_AT_ONCE = 9
_TRIES = 3
# An emptied save stays this long, to refuse requests from before the deletion.
MARKER_LIFE = timedelta(days=2)


class Backlog(Value):
    accounts: tuple[str, ...] = ()
    # Accounts that have disabled the skill, where the deletion may not even have begun.
    disabled: tuple[str, ...] = ()
    # Deletions that are done but for tables that could not be read.
    blocked: tuple[Erasure, ...] = ()


class Erased(StrEnum):
    ALL = auto()
    ALL_BUT_A_DAMAGED_TABLE = auto()
    # The backlog lists it, so it will be finished.
    NOT_YET = auto()
    NOT_SURELY_NOTED = auto()


class Eraser:
    def __init__(self, records: Records, today: date, faults: list[StorageError]) -> None:
        self._records, self._today, self._faults = records, today, faults
        self._is_listed = self._is_begun = False

    def erase(
        self, account: str, erasure_id: str, number: int | None = None, is_disabled: bool = False
    ) -> Erased:
        """One player, or with no `number` all of them."""

        def steps() -> Erased:
            self._list(account, is_disabled)
            self._begin(account, erasure_id, number)
            # Another deletion may just have ended, and taken the account off the list.
            self._list(account, is_disabled)
            return self._finish(account, is_disabled)

        return self._persisting(steps, is_disabled)

    def carry_on(self, account: str) -> Erased:
        def steps() -> Erased:
            self._is_begun = True
            self._list(account, is_disabled=False)
            return self._finish(account)

        return self._persisting(steps)

    def clear_backlog(self, erasure_id: str) -> None:
        try:
            backlog = self._records.read(_BACKLOG, Backlog)
            for account in backlog.disabled:
                self.erase(account, erasure_id, is_disabled=True)
            for account in backlog.accounts:
                self.carry_on(account)
            for erasure in backlog.blocked:
                self._unblock(erasure)
        except StorageError as fault:
            self._faults.append(fault)

    def _persisting(self, steps: Callable[[], Erased], is_disabled: bool = False) -> Erased:
        """There may be no later turn, so one failed call does not end this one."""
        for _ in range(_TRIES):
            self._records.deadline.has_failed = False
            try:
                return steps()
            except StorageError as fault:
                self._faults.append(fault)
        is_noted = self._is_listed and (self._is_begun or is_disabled)
        return Erased.NOT_YET if is_noted else Erased.NOT_SURELY_NOTED

    def _list(self, account: str, is_disabled: bool) -> None:
        def listing(old: Backlog) -> Backlog:
            if is_disabled:
                return replace(old, disabled=_union(old.disabled, [account]))
            return replace(old, accounts=_union(old.accounts, [account]))

        self._is_listed = self._change_backlog(listing) is not None

    def empty(self, account: str, number: int, erasure_id: str) -> None:
        """For a player who is on no table."""
        self._empty(key_of(account, number), erasure_id)

    def _begin(self, account: str, erasure_id: str, number: int | None) -> None:
        records = self._records
        try:
            numbers = [each.number for each in records.account(account).players]
            is_damaged = False
        except Unreadable as fault:
            self._faults.append(fault)
            numbers, is_damaged = list(range(FIRST, MOST_PLAYERS + 1)), True
        players = tuple(key_of(account, each) for each in ([number] if number else numbers))
        days = [day for some in self._all(partial(self._days, p) for p in players) for day in some]
        tables = _union(records.tables.permanent, map(daily_table_name, days))

        def beginning(old: Account) -> Account:
            rest = old.erasure or Erasure(erasure_id, (), (), "")
            erasure = Erasure(
                rest.id,
                _union(rest.players, players),
                _union(rest.tables, tables),
                str(self._today),
            )
            return replace(old, erasure=erasure)

        if is_damaged:
            records.delete(f"account/{account}")
        records.change_account(account, beginning)
        self._is_begun = True

    def _days(self, player: str) -> list[str]:
        """The days whose tables the player may be on. A time zone can be a day ahead."""
        days = [str(self._today - timedelta(ago)) for ago in range(-1, TRIES_REMEMBERED)]
        with suppress(Unreadable):
            days += [each.day for each in self._records.profile(player).tries]
        return days

    def _finish(self, account: str, is_disabled: bool = False) -> Erased:
        """Another device may add to the deletion meanwhile, so it ends only when none is left."""
        records = self._records
        players: set[str] = set()
        is_damaged = False
        rounds = count()
        while erasure := records.account(account).erasure:
            # Each further round is for a player whom another device added.
            if next(rounds) > MOST_PLAYERS:
                raise Unavailable("the deletion does not end")
            players.update(erasure.players)
            is_damaged |= self._carry_out(account, erasure)
        backlog = self._change_backlog(partial(_without, account, is_disabled)) or Backlog()
        if records.account(account).erasure:
            self._list(account, is_disabled=False)
        earlier = [each for each in backlog.blocked if (players or {account}) & set(each.players)]
        is_blocked = is_damaged or [each for each in earlier if not self._unblock(each)]
        return Erased.ALL_BUT_A_DAMAGED_TABLE if is_blocked else Erased.ALL

    def _carry_out(self, account: str, erasure: Erasure) -> bool:
        """Returns whether a table could not be read."""
        self._all(partial(self._empty, player, erasure.id) for player in erasure.players)
        self._records.sweep(self._today)
        left = erasure.tables
        damaged: tuple[str, ...] = ()
        while left:
            batch, left = left[:_TABLES_AT_ONCE], left[_TABLES_AT_ONCE:]
            damaged += self._unlink(erasure, batch)
            if left:
                self._note(account, replace(erasure, tables=damaged + left))
        if damaged:
            blocked = replace(erasure, tables=damaged)
            self._change_backlog(lambda old: replace(old, blocked=_union(old.blocked, [blocked])))
        self._close(account, erasure)
        return bool(damaged)

    def _close(self, account: str, erasure: Erasure) -> None:
        """The names go last, with the note of the deletion itself."""

        def without(old: Account) -> Account | None:
            if not _is_under_way(old, erasure):
                return old
            gone = [p.number for p in old.players if key_of(account, p.number) in erasure.players]
            return replace(old, erasure=None).without_players(gone)

        if without(self._records.account(account)):
            self._records.change_account(account, lambda old: without(old) or Account())
        else:
            self._records.delete(f"account/{account}")

    def _note(self, account: str, erasure: Erasure) -> None:
        def noting(old: Account) -> Account:
            return replace(old, erasure=erasure) if _is_under_way(old, erasure) else old

        self._records.change_account(account, noting)

    def _empty(self, player: str, erasure_id: str) -> None:
        """A new revision puts every open conversation behind, before the profile goes."""
        records = self._records
        while True:
            try:
                old = records.save(player)
                over: str | None = old.revision
            except Unreadable:
                old, over = Save(), None
            marker = Save(erased=erasure_id, revision=f"{erasure_id}-", turns=old.turns)
            if old == marker or records.write_save(player, marker, over, self._today + MARKER_LIFE):
                break
        records.delete(f"profile/{player}")

    def _unlink(
        self, erasure: Erasure, names: tuple[str, ...], until: str | None = None
    ) -> tuple[str, ...]:
        """Returns the tables that could not be read."""

        def unlink(name: str) -> bool:
            change = partial(without_players, players=erasure.players, until=until)
            try:
                self._records.change_lines(self._records.tables.named(name), change)
            except Unreadable as fault:
                self._faults.append(fault)
                return False
            return True

        cleared = self._all(partial(unlink, name) for name in names)
        return tuple(name for name, is_clear in zip(names, cleared, strict=True) if not is_clear)

    def _unblock(self, erasure: Erasure) -> bool:
        # The player may have started afresh since.
        if self._unlink(erasure, erasure.tables, erasure.day):
            return False
        self._change_backlog(
            lambda old: replace(old, blocked=tuple(each for each in old.blocked if each != erasure))
        )
        return True

    def _change_backlog(self, change: Callable[[Backlog], Backlog]) -> Backlog | None:
        """None if it is damaged, which must not hold up a deletion."""
        try:
            return self._records.change(_BACKLOG, Backlog, change)[1]
        except Unreadable as fault:
            self._faults.append(fault)
            return None

    def _all(self, tasks: Iterable[Callable[[], T]]) -> list[T]:
        outcomes = self._records.deadline.together(*tasks)
        for outcome in outcomes:
            if isinstance(outcome, StorageError):
                raise Unavailable(str(outcome)) from outcome
        return [outcome for outcome in outcomes if not isinstance(outcome, StorageError)]


def _union(first: Iterable[T], second: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*first, *second)))


def _is_under_way(account: Account, erasure: Erasure) -> bool:
    """Whether that is the account's deletion, however far it has come, with nobody added."""
    return (
        account.erasure is not None and replace(account.erasure, tables=erasure.tables) == erasure
    )


def _without(account: str, is_disabled: bool, old: Backlog) -> Backlog:
    """Only the deletion of everything settles a disabled account."""
    accounts = tuple(each for each in old.accounts if each != account)
    disabled = tuple(each for each in old.disabled if not (is_disabled and each == account))
    return replace(old, accounts=accounts, disabled=disabled)
