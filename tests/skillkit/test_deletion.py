"""Deletion keeps its place, always finishes, and is called done only when it is."""

import json
import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from gridgames import template
from gridgames.alexa.envelopes import envelope
from gridgames.skills import SKILLS
from gridgames.sqlite import Sqlite
from skillkit.alexa.skill import HOURLY, Skill
from skillkit.dialog.deleting import NotNoted
from skillkit.profile import Profile
from skillkit.storage.shelf import Item, Unavailable
from tests.support.dynamodb import empty_storage, raw_table
from tests.support.memory import InMemory, Patchy
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, NOON, TREK, World

both = pytest.mark.parametrize("skill", SKILLS)

TODAY = "daily-2027-03-01"
TABLES = {TREK: "3x3", ESCAPE: "short"}


class Slow(Patchy):
    """Each turn has time for only so many calls."""

    allowed = None

    def __getattr__(self, name):
        method = super().__getattr__(name)
        if self.allowed is None or name == "everything" or not callable(method):
            return method
        self.allowed -= 1
        return method if self.allowed >= 0 else self._too_late

    def _too_late(self, *_):
        raise Unavailable("the turn's time ran out")


def veteran(skill, storage=None, days=1):
    """With a line on a permanent table and on each day's, and a game in progress."""
    player = World(skill, storage or Patchy()).player()
    player.says(*WAYS_IN[skill]["read_back"], "yes")
    for day in range(days):
        player.at(NOON + timedelta(day)).say("daily challenge")
        player.wins(), player.say("yes")
    player.says(*WAYS_IN[skill]["moving"])
    assert player.world.lines(TODAY)[0][0] == "ABC"
    return player


def disabling(player, status="NOT_PERSISTED"):
    body = {"userInformationPersistenceStatus": status}
    return envelope({"type": "AlexaSkillEvent.SkillDisabled", "body": body}, player.setting, None)


def is_forgotten(player):
    """All that stays under the player's key is a marker that holds nothing of theirs."""
    storage, save = player.world.storage, json.loads(player.world.storage.saves[player.key])
    is_marker = save.keys() <= {"format", "erased", "revision", "turns"}
    return is_marker and not re.search(f"{player.key}|ABC", json.dumps(storage.items))


@both
def test_delete_my_data_asks_first_then_leaves_only_nameless_scores(skill):
    player = veteran(skill)
    player.says("delete my data", "no")
    assert not is_forgotten(player)
    assert player.says("delete my data", "delete").startswith("Done") and player.last.ended
    assert is_forgotten(player)
    for table in (TABLES[skill], TODAY):
        assert [initials for initials, _ in player.world.lines(table)] == [""]


@both
@pytest.mark.parametrize("status", ["NOT_PERSISTED", "PERSISTED"])
def test_disabling_the_skill_deletes_the_data_if_the_id_will_not_return(skill, status):
    player = veteran(skill)
    assert player.world.handle(disabling(player, status))["response"] == {}
    assert is_forgotten(player) == (status == "NOT_PERSISTED")


@both
def test_deleted_stays_deleted_whatever_comes_late(skill):
    player, requests = World(skill).player(), []
    for sentence in ("brief mode", *WAYS_IN[skill]["read_back"], "yes", *WAYS_IN[skill]["moving"]):
        requests.append(player.say(sentence).request)
    other = player.world.player()
    other.says("delete my data", "delete")
    for request in requests:
        player.world.handle(request)
        assert is_forgotten(player)
    assert "has been deleted" in player.says(player.next_move) and is_forgotten(player)


@both
def test_a_game_played_blind_and_stored_by_a_repeat_stays_deleted(skill):
    player = World(skill, storage := Patchy()).player()
    storage.down = [""]
    request = [player.say(sentence) for sentence in WAYS_IN[skill]["moving"]][-1].request
    storage.down = ()
    player.world.handle(request)
    player.world.player().says("delete my data", "delete")
    assert "has been deleted" in player.says(player.next_move) and is_forgotten(player)


@both
def test_a_player_is_not_told_of_a_deletion_that_was_somebody_elses(skill):
    world = World(skill, storage := Patchy())
    emma, tom = world.player(speaker="Emma"), world.player(speaker="Tom")
    emma.says(*WAYS_IN[skill]["moving"])
    world.player(speaker="Emma").say("daily challenge")
    tom.open()
    storage.down = ["table"]
    assert "haven't finished" in tom.says("delete my data", "delete")
    storage.down = ()
    assert "has been deleted" not in emma.says(emma.next_move)


@both
def test_a_second_player_who_began_blind_is_not_told_of_a_deletion(skill):
    world = World(skill, storage := Patchy())
    emma, tom = world.player(speaker="Emma"), world.player(speaker="Tom")
    emma.says(*WAYS_IN[skill]["again"]), tom.open(), tom.say("stop")
    storage.down = [""]
    tom.says(*WAYS_IN[skill]["moving"])
    storage.down = ()
    assert "deleted" not in tom.says(tom.next_move)


@both
def test_initials_are_not_posted_after_another_device_has_deleted_the_score(skill):
    player = World(skill).player()
    player.says(*WAYS_IN[skill]["read_back"])
    player.world.player().says("delete my data", "delete")
    assert "has been deleted" in player.says("yes") and is_forgotten(player)


@both
@pytest.mark.parametrize("down", [(), ["write_save"]])
def test_a_deletion_that_comes_again_takes_nothing_newer(skill, down):
    player = veteran(skill)
    player.say("delete my data")
    request = player.say("delete").request
    player.says("brief mode")
    player.world.storage.down = down
    player.world.handle(request)
    player.world.storage.down = ()
    player.world.skill(HOURLY)
    assert player.profile.brief


def test_a_post_that_a_deletion_overtakes_is_deleted_too():
    class Overtaken(InMemory):
        meanwhile = None

        def swap(self, key, *arguments):
            meanwhile, self.meanwhile = self.meanwhile, None
            meanwhile and meanwhile()
            return super().swap(key, *arguments)

    player = World(TREK, Overtaken()).player()
    player.says(*WAYS_IN[TREK]["read_back"])
    player.world.storage.meanwhile = lambda: player.world.player().says("delete my data", "delete")
    player.say("yes")
    assert is_forgotten(player)


@both
@pytest.mark.parametrize("finisher", ["launch", "schedule"])
def test_a_deletion_too_long_for_one_turn_keeps_its_place(skill, finisher):
    player = veteran(skill, storage := Slow(), days=15)
    player.say("delete my data")
    storage.allowed = 34
    assert "haven't finished" in player.says("delete")
    for _ in range(5):
        assert not is_forgotten(player)
        storage.allowed = 34
        if finisher == "schedule":
            player.world.skill(HOURLY)
            if is_forgotten(player):
                return
        elif "I've finished deleting" in player.open().speech:
            storage.allowed = None
            assert "ABC" not in storage.everything() and player.profile.played == 0
            return
    pytest.fail("the deletion never finished")


@pytest.mark.parametrize("allowed", range(2, 50, 3))
def test_the_schedule_finishes_for_a_disabled_skill_wherever_it_stopped(allowed):
    player = veteran(TREK, storage := Slow())
    storage.allowed = allowed
    player.world.handle(disabling(player))
    storage.allowed = None
    assert player.world.skill(HOURLY) == {} and is_forgotten(player)


def test_a_disabling_that_cannot_even_be_noted_fails_so_that_it_may_come_again():
    player, log = veteran(TREK), []
    player.world.storage.down = [""]
    with pytest.raises(NotNoted):
        Skill(SKILLS[TREK], player.world.storage, log=log.append)(disabling(player))
    assert json.loads(log[0])["level"] == "ERROR"


@both
def test_both_functions_are_called_on_a_schedule_with_what_they_expect(skill):
    schedule = template.properties(template.function_id(skill))["Events"]["Hourly"]["Properties"]
    assert json.loads(schedule["Input"]) == HOURLY


@both
def test_done_is_not_said_while_a_daily_table_is_out_of_reach(skill):
    player = veteran(skill)
    player.world.storage.down = [TODAY]
    assert "haven't finished" in player.says("delete my data", "delete")
    assert "haven't finished" in player.says("delete my data") and player.last.ended
    player.world.storage.down = ()
    assert "I've finished deleting" in player.open().speech
    assert player.world.lines(TODAY)[0][0] == ""


@pytest.mark.parametrize("junk", ["junk", '{"from_the_future": 1}', "[" * 100_000])
@pytest.mark.parametrize("table", ["3x3", TODAY])
def test_a_damaged_table_holds_up_nothing_else_and_is_cleared_once_mended(table, junk):
    player = veteran(TREK)
    items = player.world.storage.items
    sound, items[f"table/{table}"] = items[f"table/{table}"], Item(1, junk)
    for _ in range(2):
        assert "may still be on it" in player.says("delete my data", "delete")
        assert player.world.log[-1]["level"] == "ERROR" and player.profile == Profile()
    items[f"table/{table}"] = sound
    player.world.skill(HOURLY)
    assert is_forgotten(player)


@both
@pytest.mark.parametrize("junk", ["junk", "[" * 100_000, '{"tries": [{"day": "no"}]}'])
def test_the_players_own_damaged_items_are_deleted(skill, junk):
    player = veteran(skill)
    storage = player.world.storage
    for key in (f"profile/{player.key}", f"account/{player.key}"):
        storage.items[key] = Item(2, junk)
    storage.saves[player.key] = "[1]"
    player.open()
    assert player.says("delete my data", "delete").startswith("Done") and is_forgotten(player)


@both
@pytest.mark.thorough
def test_sqlite_keeps_no_initials_on_tables_long_expired(skill, tmp_path):
    path = tmp_path / "old.sqlite3"
    player = veteran(skill, Sqlite(path), days=18)
    player.at(NOON + timedelta(60)).says("delete my data", "delete")
    with closing(sqlite3.connect(path)) as database:
        assert not database.execute("SELECT id FROM records WHERE id LIKE '%daily%'").fetchall()
    assert b"ABC" not in path.read_bytes()


def test_the_marker_expires_unless_the_player_returns(dynamodb_url):
    player = World(TREK, empty_storage(dynamodb_url, TREK)).player()
    saves = raw_table(dynamodb_url, TREK, "SAVES_TABLE")
    player.says("delete my data", "delete")
    # The third of March, at midnight.
    assert saves.get_item(Key={"id": player.key})["Item"]["expires_at"] == 1804032000
    player.says(*WAYS_IN[TREK]["moving"])
    assert "expires_at" not in saves.get_item(Key={"id": player.key})["Item"]
    assert template.properties("TileTrekSavesTable")["TimeToLiveSpecification"]["Enabled"]


def test_a_deletion_that_joins_another_and_then_fails_is_still_finished():
    class Busy(Patchy):
        meanwhile = None

        def sweep(self, today):
            meanwhile, self.meanwhile = self.meanwhile, None
            meanwhile and meanwhile()

    def remove_bob():
        storage.down = ["table/"]
        assert "haven't finished" in hall.says("delete")
        storage.down = ()

    world = World(TREK, storage := Busy())
    kitchen, hall = world.player(), world.player(device="hall")
    kitchen.says(
        "this is Ann",
        "yes",
        "this is Bob",
        "yes",
        *WAYS_IN[TREK]["read_back"],
        "yes",
        "this is Cara",
        "yes",
    )
    hall.says("this is Dev", "yes", "remove Bob")
    storage.meanwhile = remove_bob
    assert kitchen.says("remove Ann", "delete").startswith("Done")
    assert not re.search("Ann|Bob|ABC", storage.everything()) and "Cara" in storage.everything()


def test_a_disabled_account_stays_listed_until_everything_is_deleted():
    player = veteran(TREK)
    storage = player.world.storage
    storage.down = ["read profile"]
    player.says("delete my data", "delete")
    player.world.handle(disabling(player))
    player.world.skill(HOURLY)
    storage.down = ()
    player.world.skill(HOURLY)
    assert is_forgotten(player)
