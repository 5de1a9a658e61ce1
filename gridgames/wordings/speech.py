"""Reads a folder of speech that other people wrote or a recogniser heard, to measure on.

`public.tsv` has the columns language, kind, source and sentence. `recognised.tsv` has situation,
meaning, said and heard, in English.
"""

import csv
from pathlib import Path

from gridgames.files import FileError, read_text
from gridgames.wordings.corpus import Wording

# By kind of sentence: its meaning, and the situations in which it is tried.
_OFFERS = ("trek welcome", "escape welcome", "escape resume", "trek again")
_MOVING = ("trek moving", "escape moving")
_KINDS = {
    "yes": ("yes", _OFFERS),
    "no": ("no", _OFFERS),
    "maybe": ("don't know", _OFFERS),
    "repeat": ("repeat", _MOVING),
    "stop": ("stop", _MOVING),
    "room": ("chat", (*_OFFERS, *_MOVING, "trek tile", "trek read back", "escape start")),
}


def public_speech(folder: Path) -> dict[str, list[Wording]]:
    """By kind."""
    found: dict[str, list[Wording]] = {kind: [] for kind in _KINDS}
    for row in _rows(folder / "public.tsv", "language", "kind", "sentence"):
        if row["kind"] not in _KINDS:
            raise FileError(f"{folder}/public.tsv: a kind is one of {', '.join(_KINDS)}")
        meaning, situations = _KINDS[row["kind"]]
        found[row["kind"]] += [
            Wording(each, meaning, row["sentence"], row["language"]) for each in situations
        ]
    return found


def recognised_speech(folder: Path) -> list[Wording]:
    rows = _rows(folder / "recognised.tsv", "situation", "meaning", "heard")
    return [Wording(row["situation"], row["meaning"], row["heard"]) for row in rows]


def _rows(path: Path, *columns: str) -> list[dict[str, str]]:
    lines = read_text(path).splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    if not rows or any(row.get(column) is None for row in rows for column in columns):
        raise FileError(f"{path} needs the columns {', '.join(columns)}, parted by tabs")
    return rows
