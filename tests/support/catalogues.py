from gridgames.skills import SKILLS
from skillkit.speech.catalogue import catalogue


def _parts(entry):
    return [v for k, v in entry.items() if k != "by"] if isinstance(entry, dict) else entry


def forms(entry, blanks=()):
    """Every variant, case and length of an entry, and every plural that the blanks leave open."""
    if isinstance(entry, str):
        return [entry]
    if isinstance(entry, dict) and "other" in entry and (by := entry.get("by", "count")) in blanks:
        plural = {"0": "zero", "1": "one"}.get(str(blanks[by]))
        return forms(entry.get(plural, entry["other"]), blanks)
    return [form for part in _parts(entry) for form in forms(part, blanks)]


def tables_in(entry):
    """Every table that chooses among an entry's forms."""
    if isinstance(entry, str):
        return []
    inner = [table for part in _parts(entry) for table in tables_in(part)]
    return [entry, *inner] if isinstance(entry, dict) else inner


def wordings(skill, locale="en"):
    return forms(list(catalogue(SKILLS[skill].package, locale).values()))
