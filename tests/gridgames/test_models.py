"""The certification checklist for the interaction models."""

import json
import re
from importlib import import_module
from itertools import product
from pathlib import Path

import pytest

from gridgames.alexa.understanding import (
    FALLBACK,
    NUMBER_TYPE,
    ORDINAL_TYPE,
    TIME_TYPE,
    Understanding,
    understanding,
)
from gridgames.models import (
    RAW_INTENT,
    RAW_TYPE,
    SLOT,
    ModelError,
    interaction_model,
    locales,
    read_source,
)
from gridgames.skills import SKILLS
from skillkit.speech.locales import language_of, unaccented
from tests.support.catalogues import wordings
from tests.support.homes import told
from tests.support.languages import each_language, each_locale, word_for
from tests.support.playing import ESCAPE, TREK, World
from tools.models import PACKAGES, generated

both = pytest.mark.parametrize("skill", SKILLS)

REQUIRED = "Help Stop Cancel NavigateHome Fallback Repeat StartOver Yes No"


def model(skill, language="en"):
    return interaction_model(skill, language)["interactionModel"]["languageModel"]


def publishing(skill):
    manifest = json.loads((PACKAGES / skill / "skill.json").read_text("utf-8"))["manifest"]
    return manifest["publishingInformation"]


def test_the_packages_hold_exactly_what_make_models_writes():
    on_disk = {path: path.read_text("utf-8") for path in PACKAGES.glob("*/interactionModels/*/*")}
    assert on_disk == generated()
    assert locales()[:5] == ["en-US", "en-GB", "en-CA", "en-AU", "en-IN"]


@both
@each_language
def test_the_rules_of_amazons_model_build_hold(skill, language):
    intents, types = model(skill, language)["intents"], model(skill, language)["types"]
    names = {intent["name"] for intent in intents}
    assert {n for n in names if "." in n} == {f"AMAZON.{n}Intent" for n in REQUIRED.split()}
    slots = {(slot["name"], slot["type"]) for intent in intents for slot in intent.get("slots", [])}
    assert len(dict(slots)) == len(slots)
    assert not {name.lower() for name in names} & dict(slots).keys()
    assert {kind for _, kind in slots} == {kind["name"] for kind in types} | {
        NUMBER_TYPE,
        ORDINAL_TYPE,
        TIME_TYPE,
    }
    for intent in intents:
        assert intent["samples"] or intent["name"].startswith("AMAZON.")
        for sample in intent["samples"]:
            used = SLOT.findall(sample)
            assert re.fullmatch(r"[A-Za-z][A-Za-z .'-]*", unaccented(SLOT.sub("x", sample))), sample
            assert not re.search(r"\S\{|\}\S", sample), sample
            assert len(used) == len(set(used))
            assert not (used and intent["name"].startswith("AMAZON."))
            typed = SLOT.sub(lambda match: dict(slots)[match[1]], sample)
            assert f"{NUMBER_TYPE} {NUMBER_TYPE}" not in typed, sample
    for kind in types:
        said = [
            s
            for value in kind["values"]
            for s in (value["name"]["value"], *value["name"]["synonyms"])
        ]
        assert len(said) == len(set(said))
        ids = [value["id"] for value in kind["values"]]
        assert len(ids) == len(set(ids)) and all(re.fullmatch(r"\w+", each) for each in ids)
        assert all(value["name"]["synonyms"] for value in kind["values"])


@both
@each_language
def test_every_sample_resolves_to_its_own_intent_and_no_other(skill, language):
    hearer = understanding(skill, language)
    values = {
        kind["name"]: [v["name"]["value"] for v in kind["values"]]
        for kind in model(skill, language)["types"]
    }
    ways = [word_for(language, "directions", "right"), word_for(language, "sides", "top")]
    values |= {NUMBER_TYPE: ["10"], TIME_TYPE: ["19"], "Letter": ["b."], "Direction": ways}
    values[ORDINAL_TYPE] = [word_for(language, "ordinals", "3")]
    for intent in (
        each for each in model(skill, language)["intents"] if each["name"] != RAW_INTENT
    ):
        name = intent["name"]
        for sample in (*intent["samples"], *hearer.phrases["built_in"].get(name, [])):
            used = SLOT.findall(sample)
            for filling in product(*(values[hearer.slots[name][slot]] for slot in used)):
                sentence = sample.format(**dict(zip(used, filling, strict=True)))
                assert {r.intent for r in hearer.readings(hearer.words(sentence))} == {name}, (
                    sentence
                )


@both
@each_language
def test_no_word_of_a_slot_type_belongs_to_another_intent(skill, language):
    hearer = understanding(skill, language)
    homes = {"Direction": "MoveIntent", "Letter": "LettersIntent"}
    for kind in model(skill, language)["types"]:
        for value in kind["values"] if kind["name"] in homes else ():
            for word in (value["name"]["value"], *value["name"]["synonyms"]):
                assert {r.intent for r in hearer.readings(hearer.words(word))} == {
                    homes[kind["name"]]
                }


@both
@each_language
def test_every_intent_has_a_reader_and_every_reader_an_intent(skill, language):
    reader = import_module(f"{SKILLS[skill].package.name}.hearing.intents").READER
    assert {i["name"] for i in model(skill, language)["intents"]} == reader.intents.keys()


@both
@each_language
def test_every_language_has_the_english_slots(skill, language):
    english, own = (understanding(skill, each) for each in ("en", language))
    # Examples differ by language, and so do the slots that an intent has besides those it reads.
    assert own.slots.keys() == english.slots.keys()
    assert {s for each in own.slots.values() for s in each.items()} == {
        s for each in english.slots.values() for s in each.items()
    }
    for kind in english.values.keys() - {RAW_TYPE, "Name"}:
        assert {v.id for v in own.values[kind].values()} == {
            v.id for v in english.values[kind].values()
        }


@both
@each_language
def test_the_invocation_name_keeps_amazons_rules(skill, language):
    alexa = understanding(skill, language)
    name, phrases = alexa.invocation, alexa.phrases
    assert re.fullmatch(r"[a-z]+( [a-z]+)+", unaccented(name))
    barred = [*phrases["opens"], *phrases["asks"], *phrases["connectors"], *phrases["small_words"]]
    assert not {*barred, "alexa", "amazon", "echo", "skill", "app"} & set(name.split())


@both
@each_language
def test_every_released_intent_and_slot_keeps_its_name(skill, language):
    released = json.loads(
        (Path(__file__).parents[1] / "fixtures/released_intents.json").read_text()
    )
    slots = understanding(skill, language).slots
    for intent, names in released[skill].items():
        assert set(names.split()) <= slots[intent].keys(), intent


@both
@each_language
def test_the_raw_slots_values_are_varied_and_none_is_a_sample(skill, language):
    hearer = understanding(skill, language)
    values = hearer.values[RAW_TYPE]
    assert {len(value.said.split()) for value in values.values()} >= set(range(1, 9))
    assert max(len(value.said) for value in values.values()) <= 140
    assert [value.said for words, value in values.items() if hearer.readings(words)] == []


@pytest.mark.parametrize(
    ("skill", "script"),
    [
        (
            TREK,
            "three by three with five moves; down; no I said right; what if I go left; go left;"
            "right; row three column two; twenty seven; my initials are J R T; yes",
        ),
        (
            ESCAPE,
            "start at the top; two; down three; not left; again; left; I said down;"
            "all the way down; J R T; right",
        ),
    ],
)
def test_a_game_is_whole_without_the_raw_slot(skill, script):
    intents = [intent for intent in model(skill)["intents"] if intent["name"] != RAW_INTENT]
    without = {"interactionModel": {"languageModel": model(skill) | {"intents": intents}}}
    player = World(skill).player()
    player.alexa = Understanding(without, "en")
    assert player.alexa.understand(("banana",)).intent == FALLBACK
    player.says(*script.split(";"))
    assert player.profile.initials == "JRT"


def test_a_very_long_line_is_cut_short_and_refused():
    player = World(TREK).player()
    exchange = player.say("left " * 100_000)
    assert len(json.dumps(exchange.request)) < 5000 and told(player, "too_long")


@both
@each_locale
def test_every_phrase_that_the_player_is_told_to_say_is_understood(skill, locale):
    hearer, store = understanding(skill, language_of(locale)), publishing(skill)
    told = {each for wording in wordings(skill, locale) for each in re.findall("“(.*?)”", wording)}
    instructions = store["testingInstructions"] if locale == "en-US" else ""
    for text in (instructions, store["locales"][locale]["description"]):
        told |= {
            phrase for phrase in re.findall(r'"(.*?)"', text) if not phrase.startswith("Alexa")
        }
    assert len(told) > 30
    assert {phrase for phrase in told if not hearer.readings(hearer.words(phrase))} == set()


@both
@each_locale
def test_each_example_phrase_works_for_a_new_user(skill, locale):
    opening, *requests = publishing(skill)["locales"][locale]["examplePhrases"]
    assert (
        World(skill).player(locale=locale).say(opening).request["request"]["type"]
        == "LaunchRequest"
    )
    for phrase in requests:
        player = World(skill).player(locale=locale)
        player.say(phrase)
        assert player.phase == "moving"


@pytest.mark.parametrize(
    ("sentence", "intent", "slots"),
    [
        ("Let's go up, please!", "StepIntent", ["up"]),
        ("I\u2019ll go right", "StepIntent", ["right"]),
        ("write", "MoveIntent", ["write"]),
        ("Go sideways, two!", RAW_INTENT, ["go sideways two"]),
        ("a five by five grid with twenty moves", "SetUpIntent", ["5", "5", "20"]),
        ("size four and ten moves", "SetUpIntent", ["4", "10"]),
        ("3x3", "SetUpIntent", ["3", "3"]),
        ("I think it's twenty-seven", "NumberIntent", ["27"]),
        ("one hundred and five", "NumberIntent", ["105"]),
        ("a hundred", "NumberIntent", ["100"]),
        ("twenty five hundred", "NumberIntent", ["2500"]),
        ("2,500", "NumberIntent", ["2500"]),
        ("minus three", "NumberIntent", ["-3"]),
        ("2.5", "NumberIntent", ["2.5"]),
        ("a. b. c.", "LettersIntent", ["a.", "b.", "c."]),
        ("ABC", RAW_INTENT, ["abc"]),
        ("my initials are J R T", "InitialsIntent", ["j.", "r.", "t."]),
        ("double u", "LettersIntent", ["double u"]),
        ("yes", "AMAZON.YesIntent", []),
        ("{number}?!", RAW_INTENT, ["number"]),
        ("?!", FALLBACK, []),
    ],
)
def test_what_people_say(sentence, intent, slots):
    hearer = understanding("tiletrek", "en")
    understood = hearer.understand(hearer.spoken(sentence))
    assert (understood.intent, [slot.said for slot in understood.slots.values()]) == (intent, slots)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("intents:\n  A:\n    - [please] go\n", "Quote a sample"),
        ("intents:\n  A:\n    - {number}\n", "A needs a list of samples"),
        ("intents:\n  A:\n", "A needs a list of samples"),
        ("intent: {}\n", "only these sections"),
        ("", "only these sections"),
    ],
)
def test_a_mistake_in_a_source_is_named(tmp_path, text, complaint):
    (tmp_path / "en.yaml").write_text(text)
    with pytest.raises(ModelError, match=complaint):
        read_source(tmp_path / "en.yaml")


def test_a_source_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "en.yaml").write_bytes(b"\xef\xbb\xbfintents:\r\n  A:\r\n    - no\r\n")
    assert read_source(tmp_path / "en.yaml")["intents"] == {"A": ["no"]}


def test_the_route_in_the_testing_instructions_escapes():
    instructions = publishing("prehistoric-escape")["testingInstructions"]
    opening = re.search(r'"(Alexa, ask .*?)"', instructions)[1]
    route = re.search(r"one for each turn: (.*?)\.", instructions)[1].split(", ")
    player = World(ESCAPE).player()
    player.says(opening, *route)
    assert player.game.is_won


def test_a_pasted_invocation_name_gets_plain_spaces(tmp_path):
    (tmp_path / "en.yaml").write_text("invocation: tile\N{NO-BREAK SPACE}trek\n", "utf-8")
    assert read_source(tmp_path / "en.yaml")["invocation"] == "tile trek"
