"""Mistakes in a language's words, which would otherwise only go unheard."""

import re

import pytest
from num2words import num2words

from gridgames.skills import SKILLS
from skillkit.hearing.parsing.lexicon import lexicon, phrases
from skillkit.hearing.parsing.marks import Mark
from skillkit.hearing.parsing.sentence import LONGEST_PHRASE, parse
from skillkit.speech.locales import SHARED, read_language_file, unaccented
from tests.support.languages import LANGUAGES, case, each_language

PACKAGES = [dialog.package for dialog in SKILLS.values()]
# For words of two meanings, as "right" and "one" are, which a language need not have.
OPTIONAL = {"@also_yes", "@also_initials", "@also_side", "@also_not", "@just_now", "@pronoun"}
OPTIONAL |= {"@endearment", "@owned", "@after_name", "@contrast", "@belonging"}
every = pytest.mark.parametrize(
    ("package", "language"),
    [case(each, p, each, name=f"{p.name}/") for p in PACKAGES for each in LANGUAGES],
)


@every
def test_every_phrase_is_spelled_as_a_sentence_would_be(package, language):
    words = lexicon(package, language)
    said = words.groups.keys() | words.tokens.keys()
    assert {each for each in said if " ".join(words.words(each)) != each} == set()
    assert {each for each in said if len(each.split()) > LONGEST_PHRASE} == set()


@every
def test_a_language_has_every_group_that_the_reader_asks_for(package, language):
    paths = [*package.glob("hearing/*.py"), *SHARED.glob("hearing/*.py")]
    asked = {name for path in paths for name in re.findall(r'"(@\w+)"', path.read_text("utf-8"))}
    listed = {name for names in lexicon(package, language).groups.values() for name in names}
    assert len(asked) > 20
    assert asked - listed - {f"@{mark}" for mark in Mark} - {"@letter"} <= OPTIONAL


@pytest.mark.parametrize("package", [SHARED, *PACKAGES], ids=lambda package: package.name)
@each_language
def test_no_phrase_has_two_classes_in_one_file(package, language):
    data = read_language_file(package, language, "words")
    tables = [
        data.get(name, {}) for name in ("marks", "directions", "sides", "numbers", "ordinals")
    ]
    listed = [
        each.replace("-", " ")
        for table in tables
        for words in table.values()
        for each in phrases(unaccented(words))
    ]
    assert len(listed) > 10
    assert sorted(listed) == sorted(set(listed))


@each_language
def test_every_number_is_read_as_the_language_writes_it(language):
    words = lexicon(SHARED, language)
    wrong = {}
    for number in (*range(2, 131), 180, 200, 271, 388, 500, 999, 1000, 1001, 1250, 2500, 4321):
        said = num2words(number, lang=language)
        if parse(words, said).numbers() != [number]:
            wrong[number] = said
    assert wrong == {}
