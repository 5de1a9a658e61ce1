"""One account on several devices, and requests that come twice or late."""

from datetime import timedelta

import pytest

from skillkit.model.game import Unranked
from skillkit.storage.households import CONVERSATIONS_KEPT
from tests.support.homes import (
    HELP,
    LONG,
    RANKED,
    TABLE,
    before_the_next_commit,
    both,
    initials_on,
    moves,
    told,
)
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, NOON, TREK, World


def devices(skill):
    world = World(skill)
    return world.player(device="kitchen"), world.player(device="bedroom")


@both
@pytest.mark.parametrize("sentence", ["where am I", "down", "give up", "start over"])
def test_a_device_that_is_behind_does_nothing_until_it_has_heard_where_things_stand(
    skill, sentence
):
    kitchen, bedroom = devices(skill)
    kitchen.say(LONG[skill])
    bedroom.open(), bedroom.say("yes"), moves(bedroom)
    game = bedroom.game
    kitchen.say(sentence)
    assert told(kitchen, "behind.moved_on") and kitchen.game == game
    moves(kitchen)
    assert kitchen.game.moves_made > game.moves_made


@both
def test_of_two_moves_that_overlap_one_is_made(skill):
    kitchen, bedroom = devices(skill)
    kitchen.say(LONG[skill]), bedroom.say("resume")
    before_the_next_commit(kitchen.world.storage, lambda: moves(bedroom))
    moves(kitchen)
    assert told(kitchen, "behind.moved_on") and len(kitchen.game.steps_since(0)) == 1


@both
def test_a_game_that_another_device_has_ended_is_not_called_saved(skill):
    kitchen, bedroom = devices(skill)
    kitchen.says(*WAYS_IN[skill]["moving"])
    bedroom.says("give up", LONG[skill])
    assert kitchen.say("stop").ended and not told(kitchen, "goodbye.saved")


@both
def test_the_daily_and_another_game_are_played_side_by_side_even_at_once(skill):
    kitchen, bedroom = devices(skill)
    kitchen.say(LONG[skill]), bedroom.say("daily challenge")
    for _ in range(2):
        before_the_next_commit(kitchen.world.storage, lambda: moves(bedroom))
        moves(kitchen)
    assert [len(game.steps_since(0)) for game in kitchen.saved.games] == [2, 2]
    assert not bedroom.game.unranked


@both
def test_no_other_game_ends_the_daily(skill):
    player = World(skill).player()
    player.say("daily challenge"), moves(player)
    daily = player.game
    player.says("new game", *WAYS_IN[skill]["again"], "stop"), player.open()
    assert player.phase == "resume"
    player.says("no", "daily challenge")
    assert player.game == daily


@both
def test_the_other_game_is_offered_once_the_daily_is_over(skill):
    player = World(skill).player()
    player.says(*WAYS_IN[skill]["moving"])
    other = player.game
    player.says("daily challenge", "new game", "no", "daily challenge"), player.wins()
    player.says("skip", "yes")
    assert player.game == other


@both
def test_a_score_waits_for_initials_through_other_moves_and_is_signed_once(skill):
    kitchen, bedroom = devices(skill)
    bedroom.say("daily challenge")
    kitchen.says(*WAYS_IN[skill]["read_back"])
    moves(bedroom), bedroom.open(), bedroom.says("x y z", "yes")
    kitchen.say("yes")
    assert told(kitchen, "behind.ended") and initials_on(kitchen.world, TABLE[skill]) == ["XYZ"]


@both
@pytest.mark.parametrize("one_shots", [False, True])
def test_no_request_of_a_whole_game_changes_anything_by_coming_again(skill, one_shots):
    player, requests = World(skill).player(), []
    for sentence in (*WAYS_IN[skill]["read_back"], "yes", "brief mode", "full mode", LONG[skill]):
        if one_shots and player.phase == "moving":
            player.session = None
        requests.append(player.say(sentence).request)
        before = player.world.storage.everything()
        for request in requests:
            player.world.handle(request)
            assert player.world.storage.everything() == before
    assert initials_on(player.world, TABLE[skill]) == ["ABC"] and player.profile.won == 1


@both
def test_a_request_delivered_twice_at_once_is_one_move_with_one_reply(skill):
    player = World(skill).player()
    player.say(LONG[skill])
    items, replies = dict((storage := player.world.storage).items), []
    request, response = player.say(player.next_move)
    after, storage.items = storage.items, items
    before_the_next_commit(storage, lambda: replies.append(player.world.handle(request)))
    replies.append(player.world.handle(request))
    assert replies == [response] * 2 and storage.items == after


@both
def test_a_move_from_a_long_forgotten_conversation_is_not_made_again(skill):
    player = World(skill).player()
    player.say(LONG[skill])
    old = player.say(player.next_move).request
    for number in range(CONVERSATIONS_KEPT):
        player.open(), player.say("full mode" if number % 2 else "brief mode")
    before = player.household
    player.world.handle(old)
    assert len(before.receipts) == CONVERSATIONS_KEPT and player.household.players == before.players


@both
def test_help_on_any_device_unranks_the_one_game(skill):
    kitchen, bedroom = devices(skill)
    kitchen.say(RANKED[skill]), moves(kitchen)
    bedroom.says("resume", HELP[skill], "yes")
    kitchen.say("where am I"), kitchen.wins()
    assert kitchen.game.unranked is Unranked.HELPED and kitchen.world.lines(TABLE[skill]) == []


def test_the_first_answer_stands_however_many_games_come_between():
    kitchen, bedroom = devices(TREK)
    kitchen.says(*WAYS_IN[TREK]["score"])
    bedroom.open(), bedroom.say("yes")
    kitchen.says("twenty six", *["play again", "give up"] * 12)
    bedroom.say("twenty seven")
    assert told(bedroom, "behind.ended") and bedroom.world.lines("3x3") == []


@pytest.mark.parametrize("answer", ["no", "new game"])
def test_a_score_still_to_name_is_not_dropped_on_one_word(answer):
    player = World(TREK).player()
    player.says(*WAYS_IN[TREK]["score"], "open tile trek", answer)
    assert player.phase == "abandon"
    player.says("no", "twenty seven")
    assert player.phase == "initials"


def test_a_finished_game_is_still_there_in_the_next_conversation():
    kitchen, bedroom = devices(ESCAPE)
    kitchen.says("bottom five", "up", "stop")
    bedroom.open(), bedroom.says("undo", "yes")
    assert bedroom.game.in_progress and bedroom.game.start == "bottom 5"


def test_a_start_whose_best_route_was_told_earns_nothing_until_the_next_day():
    kitchen, bedroom = devices(ESCAPE)
    bedroom.open()
    kitchen.says("top two", "give up", "show me the best route", "yes")
    bedroom.say("top two"), bedroom.wins()
    assert bedroom.world.lines("short") == [] and bedroom.profile.progress.medals == ()
    bedroom.at(NOON + timedelta(1)).say("top two"), bedroom.wins()
    assert len(bedroom.profile.progress.medals) == 1


def test_a_level_whose_best_route_was_told_earns_one_star():
    player = World(ESCAPE).player()
    player.says("expedition", "give up", "show me the best route", "yes", "yes"), player.wins()
    assert player.profile.progress.stars == (1,)
