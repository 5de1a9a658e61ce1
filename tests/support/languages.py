"""Runs a test in each language. The translated runs are slow, so `make e2e` has them."""

import pytest

from gridgames.models import locales
from skillkit.hearing.parsing.lexicon import phrases
from skillkit.speech.locales import DEFAULT_LANGUAGE, SHARED, language_of, read_language_file

# By language: its first locale.
LOCALE = {language_of(locale): locale for locale in reversed(locales())}
LANGUAGES = sorted(LOCALE)


def case(language, *values, name=""):
    marks = [] if language == DEFAULT_LANGUAGE else [pytest.mark.translated]
    return pytest.param(*values, marks=marks, id=f"{name}in_{language}")


each_language = pytest.mark.parametrize("language", [case(each, each) for each in LANGUAGES])
each_locale = pytest.mark.parametrize(
    "locale", [case(language_of(each), each, name=f"{each}/") for each in locales()]
)


def word_for(language, table, key, package=SHARED):
    """The first spelling in a table of words.toml."""
    return phrases(read_language_file(package, language, "words")[table][key])[0]
