"""Follows "Add an intent" in docs/architecture.md, on a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

ROOT = Path(__file__).parents[2]
PLAY = """
from gridgames.training import is_trained, trained, weights_file
assert not is_trained("tiletrek", "en")
weights_file("tiletrek", "en").write_text(trained("tiletrek", "en"), encoding="utf-8")
from tests.support.playing import World
player = World("tiletrek").player()
player.say("four by four with ten moves")
for sentence in ("what's the biggest tile", "um so which tile has the highest number then"):
    print(player.say(sentence).request["request"]["intent"]["name"], player.last.speech)
"""


def steps():
    """Each block of code in the recipe, with the file that the text before it names."""
    recipe = (ROOT / "docs/architecture.md").read_text("utf-8").split("## Add an intent")[1]
    found = re.findall(r"\n\d\. .*?`([\w/]+\.\w+)`.*?```\w+\n(.*?) *```", recipe, re.S)
    return [(path, dedent(code)) for path, code in found[:4]]


def test_a_question_takes_examples_a_declaration_an_action_and_a_sentence(tmp_path):
    for folder in ("lambda", "gridgames", "interaction_models", "tests/support", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    examples, declaration, action, sentence = steps()
    for (path, code), after, depth in (
        (examples, "\nintents:\n", 2),
        (declaration, "class TrekAsk(Plain):\n", 4),
        (action, None, 0),
        (sentence, "\n[tile]\n", 0),
    ):
        text, code = (tmp_path / path).read_text("utf-8"), indent(code, " " * depth)
        changed = text.replace(after, after + code) if after else f"{text}\n\n{code}"
        assert changed != text, path
        (tmp_path / path).write_text(changed, "utf-8")
    environment = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{tmp_path / 'lambda'}"}
    run = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    sample, raw = run.stdout.splitlines()
    assert sample.startswith("LastTileIntent The biggest tile is 16.")
    assert raw.startswith("WordsIntent The biggest tile is 16.")
