"""Results that storage could not take at the time, over several conversations."""

import json

import pytest

from gridgames.alexa.envelopes import envelope
from gridgames.skills import SKILLS
from skillkit.dialog.results import MOST_OWED
from skillkit.profile import GAMES_REMEMBERED
from skillkit.storage.shelf import Unavailable
from tests.support.memory import InMemory
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, TREK, World

both = pytest.mark.parametrize("skill", SKILLS)

TODAY = "daily-2027-03-01"
TABLES = {TREK: "3x3", ESCAPE: "short"}


class Patchy(InMemory):
    """Keys that start with `down` cannot be reached."""

    down = "nothing"

    def read(self, key):
        self._reach(key)
        return super().read(key)

    def swap(self, key, *arguments):
        self._reach(key)
        return super().swap(key, *arguments)

    def _reach(self, key):
        if key.startswith(self.down):
            raise Unavailable(key)


def newcomer(skill):
    storage = Patchy()
    return World(skill, storage).player(), storage


def open_without_the_profile(player, storage):
    storage.down = "profile"
    player.open()
    storage.down = "nothing"


@both
def test_a_daily_win_without_the_profile_is_posted_at_the_next_launch(skill):
    player, storage = newcomer(skill)
    player.say("daily challenge")
    open_without_the_profile(player, storage)
    player.say("yes")
    assert "another device" not in player.wins()
    assert "couldn't confirm" in player.says("a b c", "yes")
    player.say("stop")
    assert player.world.lines(TODAY) == []
    assert "is now posted" in player.open().speech
    assert player.world.lines(TODAY)[0][0] == "ABC" and player.profile.streak == 1


@both
def test_a_level_won_without_the_profile_is_credited_at_the_next_launch(skill):
    player, storage = newcomer(skill)
    open_without_the_profile(player, storage)
    assert "can't check which levels" in player.says("level two")
    player.wins()
    player.says("help", "stop")
    assert player.profile.progress == {}
    player.open()
    assert (len(player.profile.progress), player.profile.won) == (1, 1)


@both
def test_a_result_that_stays_owed_is_counted_once_however_many_games_follow(skill):
    player, storage = newcomer(skill)
    storage.texts[f"table/{TABLES[skill]}"] = "junk"
    player.says(*WAYS_IN[skill]["read_back"], "yes")
    for _ in range(GAMES_REMEMBERED + 2):
        player.open()
        player.says(*WAYS_IN[skill]["again"])
    assert (player.profile.played, player.profile.won) == (GAMES_REMEMBERED + 3, 1)
    del storage.texts[f"table/{TABLES[skill]}"]
    assert "is now posted" in player.open().speech
    assert storage.read_counts("counts/short") == ({9: 1} if skill == ESCAPE else {})


def test_a_long_outage_keeps_the_posts_before_the_other_results():
    player, storage = newcomer(TREK)
    player.open()
    storage.down = ""
    for size in (3, 4):
        player.say(f"{size} by {size} with five moves")
        player.wins()
        player.says("a b c", "yes")
    for _ in range(MOST_OWED):
        player.says("play again", "give up")
    player.say("stop")
    assert len(json.loads(storage.saves[player.key])["owed"]) == MOST_OWED
    storage.down = "nothing"
    assert player.open().speech.count("is now posted") == 2


def test_a_repeat_of_an_earlier_finish_is_not_counted_again():
    player, _ = newcomer(TREK)
    player.says(*WAYS_IN[TREK]["score"])
    finish = player.last.request
    player.says("skip", "play again", "give up")
    player.world.handle(finish)
    assert (player.profile.played, player.profile.won) == (2, 1)


@pytest.mark.parametrize("down", ["table", "profile"])
def test_the_best_route_does_not_cost_an_owed_daily_score(down):
    player, storage = newcomer(ESCAPE)
    player.say("daily challenge")
    storage.down = down
    player.wins()
    player.says("a b c", "yes")
    storage.down = "nothing"
    assert "is now posted" in player.says("show me the best route")


@both
def test_a_claim_that_storage_missed_gives_no_second_try(skill):
    player, storage = newcomer(skill)
    player.open()
    storage.down = "profile"
    player.say("daily challenge")
    storage.down = "nothing"
    assert "just for fun" in player.says("give up", "daily challenge")


def test_a_worse_escape_signed_after_an_outage_is_told_that_the_better_stands():
    player, storage = newcomer(ESCAPE)
    player.says(*WAYS_IN[ESCAPE]["read_back"], "yes", "top three")
    storage.down = "table"
    player.wins()
    storage.down = "nothing"
    assert "earlier score is better" in player.says("yes")


def test_initials_are_not_claimed_for_a_line_that_another_device_has_deleted():
    player, _ = newcomer(ESCAPE)
    player.says(*WAYS_IN[ESCAPE]["read_back"])
    player.world.player().says("delete my data", "yes")
    assert "without initials" in player.says("yes")


@both
def test_deletion_finds_the_daily_lines_of_an_unreadable_profile(skill):
    player, storage = newcomer(skill)
    player.say("daily challenge")
    player.wins()
    player.says("a b c", "yes")
    storage.texts[f"profile/{player.key}"] = '{"tries": {"not a day": ""}}'
    assert player.says("delete my data", "yes").startswith("Done")
    assert player.key not in json.dumps(storage.texts)


def test_deletion_is_not_claimed_while_a_table_cannot_be_read():
    player, storage = newcomer(TREK)
    storage.texts["table/3x3"] = '{"from_the_future": 1}'
    assert "couldn't finish" in player.says("delete my data", "yes")


def test_a_disabled_event_that_fails_is_logged_as_an_error():
    player, storage = newcomer(TREK)
    storage.down = "profile"
    body = {"userInformationPersistenceStatus": "NOT_PERSISTED"}
    event = envelope({"type": "AlexaSkillEvent.SkillDisabled", "body": body}, player.setting, None)
    assert player.world.handle(event)["response"] == {}
    assert player.world.log[-1]["level"] == "ERROR"


def test_an_owed_result_for_an_impossible_table_is_damage_and_not_a_crash():
    player, storage = newcomer(TREK)
    owed = {"game_id": "x", "won": True, "table": "daily-x", "listed": True}
    storage.saves[player.key] = json.dumps({"format": 1, "owed": [owed]})
    assert "can't read" in player.open().speech and player.say("stop").ended
