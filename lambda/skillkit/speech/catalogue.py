"""Renders phrases from a language's catalogue as SSML. Values are escaped here and only here.

An entry is a string, a list of variants, or one of these tables, which nest:

- `one` and `other`, and `zero` if wanted, chosen by the blank `count` or the one named by `by`
- `full` and `brief`
- `spoken` and `shown`
- `base` and any cases of the language's own, which a sentence asks for as `{place:dative}`

Curly quotes mark what the player is told to say, and a test checks that Alexa understands each.

A key is written out where it is used, or comes from a `Family`, so a test can prove every one.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from html import escape, unescape
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from skillkit.speech.grammar import Grammar, grammar
from skillkit.speech.locales import SHARED, language_of, read_language_file
from skillkit.speech.markup import FORMS, Slip, as_ssml

K = TypeVar("K")
Joint = Literal["and", "or", "then", "plus", "comma", "semicolon", "space"]

_CATALOGUE_FILES = "speech", "screen", "story", "clubs", "reminders"
_TAG = re.compile(r"<[^>]*>")
_SPACES = re.compile("  +")


class Phrase(NamedTuple):
    """A catalogue key and its values: numbers, text, other phrases or listings."""

    key: str
    values: Mapping[str, object]


class Listing(NamedTuple):
    """Values joined in the language's own way."""

    items: list[Any]
    joint: Joint = "and"


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(key, values)


class Family(Generic[K]):
    """Entries that differ by one thing, such as a direction: `key.member` for each member."""

    def __init__(self, key: str, members: Iterable[K]) -> None:
        self.keys = {member: f"{key}.{member}" for member in members}

    def __call__(self, member: K, /, **values: object) -> Phrase:
        return Phrase(self.keys[member], values)


class Voice(NamedTuple):
    """A catalogue, with this turn's choice of variants and length."""

    catalogue: Mapping[str, Any]
    variety: int = 0
    brief: bool = False
    is_shown: bool = False
    grammar: Grammar = Grammar()
    # The package and locale that the catalogue was read for.
    origin: tuple[Path, str] = (SHARED, "en")

    def ssml(self, *phrases: Phrase) -> str:
        sentences = [_capitalised(self._whole(each)) for each in phrases]
        return " ".join(filter(None, sentences))

    def text(self, key: str, /, **values: object) -> str:
        """A phrase for a card or a screen."""
        return self.shown(Phrase(key, values))

    def shown(self, said: Phrase) -> str:
        return plain(_capitalised(self._replace(is_shown=True)._whole(said)))

    def fragment(self, key: str, /, **values: object) -> str:
        """Words that a screen sets after others, so with no capital."""
        return plain(self._whole(Phrase(key, values)))

    def _whole(self, said: Phrase) -> str:
        return self.grammar.smoothed(self.render(said))

    def render(self, value: object, case: str = "") -> str:
        if isinstance(value, Phrase):
            blanks = {name: _Blank(self, item) for name, item in value.values.items()}
            try:
                return as_ssml(self._wording(value, case)).format_map(blanks)
            except KeyError as missing:
                raise slip_in(*self.origin, value.key, missing.args[0], blanks) from None
        if isinstance(value, Listing):
            between, before_last = map(as_ssml, self.catalogue[f"joints.{value.joint}"])
            items = [self.render(item, case) for item in value.items]
            return before_last.join(filter(None, [between.join(items[:-1]), *items[-1:]]))
        return escape(str(value), quote=False)

    def _wording(self, said: Phrase, case: str) -> str:
        entry = self.catalogue[said.key]
        while not isinstance(entry, str):
            if isinstance(entry, list):
                entry = entry[self.variety % len(entry)]
            elif "shown" in entry:
                entry = entry["shown" if self.is_shown else "spoken"]
            elif "brief" in entry:
                entry = entry["brief" if self.brief else "full"]
            elif "base" in entry:
                entry = entry.get(case, entry["base"])
            elif (count := said.values[entry.get("by", "count")]) == 0 and "zero" in entry:
                entry = entry["zero"]
            else:
                entry = entry["one" if count in self.grammar.singular else "other"]
        return entry


class _Blank(NamedTuple):
    """Rendered only once its sentence has said in which case."""

    voice: Voice
    value: object

    def __format__(self, case: str) -> str:
        return self.voice.render(self.value, case)


def quoted(text: str) -> list[str]:
    """The words that she tells the player to say, between any language's quotation marks."""
    return [words.strip() for words in re.findall('["„«»]([^"«»]+)["«»]', text)]


def plain(ssml: str) -> str:
    return _SPACES.sub(" ", unescape(_TAG.sub("", ssml))).strip()


def voice_of(package: Path, locale: str, variety: int = 0, brief: bool = False) -> Voice:
    rules = grammar(language_of(locale, package))
    return Voice(
        catalogue(package, locale), variety, brief, grammar=rules, origin=(package, locale)
    )


@lru_cache(maxsize=32)
def catalogue(package: Path, locale: str) -> dict[str, Any]:
    """The shared entries, and the game's own over them, by dotted key."""
    return {
        key: entry for *_, table in _tables(package, locale) for key, entry in _flattened(table)
    }


def slip_in(package: Path, locale: str, key: str, blank: str, given: Iterable[str]) -> Slip:
    """For an entry that is missing, or has a blank that the code does not fill."""
    folder = Path("languages", language_of(locale, package))
    for owner, name, table in reversed([*_tables(package, locale)]):
        if key in dict(_flattened(table)):
            usable = ", ".join(f"{{{each}}}" for each in sorted(given)) or "no blank"
            cause = f"{key} has the blank {{{blank}}}, which nothing fills. It may use {usable}."
            return Slip(f"{owner / folder / name}.toml: {cause}")
    return Slip(f"{package / folder}: no file has the entry {key}. Add it, or check its [table].")


def _tables(package: Path, locale: str) -> Iterator[tuple[Path, str, Mapping[str, Any]]]:
    language = language_of(locale, package)
    for owner in (SHARED, package):
        for name in _CATALOGUE_FILES:
            yield owner, name, read_language_file(owner, language, name)
        # Each table there is named for the locales whose wording it holds.
        for locales, table in read_language_file(owner, language, "regional").items():
            if locale in locales.split():
                yield owner, "regional", table


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, entry in table.items():
        if isinstance(entry, dict) and not _is_an_entry(entry):
            yield from _flattened(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry


def _is_an_entry(table: Mapping[str, Any]) -> bool:
    return "base" in table or table.keys() <= FORMS


def _capitalised(sentence: str) -> str:
    end = 2 if sentence.startswith(("¿", "¡")) else 1
    return sentence[:end].upper() + sentence[end:]
