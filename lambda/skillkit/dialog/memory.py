"""A conversation's saved game and profile, and how it carries on when storage fails."""

from collections.abc import Callable
from datetime import date, timedelta

from skillkit.codec import decode, encode
from skillkit.dialog.conversation import Conversation
from skillkit.dialog.phase import Dialog, Game
from skillkit.profile import TRIES_REMEMBERED, Profile
from skillkit.storage.records import Records
from skillkit.storage.saves import Save, Saves
from skillkit.storage.shelf import StorageError, Unreadable
from skillkit.tables import Lines, Table, daily_table_name, without_player


def read_game(dialog: Dialog, data: object) -> Game | None:
    if data is None:
        return None
    game = decode(dialog.game_type, data)
    game.check()
    if game.day:
        date.fromisoformat(game.day)
    return game


class Memory:
    """Storage errors are kept in `faults`, for the log. Only `swap_profile` raises one."""

    def __init__(self, dialog: Dialog, records: Records, saves: Saves, player: str) -> None:
        self._dialog, self._saves, self._player = dialog, saves, player
        self.records = records
        self.state = Conversation()
        self.faults: list[StorageError] = []

    def open(self) -> str:
        """Read the saved game and the profile. Returns the request that last saved."""
        state, request = self.state, ""
        try:
            save = self._saves.read()
            state.game = read_game(self._dialog, save.game)
            state.signing, state.owed, request = save.signing, save.owed, save.request
        except (ValueError, StorageError) as error:
            state.save_locked = True
            damaged = Unreadable("the saved game is not one that play could have led to")
            self.faults.append(error if isinstance(error, StorageError) else damaged)
        try:
            state.profile = self.records.profile(self._player)
        except StorageError as fault:
            state.profile_locked = True
            self.faults.append(fault)
        return request

    def save(self, request: str) -> None:
        state = self.state
        if not state.unsaved or state.save_locked:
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
            return self.swap_profile(change) is not None
        except StorageError as fault:
            self.faults.append(fault)
            return False

    def swap_profile(self, change: Callable[[Profile], Profile]) -> Profile | None:
        """The stored profile before the change, or None if it must be left alone."""
        state = self.state
        expected, state.profile = state.profile, change(state.profile)
        if state.profile_locked:
            return None
        try:
            before, state.profile = self.records.change_profile(self._player, change, expected)
        except Unreadable as fault:
            state.profile_locked = True
            self.faults.append(fault)
            return None
        return before

    def lines(self, table: Table) -> Lines | None:
        try:
            return self.records.lines(table)
        except StorageError as fault:
            self.faults.append(fault)
            return None

    def erase(self, today: date) -> bool:
        """Unlink the player's lines, then delete their items. Safe to repeat after a failure."""
        try:
            names = [*self._dialog.permanent_tables, *map(daily_table_name, self._days(today))]
            unlinked = [self._unlink(self._dialog.table(name)) for name in names]
            self._saves.delete()
            self.records.delete_profile(self._player)
        except StorageError as fault:
            self.faults.append(fault)
            return False
        return all(unlinked)

    def _days(self, today: date) -> list[str]:
        """The days whose tables the player may be on: all recent ones, if there is no telling."""
        try:
            return list(self.records.profile(self._player).tries)
        except Unreadable:
            return [str(today - timedelta(ago)) for ago in range(TRIES_REMEMBERED.days + 1)]

    def _unlink(self, table: Table) -> bool:
        try:
            self.records.change_lines(table, lambda lines: without_player(lines, self._player))
        except Unreadable as fault:
            self.faults.append(fault)
            return False
        return True
