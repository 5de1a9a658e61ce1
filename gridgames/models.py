"""Builds Alexa's interaction models from the sources in interaction_models/."""

import re
from collections.abc import Iterator
from functools import cache
from math import ceil
from pathlib import Path
from typing import Any
from unicodedata import normalize

from hassil import parse_sentence
from hassil.parser import ParseError
from hassil.sample import sample_sentence

from gridgames.files import FileError, read_yaml
from gridgames.project import shipped
from skillkit.hearing.parsing.lexicon import phrases
from skillkit.speech.locales import DEFAULT_LANGUAGE, SHARED, read_language_file
from skillkit.speech.sources import tidied

SLOT = re.compile(r"\{(\w+)\}")
_BRACKET = re.compile(r"[]()|[]")
_PAIRS = ("(", ")"), ("[", "]"), ("{", "}")
RAW_INTENT, RAW_SLOT, RAW_TYPE = "WordsIntent", "words", "Words"
_RAW_WORDS_TO_A_VALUE = 50
_SECTIONS: dict[str, type] = {
    "locales": list,
    "invocation": str,
    "slots": dict,
    "types": dict,
    "intents": dict,
    "words": dict,
}


class ModelError(FileError):
    pass


@cache
def locales() -> list[str]:
    """English first."""
    folder = shipped("interaction_models") / "shared"
    sources = sorted(folder.glob("*.yaml"), key=lambda path: (path.stem != DEFAULT_LANGUAGE, path))
    return [locale for path in sources for locale in _source("shared", path.stem)["locales"]]


def complaint_about_locale(locale: str) -> str | None:
    if locale in locales():
        return None
    return f"There is no model for {locale!r}: choose one of {', '.join(locales())}."


@cache
def interaction_model(skill: str, language: str) -> dict[str, Any]:
    """The model in Amazon's format. Callers share it, and must not change it."""
    shared, own = _sources(skill, language)
    if not own["invocation"]:
        raise ModelError(f"{skill}/{language}.yaml needs an invocation name")
    slots = shared["slots"] | own["slots"]
    intents = [
        _intent(name, shared["intents"].get(name, []) + own["intents"].get(name, []), slots)
        for name in shared["intents"] | own["intents"]
    ]
    types = _listed_types(skill, language)
    raw = [each for _, said in _examples_in("words", skill, language) for each in said]
    # Amazon's schema wants a synonym or more for each value. Hearing never looks at these ids.
    count = ceil(len(raw) / _RAW_WORDS_TO_A_VALUE)
    types[RAW_TYPE] = {f"words{number}": raw[number::count] for number in range(count)}
    for slot, kind in slots.items():
        if not str(kind).startswith("AMAZON.") and str(kind) not in types:
            raise ModelError(f"{skill}/{language}.yaml: the slot {slot} has no type named {kind}.")
    model = {
        "invocationName": own["invocation"],
        "intents": intents,
        "types": [_slot_type(name, values) for name, values in types.items()],
    }
    return {"interactionModel": {"languageModel": model}}


def invocation(skill: str, language: str) -> str:
    """The name that opens the skill, without the wait for a whole model."""
    return str(_source(skill, language)["invocation"])


def examples(skill: str, language: str) -> list[tuple[str, list[str]]]:
    """Each template's intent and sentences, whether Amazon has it as samples or as raw words."""
    return [*_examples_in("intents", skill, language), *_examples_in("words", skill, language)]


def slot_values(skill: str, language: str) -> dict[str, list[str]]:
    """By slot: the usual ways to fill it."""
    shared, own = _sources(skill, language)
    types = _listed_types(skill, language)
    usual = {kind: [said[0] for said in values.values()] for kind, values in types.items()}
    numbers = [str(number) for number in (*range(1, 11), *range(2, 7), 12, 20, 27, 50)]
    ordinals = read_language_file(SHARED, language, "words")["ordinals"]
    usual["AMAZON.Ordinal"] = [phrases(ordinals[str(number)])[0] for number in range(3, 9)]
    slots = shared["slots"] | own["slots"]
    return {slot: usual.get(kind, numbers) for slot, kind in slots.items()}


def _examples_in(section: str, skill: str, language: str) -> Iterator[tuple[str, list[str]]]:
    for source in _sources(skill, language):
        for name, templates in source[section].items():
            yield from ((name, _expanded(name, each)) for each in templates)


def _sources(skill: str, language: str) -> list[dict[str, Any]]:
    return [_source(folder, language) for folder in ("shared", skill)]


@cache
def _source(folder: str, language: str) -> dict[str, Any]:
    """A feature may keep its part in a folder of its own, such as shared/clubs/."""
    root = shipped("interaction_models") / folder
    source = read_source(root / f"{language}.yaml")
    for part in map(read_source, sorted(root.glob(f"*/{language}.yaml"))):
        for section in ("slots", "types"):
            source[section] |= part[section]
        for section in ("intents", "words"):
            for name, templates in part[section].items():
                source[section].setdefault(name, []).extend(templates)
    return source


def _listed_types(skill: str, language: str) -> dict[str, dict[str, list[str]]]:
    types = _shared_types(language)
    for source in _sources(skill, language):
        for name, values in source["types"].items():
            types.setdefault(name, {}).update({key: phrases(each) for key, each in values.items()})
    return types


def _shared_types(language: str) -> dict[str, dict[str, list[str]]]:
    """From the words that hearing reads, so that it knows every value that Alexa may send."""
    words = read_language_file(SHARED, language, "words")
    tables = {
        "Direction": words["directions"] | words["sides"],
        "Axis": {axis: words["marks"][axis] for axis in ("row", "column")},
        "Letter": words["letters"],
    }
    types = {
        name: {key: phrases(listed) for key, listed in table.items()}
        for name, table in tables.items()
    }
    # "Double u" is already a letter's name.
    double, names = phrases(words["marks"]["double"])[0], types["Letter"]
    doubled = (f"{double} {said[0]}" for letter, said in names.items() if letter not in "UV")
    names["doubled"] = [*doubled]
    return types | {"Act": {"delete": read_language_file(SHARED, language, "consent")["delete"]}}


def read_source(path: Path) -> dict[str, Any]:
    try:
        source = read_yaml(path)
    except FileError as error:
        advice = "\nQuote a sample that starts with [ or {, and use only plain spaces."
        raise ModelError(f"{error}{advice if 'line ' in str(error) else ''}") from error
    if not isinstance(source, dict) or not source.keys() <= _SECTIONS.keys():
        raise ModelError(f"{path}: a model has only these sections: {', '.join(_SECTIONS)}")
    for name, kind in _SECTIONS.items():
        if not isinstance(source.setdefault(name, kind()), kind):
            raise ModelError(f"{path}: {name} must be a {kind.__name__}")
    for name, samples in (*source["intents"].items(), *source["words"].items()):
        if not isinstance(samples, list) or not all(isinstance(each, str) for each in samples):
            raise ModelError(f"{path}: {name} needs a list of samples. Quote any with [ or {{.")
        for template in samples:
            if any(template.count(left) != template.count(right) for left, right in _PAIRS):
                raise ModelError(f"{path}: {name}: check the brackets in {template!r}")
        samples[:] = (normalize("NFC", each).replace("\u2019", "'") for each in samples)
    for name, values in source["types"].items():
        if not isinstance(values, dict) or not all(isinstance(x, str) for x in values.values()):
            raise ModelError(f"{path}: the type {name} needs lines of `id: value|synonym`.")
        values |= {key: tidied(each) for key, each in values.items()}
    source["invocation"] = tidied(source["invocation"])
    return source


def _intent(name: str, templates: list[str], slot_types: dict[str, str]) -> dict[str, Any]:
    samples = list(dict.fromkeys(sample for each in templates for sample in _expanded(name, each)))
    used = dict.fromkeys(slot for sample in samples for slot in SLOT.findall(sample))
    if undeclared := used.keys() - slot_types.keys():
        raise ModelError(f"{name} uses {', '.join(sorted(undeclared))}: declare it under slots")
    slots = [{"name": slot, "type": slot_types[slot]} for slot in used]
    return {"name": name, **({"slots": slots} if slots else {}), "samples": samples}


@cache
def _expanded(intent: str, template: str) -> list[str]:
    if not _BRACKET.search(template):
        return [" ".join(template.split())]
    try:
        sentences = sample_sentence(parse_sentence(template), expand_lists=False)
        return [" ".join(sentence.split()) for sentence in sentences]
    except (ParseError, AssertionError, ValueError) as error:
        raise ModelError(f"{intent}: check the brackets in {template!r}") from error


def _slot_type(name: str, values: dict[str, list[str]]) -> dict[str, Any]:
    """Amazon allows no space in an id."""
    return {
        "name": name,
        "values": [
            {"id": re.sub(r"\W+", "_", value_id), "name": {"value": value, "synonyms": synonyms}}
            for value_id, (value, *synonyms) in values.items()
        ],
    }
