"""Wires a game's dialog and its storage into an ask-sdk skill."""

import json
from collections.abc import Callable
from time import perf_counter
from typing import Any, Protocol

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.skill_builder import CustomSkillBuilder
from ask_sdk_model import RequestEnvelope

from skillkit.alexa import envelope, handlers
from skillkit.alexa.log import log_line
from skillkit.dialog.phase import Dialog
from skillkit.dialog.turn import Occasion
from skillkit.digest import roll
from skillkit.storage.allowance import TURN_SECONDS, Allowance
from skillkit.storage.shelf import Shelf


class Storage(Shelf, Protocol):
    """A shelf for profiles and tables, with the SDK's adapter for saved games."""

    @property
    def adapter(self) -> AbstractPersistenceAdapter: ...


class Skill:
    """Call it with a request envelope, as Lambda does."""

    def __init__(
        self,
        dialog: Dialog,
        storage: Storage,
        *,
        skill_id: str | None = None,
        seed: int | None = None,
        log: Callable[[str], None] | None = None,
        turn_seconds: float = TURN_SECONDS,
    ) -> None:
        self._dialog, self._storage, self._seed = dialog, storage, seed
        self._log, self._turn_seconds = log, turn_seconds
        self._is_cold = True
        builder: Any = CustomSkillBuilder(persistence_adapter=storage.adapter)
        builder.skill_id = skill_id
        builder.request_handler(_is(envelope.INTENT, envelope.LAUNCH, envelope.TOUCH))(
            handlers.converse
        )
        builder.request_handler(_is(envelope.ENDED))(handlers.end)
        builder.request_handler(_is(envelope.DISABLED))(handlers.forget_player)
        builder.exception_handler(lambda handler_input, error: True)(handlers.apologise)
        self._sdk = builder.create()

    def __call__(self, event: Any, context: object = None) -> dict[str, Any]:
        """Raises only for a request that was meant for another skill."""
        began, request = perf_counter(), envelope.fingerprint(event)
        seed = roll("seed", request) if self._seed is None else roll("seed", self._seed)
        visit = handlers.Visit(
            self._dialog,
            self._storage,
            Allowance(self._turn_seconds),
            Occasion(request, envelope.day_of(event), seed),
            envelope.has_screen(event),
        )
        try:
            serializer = self._sdk.serializer
            parsed = serializer.deserialize(json.dumps(envelope.trimmed(event)), RequestEnvelope)
            response: dict[str, Any] = serializer.serialize(self._sdk.invoke(parsed, visit))
        except Exception as error:
            visit.error = error
            raise
        finally:
            self._write_log(event, visit, began)
        if visit.directive:
            # Added last: the document is plain JSON already, and the SDK would copy every node.
            response["response"]["directives"] = [visit.directive]
        return response

    def _write_log(self, event: Any, visit: handlers.Visit, began: float) -> None:
        cold, self._is_cold = self._is_cold, False
        if self._log:
            request = envelope.dig(event, "request", kind=dict)
            intent = envelope.dig(request, "intent", "name") or envelope.dig(request, "type")
            elapsed = (perf_counter() - began) * 1000
            self._log(log_line(self._dialog.name, intent, visit.turn, visit.error, elapsed, cold))


def _is(*request_types: str) -> Callable[[Any], bool]:
    return lambda handler_input: handler_input.request_envelope.request.object_type in request_types
