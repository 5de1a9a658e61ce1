"""Finds the data for a locale. A language is a folder under a package's `languages/`."""

import json
import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any

DEFAULT_LANGUAGE = "en"
SHARED = Path(__file__).parents[1]
_ACCENT = re.compile("[\u0300-\u036f]")
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae", "\u2019": "'"}


@lru_cache(maxsize=64)
def language_of(locale: str, package: Path = SHARED) -> str:
    language = locale.partition("-")[0].lower()
    known = language.isalpha() and (package / "languages" / language).is_dir()
    return language if known else DEFAULT_LANGUAGE


def read_language_file(package: Path, language: str, name: str) -> dict[str, Any]:
    """Empty if the package has no such file."""
    path = package / "languages" / language / f"{name}.toml"
    # The bundle has each file as JSON too, which is read many times faster.
    if (as_json := path.with_suffix(".json")).exists():
        data: dict[str, Any] = json.loads(as_json.read_bytes())
        return data
    if not path.exists():
        return {}
    from skillkit.speech.sources import read_source

    return read_source(path)


def unaccented(text: str) -> str:
    """Words are compared without accents, which typists leave out and speech cannot carry."""
    if text.isascii():
        return text
    for ligature, letters in _LIGATURES.items():
        text = text.replace(ligature, letters)
    return _ACCENT.sub("", unicodedata.normalize("NFD", text))
