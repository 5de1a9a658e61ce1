"""Installed outside the checkout, the command plays, posts a record and remembers it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, EXAMPLE_SEED, TREK

ROOT = Path(__file__).parents[2]
WHAT_A_CHECK_NEEDS = """
from pathlib import Path
from gridgames.check import routing, smoke, steps
print(next(routing.sample("tiletrek", routing.Stage(Path()), "en")).skill)
print(smoke.read_replay(smoke.shipped("replays") / "tiletrek-smoke.json").sentences[-1])
"""


def run(*command, **options):
    # With no region or keys, as on a machine that has never seen AWS.
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("AWS_", "PYTHONPATH"))}
    done = subprocess.run(command, env=clean, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays_and_remembers(source, venv, tmp_path):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    run(venv / "bin/pip", "uninstall", "--yes", "gridgames")
    run(venv / "bin/pip", "install", "--constraint", ROOT / "requirements-play.txt", package)

    def play(skill, *lines):
        command = ("play", skill, "--data-dir", "data", "--seed", str(EXAMPLE_SEED))
        return run(venv / "bin/gridgames", *command, input="\n".join(lines), cwd=tmp_path)

    for skill in (TREK, ESCAPE):
        play(skill, *WAYS_IN[skill]["read_back"], "yes", "daily challenge")
        assert "ABC" in play(skill, "new game", "yes", "high scores")
    shipped = "from gridgames import template; print(template.table_ids('tiletrek'))"
    assert "TileTrekSavesTable" in run(venv / "bin/python", "-c", shipped, cwd=tmp_path)
    assert run(venv / "bin/python", "-c", WHAT_A_CHECK_NEEDS, cwd=tmp_path).split() == [
        "tiletrek",
        "stop",
    ]

    # In a clone, or a folder of one, it deploys that clone and uses its outside tools.
    gridgames, docs = venv / "bin/gridgames", ROOT / "docs"
    assert "sam deploy" in run(gridgames, "deploy", "--stage", "beta", "--dry-run", cwd=ROOT)
    run(gridgames, "dialog", TREK, "--replay", ROOT / "replays/tiletrek-smoke.json", cwd=docs)
    has_renderer = "from gridgames import renderer; assert renderer.bundle()"
    run(venv / "bin/python", "-c", has_renderer, cwd=docs)


def test_the_requirements_are_enough_to_run_the_tests(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path)
    run(tmp_path / "bin/pip", "install", "--no-compile", "-r", "requirements.txt", cwd=ROOT)
    assert "passed" in run(tmp_path / "bin/pytest", "tests/gridgames/test_play.py", cwd=ROOT)
