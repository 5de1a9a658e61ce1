"""The SDK's handlers, one for each kind of request."""

from collections.abc import Callable
from typing import Any, cast

from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.utils import is_request_type
from ask_sdk_model import Response
from ask_sdk_model.ui import SimpleCard
from msgspec import Struct, field

from skillkit.alexa import envelope
from skillkit.conversation import voicing
from skillkit.conversation.reply import Event, Reply
from skillkit.model.screen import Document
from skillkit.runner import attributes
from skillkit.runner.one_turn import Runner
from skillkit.storage.database import StorageError


class Visit(Struct):
    """The context that the SDK hands to each handler, and what the log is told afterwards."""

    runner: Runner
    # Sends a method, a path and a body to Amazon, inside the turn's time.
    call_amazon: Callable[[str, str, Any], tuple[int, str]]
    reply: Reply = field(default_factory=Reply)
    error: Exception | None = None


class Handler(AbstractRequestHandler):
    request_type = ""

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return bool(is_request_type(self.request_type)(handler_input))


class IntentHandler(Handler):
    """Alexa picks an intent without knowing the phase, so one handler takes them all."""

    request_type = envelope.INTENT

    def handle(self, handler_input: HandlerInput) -> Response:
        visit, manager = cast(Visit, handler_input.context), handler_input.attributes_manager
        turn = visit.runner.answer(self.conversation(handler_input))
        visit.reply = turn.reply
        if turn.errand:
            from skillkit.alexa import reminders

            turn.errand(reminders.Reminders(turn.request, visit.call_amazon))
            if token := turn.reply.permission_token:
                manager.session_attributes = {}
                asking = reminders.permission_request(token)
                return Response(directives=[asking], should_end_session=True)
        voiced = voicing.voiced(turn)
        response = handler_input.response_builder.speak(voiced.speech)
        if voiced.card:
            response.set_card(SimpleCard(*voiced.card))
        if voiced.reprompt is None:
            manager.session_attributes = {}
            return response.set_should_end_session(True).response
        if voiced.screen:
            # Most devices have no screen, and should not wait for its models to load.
            from ask_sdk_model.interfaces.alexa.presentation.apl import RenderDocumentDirective

            document, datasources = voiced.screen
            directive = RenderDocumentDirective(turn.screen_token, document, Document(datasources))
            response.add_directive(directive)
        manager.session_attributes = attributes.packed(turn)
        return response.ask(voiced.reprompt).response

    def conversation(self, handler_input: HandlerInput) -> dict[str, Any]:
        return handler_input.attributes_manager.session_attributes or {}


class LaunchHandler(IntentHandler):
    request_type = envelope.LAUNCH

    def conversation(self, handler_input: HandlerInput) -> dict[str, Any]:
        """A launch starts a new one, whatever attributes come with it."""
        return {}


class PermissionHandler(LaunchHandler):
    """Amazon has asked for the player's permission, and hands the conversation back."""

    request_type = envelope.PERMISSION


class TouchHandler(IntentHandler):
    """A touch carries its command, and is otherwise answered as words are."""

    request_type = envelope.TOUCH


class SessionEndedHandler(Handler):
    """Every turn was stored as it happened, so nothing is left to do."""

    request_type = envelope.ENDED

    def handle(self, handler_input: HandlerInput) -> Response:
        if handler_input.request_envelope.session:
            cast(Visit, handler_input.context).reply.ends = True
            handler_input.attributes_manager.session_attributes = {}
        return handler_input.response_builder.response


class ScreenErrorHandler(Handler):
    """The log notes the fault, and the conversation goes on as it was."""

    request_type = envelope.SCREEN_FAULT

    def handle(self, handler_input: HandlerInput) -> Response:
        return handler_input.response_builder.response


class SkillDisabledHandler(Handler):
    """This account's id will never come back, so all that it has is deleted."""

    request_type = envelope.DISABLED

    def handle(self, handler_input: HandlerInput) -> Response:
        visit = cast(Visit, handler_input.context)
        if visit.runner.store:
            visit.runner.erase()
        visit.reply.events.append(Event.ERASED)
        return handler_input.response_builder.response


class ApologyHandler(AbstractExceptionHandler):
    """The session attributes are left as they came, so the player can try the turn again."""

    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        # Only a disabled skill's deletion raises one of these. If it fails, it may be sent again.
        return not isinstance(exception, StorageError)

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        visit = cast(Visit, handler_input.context)
        visit.error, request = exception, visit.runner.request
        if request.input is None:
            return Response()
        sorry = voicing.apology(visit.runner.dialog, request.locale)
        return handler_input.response_builder.speak(sorry).ask(sorry).response


HANDLERS = (
    *(IntentHandler, LaunchHandler, PermissionHandler, TouchHandler),
    *(SessionEndedHandler, ScreenErrorHandler, SkillDisabledHandler),
)
