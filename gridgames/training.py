"""Learns hearing's weights from the examples in interaction_models/. It needs scikit-learn."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from gridgames.alexa.understanding import phrases_of
from gridgames.models import RAW_INTENT, RAW_SLOT, SLOT, ModelError, examples, slot_values
from gridgames.skills import SKILLS, reader_of
from skillkit.hearing.intents import ANSWER
from skillkit.hearing.model import FLOOR, PAGE, STEPS, Model, features, gists, paged, path_of
from skillkit.hearing.parsing.lexicon import lexicon
from skillkit.hearing.parsing.sentence import Sentence, parse
from skillkit.model.digest import digest

# The grammar alone reads the intents that have one of these slots.
_UNLEARNED_SLOTS = {"name", "act"}
_SAME_AS = {"AMAZON.YesIntent": "AgreeIntent"}
# A template may stand for hundreds of sentences, which would drown the other examples.
_MOST_FROM_A_TEMPLATE = 12
_FIT = 2.0
# Smaller weights are dropped, which halves the file and costs little.
_LEAST_WEIGHT = 0.18
# An example is learned by heart unless it scores this much, and more than any other intent.
_WELL_LEARNED, _WELL_AHEAD = 0.3, 0.45


class Lesson(NamedTuple):
    sentence: Sentence
    intent: str
    has_slots: bool


def lessons(skill: str, language: str, most: int | None = None) -> Iterator[Lesson]:
    """Each example with its slots filled, and its intent. Every kind of answer is one intent."""
    reader, values = reader_of(skill), slot_values(skill, language)
    words = lexicon(reader.package, language)
    built_in = phrases_of(language)["built_in"]
    templates = [(name, [each]) for name, listed in built_in.items() for each in listed]
    for name, sentences in (*templates, *examples(skill, language)):
        if any(_UNLEARNED_SLOTS.intersection(part) for part in reader.intents[name].frame):
            continue
        random = Random(sentences[0])
        intent = RAW_INTENT if reader.intents[name].meaning is ANSWER else _SAME_AS.get(name, name)
        for said in random.sample(sentences, min(len(sentences), most or len(sentences))):
            slots = SLOT.findall(said)
            if RAW_SLOT not in slots:
                filled = said.format_map({slot: random.choice(values[slot]) for slot in slots})
                yield Lesson(parse(words, filled), intent, bool(slots))


def check_intents(skill: str, language: str) -> None:
    """Each intent has examples and a declaration, and each of the game's own has an action."""
    dialog, declared = SKILLS[skill], reader_of(skill).intents
    written = {name for name, _ in examples(skill, language)}
    source, package = f"interaction_models/{skill}/{language}.yaml", dialog.package
    if name := min(written - declared.keys(), default=None):
        raise ModelError(
            f"{name} has examples in {source}, or in a shared file, but is not declared. Check "
            f"its spelling, or add it with its risk to {package / 'commands.py'}."
        )
    owners = (*dialog.phases, *dialog.modes.values(), dialog.anywhere)
    for name, intent in declared.items():
        if not type(command := intent.meaning).__module__.startswith(f"{package.name}."):
            continue
        if name not in written:
            raise ModelError(f"{name} is declared, but has no examples. Add some to {source}.")
        if not any(each.action_for(command) for each in owners):
            advice = "Bind one with @ANYWHERE.on, in a file of the game's dialog/ or modes/."
            raise ModelError(f"{name} has no action. {advice}")


def fingerprint(skill: str, language: str) -> str:
    """Changes whenever the weights would, and needs no training."""
    taught = [(sorted(features(each)), intent) for each, intent, _ in lessons(skill, language)]
    settings = _MOST_FROM_A_TEMPLATE, _FIT, _LEAST_WEIGHT, _WELL_LEARNED, _WELL_AHEAD, STEPS, PAGE
    return digest(json.dumps([taught, settings]), length=16)


def weights_file(skill: str, language: str) -> Path:
    return path_of(reader_of(skill).package, language)


def is_trained(skill: str, language: str) -> bool:
    path = weights_file(skill, language)
    return path.exists() and json.loads(path.read_bytes())["made_from"] == fingerprint(
        skill, language
    )


def trained(skill: str, language: str) -> str:
    """The text of the weights file. A linear SVM sets each intent against all the others."""
    # Importing these takes a second, which a check of the fingerprint need not wait for.
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    sentences, intents, _ = zip(*lessons(skill, language, _MOST_FROM_A_TEMPLATE), strict=True)
    vectors = TfidfVectorizer(analyzer=lambda each: sorted(features(each)), use_idf=False)
    machine = LinearSVC(C=_FIT, dual=True, tol=0.01, random_state=0)
    machine.fit(vectors.fit_transform(sentences), intents)
    names = vectors.get_feature_names_out()
    rows: dict[str, str] = defaultdict(str, {word: "" for each in sentences for word in each.words})
    for feature, intent in zip(*(abs(machine.coef_.T) >= _LEAST_WEIGHT).nonzero(), strict=True):
        steps = round(machine.coef_[intent, feature] * STEPS) + FLOOR
        rows[names[feature]] += bytes([intent, min(max(steps, 0), 255)]).hex()
    data = {
        "made_from": fingerprint(skill, language),
        "intents": list(machine.classes_),
        "biases": [round(bias, 2) for bias in machine.intercept_],
        "by_heart": {},
        "weights": paged(rows),
    }
    data["by_heart"] = _in_doubt(Model(data), lessons(skill, language))
    return json.dumps(data, indent=0, separators=(",", ":"), ensure_ascii=False) + "\n"


def _in_doubt(model: Model, taught: Iterator[Lesson]) -> dict[str, str]:
    """So that adding an example always mends that sentence."""
    doubtful = {}
    for sentence, intent, has_slots in taught:
        scores = model.scores(sentence)
        if scores.pop(intent) < max(_WELL_LEARNED, max(scores.values()) + _WELL_AHEAD):
            doubtful[gists(sentence)[has_slots]] = intent
    return dict(sorted(doubtful.items()))
