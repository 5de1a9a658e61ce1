"""Follows docs/recipes.md on a copy of the project, as written and with a likely slip."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest

from tests.support.languages import LANGUAGES

ROOT = Path(__file__).parents[2]
SENTENCE, QUESTION, MODE = "Change a sentence", "Add a question", "Add a mode"
# A numbered step that has a block of code: the place and the file that its text names.
STEP = re.compile(
    r"\n\d\. .*?(?:(?:under|class) `(.*?)`.*?)?`([\w/]+\.\w+)`.*\n\n +```\w+\n((?s:.*?)) *```"
)


@pytest.fixture
def clone(tmp_path):
    for folder in ("lambda", "gridgames", "interaction_models", "skill-package", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def follow(clone, title, skipping=None, mistyping=("", "")):
    page = (ROOT / "docs/recipes.md").read_text("utf-8")
    steps = STEP.findall(page.split(f"## {title}")[1].split("\n## ")[0].replace(*mistyping))
    for number, (place, name, code) in enumerate(steps, 1):
        for each in {re.sub(r"/en\b", f"/{language}", name) for language in LANGUAGES}:
            if number != skipping:
                edit(clone / each, place, dedent(code), replaces=title == SENTENCE)


def edit(path, place, code, replaces):
    text = path.read_text("utf-8") if path.exists() else ""
    if place:
        heading = re.search(rf"^(class )?{re.escape(place)}(:|\(.*)?\n", text, re.M)
        before, after = text[: heading.end()], text[heading.end() :]
        if replaces:
            after = re.sub(rf"(?m)^{code.split()[0]}\b.*\n", "", after, count=1)
        text = before + indent(code, {".yaml": "  ", ".py": "    "}.get(path.suffix, "")) + after
    else:
        text += f"\n\n{code}" if text else code
    path.write_text(text, "utf-8")


def run(clone, *arguments, typed=()):
    return subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=clone,
        env=os.environ | {"PYTHONPATH": str(clone / "lambda")},
        input="\n".join(typed),
        capture_output=True,
        text=True,
    )


def play(clone, *typed):
    done = run(clone, "gridgames", "play", "tiletrek", "--json", "--data-dir=data", typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_sentence_is_changed(clone):
    follow(clone, SENTENCE)
    (welcome,) = play(clone)
    assert "moves & memory!" in welcome["speech"]
    assert "moves &amp; memory!" in welcome["response"]["response"]["outputSpeech"]["ssml"]


def test_a_question_and_a_mode_are_added(clone):
    follow(clone, QUESTION)
    follow(clone, MODE)
    assert "Run `make models`" in run(clone, "tools.models", "--check").stderr
    for options in ([], ["--check"]):
        assert (done := run(clone, "tools.models", *options)).returncode == 0, done.stderr
    asking = "what's the biggest tile", "um so which tile has the highest number then"
    *_, sample, raw, scores = play(clone, "blitz", *asking, "high scores")
    for turn, intent in ((sample, "LastTileIntent"), (raw, "WordsIntent")):
        assert turn["request"]["request"]["intent"]["name"] == intent
        assert turn["speech"].startswith("The biggest tile is 9.")
    assert "Blitz" in scores["speech"]


@pytest.mark.parametrize(
    ("title", "slip", "message"),
    [
        (QUESTION, {"skipping": 1}, "LastTileIntent is declared, but has no examples"),
        (QUESTION, {"skipping": 2}, "LAST_TILE"),
        (QUESTION, {"skipping": 3}, "LastTileIntent has no action"),
        (QUESTION, {"mistyping": ("LastTileI", "LastTilesI")}, "LastTilesIntent .* not declared"),
        (QUESTION, {"mistyping": ("number\n", "(number\n")}, r"en\.yaml: .*check the brackets"),
        (
            MODE,
            {"mistyping": ('name = "blitz"', 'name = "daily"')},
            "blitz and .*daily .* one name",
        ),
        (MODE, {"mistyping": ('name = "blitz"', "")}, r"blitz\.py: .* a name"),
        (MODE, {"mistyping": ("MODE = Blitz()", "MODE = Blitz")}, r"blitz\.py: .* an instance"),
    ],
)
def test_a_slip_is_named_by_make_models(clone, title, slip, message):
    follow(clone, title, **slip)
    done = run(clone, "tools.models")
    assert done.returncode == 1 and re.search(message, done.stderr.splitlines()[-1]), done.stderr
