"""Builds the JSON that Alexa sends to a skill."""

from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import uuid4

from gridgames.alexa.household import Bearer, person_id
from gridgames.alexa.understanding import Filled, Understood
from gridgames.renderer import Viewport
from skillkit.alexa.envelope import PERMISSION, dig

LOCAL_SKILL_ID = "amzn1.ask.skill.00000000-0000-4000-8000-000000000000"
Json = dict[str, Any]


class Setting(NamedTuple):
    """Who is speaking, to what, and when."""

    user: str = "player"
    locale: str = "en-US"
    # None for a speaker with no screen.
    viewport: Viewport | None = None
    # None for the real time.
    now: datetime | None = None
    skill_id: str = LOCAL_SKILL_ID
    # The name of a voice that Alexa recognises.
    speaker: str = ""
    time_zone: str = "UTC"
    device: str = "local"

    @property
    def user_id(self) -> str:
        return f"amzn1.ask.account.{self.user}"


class Session(NamedTuple):
    id: str
    new: bool
    attributes: Json
    # The skill's token, while Alexa herself is asking for a permission.
    permission_token: str = ""


def new_session() -> Session:
    return Session(f"amzn1.echo-api.session.{uuid4()}", new=True, attributes={})


def envelope(request: Json, setting: Setting, session: Session | None) -> Json:
    application = {"applicationId": setting.skill_id}
    user = {"userId": setting.user_id}
    device: Json = {"deviceId": f"amzn1.ask.device.{setting.device}", "supportedInterfaces": {}}
    context: Json = {"System": {"application": application, "user": user, "device": device}}
    permits = dig(request, "payload", "status") == "ACCEPTED"
    context["System"]["apiAccessToken"] = Bearer(setting.time_zone, permits, setting.user).token
    # A touch has no voice.
    if setting.speaker and request["type"] in ("LaunchRequest", "IntentRequest"):
        context["System"]["person"] = {"personId": person_id(setting.speaker)}
    if setting.viewport:
        device["supportedInterfaces"]["Alexa.Presentation.APL"] = {"runtime": {"maxVersion": "1.4"}}
        context["Viewport"] = _viewport(setting.viewport)
    moment = (setting.now or datetime.now(UTC)).astimezone(UTC)
    stamp = {
        "requestId": f"amzn1.echo-api.request.{uuid4()}",
        "timestamp": moment.replace(tzinfo=None).isoformat(timespec="seconds") + "Z",
        "locale": setting.locale,
    }
    built: Json = {"version": "1.0", "context": context, "request": stamp | request}
    if session:
        built["session"] = {
            "new": session.new,
            "sessionId": session.id,
            "application": application,
            "user": user,
            "attributes": session.attributes,
        }
    return built


def intent_request(understood: Understood, declared_slots: list[str]) -> Json:
    """Alexa names every slot of the intent, filled or not."""
    slots = {name: _slot(name, understood.slots.get(name)) for name in declared_slots}
    intent = {"name": understood.intent, "confirmationStatus": "NONE"}
    return {"type": "IntentRequest", "intent": intent | ({"slots": slots} if slots else {})}


def permission_answer(token: str, status: str) -> Json:
    return {
        "type": PERMISSION,
        "name": "AskFor",
        "status": {"code": "200", "message": "OK"},
        "token": token,
        "payload": {"status": status},
    }


def _slot(name: str, filled: Filled | None) -> Json:
    slot: Json = {"name": name, "confirmationStatus": "NONE"}
    if filled is None:
        return slot
    value: Json = {"value": filled.said}
    if not filled.type.startswith("AMAZON."):
        authority: Json = {
            "authority": f"amzn1.er-authority.echo-sdk.{LOCAL_SKILL_ID}.{filled.type}",
            "status": {"code": "ER_SUCCESS_MATCH" if filled.id else "ER_SUCCESS_NO_MATCH"},
        }
        if filled.id:
            authority["values"] = [{"value": {"name": filled.canonical, "id": filled.id}}]
        value["resolutions"] = {"resolutionsPerAuthority": [authority]}
    return slot | value | {"source": "USER", "slotValue": {"type": "Simple", **value}}


def _viewport(viewport: Viewport) -> Json:
    return {
        "shape": viewport.shape,
        "mode": viewport.mode,
        "dpi": 160,
        "pixelWidth": viewport.width,
        "pixelHeight": viewport.height,
        "currentPixelWidth": viewport.width,
        "currentPixelHeight": viewport.height,
        "touch": [] if viewport.mode == "TV" else ["SINGLE"],
    }
