"""The one way to Amazon's web services, and the first use of it: a device's time zone."""

import json
import os
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import quote

from skillkit.model.request import Device
from skillkit.storage.deadline import TURN_SECONDS

# The request's token goes to these and nowhere else, whatever the envelope names.
_HOSTS = {
    f"https://{host}": host
    for host in ("api.amazonalexa.com", "api.eu.amazonalexa.com", "api.fe.amazonalexa.com")
}
_LONGEST_ANSWER = 100_000
Connect = Callable[[str], HTTPConnection]


def _over_tls(host: str) -> HTTPConnection:
    # Only Lambda itself sets this variable, so no test or emulator ever calls Amazon.
    if not os.environ.get("AWS_EXECUTION_ENV", "").startswith("AWS_Lambda_"):
        raise OSError("not on Lambda")
    # Lambda's own certificates are trusted, and no redirect is followed.
    return HTTPSConnection(host, timeout=TURN_SECONDS)


def call_amazon(
    device: Device, method: str, path: str, body: Any = None, connect: Connect = _over_tls
) -> tuple[int, str]:
    """The status and the text of the answer. The status is nought if there is none."""
    host = _HOSTS.get(device.api_endpoint.removesuffix("/"))
    if not (host and device.id and device.api_token):
        return 0, ""
    headers = {"Authorization": f"Bearer {device.api_token}", "Content-Type": "application/json"}
    try:
        with closing(connect(host)) as connection:
            connection.request(method, path, body and json.dumps(body), headers)
            answer = connection.getresponse()
            return answer.status, answer.read(_LONGEST_ANSWER).decode(errors="replace")
    except (OSError, HTTPException, ValueError):
        return 0, ""


def zone_of(device: Device, connect: Connect = _over_tls) -> str | None:
    """What Amazon calls the zone, or None if it does not say."""
    try:
        path = f"/v2/devices/{quote(device.id, safe='')}/settings/System.timeZone"
        status, text = call_amazon(device, "GET", path, connect=connect)
        zone = json.loads(text) if status == 200 else None
    except (ValueError, RecursionError):
        return None
    return zone if isinstance(zone, str) else None
