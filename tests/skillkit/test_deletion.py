"""A deletion is one commit over the household and its lines, and nothing brings any of it back."""

import json
from datetime import timedelta
from functools import partial

import pytest

from gridgames.skills import SKILLS
from gridgames.sqlite import Sqlite
from skillkit.alexa.skill import Skill
from skillkit.storage.database import Unavailable
from tests.support.homes import (
    LONG,
    TABLE,
    TODAY,
    before_the_next_commit,
    both,
    disabling,
    family,
    home,
    initials_on,
    moves,
    names,
    told,
)
from tests.support.memory import Patchy
from tests.support.phases import WAYS_IN
from tests.support.playing import NOON, World

pytestmark = both
either_way = pytest.mark.parametrize("how", ["by voice", "by disabling"])


def veteran(skill, storage=None):
    """With a line on a permanent table and on today's, and a game in progress."""
    player = World(skill, storage or Patchy()).player()
    player.says(*WAYS_IN[skill]["read_back"], "yes", "daily challenge"), player.wins()
    player.says("yes", *WAYS_IN[skill]["moving"])
    assert initials_on(player.world, TODAY) == initials_on(player.world, TABLE[skill]) == ["ABC"]
    return player


def deletes(player, how="by voice"):
    """On another device, so that the player's own conversation stays open."""
    other = player.world.player(device="attic", now=player.setting.now)
    if how == "by disabling":
        assert player.world.handle(disabling(other))["response"] == {}
    else:
        other.says("delete everyone's data", "delete")
        assert told(other, "deleted.all") and other.last.ended


def is_forgotten(player):
    """The item holds only receipts, and no line has initials or a link to a player."""
    items = json.loads(player.world.storage.everything())
    left = json.loads(items.pop(f"saves/{player.key}")["body"])
    lines = [line for item in items.values() for line in json.loads(item["body"]).get("lines", ())]
    return left.keys() <= {"receipts"} and not any(
        line["player"] or line.get("initials") for line in lines
    )


def test_delete_my_data_asks_first_and_then_is_one_commit(skill):
    player = veteran(skill)
    player.says("delete my data", "no", "delete my data")
    assert not is_forgotten(player)
    player.world.storage.calls.clear()
    player.say("delete")
    assert told(player, "deleted.all") and player.last.ended and is_forgotten(player)
    assert sum(call.startswith("commit") for call in player.world.storage.calls) == 1


@either_way
def test_deleting_everything_covers_every_player_and_no_stranger(skill, how):
    _, tom = family(skill)
    tom.say("two players")
    stranger = tom.world.player("stranger")
    stranger.say("daily challenge"), stranger.wins(), stranger.says("x y z", "yes")
    before = stranger.household
    deletes(tom, how)
    assert [*filter(None, initials_on(tom.world, TODAY))] == ["XYZ"]
    assert stranger.household == before and not (tom.household.players or tom.household.matches)
    for secret in ("Tom", "EMW", "TJW", "person"):
        assert secret not in tom.world.storage.everything()


def test_in_company_delete_my_data_deletes_only_the_player_who_asks(skill):
    emma, tom = family(skill)
    before = emma.saved
    tom.say("delete my data")
    assert told(tom, "phases.remove.question", name="Tom") and tom.say("delete").ended
    assert [*filter(None, initials_on(tom.world, TODAY))] == ["EMW"]
    assert "Tom" not in tom.world.storage.everything() and tom.household.players == (before,)


def test_disabling_keeps_the_data_if_the_id_will_return(skill):
    player = veteran(skill)
    before = player.world.storage.everything()
    player.world.handle(disabling(player, "PERSISTED"))
    assert player.world.storage.everything() == before


@either_way
def test_deleted_stays_deleted_whatever_request_comes_again(skill, how):
    player = World(skill).player()
    sentences = ("brief mode", *WAYS_IN[skill]["read_back"], "yes", *WAYS_IN[skill]["moving"])
    requests = [player.say(sentence).request for sentence in sentences]
    deletes(player, how)
    for request in requests:
        player.world.handle(request)
        assert is_forgotten(player)
    player.say("left")
    assert told(player, "behind.deleted") and player.last.ended and is_forgotten(player)


def test_a_removed_player_stays_removed_whatever_request_comes_again(skill):
    emma, _ = family(skill)
    zoe = emma.world.player(device="attic")
    sentences = ("help", "this is Zoe", "yes", *WAYS_IN[skill]["moving"])
    requests = [zoe.say(sentence).request for sentence in sentences]
    emma.says("remove Zoe", "delete")
    for request in requests:
        emma.world.handle(request)
    assert names(emma) == ["", "Tom"] and "Zoe" not in emma.world.storage.everything()


def test_a_deletion_that_comes_again_takes_nothing_newer(skill):
    player = veteran(skill)
    player.say("delete my data")
    request = player.say("delete").request
    player.say(LONG[skill])
    before = player.world.storage.everything()
    player.world.handle(request)
    assert player.world.storage.everything() == before


def test_a_deletion_that_thaws_after_new_play_takes_nothing(skill):
    player = veteran(skill, storage := Patchy())
    player.say("delete my data")
    storage.down = ["commit"]
    player.say("delete")
    assert told(player, "trouble.unsure")
    storage.down = ()
    player.says("delete", "brief mode")
    assert storage.held and storage.thaw() == 0 and player.profile.brief


@either_way
@pytest.mark.parametrize("is_first_write", [False, True])
def test_a_write_that_thaws_after_a_deletion_brings_nothing_back(skill, how, is_first_write):
    player = World(skill, storage := Patchy()).player()
    if not is_first_write:
        player.says(*WAYS_IN[skill]["read_back"])
    storage.down = ["commit"]
    player.say(LONG[skill] if is_first_write else "yes")
    storage.down = ()
    deletes(player, how)
    assert storage.held and storage.thaw() == 0 and is_forgotten(player)


@either_way
@pytest.mark.parametrize("is_overtaken", [False, True])
@pytest.mark.parametrize("what", ["a name", "initials"])
def test_nothing_outlives_a_deletion_that_it_overlaps(skill, what, is_overtaken, how):
    player = World(skill).player()
    player.says(*WAYS_IN[skill]["read_back"], *["yes", "this is Peter"] * (what == "a name"))
    (other := player.world.player(device="attic")).say("delete everyone's data")
    deleting = partial(other.say, "delete") if how == "by voice" else partial(deletes, player, how)
    turns = [deleting, partial(player.say, "yes")]
    faster, slower = turns if is_overtaken else reversed(turns)
    before_the_next_commit(player.world.storage, faster)
    slower()
    assert is_forgotten(player) and told(player, "behind.deleted") == is_overtaken


@pytest.mark.parametrize("asked_first", [False, True])
def test_a_deletion_is_not_put_off_by_another_devices_move(skill, asked_first):
    kitchen = World(skill).player()
    kitchen.says(*WAYS_IN[skill]["moving"], *["delete my data"] * asked_first)
    kitchen.world.player().say("left")
    kitchen.says(*["delete my data"] * (not asked_first), "delete")
    assert is_forgotten(kitchen)


def test_a_player_who_joins_after_the_question_is_not_deleted_by_its_answer(skill):
    (emma,) = home(skill, "Emma")
    emma.say("delete my data")
    emma.world.player(device="hall").says("this is Tom", "yes", LONG[skill])
    emma.say("delete")
    assert "Tom" in names(emma)


def test_anothers_deletion_does_not_disturb_a_game(skill):
    emma, tom = home(skill, "Emma", "Tom")
    emma.say(LONG[skill]), tom.says("delete my data", "delete"), moves(emma)
    assert emma.game.moves_made and names(emma) == ["Emma"]


@pytest.mark.parametrize("down", ["", TODAY, "commit"])
def test_a_deletion_that_fails_is_not_called_done_and_can_be_asked_again(skill, down):
    player = veteran(skill, storage := Patchy())
    player.say("delete my data")
    before, storage.down = storage.everything(), [down]
    player.say("delete")
    assert told(player, "trouble.again") and storage.everything() == before
    storage.down = ()
    player.say("delete")
    assert told(player, "deleted.all") and is_forgotten(player)


@pytest.mark.parametrize("who", ["alone", "company"])
def test_a_deletion_whose_reply_was_lost_is_settled_by_the_next_turn(skill, who):
    storage = Patchy()
    player = veteran(skill, storage) if who == "alone" else family(skill, storage)[1]
    player.say("delete my data")
    storage.down, storage.is_lossy = ["commit"], True
    player.say("delete")
    assert told(player, "trouble.unsure")
    storage.down = ()
    assert player.say("delete").ended and not told(player, "behind.removed")
    assert not [each for each in ("ABC", "Tom", "TJW") if each in storage.everything()]


def test_a_disabling_that_fails_raises_so_that_it_may_come_again(skill):
    player, log = veteran(skill, storage := Patchy()), []
    storage.down = ["commit"]
    with pytest.raises(Unavailable):
        Skill(SKILLS[skill], storage, log=log.append)(disabling(player))
    assert json.loads(log[0])["level"] == "ERROR"


@either_way
@pytest.mark.parametrize("days", [15, 60])
def test_an_old_daily_table_keeps_no_initials(skill, how, days):
    player = veteran(skill).at(NOON + timedelta(days))
    deletes(player, how)
    assert is_forgotten(player)


def test_sqlite_keeps_no_trace_in_its_file(skill, tmp_path):
    player = veteran(skill, Sqlite(path := tmp_path / "saved.sqlite3"))
    player.says("this is Peter", "yes")
    deletes(player.at(NOON + timedelta(60)))
    assert not [trace for trace in (b"ABC", b"Peter", b"daily-") if trace in path.read_bytes()]
