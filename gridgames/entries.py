"""Recognises an entry of the catalogue in what Alexa said, however it is worded today."""

import re
from collections.abc import Mapping
from typing import Any

from skillkit.speech.catalogue import plain
from skillkit.speech.markup import as_ssml


def forms(entry: Any, blanks: Mapping[str, object] | None = None) -> list[str]:
    """Every variant, case and length of an entry, and every plural that the blanks leave open."""
    if isinstance(entry, str):
        return [entry]
    if isinstance(entry, dict):
        if "other" in entry and blanks and (by := entry.get("by", "count")) in blanks:
            plural = {"0": "zero", "1": "one"}.get(str(blanks[by]))
            return forms(entry.get(plural, entry["other"]), blanks)
        entry = [part for name, part in entry.items() if name != "by"]
    return [form for part in entry for form in forms(part, blanks)]


def is_in(text: str, entry: Any, blanks: Mapping[str, object]) -> bool:
    """A blank that is not given may hold anything."""
    for form in filter(None, (plain(as_ssml(each)) for each in forms(entry, blanks))):
        parts = re.split(r"\{(\w+)[^}]*\}", form)
        parts[::2] = map(re.escape, parts[::2])
        parts[1::2] = [re.escape(str(blanks.get(name, ""))) or ".+" for name in parts[1::2]]
        if re.search("".join(parts), text.replace("\u00a0", " "), re.IGNORECASE):
            return True
    return False
