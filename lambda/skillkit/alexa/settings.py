"""Asks Amazon's settings service for a device's time zone."""

import json
import os
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote

from skillkit.model.request import Device
from skillkit.storage.deadline import ZONE_SECONDS

# The request's token goes to these and nowhere else, whatever the envelope names.
_HOSTS = {
    f"https://{host}": host
    for host in ("api.amazonalexa.com", "api.eu.amazonalexa.com", "api.fe.amazonalexa.com")
}
_LONGEST_ANSWER = 200


def zone_of(device: Device) -> str | None:
    """Only Lambda itself sets this variable, so no test or emulator ever calls Amazon."""
    is_on_aws = os.environ.get("AWS_EXECUTION_ENV", "").startswith("AWS_Lambda_")
    return ask_amazon(device) if is_on_aws else None


def _over_tls(host: str) -> HTTPConnection:
    # Lambda's own certificates are trusted, and no redirect is followed.
    return HTTPSConnection(host, timeout=ZONE_SECONDS)


def ask_amazon(device: Device, connect: Callable[[str], HTTPConnection] = _over_tls) -> str | None:
    """What Amazon calls the zone, or None if it does not say."""
    host = _HOSTS.get(device.api_endpoint.removesuffix("/"))
    if not (host and device.id and device.api_token):
        return None
    try:
        path = f"/v2/devices/{quote(device.id, safe='')}/settings/System.timeZone"
        with closing(connect(host)) as connection:
            connection.request("GET", path, headers={"Authorization": f"Bearer {device.api_token}"})
            answer = connection.getresponse()
            zone = json.loads(answer.read(_LONGEST_ANSWER)) if answer.status == 200 else None
    except (OSError, HTTPException, ValueError):
        return None
    return zone if isinstance(zone, str) else None
