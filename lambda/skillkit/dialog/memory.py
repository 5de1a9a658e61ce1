"""A conversation's dealings with storage, and how it carries on when they fail."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from skillkit.codec import decode, encode
from skillkit.dialog.conversation import Conversation
from skillkit.dialog.phase import Dialog, Game
from skillkit.profile import Profile, Result
from skillkit.storage.records import Records
from skillkit.storage.saves import Save, Saves
from skillkit.storage.shelf import StorageError, Unreadable
from skillkit.tables import Line, Lines, Table, daily_table_name, place_of, without_player

SAVE, PROFILE = "save", "profile"
# Keeps the saved game small through a long outage.
MOST_OWED = 8


class Standing(NamedTuple):
    """How recording a result went."""

    result: Result
    # False if storage failed: the result is owed, and the rest of this is unknown.
    settled: bool
    ranked: bool = True
    lines: Lines = ()
    # The rank among all counted results, and how many there are.
    rank: tuple[int, int] | None = None

    @property
    def place(self) -> int | None:
        return place_of(self.lines, self.result.game_id)


def read_game(dialog: Dialog, data: object) -> Game | None:
    if data is None:
        return None
    game = decode(dialog.game_type, data)
    game.check()
    if game.day:
        date.fromisoformat(game.day)
    return game


class Memory:
    """No method raises a storage error. Each is kept in `faults`, for the log."""

    def __init__(
        self, dialog: Dialog, records: Records, saves: Saves, player: str, today: date
    ) -> None:
        self._dialog, self._records, self._saves = dialog, records, saves
        self._player, self._today = player, today
        self.state = Conversation()
        self.faults: list[StorageError] = []

    def open(self) -> str:
        """Read the saved game and the profile. Returns the request that last saved."""
        state, request = self.state, ""
        try:
            save = self._saves.read()
            state.game = read_game(self._dialog, save.game)
            state.signing, state.owed, request = save.signing, save.owed, save.request
        except ValueError as error:
            self._lock(SAVE, Unreadable(f"the saved game is damaged: {type(error).__name__}"))
        except StorageError as fault:
            self._lock(SAVE, fault)
        try:
            state.profile = self._records.profile(self._player)
        except StorageError as fault:
            self._lock(PROFILE, fault)
        return request

    def save(self, request: str) -> None:
        state = self.state
        if not state.unsaved or SAVE in state.locked:
            return
        game = encode(state.game) if state.game and state.game.in_progress else None
        try:
            self._saves.write(Save(game, state.signing, state.owed, request))
            state.unsaved = False
        except StorageError as fault:
            self.faults.append(fault)

    def change_profile(self, change: Callable[[Profile], Profile]) -> bool:
        """Whether storage took the change. It holds for this conversation either way."""
        try:
            return self._change_profile(change) is not None
        except StorageError as fault:
            self.faults.append(fault)
            return False

    def lines(self, table: Table) -> Lines | None:
        try:
            return self._records.lines(table)
        except StorageError as fault:
            self.faults.append(fault)
            return None

    def record(self, result: Result) -> Standing:
        """Add the result to the profile and its table. If storage fails, it is owed."""
        state = self.state
        state.owed = tuple(owed for owed in state.owed if owed.game_id != result.game_id)
        try:
            return self._record(result)
        except StorageError as fault:
            if isinstance(fault, Unreadable):
                state.locked += (result.table,)
            self.faults.append(fault)
            state.owed = (*state.owed, result)[-MOST_OWED:]
            return Standing(result, settled=False)

    def payable(self) -> list[Result]:
        """The owed results that this conversation may try again."""
        locked = self.state.locked
        # Results owed from before wait for a conversation that can read the profile.
        return [
            result
            for result in self.state.owed
            if result.table not in locked
            and (PROFILE not in locked or (result.listed and not result.day))
        ]

    def erase(self) -> bool:
        """Unlink the player's lines, then delete their items. Safe to repeat after a failure."""
        try:
            days: list[str] = []
            with suppress(Unreadable):
                days = list(self._records.profile(self._player).tries)
            for name in (*self._dialog.permanent_tables, *map(daily_table_name, days)):
                self._unlink(self._dialog.table(name))
            self._saves.delete()
            self._records.delete_profile(self._player)
        except StorageError as fault:
            self.faults.append(fault)
            return False
        return True

    def _unlink(self, table: Table) -> None:
        try:
            self._records.change_lines(table, lambda lines: without_player(lines, self._player))
        except Unreadable as fault:
            # Nobody can hear a table that cannot be read, and the log tells the owner.
            self.faults.append(fault)

    def _lock(self, item: str, fault: StorageError) -> None:
        self.state.locked += (item,)
        self.faults.append(fault)

    def _change_profile(self, change: Callable[[Profile], Profile]) -> Profile | None:
        """The stored profile before the change, or None if it must be left alone."""
        state = self.state
        expected, state.profile = state.profile, change(state.profile)
        if PROFILE in state.locked:
            return None
        try:
            before, state.profile = self._records.change_profile(self._player, change, expected)
        except Unreadable as fault:
            self._lock(PROFILE, fault)
            return None
        return before

    def _record(self, result: Result) -> Standing:
        name = result.table or result.best
        table = self._dialog.table(name) if name else None
        lower_wins = table is not None and table.lower_wins
        before = self._change_profile(lambda profile: profile.after(result, lower_wins))
        if table is None or not result.table:
            return Standing(result, settled=True, ranked=False)
        # Without the profile there is no telling whose the day's try is.
        ranked = self.state.profile.allows_ranking(result) and not (before is None and result.day)
        if not ranked or not result.listed:
            return Standing(result, settled=True, ranked=ranked)
        rank = None
        is_first_claim = before is not None and not before.has_finished(result.game_id)
        if table.counted and (is_first_claim or result.initials is None):
            rank = self._rank(table, result.score, is_first_claim)
        lines = self._records.change_lines(table, lambda old: self._posted(table, old, result))
        return Standing(result, settled=True, lines=lines, rank=rank)

    def _rank(self, table: Table, score: int, count_it: bool) -> tuple[int, int] | None:
        try:
            records = self._records
            counts = records.add_count(table, score) if count_it else records.counts(table)
        except Unreadable as fault:
            self.faults.append(fault)
            return None
        return table.rank(counts, score)

    def _posted(self, table: Table, lines: Lines, result: Result) -> Lines:
        line = Line(result.game_id, self._player, result.score, posted=self._today.isoformat())
        # Until the player answers, a line that replaces their last keeps its initials.
        standing = next((old.initials for old in lines if old.player == self._player), "")
        initials = standing if result.initials is None else result.initials
        return table.with_line(lines, replace(line, initials=initials))
