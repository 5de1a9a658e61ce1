"""What she says as a game begins, and games begun on boards that have since been redrawn."""

import pytest

from prehistoric_escape import courses
from prehistoric_escape.courses import EXPEDITION_LENGTH, Course
from prehistoric_escape.modes import expedition
from tests.support.playing import ESCAPE, World

# Thirty seconds, at three words a second.
WORDS_TO_A_FIRST_MOVE = 90
PAR = "That's the fewest moves possible. Stepping onto the board was move 1."
RELEASED_LEVEL_5 = Course.parse(
    "left 6 par 14 "
    "........../........../........../....#F..../.###F#..../........../.......~../.........."
)


@pytest.fixture(scope="module")
def veteran():
    """A player who has won every level, and how each began."""
    player, openings = World(ESCAPE).player(), {}
    for level in range(1, EXPEDITION_LENGTH + 1):
        openings[level] = player.says(f"level {level}")
        player.plays_on()
    return player, openings


@pytest.mark.parametrize("answer", ["yes", "top two"])
def test_a_newcomer_learns_what_par_is_and_moves_within_thirty_seconds(answer):
    player = World(ESCAPE).player()
    heard = f"{player.open().speech} {player.says(answer)}"
    assert PAR in heard and len(heard.split()) <= WORDS_TO_A_FIRST_MOVE


def test_each_opening_is_short_and_nothing_is_taught_twice(veteran):
    _, openings = veteran
    assert max(len(opening.split()) for opening in openings.values()) <= 75
    taught = {
        PAR: 1,
        "count the spaces from you": 2,
        "break its sight": 5,
        "a trick called a feint": 8,
        "Chapter 2": 13,
        "can't share a space": 13,
        "Try a lure": 20,
        "Chapter 3": 25,
        "can't stand still": 25,
    }
    for words, level in taught.items():
        assert [each for each in openings if words in openings[each]] == [level], words


def test_brief_mode_has_the_idea_and_no_story(veteran):
    player, openings = veteran
    story, idea = "one more paddle", "Wait in the water"
    assert story in openings[30] and idea in openings[30]
    brief = player.says("brief mode", "level thirty")
    assert "level 30" in brief and story not in brief and idea in brief


def test_a_game_saved_on_a_redrawn_level_plays_on_and_its_stars_are_kept(monkeypatch):
    player = World(ESCAPE).player()
    for level in range(1, 5):
        player.says(f"level {level}")
        player.plays_on()
    with monkeypatch.context() as released:
        released.setattr(expedition, "expedition", lambda _: RELEASED_LEVEL_5)
        player.says("level five")
        player.says(player.next_move, "stop")
    player.open()
    player.says("yes")
    assert player.game.course == RELEASED_LEVEL_5 != courses.expedition(5)
    assert "3 stars" in player.plays_on()
    player.says("level five")
    assert player.game.course == courses.expedition(5)
    assert player.profile.progress.stars == (3,) * 5
