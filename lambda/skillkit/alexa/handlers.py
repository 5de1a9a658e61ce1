"""The SDK's request handlers: each hands the turn to the dialog, and builds the response."""

from typing import Any, cast

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response
from ask_sdk_model.ui import SimpleCard

from skillkit.dialog import attributes, deleting, runner, voicing
from skillkit.dialog.turn import Turn
from skillkit.game import Game
from skillkit.value import mutable


@mutable
class Visit:
    """One request's way through the SDK, which hands it to each handler as the context."""

    turn: Turn[Game]
    # As they came, until a handler has finished. After a bug the player can try the turn again.
    attributes: dict[str, Any]
    directive: dict[str, Any] | None = None
    error: Exception | None = None
    is_ignored: bool = False


def converse(handler_input: HandlerInput) -> Response:
    visit = cast(Visit, handler_input.context)
    runner.run(visit.turn, visit.attributes)
    voiced = voicing.voiced(visit.turn)
    response = handler_input.response_builder.speak(voiced.speech)
    if voiced.card:
        response.set_card(SimpleCard(*voiced.card))
    if voiced.reprompt is None:
        visit.attributes = {}
        return response.set_should_end_session(True).response
    if voiced.screen:
        visit.directive = {
            "type": "Alexa.Presentation.APL.RenderDocument",
            "token": visit.turn.screen_token,
            **voiced.screen._asdict(),
        }
    visit.attributes = attributes.packed(visit.turn)
    return response.ask(voiced.reprompt).response


def end(handler_input: HandlerInput) -> Response:
    visit = cast(Visit, handler_input.context)
    visit.is_ignored = not handler_input.request_envelope.session
    if not visit.is_ignored:
        runner.hang_up(visit.turn, visit.attributes)
    visit.attributes = {}
    return Response()


def carry_on(handler_input: HandlerInput) -> Response:
    """A screen failed, and the conversation goes on as it was. Its phase is read for the log."""
    visit = cast(Visit, handler_input.context)
    attributes.restore(visit.turn, visit.attributes)
    return Response()


def forget_player(handler_input: HandlerInput) -> Response:
    deleting.forget(cast(Visit, handler_input.context).turn)
    return Response()


def apologise(handler_input: HandlerInput, error: Exception) -> Response:
    visit = cast(Visit, handler_input.context)
    visit.error, visit.directive = error, None
    if isinstance(error, deleting.NotNoted):
        raise error
    if visit.turn.request.input is None:
        return Response()
    sorry = voicing.apology(visit.turn)
    return handler_input.response_builder.speak(sorry).ask(sorry).response
