"""All that is said, shown or published, against hunspell's dictionary for the locale."""

import json
import os
import re
import subprocess
from pathlib import Path

from gridgames.skills import SKILLS
from skillkit.speech.locales import language_of
from tests.support.catalogues import wordings
from tests.support.languages import each_locale
from tools.models import PACKAGES

# Names, and true words that the dictionary lacks.
OWN_WORDS = Path(__file__).parents[1] / "fixtures" / "spelling"


def misspelt(text, locale):
    language = language_of(locale)
    # English has one catalogue for all its locales, so either spelling will do.
    dictionary = "en_US,en_GB" if language == "en" else locale.replace("-", "_")
    command = ["hunspell", "-l", "-i", "utf-8", "-d", dictionary]
    words = re.sub(r"<[^>]*>|\{[^}]*\}|[“”\ufe0f]|[A-ZÀ-Þ]{3,}|\w*\d\w*", " ", text)
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    run = subprocess.run(
        command, input=words, env=environment, capture_output=True, encoding="utf-8", check=True
    )
    own = OWN_WORDS / f"{language}.txt"
    return set(run.stdout.split()) - set(own.read_text("utf-8").split() if own.exists() else ())


def store_text(skill, locale):
    manifest = json.loads((PACKAGES / skill / "skill.json").read_text("utf-8"))["manifest"]
    listing = manifest["publishingInformation"]["locales"][locale]
    return [listing["summary"], listing["description"], *listing["examplePhrases"]]


@each_locale
def test_every_word_is_in_the_dictionary(locale):
    texts = [text for s in SKILLS for text in (*wordings(s, locale), *store_text(s, locale))]
    assert sorted(misspelt("\n".join([*texts, "dinosuar"]), locale)) == ["dinosuar"]
