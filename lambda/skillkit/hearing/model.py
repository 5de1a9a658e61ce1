"""Scores a sentence for each intent, by adding up weights that `make models` has learned."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from math import sqrt
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any

import msgspec

from skillkit.hearing.parsing.marks import COUNTS, WAYS, Mark
from skillkit.hearing.parsing.sentence import Sentence

# A weight is stored in one byte, as this many steps to a unit above a floor of -128.
STEPS, FLOOR = 32, 128
# Features on a page. A dictionary with an entry for each would take six times the memory.
PAGE = 16
_PIECE = 5
_VALUES = COUNTS | WAYS


def features(sentence: Sentence) -> set[str]:
    """Words, their pieces, their classes and groups, and pairs of neighbours."""
    shape = ["^", *_shape(sentence), "$"]
    found = {*sentence.words, *sentence.spans}
    if sentence.span("@not"):
        # "That's not right" must gain nothing from being like "that's right".
        found |= {"!" + each for each in found}
    found.update(map(" ".join, pairwise(shape)))
    found.update(map(" _ ".join, zip(shape, shape[2:], strict=False)))
    found.update(map("+".join, pairwise(["^", *(token.mark for token in sentence.tokens), "$"])))
    for edged in (f"<{word}>" for word in sentence.words if len(word) >= _PIECE):
        found.update(["~" + edged[at : at + _PIECE] for at in range(len(edged) - _PIECE + 1)])
    return found


def paged(rows: Mapping[str, str]) -> list[str]:
    """In order, as "|feature=row". A row is pairs of bytes in hex: an intent and its weight."""
    entries = sorted(f"|{feature}={row}" for feature, row in rows.items())
    return ["".join(entries[at : at + PAGE]) for at in range(0, len(entries), PAGE)]


class Model:
    def __init__(self, data: dict[str, Any]) -> None:
        self.intents: list[str] = data["intents"]
        self._biases: list[float] = data["biases"]
        self._pages: list[str] = data["weights"]
        # The examples that the weights alone would leave in doubt, and the intent of each.
        self._by_heart: dict[str, str] = data["by_heart"]

    def knows(self, word: str) -> bool:
        return self._row(word) is not None

    def _row(self, feature: str) -> str | None:
        # A tilde sorts after any row, so this finds a feature that heads its page too.
        page = self._pages[bisect(self._pages, f"|{feature}=~") - 1]
        _, found, rest = page.partition(f"|{feature}=")
        return rest.partition("|")[0] if found else None

    def scores(self, sentence: Sentence) -> dict[str, float]:
        """About 1 for an intent's own examples, and -1 for those of any other."""
        found, totals = features(sentence), [0] * len(self.intents)
        pairs = bytes.fromhex("".join(filter(None, map(self._row, found))))
        for intent, weight in zip(pairs[::2], pairs[1::2], strict=True):
            totals[intent] += weight - FLOOR
        # Features that were never seen count here too, so strange words weaken every score.
        scale = STEPS * sqrt(len(found))
        scores = {
            intent: bias + total / scale
            for intent, bias, total in zip(self.intents, self._biases, totals, strict=True)
        }
        if known := next(filter(None, map(self._by_heart.get, gists(sentence))), None):
            scores[known] = max(1.0, *scores.values()) + 1
        return scores


def _shape(sentence: Sentence) -> Iterator[str]:
    """One direction, number, name or letter is as good as another, so each becomes its class."""
    names, letters = sentence.span("@given_name"), sentence.lexicon.letters
    for token in sentence.tokens:
        if token.mark in _VALUES or token.span & names:
            yield "@" + token.mark
        elif token.mark is Mark.OTHER and token.text in letters:
            yield "@letter"
        else:
            yield from token.text.split()


def gists(sentence: Sentence) -> tuple[str, str]:
    """The words, and what stays the same however an example's slots are filled."""
    return " ".join(sentence.words), " ".join(_shape(sentence))


def path_of(package: Path, language: str) -> Path:
    return package / "languages" / language / "weights.json"


@cache
def model(package: Path, language: str) -> Model:
    # Reading the file would leave a hole of its size in the heap.
    path = path_of(package, language)
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as text:
        return Model(msgspec.json.decode(text))
