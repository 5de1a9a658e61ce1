"""A player may say a button's label instead of touching it."""

import pytest

from gridgames.renderer import VIEWPORTS
from skillkit.model.commands import to_arguments
from skillkit.model.screen import Browse
from tests.support.playing import ESCAPE, TREK, World


@pytest.mark.parametrize("locale", ["en-US", "de-DE", "es-ES", "fr-FR", "it-IT"])
@pytest.mark.parametrize(
    ("skill", "page", "kind"), [(TREK, "records", "HighScore"), (ESCAPE, "scores", "HighScores")]
)
def test_a_score_tables_label_asks_for_that_table(skill, page, kind, locale):
    player = World(skill).player(viewport=VIEWPORTS["round"], locale=locale)
    player.open()
    choices = player.touch(to_arguments(Browse(page))).screen["datasources"]["d"]["choices"]
    tables = [each for each in choices if each["send"][0] == kind and any(each["send"][1:])]
    assert len(tables) > 1
    for table in tables:
        touched = player.touch(table["send"]).screen["datasources"]
        assert player.say(table["text"]).screen["datasources"] == touched, table["text"]
