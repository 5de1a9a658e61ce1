"""A mode is one Python file and its sentences: tests/fixtures/sprint, added to a copy of lambda/.

Modes are found as a skill loads, so the copy is played by running this file as a program.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.hands import launched
from tests.support.homes import told
from tests.support.playing import NOON, TREK

ROOT = Path(__file__).parents[2]
SPRINT = ROOT / "tests/fixtures/sprint"


def test_a_mode_is_added_with_one_file_and_its_sentences(tmp_path):
    trek = shutil.copytree(ROOT / "lambda", tmp_path / "lambda") / "tiletrek"
    shutil.copy(SPRINT / "sprint.py", trek / "modes")
    with (trek / "languages/en/speech.toml").open("ab") as speech:
        speech.write(b"\n" + (SPRINT / "sprint.toml").read_bytes())
    paths = {"PYTHONPATH": os.pathsep.join(map(str, [trek.parent, ROOT]))}
    played = subprocess.run(
        [sys.executable, "-P", __file__], env=os.environ | paths, capture_output=True, text=True
    )
    assert played.stdout.split() == [step.__name__ for step in STEPS], played.stderr


def starts_from_the_menu(player):
    player.picks("Play", "Sprint")
    assert (player.game.mode, player.phase) == ("sprint", "moving")
    assert told(player, "sprint.start") and "Sprint" in player.glass.words


def is_resumed_in_a_later_conversation(player):
    player.moves()
    left = player.game
    player.say("stop")
    player.open()
    assert player.phase == "resume"
    player.say("yes")
    assert (player.game, player.phase) == (left, "moving")


def posts_on_its_own_table(player):
    player.plays_to_win()
    score = player.game.trek.score
    player.signs("EMW")
    assert player.world.lines("sprint") == [("EMW", score)]
    assert player.world.lines("3x3") == []
    assert player.profile.bests == {"sprint": score}


def has_the_high_scores_while_it_is_played(player):
    player.say("high scores")
    assert told(player, "scores.list", heading="Best sprints")
    assert shows_the_line(player)


def is_among_the_high_scores_of_someone_new(player):
    other = someone_new(player.world)
    other.say("high scores")
    assert told(other, "high_score.summary") and "Best sprints" in other.last.speech
    assert shows_the_line(other)


def has_its_scores_in_the_menu(player):
    other = someone_new(player.world)
    other.picks("Scores", "Best sprints")
    assert told(other, "scores.list", heading="Best sprints")
    assert shows_the_line(other)


def is_cleared_with_the_players_data(player):
    player.says("delete my data", "delete")
    assert told(player, "deleted.all")
    assert player.world.lines("sprint") == []
    assert not player.household.players


def someone_new(world):
    other = launched(TREK, "large", world).at(NOON, user="other")
    other.open()
    return other


def shows_the_line(player):
    [(initials, score)] = player.world.lines("sprint")
    return all(str(each) in player.glass.words for each in ("Best sprints", initials, score))


STEPS = (
    starts_from_the_menu,
    is_resumed_in_a_later_conversation,
    posts_on_its_own_table,
    has_the_high_scores_while_it_is_played,
    is_among_the_high_scores_of_someone_new,
    has_its_scores_in_the_menu,
    is_cleared_with_the_players_data,
)

if __name__ == "__main__":
    sprinter = launched(TREK, "large")
    for step in STEPS:
        step(sprinter)
        print(step.__name__)
