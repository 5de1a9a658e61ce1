"""Each dialogue must play word for word. After rewording, REWRITE_DIALOGUES=1 updates the files."""

import os
import re
from difflib import get_close_matches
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
EXCERPT = re.compile(r"(?<=```dialogue\n).*?(?=```)", re.S)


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
    pages = {page: page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md")}
    if os.environ.get("REWRITE_DIALOGUES"):
        for page, text in pages.items():
            page.write_text(EXCERPT.sub(lambda found: replayed(found[0]), text), encoding="utf-8")
        pytest.skip("rewritten: read the diff")
    for block in EXCERPT.findall("".join(pages.values())):
        assert any(block in script for script in scripts), block


def replayed(excerpt):
    """Those turns of the dialogue that it is most like, with what she says today."""
    wanted, found = re.findall("(?m)^> .*", excerpt), []
    for path in DIALOGUES:
        script = path.read_text(encoding="utf-8")
        if all(f"{line}\n" in script for line in wanted):
            performed = perform(script, World(path.relative_to(HERE).parts[0]))
            found += re.findall(
                "".join(rf"{re.escape(line)}\n(?:  .*\n)*" for line in wanted), performed
            )
    return next(iter(get_close_matches(excerpt, found, n=1, cutoff=0)), excerpt)
