"""Who a request is for when one person speaks for another, or changes a name."""

import pytest

from gridgames.alexa.household import person_id
from skillkit.model.commands import Rename
from tests.support.homes import LONG, TODAY, family, home, initials_on, names, told
from tests.support.playing import NOON, TREK, World


def test_a_parent_who_hands_over_by_name_goes_on_speaking_for_the_child():
    device, _ = home(TREK, "Emma", "Tom", by_voice=True)
    device.open()
    device.says("this is Tom", "daily challenge")
    assert device.saved.name == "Tom" and device.game.day
    assert not device.household.named("Emma").games
    device.say("my stats")
    assert told(device, "stats.none")


def test_my_stats_in_the_middle_of_anothers_game_are_the_speakers():
    emma, _ = home(TREK, "Emma", "Tom", by_voice=True)
    emma.say(LONG[TREK])
    emma.at(NOON, speaker="Tom").say("my stats")
    assert told(emma, "stats.their_games", name="Tom", count=0)
    assert (emma.saved.name, emma.phase) == ("Emma", "moving")


def test_a_speaker_with_no_name_hears_their_own_stats_by_their_voice():
    _, tom = family(TREK)
    tom.say(LONG[TREK])
    tom.at(NOON, speaker="Emma").say("my stats")
    assert told(tom, "stats.their_streak", name="Emma", count=1)


def test_a_game_asked_for_by_name_greets_its_player():
    emma, _ = home(TREK, "Emma", "Ben")
    emma.open()
    emma.says("daily challenge for Ben")
    assert told(emma, "welcome.hello", name="Ben") and emma.game.day


def test_a_new_voice_is_named_before_it_is_given_anothers_games():
    [device] = home(TREK, "Emma")
    device.say(LONG[TREK])
    device.at(NOON, speaker="Bob").say("remember my voice")
    assert told(device, "phases.give_voice.question", speaker="Bob", name="Emma")


def test_a_voice_that_is_given_to_one_player_leaves_the_other():
    device, _ = home(TREK, "Emma", "Bob", by_voice=True)
    device.open()
    device.at(NOON, speaker="Bob").says("remember my voice", "yes")
    voices = [(each.name, each.voice) for each in device.household.players]
    assert voices == [("Emma", person_id("Bob")), ("Bob", "")]


@pytest.mark.parametrize("is_touch", [False, True])
def test_a_name_is_changed_only_once_agreed(is_touch):
    [emma] = home(TREK, "Emma")
    emma.open()
    emma.touches(Rename("Mia")) if is_touch else emma.say("call me Mia")
    assert (emma.phase, names(emma)) == ("rename", ["Emma"])


def test_call_me_by_anothers_name_hands_over_and_renames_nobody():
    emma, _ = home(TREK, "Emma", "Tom")
    emma.say("call me Tom")
    assert emma.saved.name == "Tom" and names(emma) == ["Emma", "Tom"]


def test_call_me_from_a_player_with_no_name_is_an_introduction():
    player = World(TREK).player()
    player.say("call me Mia")
    assert player.phase == "add_player"
    player.say("yes")
    assert names(player) == ["Mia"]


def test_a_removed_players_device_forgets_them_and_keeps_its_time_zone():
    emma, tom = family(TREK)
    before = tom.household.devices
    emma.says("remove Tom", "delete")
    after = emma.household.devices
    assert {each.id: each.zone for each in after} == {each.id: each.zone for each in before}
    assert {each.player for each in after} == {"", emma.saved.id}
    assert initials_on(emma.world, TODAY) == ["EMW"]


def test_a_voice_that_is_new_is_greeted_by_name():
    player = World(TREK).player(speaker="Emma")
    player.open()
    assert told(player, "welcome.hello", name="Emma")


def test_a_new_voice_hears_whose_progress_it_would_take():
    player = World(TREK).player()
    player.says("this is Ben", "yes", LONG[TREK], "right", "stop")
    player.at(NOON, speaker="Emma").open()
    assert player.phase == "is_it_yours" and told(player, "household.earlier", name="Ben")
