"""The part of Amazon's certification checklist that a manifest must meet."""

import re
import struct

import pytest

from gridgames import template
from gridgames.alexa.understanding import understanding
from gridgames.deploy.project import SkillPackage
from gridgames.deploy.target import Target, language_in
from gridgames.models import locales
from gridgames.project import shipped
from prehistoric_escape.courses import classic_board
from prehistoric_escape.engine.board import Start
from prehistoric_escape.engine.escape import Escape, Outcome
from skillkit.model.direction import Direction
from skillkit.speech.locales import language_of, unaccented
from tests.support.languages import each_locale


@pytest.fixture(params=template.PREFIXES)
def package(request):
    return SkillPackage(shipped("skill-package") / request.param)


@pytest.fixture
def listings(package):
    by_locale = package.manifest()["publishingInformation"]["locales"]
    assert by_locale.keys() == set(locales())
    return by_locale.values()


def test_every_locale_has_its_model_and_icons(package):
    everything = Target(languages=frozenset(map(language_in, locales())))
    assert list(package.faults(everything)) == []


def test_store_text_is_there_and_within_amazons_limits(package, listings):
    assert 0 < len(package.manifest()["publishingInformation"]["testingInstructions"]) <= 4000
    for listing in listings:
        assert 2 <= len(listing["name"]) <= 50
        assert 0 < len(listing["summary"]) <= 160
        assert 0 < len(listing["description"]) <= 4000
        assert 0 < len(set(listing["keywords"])) == len(listing["keywords"]) <= 30


@each_locale
def test_three_example_phrases_use_the_wake_word_and_the_invocation_name(package, locale):
    alexa = understanding(package.folder.name, language_of(locale))
    listing = package.manifest()["publishingInformation"]["locales"][locale]
    first, *others = listing["examplePhrases"]
    assert first.lower() == f"alexa, {alexa.phrases['opens'][0]} {alexa.invocation}"
    assert first in listing["description"]
    assert len(set(others)) == 2
    for phrase in others:
        # Digits and punctuation are refused: a phrase is written as it is said.
        asked = f"alexa, ({'|'.join(alexa.phrases['asks'])}) {alexa.invocation} [a-z ']+"
        assert re.fullmatch(unaccented(asked), unaccented(phrase.lower()))


@each_locale
def test_each_example_phrase_is_a_sample_once_its_opening_is_removed(package, locale):
    alexa = understanding(package.folder.name, language_of(locale))
    listing = package.manifest()["publishingInformation"]["locales"][locale]
    openings = [f"alexa {verb} {alexa.invocation}" for verb in alexa.phrases["asks"]]
    openings += [f"{each} {word}" for each in openings for word in alexa.phrases["connectors"]]
    for phrase in listing["examplePhrases"][1:]:
        request = " ".join(alexa.after(openings, alexa.spoken(phrase)))
        assert alexa.readings(alexa.words(request)), phrase


@pytest.mark.parametrize(("field", "size"), [("smallIconUri", 108), ("largeIconUri", 512)])
def test_icons_are_square_pngs_of_the_right_size(package, listings, field, size):
    for listing in listings:
        assert listing[field].startswith("file://assets/images/")
        picture = (package.folder / listing[field].removeprefix("file://")).read_bytes()
        assert picture.startswith(b"\x89PNG")
        assert struct.unpack(">II", picture[16:24]) == (size, size)


def test_every_privacy_question_is_answered(package):
    assert package.manifest()["privacyAndCompliance"] == {
        "allowsPurchases": False,
        "containsAds": False,
        "isChildDirected": False,
        "isExportCompliant": True,
        "usesPersonalInfo": True,
    }


@each_locale
def test_the_description_says_who_hears_initials_and_how_to_delete_them(package, locale):
    alexa = understanding(package.folder.name, language_of(locale))
    description = package.manifest()["publishingInformation"]["locales"][locale]["description"]
    told = (alexa.understand(alexa.spoken(each)) for each in re.findall('"(.*?)"', description))
    assert "DeleteDataIntent" in {understood.intent for understood in told}
    assert "other players hear" in description or language_of(locale) != "en"


def test_the_privacy_policy_gives_the_templates_log_retention():
    days = template.load()["Parameters"]["LogRetentionDays"]["Default"]
    policy = (shipped("docs") / "privacy-policy.md").read_text("utf-8")
    assert re.search(rf"^\| Logs .*\b{days} days", policy, re.MULTILINE)


def test_the_skill_asks_only_to_tell_voices_apart_and_to_set_reminders(package):
    names = ["alexa::person_id:read", "alexa::alerts:reminders:skill:readwrite"]
    assert package.manifest()["permissions"] == [{"name": name} for name in names]


def test_the_skill_hears_when_it_is_disabled(package):
    assert package.manifest()["events"]["subscriptions"] == [{"eventName": "SKILL_DISABLED"}]


@pytest.mark.parametrize(
    ("mode", "shape", "width", "height"),
    [
        ("HUB", "ROUND", 480, 480),
        ("HUB", "RECTANGLE", 960, 480),
        ("HUB", "RECTANGLE", 1024, 600),
        ("HUB", "RECTANGLE", 1280, 800),
        ("HUB", "RECTANGLE", 1920, 1080),
        ("HUB", "RECTANGLE", 1080, 1920),
        ("TV", "RECTANGLE", 960, 540),
    ],
)
def test_each_screen_is_declared(package, mode, shape, width, height):
    (interface,) = package.manifest()["apis"]["custom"]["interfaces"]
    assert interface["type"] == "ALEXA_PRESENTATION_APL"
    assert any(
        (viewport["mode"], viewport["shape"]) == (mode, shape)
        and viewport["minWidth"] <= width <= viewport["maxWidth"]
        and viewport["minHeight"] <= height <= viewport["maxHeight"]
        for viewport in interface["supportedViewports"]
    )


def test_the_route_given_to_amazons_reviewer_escapes():
    manifest = SkillPackage(shipped("skill-package") / "prehistoric-escape").manifest()
    instructions = manifest["publishingInformation"]["testingInstructions"]
    assert "start on the left, row three" in instructions
    words = re.search(r"one for each turn: ([a-z, ]+)\.", instructions)[1].split(", ")
    route = [Direction[word.upper()] for word in words]
    assert Escape.replay(classic_board(), Start.parse("left 3"), route).outcome is Outcome.ESCAPED
