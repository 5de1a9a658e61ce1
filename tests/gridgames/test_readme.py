"""The README's game is typed as shown. After rewording, REWRITE_DIALOGUES=1 updates it."""

import os
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gridgames.cli import app
from tests.support.playing import TREK
from tests.support.server import posted

README = Path(__file__).parents[2] / "README.md"


@pytest.mark.wording
def test_the_transcript_is_what_its_command_prints(tmp_path, monkeypatch):
    page = README.read_text("utf-8")
    command, shown = re.search(r"```console\n\$ gridgames (.*?)\n(.*?)```", page, re.S).groups()
    arguments, typed = shlex.split(command), re.findall("^> (.*\n)", shown, re.M)
    monkeypatch.chdir(tmp_path)
    played = CliRunner().invoke(app, arguments, input="".join(typed), env={"COLUMNS": "90"})
    assert posted(Path(arguments[arguments.index("--data-dir") + 1]), TREK, "3x3") == [("ABC", 27)]
    printed = played.stdout.removesuffix("> \n")
    if os.environ.get("REWRITE_DIALOGUES"):
        README.write_text(page.replace(shown, printed), "utf-8")
        pytest.skip("rewritten: read the diff")
    assert printed == shown
