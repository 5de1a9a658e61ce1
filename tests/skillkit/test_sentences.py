"""Every sentence that the code can ask for exists with the right blanks, and no other does."""

import ast
from functools import cache
from importlib import import_module
from string import Formatter
from typing import get_args

import pytest

from gridgames.models import locales
from gridgames.skills import SKILLS
from skillkit.conversation import voicing
from skillkit.conversation.actions import Aside, Part
from skillkit.screens import captions
from skillkit.speech.catalogue import Family, Joint, Phrase, catalogue, slip_in, voice_of
from tests.support.catalogues import forms, tables_in
from tests.support.phases import WAYS_IN, player_in

both = pytest.mark.parametrize("skill", SKILLS)

TAKE_A_KEY = {"phrase", "say", "text", "fragment", "Phrase"}
# These pass a key on, or build one from another: `phase_words` and `note_words` list those.
BUILD_KEYS = {"skillkit.speech.catalogue", "skillkit.conversation.turn"}
BUILD_KEYS |= {"skillkit.screens.captions:Phrase", "skillkit.screens.view:Phrase"}


def keys_of(node):
    if isinstance(node, ast.IfExp):
        return keys_of(node.body) + keys_of(node.orelse)
    assert isinstance(node, ast.Constant), f"write out {ast.unparse(node)}, or use a Family"
    return [node.value]


def asked_for(source, module, names):
    """Each key that the source can ask for, with the values that it gives."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        given = {keyword.arg for keyword in call.keywords}
        if isinstance(names.get(name), Family):
            yield from ((key, given) for key in names[name].keys.values())
        # A screen's `text` is a component, and is handed no key.
        elif name == "text" and not ast.unparse(call.func).endswith("voice.text"):
            continue
        elif name in TAKE_A_KEY and not {module, f"{module}:{name}"} & BUILD_KEYS:
            yield from ((key, given) for key in keys_of(call.args[0]))


@cache
def code_words(skill):
    package, found = SKILLS[skill].package, []
    for path in (*package.rglob("*.py"), *(package.parent / "skillkit").rglob("*.py")):
        module = ".".join(path.relative_to(package.parent).with_suffix("").parts)
        found += asked_for(path.read_text("utf-8"), module, vars(import_module(module)))
    return found


@cache
def phase_words(skill):
    """The words that each phase must have, and those that it may, with the blanks that it fills."""
    needed, optional, voiced = [], [], voicing.voiced

    def noting(turn):
        asking, given = turn.aside or turn.phase, set(turn.blanks)
        parts = get_args(Part)[: 2 if isinstance(asking, Aside) else None]
        needed.extend((f"phases.{asking.name}.{part}", given) for part in parts)
        groups = ("prompts", "agree", "decline")
        optional.extend((f"screen.{group}.{asking.name}", given) for group in groups)
        return voiced(turn)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(voicing, "voiced", noting)
        for phase in WAYS_IN[skill]:
            player_in(skill, phase).say("help")
    return needed, optional


def note_words(skill):
    """What a screen shows in place of a sentence, which has that sentence's blanks."""
    voice = voice_of(SKILLS[skill].package, "en")
    said = (*code_words(skill), *phase_words(skill)[0])
    notes = ((captions._entry(Phrase(key, {}), voice), given) for key, given in said)
    return [(note.key, given) for note, given in notes if note]


def blanks_of(entry):
    blanks = {name for form in forms(entry) for _, name, _, _ in Formatter().parse(form) if name}
    return blanks | {table.get("by", "count") for table in tables_in(entry) if "other" in table}


def faults(entries, asked):
    return {
        key for key, given in asked if key not in entries or not blanks_of(entries[key]) <= given
    }


def languages(skill):
    return [catalogue(SKILLS[skill].package, locale) for locale in locales()]


@both
def test_every_sentence_asked_for_exists_and_has_its_blanks_filled(skill):
    needed, optional = phase_words(skill)
    for locale, entries in zip(locales(), languages(skill), strict=True):
        present = [(key, given) for key, given in optional if key in entries]
        for key, given in [*code_words(skill), *note_words(skill), *needed, *present]:
            if faults(entries, [(key, given)]):
                blank = min(blanks_of(entries.get(key, "")) - given, default="")
                raise slip_in(SKILLS[skill].package, locale, key, blank, given)
        assert {f"joints.{joint}" for joint in get_args(Joint)} <= entries.keys()


def test_every_sentence_is_asked_for():
    asked = {
        key
        for skill in SKILLS
        for key, _ in (*code_words(skill), *phase_words(skill)[0], *phase_words(skill)[1])
    }
    asked |= {key for skill in SKILLS for key, _ in note_words(skill)}
    written = {key for skill in SKILLS for entries in languages(skill) for key in entries}
    assert {key for key in written - asked if not key.startswith(("joints.", "sounds."))} == set()


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("turn.say('cats')", "cats"),
        ("turn.say('dogs', count=1)", "dogs"),
        ("phrase('cats' if x else 'dogs', count=1)", "dogs"),
        ("pet(kind)", "pets.dog"),
    ],
)
def test_the_proof_finds_a_planted_fault(source, key):
    entries = {"cats": {"one": "a cat", "other": "cats"}, "pets.cat": "cat"}
    names = {"pet": Family("pets", ("cat", "dog"))}
    assert faults(entries, asked_for(source, "planted", names)) == {key}


def test_the_proof_refuses_a_key_that_it_cannot_list():
    with pytest.raises(AssertionError, match="use a Family"):
        list(asked_for("turn.say(f'pets.{kind}')", "planted", {}))
