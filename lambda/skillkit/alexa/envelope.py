"""Cuts a request envelope down to what the skills read, before the SDK sees it.

The SDK raises on any request type, end reason or viewport mode that it has never heard of,
before an exception handler can run. It also spends most of a turn parsing what is cut here.
"""

import json
from datetime import UTC, date, datetime
from typing import Any

from skillkit.digest import digest
from skillkit.screen import APL_VERSION

LAUNCH = "LaunchRequest"
INTENT = "IntentRequest"
TOUCH = "Alexa.Presentation.APL.UserEvent"
DISABLED = "AlexaSkillEvent.SkillDisabled"
ENDED = "SessionEndedRequest"
_LONGEST_SLOT = 200


def dig(data: Any, *path: str, kind: type = str) -> Any:
    """The value at the path if it is a `kind`, and otherwise an empty `kind`."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, kind) else kind()


def trimmed(event: Any) -> dict[str, Any]:
    """Whatever wants no spoken answer, known or not, becomes the end of a session."""
    request, session = dig(event, "request", kind=dict), dig(event, "session", kind=dict)
    system = dig(event, "context", "System", kind=dict)
    user = dig(system, "user", "userId") or dig(session, "user", "userId")
    skill = dig(system, "application", "applicationId") or dig(
        session, "application", "applicationId"
    )
    envelope: dict[str, Any] = {
        "context": {"System": {"application": {"applicationId": skill}, "user": {"userId": user}}},
        "request": {"type": ENDED},
    }
    kind = request.get("type")
    if kind == DISABLED and user and not _keeps_user_id(request):
        envelope["request"] = {"type": DISABLED}
    elif session and user and kind in (LAUNCH, INTENT, TOUCH, ENDED):
        envelope["session"] = {"attributes": dig(session, "attributes", kind=dict)}
        envelope["request"] = {"type": kind, "locale": dig(request, "locale")}
        if kind == INTENT:
            envelope["request"]["intent"] = _intent(dig(request, "intent", kind=dict))
        elif kind == TOUCH:
            arguments = [str(each) for each in dig(request, "arguments", kind=list)]
            envelope["request"].update(token=dig(request, "token"), arguments=arguments)
    return envelope


def fingerprint(event: Any) -> str:
    request = json.dumps(dig(event, "request", kind=dict), sort_keys=True)
    return digest(
        dig(event, "session", "sessionId"), dig(event, "session", "user", "userId"), request
    )


def day_of(event: Any) -> date:
    try:
        moment = datetime.fromisoformat(dig(event, "request", "timestamp"))
        return (moment.astimezone(UTC) if moment.tzinfo else moment).date()
    except (ValueError, OverflowError):
        return datetime.now(UTC).date()


def has_screen(event: Any) -> bool:
    """Phones send a viewport without APL, so only the supported interfaces count."""
    interfaces = dig(event, "context", "System", "device", "supportedInterfaces", kind=dict)
    version = dig(interfaces, "Alexa.Presentation.APL", "runtime", "maxVersion")
    try:
        return tuple(map(int, version.split("."))) >= APL_VERSION
    except ValueError:
        return False


def _keeps_user_id(request: dict[str, Any]) -> bool:
    return bool(dig(request, "body", "userInformationPersistenceStatus") != "NOT_PERSISTED")


def _intent(intent: dict[str, Any]) -> dict[str, Any]:
    slots = {name: _slot(slot) for name, slot in dig(intent, "slots", kind=dict).items()}
    return {"name": dig(intent, "name"), "slots": {k: v for k, v in slots.items() if v["value"]}}


def _slot(slot: Any) -> dict[str, Any]:
    # A multiple-value slot has only `slotValue`, which holds a list.
    parts = [slot] if dig(slot, "value") else [dig(slot, "slotValue", kind=dict)]
    parts = dig(parts[0], "values", kind=list) or parts
    said = " ".join(dig(part, "value") for part in parts).strip()[:_LONGEST_SLOT]
    matches = [
        dig(value, "value", "id")
        for authority in dig(parts[0], "resolutions", "resolutionsPerAuthority", kind=list)
        if dig(authority, "status", "code") == "ER_SUCCESS_MATCH"
        for value in dig(authority, "values", kind=list)
    ]
    if len(parts) > 1 or not matches:
        return {"value": said}
    match = {"values": [{"value": {"id": matches[0]}}]}
    return {"value": said, "resolutions": {"resolutionsPerAuthority": [match]}}
