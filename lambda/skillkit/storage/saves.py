"""The saved game, kept through the SDK's persistence adapter. The last write wins."""

from dataclasses import dataclass
from typing import Any

from ask_sdk_core.attributes_manager import AttributesManager
from ask_sdk_core.exceptions import PersistenceException
from ask_sdk_model import RequestEnvelope

from skillkit.codec import decode, encode
from skillkit.digest import digest
from skillkit.profile import Result
from skillkit.storage.allowance import Allowance
from skillkit.storage.shelf import Unavailable, Unreadable, check_format

SAVE_FORMAT = 1


@dataclass(frozen=True)
class Save:
    game: dict[str, Any] | None = None
    # A result that is waiting for initials, and those that storage has yet to take.
    signing: Result | None = None
    owed: tuple[Result, ...] = ()
    # The request that wrote this, so that a second delivery of it is known.
    request: str = ""


def player_key(envelope: RequestEnvelope) -> str:
    sdk: Any = envelope
    return digest(sdk.context.system.user.user_id, length=32)


class Saves:
    def __init__(self, attributes: AttributesManager, allowance: Allowance) -> None:
        self._attributes = attributes
        self._allowance = allowance

    def read(self) -> Save:
        item = self._call(lambda: self._attributes.persistent_attributes)
        if item == {}:
            return Save()
        check_format(item.get("format") if isinstance(item, dict) else None, SAVE_FORMAT)
        try:
            return decode(Save, {key: value for key, value in item.items() if key != "format"})
        except ValueError as error:
            raise Unreadable(f"the saved game is damaged: {error}") from error

    def write(self, save: Save) -> None:
        self._attributes.persistent_attributes = {"format": SAVE_FORMAT, **encode(save)}
        self._call(self._attributes.save_persistent_attributes)

    def delete(self) -> None:
        self._call(self._attributes.delete_persistent_attributes)

    def _call(self, function: Any) -> Any:
        def translated() -> Any:
            try:
                return function()
            except PersistenceException as error:
                # The adapter reports an item without its attribute as a failed call.
                if isinstance(error.__context__, KeyError):
                    raise Unreadable("the saved game is damaged") from error
                raise Unavailable("the saved games are out of reach") from error

        return self._allowance.call(translated)
