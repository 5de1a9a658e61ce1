"""What the server takes: small JSON bodies, from this machine's programs and its own page."""

import json
import re
from typing import Any

from flask import Response, abort, request

from gridgames.alexa.envelopes import Json

LARGEST_BODY = 128 * 1024

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
# Amazon's renderer compiles WebAssembly from a data URL, and writes its own styles.
_POLICY = (
    "default-src 'self' data:; script-src 'self' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
)


def refuse_other_sites() -> None:
    """A site can post here (Origin tells), or point a name of its own here (Host tells)."""
    host = request.headers.get("Host", "")
    if not _LOOPBACK.fullmatch(host):
        abort(403, "This server answers only to 127.0.0.1 and localhost.")
    if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}".lower():
        abort(403, "Other web sites may not use this server.")


def refuse_large_bodies() -> None:
    # A chunked body is cut off at the limit in silence, so read one byte more to tell.
    request.max_content_length = LARGEST_BODY + 1
    if (request.content_length or 0) > LARGEST_BODY or len(request.get_data()) > LARGEST_BODY:
        abort(413, f"The body is over {LARGEST_BODY // 1024} KB.")


def confine_the_page(response: Response) -> Response:
    """The browser itself then refuses outside requests, and any site that frames the page."""
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def json_body() -> Json:
    try:
        body = json.loads(request.get_data(), parse_constant=_refuse_constant)
        # An escape such as \ud800 parses, but is no character.
        json.dumps(body, ensure_ascii=False).encode()
    except ValueError as error:
        abort(400, f"The body is not valid JSON: {error}.")
    if not isinstance(body, dict):
        abort(400, "The body must be a JSON object.")
    return body


def _refuse_constant(name: str) -> Any:
    raise ValueError(f"{name} is not a JSON value")
