"""Wires a game's dialog and its storage into an ask-sdk skill."""

from collections.abc import Callable
from functools import lru_cache
from time import perf_counter
from typing import Any

from ask_sdk_core.skill_builder import SkillBuilder
from ask_sdk_model import RequestEnvelope

from skillkit.alexa import envelope, handlers, size
from skillkit.alexa.envelope import dig
from skillkit.alexa.log import log_line
from skillkit.dialog.reply import Reply
from skillkit.dialog.runner import Runner
from skillkit.dialog.turn import Dialog
from skillkit.game import Game
from skillkit.request import Device
from skillkit.storage.database import Database, Unavailable
from skillkit.storage.deadline import TURN_SECONDS, ZONE_SECONDS, Deadline
from skillkit.storage.transaction import Store
from skillkit.zones import zone_named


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
    ) -> None:
        self._dialog, self._storage, self._seed = dialog, storage, seed
        self._log, self._turn_seconds, self._zones = log, turn_seconds, zones
        self._is_cold = True
        builder: Any = SkillBuilder()
        builder.skill_id = skill_id
        builder.request_handler(_is(envelope.INTENT, envelope.LAUNCH, envelope.TOUCH))(
            handlers.converse
        )
        builder.request_handler(_is(envelope.ENDED))(handlers.end)
        builder.request_handler(_is(envelope.SCREEN_FAULT))(handlers.carry_on)
        builder.request_handler(_is(envelope.DISABLED))(handlers.forget_household)
        builder.exception_handler(lambda handler_input, error: True)(handlers.apologise)
        self._sdk = builder.create()
        # Outlines differ only by the kind of request, and neither the SDK nor we change one.
        self._parsed = lru_cache(maxsize=16)(self._sdk.serializer.deserialize)

    def __call__(self, event: Any, context: object = None) -> dict[str, Any]:
        """Raises only for another skill's request, or a deletion that Amazon must send again."""
        began, dialog = perf_counter(), self._dialog
        request = envelope.read_request(event, dialog.commands, self._seed)
        deadline = Deadline(self._turn_seconds)
        store = Store(self._storage, deadline, request.id) if self._storage else None
        runner = Runner(dialog, request, store, lambda: self._zone_of(request.device, deadline))
        visit = handlers.Visit(runner, dig(event, "session", "attributes", kind=dict), Reply())
        try:
            parsed = self._parsed(envelope.outline(event), RequestEnvelope)
            answer = self._sdk.invoke(parsed, visit)
            response: dict[str, Any] = self._sdk.serializer.serialize(answer)
        except Exception as error:
            visit.error = error
            raise
        finally:
            self._write_log(event, visit, began)
        # Added last: these are plain JSON already, and the SDK would copy every node.
        if parsed.session:
            response["sessionAttributes"] = visit.attributes
        if visit.directive:
            response["response"]["directives"] = [visit.directive]
        size.trim(response)
        return response

    def _zone_of(self, device: Device, deadline: Deadline) -> str:
        try:
            name = deadline.call(lambda: self._zones(device), ZONE_SECONDS)
        except Unavailable:
            return ""
        return name if name and zone_named(name) else ""

    def _write_log(self, event: Any, visit: handlers.Visit, began: float) -> None:
        cold, self._is_cold = self._is_cold, False
        if self._log:
            self._log(log_line(visit, event, (perf_counter() - began) * 1000, cold))


def _is(*request_types: str) -> Callable[[Any], bool]:
    return lambda handler_input: handler_input.request_envelope.request.object_type in request_types
