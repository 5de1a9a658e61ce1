"""What a catalogue's entries are made of, for the code that says them and the code that checks."""

import re

FORMS = {"zero", "one", "other", "by", "full", "brief", "spoken", "shown"}


class Slip(ValueError):
    """A mistake in a language's files. Its message holds nothing of a player's."""


def as_ssml(wording: str) -> str:
    """An & or a < that begins no markup is text."""
    if "&" in wording or "<" in wording:
        wording = re.sub(r"&(?!(amp|lt|gt|quot|apos);)", "&amp;", wording)
        wording = re.sub("<(?!/?[A-Za-z])", "&lt;", wording)
    return wording.replace("“", '"').replace("”", '"')
