"""Stand-ins for what Amazon knows of a home: its voices' names, and each device's time zone.

Each answer rides in the id or token that asks for it, so nothing is ever called.
"""

import re
from html import escape
from typing import NamedTuple

from skillkit.model.request import Device
from skillkit.model.zones import zone_named

LONGEST_NAME = 40
_PERSON = "amzn1.ask.person."
_TOKEN = "local."
_NAME_TAG = re.compile(rf'<alexa:name type="first" personId="{_PERSON}((?:[0-9A-F]{{2}})+)"/>')


def person_id(name: str) -> str:
    return _PERSON + " ".join(name.split()).title().encode(errors="replace").hex().upper()


def with_names(ssml: str) -> str:
    """As Alexa would say it."""

    def name(tag: re.Match[str]) -> str:
        return escape(bytes.fromhex(tag[1]).decode(errors="replace"), quote=False)

    return _NAME_TAG.sub(name, ssml)


class Bearer(NamedTuple):
    """What an access token stands for."""

    time_zone: str = ""
    has_just_permitted: bool = False
    user: str = ""

    @property
    def token(self) -> str:
        return f"{_TOKEN}{self.time_zone}:{self.has_just_permitted:d}:{self.user}"


def bearer_of(device: Device) -> Bearer:
    parts = re.fullmatch(rf"(?s){_TOKEN}([^:]*):([01]):(.*)", device.api_token)
    return Bearer(parts[1], parts[2] == "1", parts[3]) if parts else Bearer()


def zone_of(device: Device) -> str | None:
    return bearer_of(device).time_zone or None


def machine_zone() -> str:
    from tzlocal import get_localzone_name

    try:
        name = get_localzone_name()
    except (LookupError, ValueError, OSError):
        return "UTC"
    return name if name and zone_named(name) else "UTC"


def complaint_about(speaker: str, time_zone: str) -> str | None:
    if len(speaker.encode(errors="replace")) > 2 * LONGEST_NAME or (
        speaker and not speaker.strip()
    ):
        return f"A speaker is a name of 1 to {LONGEST_NAME} letters."
    if not zone_named(time_zone):
        return f"There is no time zone {time_zone!r}. Give an IANA name, such as Europe/London."
    return None
