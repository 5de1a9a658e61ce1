"""One JSON line a request. A line that counts something is in CloudWatch's embedded metric format.

It never holds a user id, a token, initials or anything that the player said. So no message is
logged, whether an exception's or Alexa's, and a value from the envelope only if it is expected.
"""

import json
import os
import re
from time import time
from traceback import walk_tb
from typing import Any

from skillkit.alexa import envelope
from skillkit.alexa.envelope import dig
from skillkit.alexa.handlers import Visit
from skillkit.conversation.reply import Event, Reply
from skillkit.speech.markup import Slip

NAMESPACE = "GridGames"
_METRIC_OF_EVENT = {
    Event.STARTED: "GamesStarted",
    Event.WON: "GamesWon",
    Event.LOST: "GamesLost",
    Event.POSTED: "ScoresPosted",
}
_OTHER = "other"
_LOCALE = re.compile(r"[a-z]{2}-[A-Z]{2}")
_INTENT = re.compile(r"(AMAZON\.)?[A-Za-z]{1,40}Intent")
_FAULT_TYPES = (
    "DEVICE_COMMUNICATION_ERROR",
    "ENDPOINT_TIMEOUT",
    "INTERNAL_ERROR",
    "INTERNAL_SERVICE_ERROR",
    "INVALID_RESPONSE",
    "LINK_ERROR",
    "LIST_ERROR",
)


def log_line(visit: Visit, event: Any, response: Any, milliseconds: float, cold: bool) -> str:
    runner, error, request = visit.runner, visit.error, dig(event, "request", kind=dict)
    reply, reported, locale = visit.reply, _reported_fault(request), runner.request.locale
    faults = runner.store.faults if runner.store else []
    line: dict[str, Any] = {
        "level": "ERROR" if error or faults or reported else "INFO",
        "skill": runner.dialog.name,
        "intent": _intent(request),
        "locale": locale if _LOCALE.fullmatch(locale) else _OTHER,
        "phase": _phase(visit, event, response),
        "outcome": "error" if error or reported else _outcome(reply, response),
        "ms": round(milliseconds, 1),
        "cold": cold,
    }
    metrics = [_METRIC_OF_EVENT[each] for each in reply.events if each in _METRIC_OF_EVENT]
    if reply.missed:
        metrics.append("Fallbacks")
    if faults:
        metrics.append("StorageFailures")
        line["storage"] = list(dict.fromkeys(f"{type(f).__name__}: {f}" for f in faults))
    if reported:
        line["alexa"] = reported
    if error:
        frames = walk_tb(error.__traceback__)
        places = [f"{frame.f_globals.get('__name__')}:{number}" for frame, number in frames]
        line["error"] = {"type": type(error).__name__, "at": places}
        if isinstance(error, Slip):
            line["error"]["slip"] = str(error)
    # No zeros are sent: a metric is paid for in each hour that it has a value.
    return json.dumps(line | _counted(dict.fromkeys(metrics, 1)) if metrics else line)


def _phase(visit: Visit, event: Any, response: Any) -> str:
    """Where the conversation stands, or where it ended."""
    attributes = dig(response, "sessionAttributes", kind=dict)
    attributes = attributes or dig(event, "session", "attributes", kind=dict)
    names = (dig(attributes, "talk", part) for part in ("aside", "phase"))
    return next((name for name in names if name in visit.runner.dialog.named), "")


def _intent(request: dict[str, Any]) -> str:
    name, kind = dig(request, "intent", "name"), dig(request, "type")
    return str(name if _INTENT.fullmatch(name) else kind if kind in envelope.KINDS else _OTHER)


def _reported_fault(request: dict[str, Any]) -> str | None:
    """The type of what Alexa says went wrong with an earlier response, or for want of one."""
    kind, reason = request.get("type"), request.get("reason")
    if kind == envelope.SCREEN_FAULT:
        errors = dig(request, "errors", kind=list)
    elif kind == envelope.EXCEPTION or (kind == envelope.ENDED and reason == "ERROR"):
        errors = [request.get("error")]
    else:
        return None
    return next((name for each in errors if (name := dig(each, "type")) in _FAULT_TYPES), _OTHER)


def _outcome(reply: Reply, response: Any) -> str:
    if reply.events:
        return reply.events[-1]
    if "sessionAttributes" not in response:
        return "ignored"
    return "missed" if reply.missed else "ended" if reply.ends else "answered"


def _counted(counts: dict[str, int]) -> dict[str, Any]:
    metrics = {
        "Namespace": NAMESPACE,
        # Each value of a dimension is a paid metric, so locale and phase are left to queries.
        "Dimensions": [["skill", "function"]],
        "Metrics": [{"Name": name, "Unit": "Count"} for name in counts],
    }
    return {
        **counts,
        # Keeps a trial stage's metrics apart from the live ones.
        "function": os.environ.get("AWS_LAMBDA_FUNCTION_NAME", "local"),
        "_aws": {"Timestamp": int(time() * 1000), "CloudWatchMetrics": [metrics]},
    }
