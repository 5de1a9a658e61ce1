"""One language's words for one game, read from the shared file and the game's own.

Each match of the file's pattern `seams` becomes a space, which parts words that are written as
one. tests/skillkit/test_words.py finds listed phrases that could never match.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from skillkit.hearing.parsing.marks import BY_ID, Mark, Token
from skillkit.speech.locales import SHARED, read_language_file, unaccented

# "-3" and "2.5" stay whole, and so are no numbers. "5x5" is three words.
_WORD = re.compile(r"(?<!\w)-\d[\d.]*|\d+\.\d+|\d+(?=[^\W\d]\d)|[^\W\d](?=\d)|\w+(?:'\w*)?")


def phrases(listed: str) -> list[str]:
    return listed.strip().replace("\n", "|").split("|")


class Lexicon:
    def __init__(self, package: Path, language: str) -> None:
        self.package, self.language = package, language
        shared, own = (read_language_file(each, language, "words") for each in (SHARED, package))
        self._seams = re.compile(shared.pop("seams")) if "seams" in shared else None
        self.describing_endings = tuple(shared.pop("describing_endings"))
        # The word for "my", which stands in for a player's name.
        self.mine: str = shared.pop("mine")
        self._spellings: dict[str, str] = {}
        self._endings: dict[str, str] = shared.pop("endings", {})
        self.tokens: dict[str, Token] = {}
        self.letters: dict[str, str] = {}
        self.sound_alikes: dict[str, int] = {}
        # By phrase: the groups that list it.
        self.groups: dict[str, tuple[str, ...]] = {}
        for data in (shared, own):
            self._add(data)

    def words(self, text: str) -> list[str]:
        """The text as the data spells it."""
        spelled = []
        for found in _WORD.findall(self._plain(text.lower(), hyphen="-")):
            # An elided word keeps its apostrophe, or "c'est" would begin with the letter C.
            word = found if self._seams else found.rstrip("'")
            if word in self._spellings:
                spelled += self._spellings[word].split()
            elif "'" in word and self._endings:
                ending = next((each for each in self._endings if word.endswith(each)), "")
                spelled += [word.removesuffix(ending), *self._endings.get(ending, "").split()]
            else:
                spelled.append(word)
        return spelled

    def knows(self, word: str) -> bool:
        return word in self.tokens or word in self.groups or word in self.letters

    def _plain(self, text: str, hyphen: str = " ") -> str:
        """With no accents, and a space between words written as one: "l'eau", "hundertzwei"."""
        text = unaccented(text).replace("-", hyphen)
        return self._seams.sub(" ", text) if self._seams else text

    def _entries(self, data: dict[str, Any], table: str) -> Iterator[tuple[str, list[str]]]:
        return ((key, phrases(self._plain(each))) for key, each in data.get(table, {}).items())

    def _add(self, data: dict[str, Any]) -> None:
        for usual, others in self._entries(data, "spellings"):
            self._spellings |= dict.fromkeys(others, self._plain(usual))
        for name, parts in data.get("combined", {}).items():
            combined = (" ".join(filter(None, each)) for each in product(*map(phrases, parts)))
            self.tokens |= dict.fromkeys(map(self._plain, combined), Token(Mark(name)))
        for name, listed in self._entries(data, "marks"):
            self.tokens |= dict.fromkeys(listed, Token(Mark(name)))
        for name, listed in (*self._entries(data, "directions"), *self._entries(data, "sides")):
            self.tokens |= dict.fromkeys(listed, BY_ID[name])
        for number, listed in self._entries(data, "numbers"):
            self.tokens |= dict.fromkeys(listed, Token(Mark.NUMBER, number=int(number)))
            if " " not in listed[0]:
                # Alexa writes "one moment" with a digit as often as not.
                self._spellings.setdefault(number, listed[0])
        for number, listed in self._entries(data, "ordinals"):
            self.tokens |= dict.fromkeys(listed, Token(Mark.ORDINAL, number=int(number)))
        for letter, listed in self._entries(data, "letters"):
            self.letters |= {" ".join(self.words(name)): letter for name in listed}
        for number, listed in self._entries(data, "sound_alikes"):
            self.sound_alikes |= dict.fromkeys(listed, int(number))
        for name, listed in self._entries(data, "groups"):
            names = (f"@{name}",)
            self.groups |= {each: self.groups.get(each, ()) + names for each in listed}


@cache
def lexicon(package: Path, language: str) -> Lexicon:
    return Lexicon(package, language)
