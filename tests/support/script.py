"""Reads a dialogue file, and performs it.

# A comment
> what the player says
  What Alexa answers, on as many indented lines as it takes.
@ user NAME      another account speaks
@ device NAME    on another of the account's devices
@ speaker NAME   in a voice that Alexa recognises
@ locale de-DE   on a device of that locale
@ zone NAME      the device is in that time zone
@ now ISO-8601   the clock moves
"""

from datetime import datetime
from itertools import count
from textwrap import wrap
from unittest.mock import patch

from gridgames.alexa import envelopes
from tests.support.playing import NOON

SETTINGS = {name: name for name in ("user", "device", "speaker", "locale")} | {"zone": "time_zone"}


def perform(script, world):
    """The script again, with what Alexa really said in place of what it expects."""
    # A player's id comes from a request's, and decides her moves in TileTrek's daily.
    with patch.object(envelopes, "uuid4", count().__next__):
        return _performed(script, world)


def _performed(script, world):
    players, setting, now, performed = {}, {"user": "player", "device": "local"}, NOON, []
    for line in script.splitlines():
        if line.startswith("  "):
            continue
        performed.append(line)
        match line.split(maxsplit=2):
            case ["@", "now", moment]:
                now = datetime.fromisoformat(moment)
            case ["@", name, value] if name in SETTINGS:
                setting[SETTINGS[name]] = value
            case [">", *_]:
                locale = setting.get("locale", "en-US")
                where = setting["user"], setting["device"], locale
                player = players.setdefault(where, world.player(locale=locale))
                speech = player.at(now, **setting).say(line[2:]).speech
                performed += wrap(speech, 88, initial_indent="  ", subsequent_indent="  ")
            case [] | ["#", *_]:
                pass
            case _:
                raise ValueError(f"not a line of a dialogue: {line!r}")
    return "\n".join(performed) + "\n"
