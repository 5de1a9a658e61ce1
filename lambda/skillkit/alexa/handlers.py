"""The SDK's request handlers: each hands the turn to the dialog, and builds the response."""

from typing import Any, cast

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response
from ask_sdk_model.ui import SimpleCard

from skillkit.dialog import attributes, voicing
from skillkit.dialog.reply import Event, Reply
from skillkit.dialog.runner import Runner
from skillkit.storage.database import StorageError
from skillkit.value import mutable


@mutable
class Visit:
    """One request's way through the SDK, which hands it to each handler as the context."""

    runner: Runner
    # As they came, until a handler has finished. After a bug the player can try the turn again.
    attributes: dict[str, Any]
    reply: Reply
    directive: dict[str, Any] | None = None
    error: Exception | None = None
    is_ignored: bool = False


def converse(handler_input: HandlerInput) -> Response:
    visit = cast(Visit, handler_input.context)
    turn = visit.runner.answer(visit.attributes)
    voiced, visit.reply = voicing.voiced(turn), turn.reply
    response = handler_input.response_builder.speak(voiced.speech)
    if voiced.card:
        response.set_card(SimpleCard(*voiced.card))
    if voiced.reprompt is None:
        visit.attributes = {}
        return response.set_should_end_session(True).response
    if voiced.screen:
        visit.directive = {
            "type": "Alexa.Presentation.APL.RenderDocument",
            "token": turn.screen_token,
            **voiced.screen._asdict(),
        }
    visit.attributes = attributes.packed(turn)
    return response.ask(voiced.reprompt).response


def end(handler_input: HandlerInput) -> Response:
    """Every turn was stored as it happened, so nothing is left to do."""
    visit = cast(Visit, handler_input.context)
    visit.is_ignored, visit.reply.ends = not handler_input.request_envelope.session, True
    visit.attributes = {}
    return Response()


def carry_on(handler_input: HandlerInput) -> Response:
    """A screen failed, and the conversation goes on as it was."""
    return Response()


def forget_household(handler_input: HandlerInput) -> Response:
    """The skill was disabled, and this account's id will never come back."""
    visit = cast(Visit, handler_input.context)
    if visit.runner.store:
        visit.runner.erase()
    visit.reply.events.append(Event.ERASED)
    return Response()


def apologise(handler_input: HandlerInput, error: Exception) -> Response:
    visit = cast(Visit, handler_input.context)
    visit.error, visit.directive = error, None
    if isinstance(error, StorageError):
        # Only a disabled skill's deletion gets here. A request that fails may be sent again.
        raise error
    if visit.runner.request.input is None:
        return Response()
    sorry = voicing.apology(visit.runner.dialog, visit.runner.request.locale)
    return handler_input.response_builder.speak(sorry).ask(sorry).response
