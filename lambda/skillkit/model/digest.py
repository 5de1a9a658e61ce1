"""Repeatable stand-ins for randomness, so that a repeated request gets the same reply."""

from hashlib import sha256


def digest(*parts: object, length: int = 12) -> str:
    return sha256("\n".join(map(str, parts)).encode(errors="replace")).hexdigest()[:length]


def roll(*parts: object) -> int:
    """A 48-bit number: small enough to cross JSON unharmed, large enough to divide evenly."""
    return int(digest(*parts), 16)
