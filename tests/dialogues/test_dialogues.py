"""Each dialogue must play word for word. After rewording, REWRITE_DIALOGUES=1 updates the files."""

import os
import re
from pathlib import Path

import pytest

from tests.support.dynamodb import empty_storage, raw_table
from tests.support.languages import case, each_language
from tests.support.playing import ESCAPE, TREK, World
from tests.support.script import perform

pytestmark = pytest.mark.wording
HERE = Path(__file__).parent
ROOT = HERE.parents[1]
# A translated dialogue is in a folder named for its language, inside its game's.
DIALOGUES = sorted(HERE.rglob("*.txt"))


def dialogue(path):
    skill, *language, _ = path.relative_to(HERE).parts
    return case(next(iter(language), "en"), skill, path, name=f"{skill}/{path.stem}/")


@pytest.mark.parametrize(("skill", "path"), [*map(dialogue, DIALOGUES)])
def test_dialogue(skill, path):
    script = path.read_text(encoding="utf-8")
    performed = perform(script, World(skill))
    if os.environ.get("REWRITE_DIALOGUES"):
        path.write_text(performed, encoding="utf-8")
        pytest.skip("rewritten: read the diff")
    assert performed == script


@each_language
@pytest.mark.parametrize(
    ("skill", "english", "table"),
    [(TREK, "worked_example", "3x3"), (ESCAPE, "first_escape", "short")],
)
def test_each_game_is_played_to_a_posted_score(skill, english, table, language):
    name = english if language == "en" else f"{language}/posted"
    world = World(skill)
    perform((HERE / skill / f"{name}.txt").read_text(encoding="utf-8"), world)
    assert [len(initials) for initials, _ in world.lines(table)] == [3]


def test_the_worked_example_ends_with_initials_in_dynamodb(dynamodb_url):
    script = (HERE / TREK / "worked_example.txt").read_text(encoding="utf-8")
    world = World(TREK, empty_storage(dynamodb_url, TREK))
    assert perform(script, world) == script
    item = raw_table(dynamodb_url, TREK, "RECORDS_TABLE").get_item(Key={"id": "table/3x3"})["Item"]
    assert '"initials":"ABC"' in item["body"] and '"score":27' in item["body"]


def test_every_dialogue_in_the_docs_is_from_one_of_these():
    scripts = [path.read_text(encoding="utf-8") for path in DIALOGUES]
    pages = [
        page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
    ]
    shown = [block for page in pages for block in re.findall(r"```dialogue\n(.*?)```", page, re.S)]
    assert shown
    for block in shown:
        assert any(block in script for script in scripts), block
