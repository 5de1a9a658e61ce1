"""Names any slip in the languages' files, before a skill is played, trained or packaged."""

import re
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any
from xml.etree import ElementTree

from skillkit.speech.locales import SHARED
from skillkit.speech.markup import FORMS, Slip, as_ssml
from skillkit.speech.sources import read_source

# A list stands for any number of its item, and * for any other key. Other files are catalogues.
_SHAPES: dict[str, Any] = {
    "consent": {"*": [str]},
    "grammar": {"singular": [int], "twins": [[int]], "euphony": {"*": str}},
    "refused": {"alike": [str], "*": str},
    "sounds": {"spellings": [[str]], "expected": {"*": str}},
    "words": {"mine": str, "seams": str, "describing_endings": [str], "combined": {"*": [str]}}
    | {"*": {"*": str}},
}
_NEEDED = {
    "consent": "yes read_back courtesy delete deleting negation",
    "grammar": "singular",
    "refused": "vowels alike words triples",
    "sounds": "spellings expected",
}
_KINDS = {str: "text in quotes", int: "a number", list: "a list in [ ]", dict: "a table"}
_TAGS = "alexa:name amazon:domain amazon:effect amazon:emotion audio break emphasis lang p phoneme"
_TAGS += " prosody s say-as sub voice w"


@cache
def check_languages(package: Path) -> None:
    """A game's own files, and the shared ones."""
    for owner in (SHARED, package):
        for path in sorted(owner.glob("languages/*/[!.]*.toml")):
            read_checked(path)


def read_checked(path: Path) -> dict[str, Any]:
    data = read_source(path)
    try:
        if path.stem in _SHAPES:
            _check_lists(data, path.stem)
        else:
            _check_entry(data, "")
    except Slip as slip:
        raise Slip(f"{path}: {slip}") from None
    return data


def _check_lists(data: dict[str, Any], name: str) -> None:
    _check_shape(data, _SHAPES[name], "")
    for key in _NEEDED.get(name, "").split():
        # An empty word for deleting would be found in any answer.
        if key not in data or (name == "consent" and not all(map(str.strip, data[key] or [""]))):
            raise Slip(f"{key} is missing, or has an empty phrase.")


def _check_shape(value: Any, shape: Any, key: str) -> None:
    kind = shape if isinstance(shape, type) else type(shape)
    if not isinstance(value, kind):
        raise Slip(f"{key} has {value!r:.40} where it needs {_KINDS[kind]}.")
    if isinstance(value, list):
        for each in value:
            _check_shape(each, shape[0], key)
    elif isinstance(value, dict):
        for name, each in value.items():
            _check_shape(each, shape.get(name, shape.get("*", object)), f"{key}.{name}".lstrip("."))


def _check_entry(entry: Any, key: str) -> None:
    if isinstance(entry, dict):
        for pair in ({"one", "other"}, {"full", "brief"}, {"spoken", "shown"}):
            if entry.keys() <= FORMS and len(missing := pair - entry.keys()) == 1:
                raise Slip(f"{key} needs the form {missing.pop()} too.")
        for name, each in entry.items():
            _check_entry(each, f"{key}.{name}".lstrip("."))
    elif isinstance(entry, list) and entry:
        for each in entry:
            _check_entry(each, key)
    else:
        _check_shape(entry, str, key)
        _check_sentence(entry, key)


def _check_sentence(sentence: str, key: str) -> None:
    try:
        blanks = [name for _, name, _, _ in Formatter().parse(sentence) if name is not None]
    except ValueError:
        blanks = [""]
    if not all(map(str.isidentifier, blanks)):
        raise Slip(f"{key} has a brace that is not part of a blank such as {{count}}.")
    if "<" not in (ssml := as_ssml(sentence)):
        return
    if unknown := set(re.findall(r"</?([\w:-]+)", ssml)) - set(_TAGS.split()):
        raise Slip(f"{key} has <{min(unknown)}>, which is not a tag that Alexa knows.")
    try:
        ElementTree.fromstring(f'<speak xmlns:alexa="a" xmlns:amazon="b">{ssml}</speak>')
    except ElementTree.ParseError:
        raise Slip(f'{key} has a broken tag. A whole one is like <break time="1s"/>.') from None
