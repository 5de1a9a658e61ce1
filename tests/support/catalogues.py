from gridgames.entries import forms
from gridgames.skills import SKILLS
from skillkit.speech.catalogue import catalogue


def _parts(entry):
    return [v for k, v in entry.items() if k != "by"] if isinstance(entry, dict) else entry


def tables_in(entry):
    """Every table that chooses among an entry's forms."""
    if isinstance(entry, str):
        return []
    inner = [table for part in _parts(entry) for table in tables_in(part)]
    return [entry, *inner] if isinstance(entry, dict) else inner


def wordings(skill, locale="en"):
    return forms(list(catalogue(SKILLS[skill].package, locale).values()))
