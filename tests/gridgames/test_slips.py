"""A slip in a language's files is named by its file, its key and its cause."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gridgames import models
from gridgames.languages import check_languages, read_checked
from gridgames.skills import SKILLS
from skillkit.speech.catalogue import Listing, Voice, phrase, voice_of
from skillkit.speech.markup import Slip

ROOT = Path(__file__).parents[2]


def written(folder, name, text, encoding="utf-8"):
    path = folder / "languages" / "en" / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("speech", '[post]\nrecord = "Posted!\nnext = "x"', 'line 2.*\n    record = "Posted!\n'),
        ("speech", '[post]\nrecord = "Posted!', 'record = "Posted!'),
        ("speech", "record = “Posted!”", "straight quotes"),
        ("speech", 'a = "x"\na = "y"', "only once"),
        ("speech", '[post]\nrecord = "With {count."', "post.record has a brace"),
        ("speech", 'a = ["Fine.", "With {}."]', "a has a brace"),
        ("speech", 'a = "With {count.real}."', "a has a brace"),
        ("speech", "a = 27", "a has 27 where it needs text"),
        ("speech", "a = []", "a has .. where it needs text"),
        ("speech", 'a.one = "A move."', "a needs the form other"),
        ("speech", """a = '<brake time="1s"/>'""", "a has <brake>"),
        ("speech", """a = '<break time="1s">'""", "a has a broken tag"),
        # Read as a list, each of its letters would be a yes.
        ("consent", 'yes = "yes"', "yes has 'yes' where it needs a list"),
        ("consent", 'yes = ["yes", ""]', "yes is missing, or has an empty phrase"),
        ("refused", 'vowels = "AEIOU"', "alike is missing"),
        ("speech", 'a\N{NO-BREAK SPACE}= "x"', "no-break space"),
        ("words", '[directions]\nup = ["up", "north"]', "directions.up has .* needs text"),
        ("refused", 'words = ["ABC"]', "words has .* needs text"),
        ("grammar", "twins = [13, 30]", "twins has 13 where it needs a list"),
    ],
)
def test_a_slip_is_named_as_the_file_is_read(tmp_path, name, text, cause):
    with pytest.raises(Slip, match=f"(?s){name}.toml: .*{cause}"):
        read_checked(written(tmp_path, name, text))


@pytest.mark.parametrize("skill", SKILLS)
def test_no_language_has_a_slip(skill):
    check_languages(SKILLS[skill].package)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_refused(tmp_path, encoding):
    with pytest.raises(Slip, match=r"speech\.toml: save it as UTF-8"):
        read_checked(written(tmp_path, "speech", 'a = "Zoë"', encoding))


def test_what_cannot_be_seen_in_an_editor_makes_no_difference(tmp_path):
    text = "\ufeff[marks]\r\nsize = '''\r\ngrid  \rgro\u0308ße\t\n'''"
    assert read_checked(written(tmp_path, "words", text)) == {"marks": {"size": "grid|größe"}}


def test_listed_phrases_are_read_however_they_are_typed(tmp_path):
    typed, meant = "North | the\N{NO-BREAK SPACE}top||l\u2019air|", "north|the top|l'air"
    words = read_checked(written(tmp_path, "words", f'[directions]\nup = "{typed}"'))
    (path := tmp_path / "en.yaml").write_text(f"types:\n  Way:\n    up: {typed}", "utf-8")
    assert words["directions"] == models.read_source(path)["types"]["Way"] == {"up": meant}


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("hello", r"speech.toml: hello has the blank \{who\}.* may use \{name\}"),
        ("sprint.start", "languages.en: no file has the entry sprint.start"),
    ],
)
def test_a_wrong_blank_or_a_missing_entry_is_named_when_it_is_said(tmp_path, key, cause):
    written(tmp_path, "speech", 'hello = "Hello, {who}."')
    with pytest.raises(Slip, match=cause):
        voice_of(tmp_path, "en-US").ssml(phrase(key, name="Emma"))


def test_an_ampersand_or_a_less_than_sign_stays_text():
    wording = 'R&D &amp; 1 < 2 <break time="1s"/>{both}'
    voice = Voice({"a": wording, "joints.and": [", ", " & "]})
    said = phrase("a", both=Listing(["x", "y"]))
    speech = ElementTree.fromstring(f"<speak>{voice.ssml(said)}</speak>")
    assert "".join(speech.itertext()) == voice.shown(said) == "R&D & 1 < 2 x & y"
    assert [tag.tag for tag in speech] == ["break"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [("new = Hello", "new = Hello"), ("new = 27", "needs text"), ('new = "{who}"', "blank {who}")],
)
def test_the_command_prints_the_slip_and_no_traceback(tmp_path, entry, cause):
    package = shutil.copytree(ROOT / "lambda/tiletrek", tmp_path / "tiletrek")
    path = written(package, "regional", f"[en-US.welcome]\n{entry}")
    done = subprocess.run(
        [sys.executable, "-P", "-m", "gridgames", "play", "tiletrek", "--data-dir", tmp_path],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [tmp_path, ROOT / "lambda"]))},
        input="",
        capture_output=True,
        text=True,
    )
    assert str(path) in done.stderr and cause in done.stderr and "Traceback" not in done.stderr
