"""Reads a language's TOML, however it was saved. The bundle has JSON, and never loads this."""

import re
import tomllib
from pathlib import Path
from typing import Any
from unicodedata import normalize

from skillkit.speech.markup import Slip


def read_source(path: Path) -> dict[str, Any]:
    try:
        text = normalize("NFC", path.read_text("utf-8-sig"))
    except UnicodeError:
        raise Slip(f"{path}: save it as UTF-8.") from None
    # A space at a line's end cannot be seen, and would become part of a listed phrase.
    lines = [line.rstrip() for line in text.split("\n")]
    try:
        data = tomllib.loads("\n".join([*lines, ""]))
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = f"\n    {lines[int(place[1]) - 1]}" if place else ""
        advice = "Text goes between straight quotes, and a key or a [table] may stand only once."
        if "\N{NO-BREAK SPACE}" in line.partition('"')[0]:
            advice = "Retype its spaces: one of them is a no-break space."
        raise Slip(f"{path}: {error}.{line}\n{advice}") from None
    if path.stem == "words":
        for table in (each for each in data.values() if isinstance(each, dict)):
            table |= {key: tidied(each) for key, each in table.items() if isinstance(each, str)}
    return data


def tidied(listed: str) -> str:
    """Phrases as hearing compares them, however they were typed between their bars."""
    parts = re.split("[|\n]", listed.lower().replace("\u2019", "'"))
    return "|".join(" ".join(part.split()) for part in parts if part.strip())
