"""Builds Alexa's interaction models from the sources in interaction_models/."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from hassil import parse_sentence
from hassil.parser import ParseError
from hassil.sample import sample_sentence

from gridgames.files import FileError, read_yaml
from gridgames.project import shipped
from skillkit.hearing.lexicon import phrases
from skillkit.speech.locales import DEFAULT_LANGUAGE, SHARED, read_language_file

SLOT = re.compile(r"\{(\w+)\}")
RAW_INTENT, RAW_SLOT, RAW_TYPE = "WordsIntent", "words", "Words"
_SECTIONS: dict[str, type] = {
    "locales": list,
    "invocation": str,
    "slots": dict,
    "types": dict,
    "intents": dict,
    "words": dict,
}


class ModelError(ValueError):
    pass


@cache
def locales() -> list[str]:
    """English first."""
    folder = shipped("interaction_models") / "shared"
    sources = sorted(folder.glob("*.yaml"), key=lambda path: (path.stem != DEFAULT_LANGUAGE, path))
    return [locale for source in sources for locale in read_source(source)["locales"]]


def complaint_about_locale(locale: str) -> str | None:
    if locale in locales():
        return None
    return f"There is no model for {locale!r}: choose one of {', '.join(locales())}."


@cache
def interaction_model(skill: str, language: str) -> dict[str, Any]:
    """The model in Amazon's format. Callers share it, and must not change it."""
    folder = shipped("interaction_models")
    shared, own = (read_source(folder / name / f"{language}.yaml") for name in ("shared", skill))
    if not own["invocation"]:
        raise ModelError(f"{skill}/{language}.yaml needs an invocation name")
    slots = shared["slots"] | own["slots"]
    intents = [
        _intent(name, shared["intents"].get(name, []) + own["intents"].get(name, []), slots)
        for name in shared["intents"] | own["intents"]
    ]
    types = _shared_types(language)
    for source in (shared, own):
        for name, values in source["types"].items():
            types.setdefault(name, {}).update({key: phrases(each) for key, each in values.items()})
        for kind, templates in source["words"].items():
            said = [words for each in templates for words in _expanded(kind, each)]
            types.setdefault(RAW_TYPE, {}).setdefault(kind, []).extend(said)
    model = {
        "invocationName": own["invocation"],
        "intents": intents,
        "types": [_slot_type(name, values) for name, values in types.items()],
    }
    return {"interactionModel": {"languageModel": model}}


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
    return types | {"Act": {"delete": read_language_file(SHARED, language, "consent")["delete"]}}


def read_source(path: Path) -> dict[str, Any]:
    try:
        source = read_yaml(path)
    except FileError as error:
        advice = "\nQuote a sample that starts with [ or {." if "line " in str(error) else ""
        raise ModelError(f"{error}{advice}") from error
    if not isinstance(source, dict) or not source.keys() <= _SECTIONS.keys():
        raise ModelError(f"{path}: a model has only these sections: {', '.join(_SECTIONS)}")
    for name, kind in _SECTIONS.items():
        if not isinstance(source.setdefault(name, kind()), kind):
            raise ModelError(f"{path}: {name} must be a {kind.__name__}")
    for name, samples in (*source["intents"].items(), *source["words"].items()):
        if not isinstance(samples, list) or not all(isinstance(each, str) for each in samples):
            raise ModelError(f"{path}: {name} needs a list of samples. Quote any with [ or {{.")
    source["invocation"] = " ".join(source["invocation"].split())
    return source


def _intent(name: str, templates: list[str], slot_types: dict[str, str]) -> dict[str, Any]:
    samples = list(dict.fromkeys(sample for each in templates for sample in _expanded(name, each)))
    used = dict.fromkeys(slot for sample in samples for slot in SLOT.findall(sample))
    if undeclared := used.keys() - slot_types.keys():
        raise ModelError(f"{name} uses {', '.join(sorted(undeclared))}: declare it under slots")
    slots = [{"name": slot, "type": slot_types[slot]} for slot in used]
    return {"name": name, **({"slots": slots} if slots else {}), "samples": samples}


def _expanded(intent: str, template: str) -> list[str]:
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
