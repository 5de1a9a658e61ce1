"""Reads Alexa's envelope into a `Request`, whatever is missing from it or new in it."""

import json
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from skillkit.model.commands import from_arguments
from skillkit.model.digest import digest, roll
from skillkit.model.request import (
    LONGEST_SLOT,
    AccountKey,
    Device,
    Heard,
    Launch,
    Permission,
    PersonId,
    Request,
    Touch,
    Word,
)
from skillkit.model.screen import APL_VERSION

LAUNCH = "LaunchRequest"
INTENT = "IntentRequest"
TOUCH = "Alexa.Presentation.APL.UserEvent"
PERMISSION = "Connections.Response"
DISABLED = "AlexaSkillEvent.SkillDisabled"
ENDED = "SessionEndedRequest"
SCREEN_FAULT = "Alexa.Presentation.APL.RuntimeError"
EXCEPTION = "System.ExceptionEncountered"
KINDS = (LAUNCH, INTENT, TOUCH, PERMISSION, DISABLED, ENDED, SCREEN_FAULT, EXCEPTION)
_OF_A_SESSION = (LAUNCH, INTENT, TOUCH, ENDED, SCREEN_FAULT)
# It goes into an SSML attribute.
_PERSON_ID = re.compile(r"[\w.-]{1,256}")
# The days either side of a date must exist too.
_YEARS = range(1000, 9000)
# Of a touch. Ours send at most three short ones.
_MOST_ARGUMENTS = 8
_LONGEST_ARGUMENT = 40


def dig(data: Any, *path: str, kind: type = str) -> Any:
    """The value at the path if it is a `kind`, and otherwise an empty `kind`."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, kind) else kind()


def outline(event: Any) -> str:
    """The skill id, the kind of request and the session attributes, as JSON for the SDK.

    It raises on any request type, end reason or viewport mode that it has never heard of, before
    an exception handler can run. So whatever wants no answer becomes the end of a session.
    """
    kind, user = dig(event, "request", "type"), _either(event, "user", "userId")
    application = {"applicationId": _either(event, "application", "applicationId")}
    kept: dict[str, Any] = {"context": {"System": {"application": application}}}
    status = dig(event, "request", "body", "userInformationPersistenceStatus")
    is_in_session = kind in _OF_A_SESSION and dig(event, "session", kind=dict)
    if user and (is_in_session or kind == PERMISSION):
        kept["session"] = {"attributes": dig(event, "session", "attributes", kind=dict)}
    elif not (user and kind == DISABLED and status == "NOT_PERSISTED"):
        kind = ENDED
    return json.dumps(kept | {"request": {"type": kind}})


def read_request(event: Any, commands: Mapping[str, type], seed: int | None = None) -> Request:
    """`commands` are those that a touch may carry. A `seed` fixes Alexa's moves."""
    request, system = dig(event, "request", kind=dict), dig(event, "context", "System", kind=dict)
    user, person = _either(event, "user", "userId"), dig(system, "person", "personId")
    request_id = digest(dig(event, "session", "sessionId"), user, json.dumps(request))
    return Request(
        id=request_id,
        seed=roll("seed", request_id if seed is None else seed),
        account=AccountKey(digest(user, length=32)),
        person=PersonId(person) if _PERSON_ID.fullmatch(person) else None,
        locale=dig(request, "locale"),
        now=_moment(dig(request, "timestamp")),
        device=Device(
            _has_screen(dig(system, "device", "supportedInterfaces", kind=dict)),
            dig(system, "device", "deviceId"),
            dig(system, "apiEndpoint"),
            dig(system, "apiAccessToken"),
        ),
        input=_input(request, commands),
    )


def _either(event: Any, *path: str) -> str:
    return str(dig(event, "context", "System", *path) or dig(event, "session", *path))


def _moment(timestamp: str) -> datetime:
    try:
        moment = datetime.fromisoformat(timestamp)
    except ValueError:
        return datetime.now(UTC)
    if moment.year not in _YEARS:
        return datetime.now(UTC)
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _has_screen(interfaces: dict[str, Any]) -> bool:
    """Phones send a viewport without APL, so only the supported interfaces count."""
    version = dig(interfaces, "Alexa.Presentation.APL", "runtime", "maxVersion")
    try:
        return tuple(map(int, version.split("."))) >= APL_VERSION
    except ValueError:
        return False


def _input(
    request: dict[str, Any], commands: Mapping[str, type]
) -> Launch | Heard | Touch | Permission | None:
    kind = request.get("type")
    if kind == INTENT:
        slots = dig(request, "intent", "slots", kind=dict)
        words = {name: word for name, slot in slots.items() if (word := _word(slot)).raw}
        return Heard(dig(request, "intent", "name"), words)
    if kind == TOUCH:
        sent = dig(request, "arguments", kind=list)[:_MOST_ARGUMENTS]
        arguments = [str(each)[:_LONGEST_ARGUMENT] for each in sent]
        return Touch(from_arguments(arguments, commands), dig(request, "token"))
    if kind == PERMISSION:
        payload = dig(request, "payload", kind=dict)
        answers = (payload, *dig(payload, "permissionScopes", kind=list))
        is_granted = any(dig(each, "status") == "ACCEPTED" for each in answers)
        return Permission(dig(request, "token")[:LONGEST_SLOT], is_granted)
    return Launch() if kind == LAUNCH else None


def _word(slot: Any) -> Word:
    # A multiple-value slot has only `slotValue`, which holds a list.
    filled = slot if dig(slot, "value") else dig(slot, "slotValue", kind=dict)
    filled = filled or slot
    parts = dig(filled, "values", kind=list) or [filled]
    said = " ".join(dig(part, "value") for part in parts).strip()[:LONGEST_SLOT]
    matches = [
        dig(value, "value", kind=dict)
        for authority in dig(parts[0], "resolutions", "resolutionsPerAuthority", kind=list)
        if dig(authority, "status", "code") == "ER_SUCCESS_MATCH"
        for value in dig(authority, "values", kind=list)
    ]
    ids = tuple(dig(match, "id") for match in matches)
    if not said and len(matches) == 1:
        # Alexa may send a match without the words that it was made from.
        said = (dig(matches[0], "name") or ids[0])[:LONGEST_SLOT]
    return Word(said, ids if len(parts) == 1 else ())
