"""One language's words for one game, read from the shared files and the game's own."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from skillkit.hearing.marks import BY_ID, IDLE, Mark, Token
from skillkit.speech.locales import SHARED, read_language_file, unaccented

# "-3" and "2.5" stay whole, and so are no numbers. "5x5" is three words.
_WORD = re.compile(r"(?<!\w)-\d[\d.]*|\d+\.\d+|\d+(?=[^\W\d]\d)|[^\W\d](?=\d)|\w+(?:'\w*)?")
# A word no longer than this has no stem worth the name.
_SHORT = 4


class Rule(NamedTuple):
    """One way to make a request: terms that must be in the sentence, and terms that must not."""

    intent: str
    needs: list[str]
    bars: list[str]
    is_faint: bool


def phrases(listed: str) -> list[str]:
    return listed.strip().replace("\n", "|").split("|")


class Lexicon:
    def __init__(self, package: Path, language: str) -> None:
        shared, own = (read_language_file(each, language, "words") for each in (SHARED, package))
        self._seams = re.compile(shared.pop("seams")) if "seams" in shared else None
        self._spellings: dict[str, str] = {}
        self._endings: dict[str, str] = {}
        self._inflections: list[list[str]] = []
        self.describing_endings: tuple[str, ...] = ()
        self.tokens: dict[str, Token] = {}
        self.letters: dict[str, str] = {}
        self.sound_alikes: dict[str, int] = {}
        # By phrase, mark or group: the groups and the rules' terms that it satisfies.
        self.satisfies: dict[str, tuple[str, ...]] = {}
        # By first term.
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        self.guesses: dict[str, list[Rule]] = defaultdict(list)
        # By name: its place among them, which settles a tie.
        self.intents: dict[str, int] = {}
        for data in (shared, own):
            self._add_words(self._plain(data))
        for folder in (package, SHARED):
            self._add_requests(self._plain(read_language_file(folder, language, "requests")))

    def words(self, text: str) -> list[str]:
        """The text as the data spells it."""
        spelled = []
        for found in _WORD.findall(self._parted(unaccented(text.lower()))):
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
        return word in self.tokens or word in self.satisfies or word in self.letters

    def guess(self, word: str) -> Token:
        """For a word that is not listed."""
        stems = (
            word.removesuffix(end) + own for end, own in self._inflections if word.endswith(end)
        )
        known = next((self.tokens[stem] for stem in stems if stem in self.tokens), None)
        is_filler = (
            known and known.mark in IDLE and len(word) > _SHORT and word not in self.satisfies
        )
        return Token(Mark.FILLER if is_filler else Mark.OTHER)

    def _parted(self, text: str) -> str:
        """With a space between words that are written as one: "l'eau", "hundertzwei"."""
        return self._seams.sub(" ", text) if self._seams else text

    def _plain(self, data: Any) -> Any:
        """Data may be written with its accents, hyphens and elisions, which a sentence loses."""
        if isinstance(data, dict):
            return {self._plain(key): self._plain(each) for key, each in data.items()}
        if isinstance(data, list):
            return [self._plain(each) for each in data]
        return self._parted(unaccented(data).replace("-", " "))

    def _add_words(self, data: dict[str, Any]) -> None:
        self._inflections += data.get("inflections", [])
        self.describing_endings += tuple(data.get("describing_endings", ()))
        self._endings |= data.get("endings", {})
        self._spellings |= {word: usual for usual, word in _entries(data, "spellings")}
        for name, parts in data.get("combined", {}).items():
            combined = (" ".join(filter(None, each)) for each in product(*map(phrases, parts)))
            self.tokens |= dict.fromkeys(combined, Token(Mark(name)))
        for name, listed in data.get("marks", {}).items():
            self.tokens |= dict.fromkeys(phrases(listed), Token(Mark(name)))
        for table in ("directions", "sides"):
            self.tokens |= {word: BY_ID[name] for name, word in _entries(data, table)}
        for mark, table in ((Mark.NUMBER, "numbers"), (Mark.ORDINAL, "ordinals")):
            for number, word in _entries(data, table):
                self.tokens[word] = Token(mark, number=int(number))
                if mark is Mark.NUMBER and " " not in word:
                    # Alexa writes "one moment" with a digit as often as not.
                    self._spellings.setdefault(number, word)
        self.letters |= {
            " ".join(self.words(name)): letter for letter, name in _entries(data, "letters")
        }
        self.sound_alikes |= {word: int(number) for number, word in _entries(data, "sound_alikes")}
        self._add_groups(data)

    def _add_groups(self, data: dict[str, Any]) -> None:
        for group, listed in data.get("groups", {}).items():
            self._index(f"@{group}", phrases(listed))

    def _add_requests(self, data: dict[str, Any]) -> None:
        self._add_groups(data)
        terms: set[str] = set()
        for table, rules in (("requests", self.rules), ("guesses", self.guesses)):
            for intent, lines in data.get(table, {}).items():
                self.intents.setdefault(intent, len(self.intents))
                for rule in (_rule(intent, line) for line in _unwrapped(lines)):
                    rules[rule.needs[0]].append(rule)
                    terms.update(rule.needs, rule.bars)
        for term in terms:
            if "|" in term:
                self._index(term, term.split("|"))

    def _index(self, name: str, members: list[str]) -> None:
        # Most words have one name alone, and share this tuple.
        names = (name,)
        for member in members:
            self.satisfies[member] = self.satisfies.get(member, ()) + names


def _rule(intent: str, line: str) -> Rule:
    terms = line.removeprefix("~ ").split(" + ")
    needs = [term for term in terms if term[0] != "!"]
    return Rule(intent, needs, [term[1:] for term in terms if term[0] == "!"], line[0] == "~")


def _unwrapped(lines: str) -> list[str]:
    """An indented line goes on with the one before."""
    return lines.strip().replace("\n  |", "|").replace("\n  + ", " + ").splitlines()


def _entries(data: dict[str, Any], table: str) -> Iterator[tuple[str, str]]:
    return ((key, each) for key, listed in data.get(table, {}).items() for each in phrases(listed))


@cache
def lexicon(package: Path, language: str) -> Lexicon:
    return Lexicon(package, language)
