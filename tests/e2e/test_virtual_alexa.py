"""A second reader of the generated models, which shares no code with the local Alexa."""

import json
import subprocess

import pytest

from tests.support.homes import holds
from tests.support.playing import ESCAPE, TREK, World
from tests.support.server import posted, served
from tools.outside_tools import ROOT, aws_environment, node_modules

# virtual-alexa cannot tell two slots apart with no word between them, so these go one by one.
SIGNING = [
    *[(word, "LettersIntent") for word in ("alpha", "bravo", "charlie")],
    ("yes", "AMAZON.YesIntent"),
]
GAMES = {
    TREK: [
        ("3 by 3 with 5 moves", "SetUpIntent"),
        ("right", "MoveIntent"),
        ("go left", "StepIntent"),
        ("um go right", "WordsIntent"),
        ("tile 8", "NumberIntent"),
        ("my score is 27", "NumberIntent"),
        *SIGNING,
    ],
    ESCAPE: [
        ("start at the top", "StartIntent"),
        ("2", "NumberIntent"),
        ("where are the flames", "FlamesIntent"),
        *[("down", "MoveIntent")] * 7,
        *SIGNING,
    ],
}


@pytest.mark.parametrize(
    ("skill", "verdict", "table", "score"),
    [(TREK, "tile.right", "3x3", 27), (ESCAPE, "escaped.at_par", "short", 9)],
)
def test_each_game_is_played_to_a_posted_score(tmp_path, skill, verdict, table, score):
    sentences, intents = zip(*GAMES[skill], strict=True)
    model = ROOT / "skill-package" / skill / "interactionModels" / "custom" / "en-US.json"
    player = ["node", ROOT / "tests/support/virtual_alexa.js", node_modules() / "virtual-alexa"]
    with served(tmp_path) as url:
        command = [*player, model, f"{url}/skills/{skill}", *sentences]
        done = subprocess.run(
            command, env=aws_environment(tmp_path), capture_output=True, text=True, timeout=120
        )
    assert done.returncode == 0, done.stderr
    turns = json.loads(done.stdout)
    assert [turn["intent"] for turn in turns] == ["LaunchRequest", *intents]
    assert any(holds(turn["ssml"], World(skill).player(), verdict) for turn in turns)
    assert posted(tmp_path, skill, table) == [("ABC", score)]
