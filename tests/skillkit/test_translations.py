"""Each language's catalogue is held to the English one, and its plurals to CLDR's."""

import re
from string import Formatter

import pytest
from babel import Locale

from gridgames.models import RAW_INTENT, RAW_SLOT, locales
from gridgames.skills import SKILLS
from skillkit.model.commands import Ask, Listen, Listening
from skillkit.model.request import Heard, Word
from skillkit.speech.catalogue import catalogue
from skillkit.speech.grammar import grammar
from skillkit.speech.locales import DEFAULT_LANGUAGE, SHARED, language_of, read_language_file
from tests.support.catalogues import forms, tables_in
from tests.support.languages import LANGUAGES, LOCALE
from tests.support.playing import ESCAPE, TREK, World
from tests.support.samples import LISTENINGS

both = pytest.mark.parametrize("skill", SKILLS)
TRANSLATED = [each for each in locales() if language_of(each) != DEFAULT_LANGUAGE]
every_locale = pytest.mark.parametrize("locale", TRANSLATED, ids=lambda e: f"{e}/in_{e[:2]}")


def catalogues(skill, locale):
    return (catalogue(SKILLS[skill].package, each) for each in ("en", locale))


def blanks(entry):
    return {part[1:3] for form in forms(entry) for part in Formatter().parse(form) if part[1]}


@both
@every_locale
def test_a_translation_has_the_english_keys_blanks_and_tags(skill, locale):
    def shape(entry):
        # A count may be written as a word, or left to choose the form.
        names = {name for name, _ in blanks(entry)} - {"count"}
        tags = set(re.findall("<[^>]*>", " ".join(forms(entry))))
        return names, tags, any("brief" in table for table in tables_in(entry))

    english, own = catalogues(skill, locale)
    assert own.keys() ^ english.keys() == set()
    assert {key for key in own if shape(own[key]) != shape(english[key])} == set()


@both
@every_locale
def test_every_case_that_is_asked_for_is_given_somewhere(skill, locale):
    _, own = catalogues(skill, locale)
    tables = [table for entry in own.values() for table in tables_in(entry)]
    given = {case for table in tables if "base" in table for case in table}
    assert {case for entry in own.values() for _, case in blanks(entry) if case} <= given
    assert [table for table in tables if ("one" in table) != ("other" in table)] == []


@pytest.mark.parametrize("locale", locales())
def test_the_singular_is_cldrs(locale):
    form, singular = Locale.parse(locale, "-").plural_form, grammar(language_of(locale)).singular
    # Some have a third form for whole millions, which no count in the games reaches.
    for count in range(10_000):
        assert form(count) == ("one" if count in singular else "other")


@pytest.mark.parametrize("language", LANGUAGES)
def test_regional_wording_is_for_the_languages_own_locales(language):
    for package in (SHARED, *(dialog.package for dialog in SKILLS.values())):
        named = " ".join(read_language_file(package, language, "regional")).split()
        assert set(named) <= {each for each in locales() if language_of(each) == language}


@pytest.mark.translated
@both
@every_locale
def test_what_she_tells_a_player_to_say_means_what_it_does_in_english(skill, locale):
    def meanings(entry, language):
        told = {words for form in forms(entry) for words in re.findall("“([^{]*?)”", form)}
        heard = [Heard(RAW_INTENT, {RAW_SLOT: Word(words)}) for words in told]
        return [[SKILLS[skill].hear(h, at, language) for at in LISTENINGS[skill]] for h in heard]

    def is_among(meant, others):
        # A number, a name or initials may be another in the translation.
        kinds = [[c if isinstance(c, Ask) else type(c) for c in each] for each in (meant, *others)]
        return any(
            sum(a == b is not Ask.UNCLEAR for a, b in zip(kinds[0], other, strict=True))
            > len(set(LISTENINGS[skill])) / 2 - kinds[0].count(Ask.UNCLEAR) / 2
            for other in kinds[1:]
        )

    english, own = catalogues(skill, locale)
    strays = set()
    for key, entry in english.items():
        translated = meanings(own[key], language_of(locale))
        strays |= {key for meant in meanings(entry, "en") if not is_among(meant, translated)}
    assert strays == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("skill", "start"), [(TREK, ("five by five with nine moves", "right")), (ESCAPE, ("top two",))]
)
def test_a_game_saved_in_english_resumes_in_any_language(skill, start, language):
    player = World(skill).player()
    player.says(*start, "stop")
    (saved,) = player.saved.games
    player.setting = player.setting._replace(locale=LOCALE[language])
    player.open()
    player.intends("AMAZON.YesIntent")
    assert (player.phase, player.game) == ("moving", saved)


@pytest.mark.translated
@pytest.mark.parametrize(
    ("language", "listen", "said", "english"),
    [
        ("de", Listen.CHOICE, "oben zwei", "top two"),
        ("de", Listen.MOVE, "nicht runter, sondern rechts", "right, not down"),
        ("es", Listen.MOVE, "dije izquierda no derecha", "I said left not right"),
        ("es", Listen.LETTERS, "a be y ce", "a b c"),
        ("fr", Listen.MOVE, "a gauche", "left"),
        ("fr", Listen.MOVE, "je m'appelle Léa", "my name is Léa"),
    ],
)
def test_a_word_of_two_meanings_or_with_an_accent_is_read_aright(language, listen, said, english):
    def meant(words, language):
        heard = Heard(RAW_INTENT, {RAW_SLOT: Word(words)})
        return SKILLS[ESCAPE].hear(heard, Listening(listen), language)

    assert meant(said, language) == meant(english, "en") != Ask.UNCLEAR
