import re

import pytest

from gridgames.skills import SKILLS
from skillkit.speech.catalogue import Listing, Voice, phrase, plain
from skillkit.speech.grammar import Grammar
from skillkit.speech.markup import as_ssml
from tests.support.catalogues import wordings
from tests.support.languages import each_locale
from tests.support.playing import parsed

# From a third party's list of Amazon's sounds. A wrong address fails the whole response.
LIBRARY = {
    "ui/gameshow/amzn_ui_sfx_gameshow_positive_response_01",
    "ui/gameshow/amzn_ui_sfx_gameshow_negative_response_01",
    "musical/amzn_sfx_trumpet_bugle_02",
    "explosions/fireballs/fireballs_06",
    "animals/dinosaurs/dinosaurs_13",
}
ENTRIES = {
    "joints.and": [", ", " and "],
    "echo": "you said {words}.",
    "cats": {
        "one": ["a cat", "one cat"],
        "other": {"full": "{count} whole cats", "brief": "{count}"},
    },
}


def test_values_are_escaped_and_never_formatted():
    ssml = Voice(ENTRIES).ssml(phrase("echo", words="A&B <x> ${1+1} {words}"))
    assert ssml == "You said A&amp;B &lt;x&gt; ${1+1} {words}."
    assert plain(ssml) == "You said A&B <x> ${1+1} {words}."


@pytest.mark.parametrize(
    ("count", "variety", "brief", "text"),
    [
        (1, 0, False, "A cat"),
        (1, 3, False, "One cat"),
        (0, 0, False, "0 whole cats"),
        (2, 0, True, "2"),
    ],
)
def test_plurals_variants_and_brevity_nest(count, variety, brief, text):
    assert Voice(ENTRIES, variety, brief).text("cats", count=count) == text


@pytest.mark.parametrize(
    ("items", "text"), [([1], "1"), ([1, 2], "1 and 2"), ([1, 2, "<"], "1, 2 and <")]
)
def test_listings(items, text):
    assert Voice(ENTRIES).text("echo", words=Listing(items)) == f"You said {text}."


def test_a_sentence_chooses_the_case_of_its_blanks():
    entries = {
        "joints.and": [", ", " und "],
        "beside": "neben {things:dative} ist {thing}.",
        "wall": {"base": "die Mauer", "dative": "der Mauer"},
        "water": "Wasser",
    }
    things = Listing([phrase("wall"), phrase("water")])
    said = Voice(entries).text("beside", things=things, thing=phrase("wall"))
    assert said == "Neben der Mauer und Wasser ist die Mauer."


@pytest.mark.parametrize(("stars", "text"), [(0, "Aucune"), (1, "1 étoile"), (2, "2 étoiles")])
def test_a_plural_may_follow_any_blank_and_have_a_form_for_nought(stars, text):
    forms = {"by": "stars", "one": "{stars} étoile", "other": "{stars} étoiles"}
    voice = Voice({"a": forms | {"zero": "aucune"}, "b": forms}, grammar=Grammar({0, 1}))
    assert voice.text("a", stars=stars) == text
    assert voice.text("b", stars=stars).endswith("s") is (stars > 1)


def test_a_word_may_change_its_neighbour_and_a_capital_follows_an_opening_mark():
    rules = Grammar(euphony=((re.compile(r"\bo (?=8)"), "u "),))
    voice = Voice({"joints.or": [", ", " o "], "which": "¿{tiles}?", "a": "fila 7"}, grammar=rules)
    assert voice.text("which", tiles=Listing([phrase("a"), 8], "or")) == "¿Fila 7 u 8?"


@pytest.mark.parametrize("skill", SKILLS)
@each_locale
def test_every_wording_is_well_formed_and_uses_only_known_sounds(skill, locale):
    sounds = set()
    for wording in wordings(skill, locale):
        parsed(f"<speak>{as_ssml(wording)}</speak>")
        assert wording.count("“") == wording.count("”")
        sounds |= set(re.findall(r'src="soundbank://soundlibrary/(.*?)"', wording))
        assert wording.count("src=") == wording.count("soundbank://")
    assert len(sounds) == 3 and sounds <= LIBRARY
