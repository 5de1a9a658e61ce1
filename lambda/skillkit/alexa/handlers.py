"""The SDK's request handlers. Every intent takes the same road: hearing, dialog, reply."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response
from ask_sdk_model.ui import SimpleCard

from skillkit.alexa.envelope import INTENT, LAUNCH
from skillkit.dialog import runner
from skillkit.dialog.conversation import to_attributes
from skillkit.dialog.memory import Memory
from skillkit.dialog.phase import Dialog
from skillkit.dialog.turn import Occasion, Turn
from skillkit.hearing import Heard, Word, hear
from skillkit.language import language_of
from skillkit.speech import Voice, catalogue, phrase, plain
from skillkit.storage.allowance import Allowance
from skillkit.storage.records import Records
from skillkit.storage.saves import Saves, player_key
from skillkit.storage.shelf import Shelf
from skillkit.vocabulary import vocabulary


@dataclass
class Visit:
    """One request's way through the SDK, which hands it to each handler as the context."""

    dialog: Dialog
    shelf: Shelf
    allowance: Allowance
    occasion: Occasion
    has_screen: bool
    turn: Turn[Any] | None = None
    directive: dict[str, Any] | None = None
    error: Exception | None = None


def converse(handler_input: HandlerInput) -> Response:
    visit, request, turn = _unpacked(handler_input)
    language = language_of(request.locale, visit.dialog.package)
    attributes = handler_input.attributes_manager.session_attributes or {}
    is_restored = request.object_type != LAUNCH and runner.restore(turn, attributes)
    reply = runner.run(turn, _input(request, visit.dialog, language), is_restored, language)

    response = handler_input.response_builder.speak(reply.speech)
    if turn.card:
        lines = [plain(reply.voice.ssml(line)) for line in turn.card.lines]
        title = plain(reply.voice.ssml(turn.card.title))
        response.set_card(SimpleCard(title, "\n".join(lines)))
    if reply.question is None or reply.reprompt is None:
        handler_input.attributes_manager.session_attributes = {}
        return response.set_should_end_session(True).response
    if visit.has_screen:
        screen = visit.dialog.show(turn, reply.voice, plain(reply.question))
        visit.directive = {
            "type": "Alexa.Presentation.APL.RenderDocument",
            "token": runner.screen_token(turn),
            "document": screen.document,
            "datasources": screen.datasources,
        }
    attributes = to_attributes(turn.state, visit.dialog.name)
    handler_input.attributes_manager.session_attributes = attributes
    return response.ask(reply.reprompt).response


def end(handler_input: HandlerInput) -> Response:
    """Nothing can be said, but this is a last chance to store what a fault held up."""
    if handler_input.request_envelope.session:
        _, _, turn = _unpacked(handler_input)
        if runner.restore(turn, handler_input.attributes_manager.session_attributes or {}):
            runner.store(turn, {result.game_id for result in turn.state.owed})
        turn.ended = True
        handler_input.attributes_manager.session_attributes = {}
    return Response()


def forget_player(handler_input: HandlerInput) -> Response:
    """The skill was disabled, and this user id will never come back."""
    _, _, turn = _unpacked(handler_input)
    if turn.memory.erase(turn.occasion.today):
        turn.events.append("erased")
    return Response()


def apologise(handler_input: HandlerInput, error: Exception) -> Response:
    """The session attributes go back as they came, so the player can try the turn again."""
    visit: Any = handler_input.context
    visit.error, visit.directive = error, None
    request: Any = handler_input.request_envelope.request
    if not handler_input.request_envelope.session or request.object_type == "SessionEndedRequest":
        return Response()
    package = visit.dialog.package
    sorry = Voice(catalogue(package, language_of(request.locale, package))).ssml(phrase("error"))
    return handler_input.response_builder.speak(sorry).ask(sorry).response


def _unpacked(handler_input: HandlerInput) -> tuple[Visit, Any, Turn[Any]]:
    visit: Any = handler_input.context
    player = player_key(handler_input.request_envelope)
    records = Records(visit.shelf, visit.allowance)
    saves = Saves(handler_input.attributes_manager, visit.allowance)
    memory = Memory(visit.dialog, records, saves, player)
    visit.turn = Turn(visit.dialog, memory, visit.occasion, player)
    return visit, handler_input.request_envelope.request, visit.turn


def _input(request: Any, dialog: Dialog, language: str) -> runner.Input:
    if request.object_type == LAUNCH:
        return runner.Input()
    slots: Mapping[str, Word]
    if request.object_type == INTENT:
        intent, token = request.intent.name, None
        slots = {name: _word(slot) for name, slot in request.intent.slots.items()}
    else:
        # A touch names an intent and its slots, so from here on it is the same as speech.
        intent, *rest = request.arguments or [""]
        slots = {name: Word(value) for name, value in zip(rest[::2], rest[1::2], strict=False)}
        token = request.token
    heard = Heard(intent, slots, vocabulary(language))
    return runner.Input(partial(hear, heard, readers=dialog.readers), token)


def _word(slot: Any) -> Word:
    if slot.resolutions is None:
        return Word(slot.value)
    return Word(slot.value, slot.resolutions.resolutions_per_authority[0].values[0].value.id)
