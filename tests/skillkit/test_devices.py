"""One account on several devices, and requests that come twice or late."""

import re
from datetime import timedelta

import pytest

from gridgames.skills import SKILLS
from skillkit.save import CONVERSATIONS_KEPT
from tests.support.memory import Patchy
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, NOON, TREK, World
from tests.support.trek_phases import TREK_TILE

both = pytest.mark.parametrize("skill", SKILLS)

TODAY = "daily-2027-03-01"
TABLES = {TREK: "3x3", ESCAPE: "short"}
LONG = {TREK: "five by five with twenty moves", ESCAPE: "expedition"}
HELP = {TREK: "recap", ESCAPE: "hint"}


def devices(skill, storage=None):
    world = World(skill, storage)
    return world.player(), world.player()


def moves(player):
    return player.says(player.next_move)


@both
def test_a_device_that_is_behind_makes_no_move_and_says_where_the_game_stands(skill):
    kitchen, bedroom = devices(skill)
    kitchen.say(LONG[skill])
    bedroom.open(), bedroom.say("yes")
    for _ in range(3):
        moves(bedroom)
    assert moves(kitchen).startswith("This game has moved on, on another device.")
    assert kitchen.game == bedroom.game == kitchen.save.games[0]
    moves(kitchen)
    assert kitchen.save.games[0].moves_made > bedroom.game.moves_made


@both
@pytest.mark.parametrize("sentence", ["where am I", "up", "give up", "start over"])
def test_nothing_is_answered_from_a_stale_position(skill, sentence):
    kitchen, bedroom = devices(skill)
    kitchen.say(LONG[skill])
    bedroom.open(), bedroom.say("yes"), moves(bedroom)
    assert "has moved on" in kitchen.says(sentence) and kitchen.game == bedroom.game


@both
def test_a_game_that_another_device_has_ended_is_not_called_saved(skill):
    kitchen, bedroom = devices(skill)
    kitchen.says(*WAYS_IN[skill]["moving"])
    bedroom.says("give up", LONG[skill])
    assert "saved" not in kitchen.says("stop") and kitchen.last.ended


@both
def test_the_daily_and_another_game_are_played_side_by_side(skill):
    kitchen, bedroom = devices(skill)
    kitchen.say(LONG[skill])
    assert "this first try counts" in bedroom.says("daily challenge")
    for player in (kitchen, bedroom, kitchen, bedroom):
        assert "device" not in moves(player)
    assert set(kitchen.save.games) == {kitchen.game, bedroom.game}
    assert not bedroom.game.unranked


@both
def test_no_other_game_ends_the_daily(skill):
    player = World(skill).player()
    player.say("daily challenge")
    moves(player)
    daily = player.game
    assert "kept for later" in player.says("new game")
    player.says(*WAYS_IN[skill]["again"], "stop")
    assert "resume" in player.open().speech and "kept for later" in player.says("no")
    player.say("daily challenge")
    assert player.game == daily


@both
def test_the_other_game_is_offered_once_the_daily_is_over(skill):
    player = World(skill).player()
    player.says(*WAYS_IN[skill]["moving"])
    other = player.game
    player.say("daily challenge")
    assert "your other saved game" in player.says("new game")
    player.says("no", "daily challenge")
    player.wins()
    player.says("skip", "yes")
    assert player.game == other


@both
def test_a_record_waiting_for_initials_outlives_another_devices_moves(skill):
    kitchen, bedroom = devices(skill)
    bedroom.say("daily challenge")
    kitchen.says(*WAYS_IN[skill]["initials"], "stop")
    moves(bedroom)
    assert "needs initials" in kitchen.open().speech
    assert "Posted!" in kitchen.says("a b c", "yes")


@both
def test_a_score_signed_on_one_device_is_not_signed_again_on_another(skill):
    kitchen, bedroom = devices(skill)
    kitchen.says(*WAYS_IN[skill]["read_back"])
    bedroom.open(), bedroom.says("x y z", "yes")
    assert "Posted" not in kitchen.says("yes")
    assert kitchen.world.lines(TABLES[skill])[0][0] == "XYZ"


@both
@pytest.mark.parametrize("one_shots", [False, True])
def test_no_request_of_a_whole_game_changes_anything_by_coming_again(skill, one_shots):
    player, requests = World(skill).player(), []
    for sentence in (*WAYS_IN[skill]["read_back"], "yes", "brief mode", "full mode", LONG[skill]):
        if one_shots and player.phase == "moving":
            player.session = None
        requests.append(player.say(sentence).request)
        before = player.world.storage.everything(), str(player.world.storage.counts)
        for request in requests:
            assert "another device" not in str(player.world.handle(request)["response"])
            assert (player.world.storage.everything(), str(player.world.storage.counts)) == before
    assert player.world.lines(TABLES[skill])[0][0] == "ABC" and player.profile.won == 1


@both
def test_a_move_that_had_to_catch_up_loses_no_other_game_by_coming_again(skill):
    kitchen, bedroom = devices(skill)
    kitchen.say(LONG[skill])
    bedroom.say("daily challenge")
    kitchen.world.handle(kitchen.say(kitchen.next_move).request)
    assert set(kitchen.save.games) == {kitchen.game, bedroom.game}


@both
def test_a_request_that_comes_again_leaves_what_is_owed_to_a_new_one(skill):
    storage = Patchy()
    player = World(skill, storage).player()
    player.open()
    old = player.say("daily challenge").request
    storage.down = ["table"]
    player.wins(), player.says("a b c", "yes")
    before = player.save
    player.world.handle(old)
    assert player.save == before


@both
def test_a_repeat_that_cannot_write_does_not_take_its_first_delivery_for_its_own(skill):
    storage = Patchy()
    kitchen, bedroom = devices(skill, storage)
    kitchen.say(LONG[skill])
    bedroom.say("daily challenge")
    request = kitchen.say(kitchen.next_move).request
    storage.down = ["write_save"]
    attributes = kitchen.world.handle(request)["sessionAttributes"]
    kitchen.session, storage.down = kitchen.session._replace(attributes=attributes), ()
    moves(kitchen)
    assert set(kitchen.save.games) == {kitchen.game, bedroom.game}


def test_a_request_from_a_long_forgotten_conversation_starts_nothing():
    player = World(TREK).player()
    player.open()
    old = player.say("four by four with nine moves").request
    for _ in range(CONVERSATIONS_KEPT):
        player.open()
        player.says(*WAYS_IN[TREK]["again"])
    before = player.save
    player.world.handle(old)
    assert player.save == before


@both
def test_a_lost_reply_is_not_blamed_on_another_device(skill):
    for failing in range(len(WAYS_IN[skill]["read_back"]) + 1):
        player, said = World(skill, storage := Patchy()).player(), []
        storage.is_lossy = True
        for turn, sentence in enumerate((*WAYS_IN[skill]["read_back"], "yes", "help")):
            storage.down = ["write_save"] * (turn == failing)
            said.append(player.says(sentence))
        assert "device" not in " ".join(said), failing
        assert player.world.lines(TABLES[skill])[0][0] == "ABC" and player.profile.won == 1


@both
def test_help_on_any_device_unranks_the_one_game(skill):
    kitchen, bedroom = devices(skill)
    kitchen.open(), bedroom.open()
    kitchen.say("daily challenge"), moves(kitchen)
    bedroom.says("daily challenge", HELP[skill], "yes")
    kitchen.say("where am I")
    kitchen.wins()
    assert kitchen.phase != "initials" and kitchen.world.lines(TODAY) == []


@both
def test_help_waits_until_storage_has_heard_of_it(skill):
    storage = Patchy()
    player = World(skill, storage).player()
    player.says(*WAYS_IN[skill]["moving"], HELP[skill])
    storage.down = ["write_save"]
    assert "will have to wait" in player.says("yes") and not player.game.unranked
    storage.down = ()
    player.says(HELP[skill], "yes")
    storage.down = ["write_save"]
    moves(player)
    assert "have to wait" not in player.says(HELP[skill])


@both
def test_help_whose_write_only_seemed_to_fail_leaves_the_game_unranked(skill):
    storage = Patchy()
    kitchen, bedroom = devices(skill, storage)
    kitchen.says(*WAYS_IN[skill]["moving"], HELP[skill])
    storage.down, storage.is_lossy = ["write_save"], True
    assert "have to wait" in kitchen.says("yes")
    storage.down = ()
    # Storage has the game as helped, so here the help is free.
    bedroom.say(HELP[skill])
    assert bedroom.phase == "moving"
    assert "device" not in moves(kitchen) and kitchen.save.games[0].unranked


def test_the_tile_is_not_told_while_storage_still_waits_for_a_guess():
    storage = Patchy()
    player = World(TREK, storage).player().with_screen()
    player.says(*TREK_TILE)
    storage.down = ["write_save"]
    for sentence in ("five", "explain", "where am I", "recap"):
        response = player.say(sentence).response["response"]
        shown = str([response["outputSpeech"], response["directives"][0]["datasources"]])
        assert (
            not re.search(r"(?<![.\d])8", shown)
            and "down" not in player.last.speech
            and "card" not in response
        )
    storage.down = ()
    assert "right to 8" in player.says("explain")


def test_the_first_answer_stands_however_many_games_come_between():
    kitchen, bedroom = devices(TREK)
    kitchen.says(*WAYS_IN[TREK]["score"])
    bedroom.open(), bedroom.say("yes")
    assert "your score was 27" in kitchen.says("twenty six")
    for _ in range(12):
        kitchen.says("play again", "give up")
    assert "moved on" in bedroom.says("twenty seven") and bedroom.phase != "initials"


@both
def test_what_one_device_earns_in_an_outage_is_void_if_another_has_played_the_game(skill):
    storage = Patchy()
    kitchen, bedroom = devices(skill, storage)
    kitchen.says(*WAYS_IN[skill]["moving"])
    bedroom.open(), bedroom.says("yes", HELP[skill], "yes")
    storage.down = ["save"]
    kitchen.wins(), kitchen.says("a b c", "yes")
    storage.down = ()
    kitchen.say("my stats")
    assert kitchen.world.lines(TABLES[skill]) == [] and kitchen.game == bedroom.game


@both
def test_a_win_is_void_if_another_device_played_a_start_that_only_seemed_unsaved(skill):
    storage = Patchy()
    kitchen, bedroom = devices(skill, storage)
    kitchen.open()
    storage.down, storage.is_lossy = ["write_save"], True
    kitchen.say(WAYS_IN[skill]["moving"][0])
    storage.down, storage.is_lossy = (), False
    bedroom.open(), bedroom.say("yes"), moves(bedroom), bedroom.says(HELP[skill], "yes")
    storage.down = ["save"]
    kitchen.wins(), kitchen.says("a b c", "yes", "play again")
    storage.down = ()
    kitchen.say("my stats")
    assert kitchen.world.lines(TABLES[skill]) == []


@both
def test_a_daily_started_in_an_outage_is_no_second_try(skill):
    storage = Patchy()
    kitchen, bedroom = devices(skill, storage)
    kitchen.open()
    storage.down = ["save"]
    kitchen.say("daily challenge")
    kitchen.wins(), kitchen.says("a b c", "yes")
    storage.down = ()
    bedroom.says("daily challenge", "right", "give up", "yes")
    kitchen.say("my stats")
    assert kitchen.world.lines(TODAY) == []


@pytest.mark.parametrize(
    ("skill", "start", "helped"),
    [
        (TREK, "daily challenge", ("right", "recap")),
        (ESCAPE, "daily challenge", ("hint",)),
        (ESCAPE, "top two", ("give up", "show me the best route")),
    ],
)
def test_a_spent_puzzle_won_in_an_outage_is_void_though_another_game_followed(skill, start, helped):
    storage = Patchy()
    kitchen, bedroom = devices(skill, storage)
    kitchen.open(), bedroom.says(start, *helped, "yes")
    storage.down = ["save"]
    kitchen.say(start), kitchen.wins(), kitchen.says("a b c", "yes", "play again")
    storage.down = ()
    kitchen.say("my stats")
    assert "ABC" not in storage.everything() and kitchen.profile.won == 1


@both
def test_a_daily_started_blind_gives_way_to_the_ranked_try_in_progress(skill):
    storage = Patchy()
    kitchen, bedroom = devices(skill, storage)
    kitchen.say("daily challenge")
    storage.down = [""]
    bedroom.say("daily challenge"), moves(bedroom)
    storage.down = ()
    assert "moved on" in bedroom.says(HELP[skill])
    assert kitchen.save.games == (kitchen.game,)


@both
def test_giving_up_the_ranked_try_is_asked_about_first(skill):
    player = World(skill).player()
    assert "Are you sure?" in player.says("daily challenge", "right", "give up")
    player.say("no")
    assert player.game.in_progress and not player.game.unranked


@pytest.mark.parametrize("answer", ["no", "new game"])
def test_a_score_still_to_name_is_not_dropped_on_one_word(answer):
    player = World(TREK).player()
    assert "Are you sure?" in player.says(*WAYS_IN[TREK]["score"], "open tile trek", answer)
    assert "27 is correct" in player.says("no", "twenty seven")


@pytest.mark.parametrize(
    ("skill", "ending", "sentences", "answer"),
    [
        (TREK, (*TREK_TILE, "five"), ["explain"], "right to 8"),
        (ESCAPE, ("bottom five", "up"), ["undo", "yes"], "You're back on row 8, column 5"),
        (ESCAPE, ("bottom five", "up"), ["show me the best route", "yes"], "From bottom 5"),
    ],
)
def test_a_finished_game_is_still_there_in_the_next_conversation(skill, ending, sentences, answer):
    kitchen, bedroom = devices(skill)
    kitchen.says(*ending, "stop")
    bedroom.open()
    assert answer in bedroom.says(*sentences)


def test_a_start_whose_best_route_was_told_earns_nothing_until_the_next_day():
    kitchen, bedroom = devices(ESCAPE)
    bedroom.open()
    assert "no medal or high score" in kitchen.says("top two", "give up", "show me the best route")
    kitchen.say("yes")
    assert "just for fun" in bedroom.says("top two")
    bedroom.wins()
    assert bedroom.world.lines("short") == [] and bedroom.profile.progress.medals == ()
    assert "just for fun" not in bedroom.says("top three")
    bedroom.at(NOON + timedelta(1)).say("top two")
    assert "medal 1 of 32" in bedroom.wins()


def test_a_level_whose_best_route_was_told_earns_one_star():
    player = World(ESCAPE).player()
    player.says("expedition", "give up", "show me the best route", "yes", "yes")
    assert "1 star" in player.wins()
