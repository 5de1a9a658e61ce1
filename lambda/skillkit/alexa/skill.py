"""Wires a game's dialog and its storage into an ask-sdk skill."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from ask_sdk_core.serialize import DefaultSerializer
from ask_sdk_core.skill_builder import SkillBuilder
from ask_sdk_model import RequestEnvelope

from skillkit.alexa import envelope, handlers, size
from skillkit.alexa.log import log_line
from skillkit.conversation.turn import Dialog
from skillkit.model.game import Game
from skillkit.model.request import Device
from skillkit.model.screen import Document
from skillkit.model.zones import zone_named
from skillkit.runner.one_turn import Runner
from skillkit.storage.database import Database, Unavailable
from skillkit.storage.deadline import TURN_SECONDS, ZONE_SECONDS, Deadline
from skillkit.storage.transaction import Store


class _Serializer(DefaultSerializer):
    def serialize(self, obj: Any) -> Any:
        """A screen is plain JSON already, and the SDK would copy each of its thousand parts."""
        return obj if isinstance(obj, Document) else super().serialize(obj)


class Skill:
    """Call it with a request envelope, as Lambda does. With no storage, everyone is a guest."""

    def __init__(
        self,
        dialog: Dialog[Game],
        storage: Database | None,
        *,
        skill_id: str | None = None,
        seed: int | None = None,
        log: Callable[[str], None] | None = None,
        turn_seconds: float = TURN_SECONDS,
        zones: Callable[[Device], str | None] = lambda device: None,
        amazon: Callable[[Device, str, str, Any], tuple[int, str]] = lambda *call: (0, ""),
    ) -> None:
        self._dialog, self._storage, self._seed = dialog, storage, seed
        self._log, self._turn_seconds, self._zones = log, turn_seconds, zones
        self._amazon, self._is_cold = amazon, True
        builder: Any = SkillBuilder()
        builder.skill_id = skill_id
        for handler in handlers.HANDLERS:
            builder.add_request_handler(handler())
        builder.add_exception_handler(handlers.ApologyHandler())
        self._sdk, self._serializer = builder.create(), _Serializer()

    def __call__(self, event: Any, context: object = None) -> dict[str, Any]:
        """Raises only for another skill's request, or a deletion that Amazon must send again."""
        began, dialog = perf_counter(), self._dialog
        request = envelope.read_request(event, dialog.commands, self._seed)
        deadline = Deadline(self._turn_seconds)
        store = Store(self._storage, deadline, request.id) if self._storage else None
        runner = Runner(dialog, request, store, lambda: self._zone_of(request.device, deadline))
        visit = handlers.Visit(
            runner, lambda *call: deadline.call(lambda: self._amazon(request.device, *call))
        )
        response: dict[str, Any] = {}
        try:
            parsed = self._serializer.deserialize(envelope.outline(event), RequestEnvelope)
            response |= self._serializer.serialize(self._sdk.invoke(parsed, visit))
        except Exception as error:
            visit.error = error
            raise
        finally:
            cold, self._is_cold = self._is_cold, False
            if self._log:
                self._log(log_line(visit, event, response, (perf_counter() - began) * 1000, cold))
        size.trim(response)
        return response

    def _zone_of(self, device: Device, deadline: Deadline) -> str:
        try:
            name = deadline.call(lambda: self._zones(device), ZONE_SECONDS)
        except Unavailable:
            return ""
        return name if name and zone_named(name) else ""
