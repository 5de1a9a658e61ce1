"""A language is data alone: a made-up one is added to a copy of the project, and played in."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Its word for up is spelled as another direction's id, which must make no difference.
DIRECTIONS = {"up": "left", "down": "nub", "left": "fim", "right": "tok"}
PLAY = """
import json
from gridgames.renderer import VIEWPORTS
from tests.support.playing import ESCAPE, TREK, World

def player(skill):
    return World(skill).player(locale="zz-ZZ", viewport=VIEWPORTS["large"])

trek, escape = player(TREK), player(ESCAPE)
said = trek.says("three by three with five moves", "tok").lower()
trek.touch(["Move", "left"])
escape.says("top two", "nub", "left")
escape.touch(["Move", "right"])
print(json.dumps(["nub" in said, trek.game.moves, escape.game.route]))
"""


def translated(path, pattern):
    def entry(match):
        word = DIRECTIONS[match[1]]
        return f'{match[1]} = "{pattern.format(word)}"'

    def section(match):
        return re.sub(r'(?m)^(up|down|left|right) = ".*"', entry, match[0])

    text = re.sub(r"(?s)\[directions\].*?\n\n", section, path.read_text("utf-8"))
    path.write_text(text, "utf-8")


def test_a_made_up_language_moves_by_voice_and_by_touch(tmp_path):
    for folder in ("lambda", "gridgames", "interaction_models", "tools", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "template.yaml", tmp_path)
    for english in tmp_path.glob("lambda/*/languages/en"):
        shutil.copytree(english, english.with_name("zz"))
    for english in list(tmp_path.rglob("en.yaml")):
        text = re.sub(r"(?m)^locales: .*", "locales: [zz-ZZ]", english.read_text("utf-8"))
        english.with_name("zz.yaml").write_text(text, "utf-8")
    shared = tmp_path / "lambda/skillkit/languages/zz"
    translated(shared / "words.toml", "{0}|{0}ward")
    translated(shared / "speech.toml", "{0}")

    environment = os.environ | {"PYTHONPATH": os.pathsep.join([".", "lambda"])}
    command = [sys.executable, "-c", PLAY]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert json.loads(run.stdout or "null") == [True, "RDLD", "DUR"], run.stderr
