"""What holds in both games: welcomes, saving, touches, sounds, deletion and the log."""

import json

import pytest

from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from tests.support.homes import told
from tests.support.phases import WAYS_IN, player_in
from tests.support.playing import ESCAPE, TREK, World

pytestmark = pytest.mark.parametrize("skill", SKILLS)

NAMES = {TREK: "tile trek", ESCAPE: "prehistoric escape"}
LEFT = ["Move", "left"]


def test_welcomes_are_short(skill):
    assert len(World(skill).player().open().speech.split()) < 45
    for phase in WAYS_IN[skill]:
        player = player_in(skill, phase)
        words = player.open().speech.split()
        is_new = told(player, "welcome.new") or told(player, "welcome.short")
        assert len(words) < (45 if is_new else 20), phase


def test_a_move_in_the_opening_sentence_continues_the_saved_game(skill):
    player = player_in(skill, "moving")
    made = player.game.moves_made
    player.says("stop", f"ask {NAMES[skill]} to go left")
    assert player.game.moves_made > made


def test_starting_over_asks_first(skill):
    player = player_in(skill, "moving")
    game = player.game
    player.says("start over", "no")
    assert player.game == game
    player.says("start over", "yes")
    assert player.game.moves_made == 0 and player.game.id != game.id


def test_play_again_keeps_the_settings_after_the_conversation_has_closed(skill):
    first = player_in(skill, "again")
    settings = first.profile.progress
    first.says("stop", f"ask {NAMES[skill]} to play again", "give up")
    assert (first.profile.played, first.profile.progress) == (2, settings)


def test_lets_play_accepts_the_offer_to_resume(skill):
    player = player_in(skill, "resume")
    game = player.game
    player.say("let's play")
    assert (player.phase, player.game) == ("moving", game)


def test_waiting_gives_a_pause(skill):
    assert '<break time="10s"/>' in player_in(skill, "moving").say("wait").ssml


def test_repeat_skips_over_a_miss(skill):
    player = player_in(skill, "again")
    assert player.last.speech == player.says("blah blah", "repeat")


def test_brief_mode_is_remembered_and_has_no_sounds(skill):
    for mode, has_sound in (("full mode", True), ("brief mode", False)):
        player = player_in(skill, "moving")
        player.says(mode, "stop", f"open {NAMES[skill]}", "yes", "left")
        assert "<audio" not in player.last.ssml
        player.plays_on()
        ending = player.say(str(player.game.trek.tile)) if skill == TREK else player.last
        assert ("<audio" in ending.ssml) is has_sound


def test_a_record_has_a_fanfare(skill):
    assert "trumpet" in player_in(skill, "read_back").say("yes").ssml


def test_a_finished_game_has_a_card(skill):
    assert player_in(skill, "again").last.response["response"]["card"]["content"]


def test_a_touch_is_the_same_command_as_speech(skill):
    spoken, touched = (player_in(skill, "moving", viewport=VIEWPORTS["large"]) for _ in range(2))
    touched.say("help")
    assert touched.touch(LEFT).speech == spoken.says("left")
    assert touched.game == spoken.game


@pytest.mark.parametrize("closes", [False, True])
def test_a_doubled_or_stale_touch_makes_no_extra_move(skill, closes):
    player = player_in(skill, "moving", viewport=VIEWPORTS["large"])
    made, token = player.game.moves_made, player.say("help").screen["token"]
    games = []
    for arguments in (LEFT, LEFT, ["Move", "down"]):
        if closes:
            player.close("EXCEEDED_MAX_REPROMPTS")
        assert player.touch(arguments, token).screen
        games.append(player.game)
    assert games[0].moves_made > made and games == [games[0]] * 3


def test_an_ignored_touch_leaves_the_last_reply_to_be_repeated(skill):
    player = player_in(skill, "again").with_screen()
    token = player.last.screen["token"]
    started = player.touch(["Ask", "new_game"]).speech, player.says("rules")
    player.touch(["Ask", "new_game"], token)
    assert player.says("repeat") == started[1]


def test_touching_resume_after_the_conversation_has_closed_resumes(skill):
    player = player_in(skill, "resume", viewport=VIEWPORTS["large"])
    player.say("help")
    player.close("EXCEEDED_MAX_REPROMPTS")
    player.touch(["Ask", "yes"])
    assert player.phase == "moving"


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        [{"a": 1}],
        ["Move"],
        ["Move", "${1}"],
        ["Ask", "fly"],
        ["NoSuch", 1, 2],
        ["x" * 4_000_000],
    ],
)
def test_a_touch_that_makes_no_sense_changes_nothing(skill, arguments):
    player = player_in(skill, "moving", viewport=VIEWPORTS["large"])
    player.say("help")
    game = player.game
    player.touch(arguments)
    assert told(player, "unclear") and player.game == game


def test_the_log_has_one_line_a_request_and_nothing_personal(skill):
    player = World(skill).player("a-private-id")
    sentences = (*WAYS_IN[skill]["read_back"], "blah blah", "yes")
    player.says(*sentences)
    log = player.world.log
    assert [line["cold"] for line in log] == [True] + [False] * (len(sentences) - 1)
    assert {"skill", "intent", "phase", "outcome", "ms"} <= log[0].keys()
    for metric in ("GamesStarted", "GamesWon", "Fallbacks", "ScoresPosted"):
        assert sum(line.get(metric, 0) for line in log) == 1
    for line in (line for line in log if "_aws" in line):
        (metrics,) = line["_aws"]["CloudWatchMetrics"]
        assert all(metric["Name"] in line for metric in metrics["Metrics"])
        assert all(name in line for name in metrics["Dimensions"][0])
    for secret in ("a-private-id", player.key, "ABC"):
        assert secret not in json.dumps(log)
