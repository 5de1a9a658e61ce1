"""Follows "Add a level" in docs/boards.md on a copy of the project, with each likely slip."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[2]
RECIPE = (ROOT / "docs/boards.md").read_text("utf-8").split("## Add a level")[1].split("\n## ")[0]
LEVEL, STORY, COMMANDS, TRIAL = map(dedent, re.findall(r"```\w*\n(.*?) *```", RECIPE, re.S))
LEVELS_FILE, STORY_FILE = re.findall(r"Append .*?`(.*?)`", RECIPE)
PROOF, REWRITE = COMMANDS.splitlines()
UNLOCK, TRY_IT = TRIAL.splitlines()
NEW = int(STORY.split()[0])
LANGUAGES = "de", "en", "es", "fr", "it"
PLAY = f"""
from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.progress import Progress
from skillkit import Level, Move
from tests.support.homes import told
from tests.support.playing import ESCAPE, World

for locale in "de-DE", "en-US", "es-MX", "fr-FR", "it-IT":
    player = World(ESCAPE).player(locale=locale)
    player.open()
    player.having(progress=Progress((3,) * {NEW - 1})).with_screen()
    assert "{NEW}" in player.touches(EscapeAsk.EXPEDITION_MAP)
    shown = player.last.screen["datasources"]["d"]
    assert [name[-1] for name in shown["chapters"]] == ["2", "3", "4"]
    assert len(shown["levels"]) == {NEW} - 12 and str({NEW}) in shown["levels"][-1][1]
    player.touches(Level({NEW}))
    assert told(player, "story.{NEW}")
    while not player.game.is_won:
        player.touches(Move(player.next_move))
    assert player.profile.progress.stars == (3,) * {NEW}
"""


@pytest.fixture
def clone(tmp_path):
    for folder in ("lambda", "gridgames", "interaction_models", "skill-package", "tests", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    # The example must still follow the last level once the owner has added their own.
    for path in tmp_path / LEVELS_FILE, *tmp_path.glob(STORY_FILE.replace("/en/", "/*/")):
        before, *_ = re.split(rf"(?im)^(level )?{NEW}\b", path.read_text("utf-8"))
        path.write_text(before, "utf-8")
    return tmp_path


def run(clone, command):
    environment = os.environ | {"PYTHONPATH": f"{clone}{os.pathsep}{clone / 'lambda'}"}
    command = command.replace(".venv/bin/python", f'"{sys.executable}"')
    return subprocess.run(
        command, shell=True, cwd=clone, env=environment, capture_output=True, text=True
    )


def append(clone, level=LEVEL, story=STORY, languages=LANGUAGES):
    stories = {STORY_FILE.replace("/en/", f"/{language}/"): story for language in languages}
    for path, text in ({LEVELS_FILE: level} | stories).items():
        with (clone / path).open("a", encoding="utf-8") as file:
            file.write(text)


def test_the_level_is_proved_and_then_played_from_the_map_in_every_language(clone):
    assert run(clone, re.search(r"`(\.venv.*draw.*?)`", RECIPE)[1]).stdout == LEVEL
    append(clone)
    assert run(clone, PROOF).stdout.startswith(f"Proved {NEW} levels")
    (clone / "play.py").write_text(PLAY, "utf-8")
    for command in REWRITE, ".venv/bin/python play.py":
        done = run(clone, command)
        assert done.returncode == 0, done.stdout + done.stderr
    assert run(clone, UNLOCK).returncode == 0
    heard = " ".join(run(clone, f"echo level {NEW} | {TRY_IT}").stdout.split())
    assert STORY.split('"')[1] in heard
    transcript = clone / "tests/dialogues/prehistoric-escape/expedition.txt"
    assert f" {NEW} " in transcript.read_text("utf-8")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("par 22", "par 12", f", level {NEW}: par is 22, not 12"),
        (" par 22", "", f", level {NEW}: .* such as 'left 3 par 12'"),
        ("bottom 6", "bottom 11", f", level {NEW}: bottom 11 is stone or off the board.*"),
        ("feint", "", f", level {NEW}: .* ideas: hide, lure, feint, block, wait"),
        ("feint", "faint", f", level {NEW}: .* ideas: hide, lure, feint, block, wait"),
        ("feint", "wait", f", level {NEW}: it can be won with no wait"),
        (f"level {NEW}", f"level {NEW - 1}", f": .* should be the heading 'level {NEW}:'"),
        ("level", "levle", f": 'levle .* should be the heading 'level {NEW}:'"),
        ("3  . . ~", "3  . ~", f", level {NEW}: row 3, column 10: a row has 10 spaces, not 9"),
    ],
)
def test_a_slip_in_the_level_is_named(clone, right, wrong, message):
    append(clone, LEVEL.replace(right, wrong))
    done = run(clone, PROOF)
    assert done.returncode == 1 and re.fullmatch(f"expedition.txt{message}\n", done.stderr)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ({"languages": LANGUAGES[1:]}, f"languages/de/story.toml: level {NEW} has no story"),
        ({"level": ""}, f"languages/it/story.toml: story {NEW} has no level"),
        ({"story": STORY.rstrip('"\n')}, "de/story.toml"),
    ],
)
def test_a_slip_in_the_story_is_named(clone, slip, message):
    append(clone, **slip)
    done = run(clone, PROOF)
    assert done.returncode == 1 and message in done.stderr and "Traceback" not in done.stderr


def test_a_file_saved_as_utf_16_is_named(clone):
    (clone / LEVELS_FILE).write_text((ROOT / LEVELS_FILE).read_text("utf-8"), "utf-16")
    assert run(clone, PROOF).stderr == "expedition.txt is not UTF-8 text. Save it as UTF-8\n"
