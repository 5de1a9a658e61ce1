"""What she says as a game begins, and games begun on boards that have since been redrawn."""

from datetime import timedelta

import pytest

from gridgames.skills import SKILLS
from prehistoric_escape import courses
from prehistoric_escape.courses import EXPEDITION_LENGTH, Course
from prehistoric_escape.modes import expedition
from skillkit.speech.catalogue import voice_of
from tests.support.homes import told
from tests.support.playing import ESCAPE, NOON, World

# Thirty seconds, at 160 words a minute.
WORDS_TO_A_FIRST_MOVE = 80
VOICE = voice_of(SKILLS[ESCAPE].package, "en")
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


def words_to_a_first_move(*sentences, day=0):
    """All that either of them says, from the launch."""
    player = World(ESCAPE).player(now=NOON + timedelta(day))
    said = [f"{each} {player.says(each)}" for each in ("open prehistoric escape", *sentences)]
    assert player.phase == "moving"
    return len(" ".join(said).split())


@pytest.mark.wording
def test_a_newcomer_moves_within_thirty_seconds_by_every_ordinary_way_in():
    counts = {
        "lesson": words_to_a_first_move("yes"),
        "you choose": words_to_a_first_move("new game", "you choose"),
        "gentle": words_to_a_first_move("gentle dailies"),
        **{str(s): words_to_a_first_move("new game", str(s)) for s in courses.classic_pars()},
        **{day: words_to_a_first_move("daily challenge", day=day) for day in range(28)},
    }
    assert {way: count for way, count in counts.items() if count > WORDS_TO_A_FIRST_MOVE} == {}


def test_each_opening_is_short_and_nothing_is_taught_twice(veteran):
    _, openings = veteran
    assert max(len(opening.split()) for opening in openings.values()) <= 75
    taught = {
        "lesson.2": 2,
        "idea.taught.hide": 5,
        "idea.taught.feint": 8,
        "story.13": 13,
        "idea.taught.block": 13,
        "idea.taught.lure": 20,
        "story.25": 25,
        "idea.taught.wait": 25,
    }
    for key, level in taught.items():
        assert [each for each in openings if VOICE.text(key) in openings[each]] == [level], key


def test_brief_mode_has_the_idea_and_no_story(veteran):
    player, openings = veteran
    story, idea = VOICE.text("story.30"), VOICE.text("idea.named.wait")
    assert story in openings[30] and idea in openings[30]
    brief = player.says("brief mode", "level thirty")
    assert told(player, "level.name", level=30) and story not in brief and idea in brief


def test_a_game_resumed_before_any_step_says_why_it_has_a_move():
    player = World(ESCAPE).player()
    player.says("top two", "stop")
    player.open()
    player.says("yes")
    assert told(player, "look.moves_and_par") and not player.game.route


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
    player.plays_on()
    assert told(player, "escaped.stars", count=3)
    player.says("level five")
    assert player.game.course == courses.expedition(5)
    assert player.profile.progress.stars == (3,) * 5
