"""Alexa ends the conversation on a response over 24 KB, so what can be spared is left out."""

import json
from typing import Any

import msgspec

# In bytes, of JSON at its loosest: with spaces, and with accents escaped.
MOST_BYTES = 24_000


def trim(envelope: dict[str, Any]) -> None:
    """The least missed goes first. Her words and the session attributes always stay."""
    response = envelope.get("response", {})
    if not (response.keys() & {"card", "directives"} and _is_too_large(envelope)):
        return
    response.pop("card", None)
    if _is_too_large(envelope) and "directives" in response:
        response["directives"] = [*map(_without_animation, response["directives"])]
    if _is_too_large(envelope):
        response.pop("directives", None)


def _is_too_large(envelope: dict[str, Any]) -> bool:
    """msgspec is several times quicker than `json`, but writes an accent in two bytes, not six."""
    spaced = msgspec.json.format(msgspec.json.encode(envelope), indent=0)
    accents = len(spaced) - len(spaced.decode())
    return len(spaced) + 4 * accents >= MOST_BYTES


def _without_animation(directive: dict[str, Any]) -> dict[str, Any]:
    """A copy, as documents are shared. Everything is laid out where its animation ends."""
    still: dict[str, Any] = json.loads(json.dumps(directive), object_hook=_stilled)
    return still


def _stilled(part: dict[str, Any]) -> dict[str, Any]:
    commands = [each for each in part.pop("onMount", ()) if each["type"] != "AnimateItem"]
    return part | {"onMount": commands} if commands else part
