"""An Amazon account's players and devices. No I/O."""

import re
from collections.abc import Collection
from dataclasses import replace

from skillkit.digest import digest
from skillkit.language import unaccented
from skillkit.value import Value

MOST_PLAYERS = 8
DEVICES_KEPT = 12
FIRST = 1
# Spellings of one sound, and how alike two names must then be for her to ask.
_SOUNDS = {"ph": "f", "[cq]": "k", "z": "s", "y": "i", "ei": "ai", "h": "", r"(.)\1": r"\1"}
_ALIKE = 0.8


class Player(Value):
    number: int = FIRST
    name: str = ""
    # Amazon's id for a voice. Alexa can say its name, which the skill never learns.
    voice: str = ""


def key_of(account: str, number: int) -> str:
    """The first player has the account's own key, and so all that was stored before any other."""
    return account if number == FIRST else digest(account, number, length=32)


class Echo(Value):
    """What is remembered of one device."""

    id: str
    zone: str = ""
    # Who played on it last.
    player: int = FIRST


class Erasure(Value):
    """A deletion under way."""

    id: str
    # By key.
    players: tuple[str, ...]
    # Those still to be cleared of the players' initials.
    tables: tuple[str, ...]
    # The day on which it was asked for.
    day: str


class Account(Value):
    players: tuple[Player, ...] = (Player(),)
    devices: tuple[Echo, ...] = ()
    # Whose save holds the latest match.
    match_host: int | None = None
    erasure: Erasure | None = None

    def __post_init__(self) -> None:
        if not self.players:
            raise ValueError("an account has a player")

    def numbered(self, number: int | None) -> Player | None:
        return next((each for each in self.players if each.number == number), None)

    def named(self, name: str) -> Player | None:
        return next(
            (p for p in self.players if name and _spelling(p.name) == _spelling(name)), None
        )

    def named_like(self, name: str) -> Player | None:
        """As "Sarah" is to "Sara" and "Uncle Bob" to "Bob", but not to "Uncle Joe"."""
        nearest = max(self.players, key=lambda each: _likeness(name, each.name))
        return nearest if _likeness(name, nearest.name) >= _ALIKE else None

    def with_voice(self, voice: str | None) -> Player | None:
        return next((each for each in self.players if voice and each.voice == voice), None)

    def device(self, device_id: str) -> Echo:
        return next((each for each in self.devices if each.id == device_id), Echo(device_id))

    def last_zone(self, device_id: str) -> str:
        """The device's own, or else one from elsewhere in the home."""
        zones = (each.zone for each in (self.device(device_id), *reversed(self.devices)))
        return next(filter(None, zones), "")

    def likely_player(self, voice: str | None, device_id: str, is_touch: bool) -> Player:
        """Who is there, short of asking."""
        last = self.numbered(self.device(device_id).player) or self.players[0]
        if is_touch:
            return last
        # A speaker whom Alexa does not know is probably not someone whom she does.
        voiceless = (each for each in (last, *self.players) if not each.voice)
        return self.with_voice(voice) or next(voiceless, last)

    def free_number(self) -> int | None:
        return next((n for n in range(FIRST, MOST_PLAYERS + 1) if not self.numbered(n)), None)

    def with_player(self, player: Player) -> "Account":
        """A voice belongs to one player."""
        others = [
            replace(each, voice="") if each.voice == player.voice else each
            for each in self.players
            if each.number != player.number
        ]
        return replace(self, players=tuple(sorted([*others, player], key=lambda p: p.number)))

    def without_players(self, numbers: Collection[int]) -> "Account | None":
        """None if nobody is left."""
        players = tuple(each for each in self.players if each.number not in numbers)
        host = None if self.match_host in numbers else self.match_host
        return replace(self, players=players, match_host=host) if players else None

    def with_device(self, device: Echo) -> "Account":
        if device == self.device(device.id):
            return self
        others = (each for each in self.devices if each.id != device.id)
        return replace(self, devices=(*others, device)[-DEVICES_KEPT:])


def _likeness(one: str, other: str) -> float:
    """From 0 to 1: how alike the least alike word of the shorter name is to one of the longer."""
    # Few turns meet a new name, so a cold start does not wait for this.
    from difflib import SequenceMatcher

    short, long = sorted((_sounds(one), _sounds(other)), key=len)
    best = (max(SequenceMatcher(None, word, each).ratio() for each in long) for word in short)
    return min(best, default=0)


def _sounds(name: str) -> list[str]:
    name = _spelling(name)
    for spelling, sound in _SOUNDS.items():
        name = re.sub(spelling, sound, name)
    return name.split()


def _spelling(name: str) -> str:
    return unaccented(name.casefold())
