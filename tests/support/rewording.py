"""`pytest --reworded` respells her every sentence, to show that only transcripts know them."""

import re

from skillkit.speech import catalogue

# What the player is told to say, the blanks and the markup all mean something to the code.
_KEPT_OR_WORD = re.compile(r"(“.*?”|\{.*?\}|<.*?>|&\w+;)|[A-Za-z']{2,}")


def reword():
    flattened = catalogue._flattened

    def reworded(table, prefix=""):
        for key, entry in flattened(table, prefix):
            yield key, entry if prefix or key.startswith("screen.") else _respelled(entry)

    catalogue._flattened = reworded
    catalogue.catalogue.cache_clear()


def _respelled(entry):
    if isinstance(entry, dict):
        return {form: _respelled(each) for form, each in entry.items()}
    if isinstance(entry, list):
        return [*map(_respelled, entry)]
    if not entry.endswith((".", "?", "!")):
        return entry
    return _KEPT_OR_WORD.sub(lambda found: found[1] or found[0][0] + "z" + found[0][2:], entry)
