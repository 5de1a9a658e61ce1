"""Mistakes in a language's words and rules, which would otherwise only go unheard."""

from importlib import import_module

import pytest
from num2words import num2words

from gridgames.skills import SKILLS
from skillkit.hearing.lexicon import lexicon, phrases
from skillkit.hearing.marks import Mark
from skillkit.hearing.sentence import LONGEST_ENDING, LONGEST_PHRASE, parse
from skillkit.model.commands import Listen
from skillkit.speech.locales import SHARED, read_language_file, unaccented
from tests.support.languages import LANGUAGES, case, each_language

PACKAGES = [dialog.package for dialog in SKILLS.values()]
# For words of two meanings, as "right" and "one" are, which a language need not have.
ENGLISH_ONLY = {"@also_yes", "@also_initials", "@just_now", "@settled", "@at_once", "@pronoun"}
ENGLISH_ONLY |= {"@endearment", "@owned"}
every = pytest.mark.parametrize(
    ("package", "language"),
    [case(each, p, each, name=f"{p.name}/") for p in PACKAGES for each in LANGUAGES],
)


def alternatives(words):
    rules = [rule for listed in (*words.rules.values(), *words.guesses.values()) for rule in listed]
    terms = {term for rule in rules for term in (*rule.needs, *rule.bars)}
    return {each for term in terms for each in term.split("|")} | words.satisfies.keys()


@every
def test_every_phrase_is_spelled_as_a_sentence_would_be(package, language):
    words = lexicon(package, language)
    listed = {each for each in alternatives(words) if each[0] != "@" and not each.isupper()}
    said = {each.removesuffix(" $") for each in listed | words.tokens.keys()}
    assert {each for each in said if " ".join(words.words(each)) != each} == set()
    assert {each for each in said if len(each.split()) > LONGEST_PHRASE} == set()
    endings = {each for each in listed if each.endswith(" $")}
    assert {each for each in endings if len(each.split()) > LONGEST_ENDING + 1} == set()


@every
def test_every_name_in_a_rule_stands_for_something(package, language):
    words = lexicon(package, language)
    groups = {name for names in words.satisfies.values() for name in names}
    known = groups | {f"@{mark}" for mark in Mark} | {listen.name for listen in Listen}
    # A shared rule may name a group that only one game has.
    for other in PACKAGES:
        known |= {name for names in lexicon(other, language).satisfies.values() for name in names}
    assert {each for each in alternatives(words) if each[0] == "@" or each.isupper()} <= known
    assert (
        words.intents.keys()
        <= import_module(f"{package.name}.hearing.intents").READER.intents.keys()
    )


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


@each_language
def test_a_language_has_every_group_that_the_reader_asks_for(language):
    for package in PACKAGES:
        english, own = (lexicon(package, each).satisfies.values() for each in ("en", language))
        code = "".join(path.read_text("utf-8") for path in package.parent.glob("*/hearing/*.py"))
        asked = {name for names in english for name in names if f'{name[1:]}"' in code}
        asked |= {name for names in english for name in names if name.startswith("@rule_")}
        assert {name for name in asked if name[0] == "@"} - {
            n for names in own for n in names
        } <= ENGLISH_ONLY
