"""Whose game a request is for. Nobody's try, game or initials change by another's act."""

import pytest

from gridgames.alexa.household import person_id
from tests.support.homes import (
    LONG,
    TODAY,
    before_the_next_commit,
    both,
    home,
    initials_on,
    moves,
    names,
    posts_the_daily,
    told,
)
from tests.support.playing import NOON, TREK, World

pytestmark = both


def stored(device, name):
    return device.household.named(name)


def test_a_recognised_voice_plays_its_own_daily_by_name(skill):
    device, _ = home(skill, "Emma", "Bob", by_voice=True)
    device.open()
    emma = stored(device, "Emma")
    assert "Bob" in device.at(NOON, speaker="Bob").says("daily challenge")
    moves(device)
    assert stored(device, "Bob").profile.tries and stored(device, "Emma") == emma


def test_in_company_she_names_the_player_before_the_try_is_spent(skill):
    device, _ = home(skill, "Emma", "Bob")
    device.open()
    assert "Emma" in device.says("daily challenge") and not device.profile.tries
    moves(device)
    assert stored(device, "Emma").profile.tries


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize(
    "sentence",
    ["this is Ben, daily challenge", "daily challenge for Ben", "Ben wants to play the daily"],
)
def test_a_daily_asked_for_by_name_is_that_players(skill, sentence, is_open):
    device, _ = home(skill, "Emma", "Ben")
    if is_open:
        device.open()
    emma = stored(device, "Emma")
    assert "Ben" in device.says(sentence)
    moves(device)
    assert stored(device, "Ben").profile.tries and stored(device, "Emma") == emma


@pytest.mark.parametrize("sentence", ["no, it's Sarah", "it's Sarah"])
def test_a_wrong_welcome_is_put_right_by_a_name(skill, sentence):
    device, _ = home(skill, "Ellie", "Sarah")
    assert "Ellie" in device.open().speech
    assert "Sarah" in device.says(sentence) and device.saved.name == "Sarah"


@pytest.mark.parametrize("sentence", ["this is Ben", "switch to Sam"])
def test_a_known_name_at_the_initials_hands_over_and_the_score_waits(skill, sentence):
    device, *_ = home(skill, "Emma", "Ben", "Sam")
    device.say("daily challenge"), device.wins()
    device.says(sentence)
    assert device.saved.name == sentence[-3:] and not any(initials_on(device.world, TODAY))
    device.say("it's Emma's turn")
    assert device.phase == "initials"
    device.says("e m w", "yes")
    assert initials_on(device.world, TODAY) == ["EMW"]


@pytest.mark.parametrize("by_voice", [False, True])
def test_a_match_is_the_households_and_seats_nobody(skill, by_voice):
    emma, bob = home(skill, "Emma", "Bob", by_voice=by_voice)
    emma.says("two players", "yes"), moves(emma), emma.say("stop")
    before = stored(emma, "Emma")
    bob.open(), bob.say("yes")
    assert bob.phase == "match_moving"
    bob.says("end the match", "yes")
    assert not bob.household.unfinished_match
    posts_the_daily(bob, "b o b")
    assert stored(bob, "Emma") == before and stored(bob, "Bob").profile.initials == "BOB"


def test_a_move_after_the_microphone_closes_is_for_the_match_on_that_device(skill):
    emma, bob = home(skill, "Emma", "Bob", by_voice=True)
    bob.say("daily challenge"), moves(bob)
    emma.says("two players", "yes"), moves(emma)
    move, before = emma.next_move, emma.household
    emma.close("EXCEEDED_MAX_REPROMPTS")
    emma.at(NOON, speaker="Bob").say(move)
    assert told(emma, "match.back") and emma.household.players == before.players
    assert emma.household.matches[0].moves_made > before.matches[0].moves_made


def test_a_move_in_an_unrecognised_voice_is_for_the_game_last_played_there(skill):
    emma, peter = (world := World(skill)).player(speaker="Emma"), world.player(device="hall")
    emma.says("this is Emma", "yes", LONG[skill])
    peter.says("this is Peter", "yes", "daily challenge"), moves(peter)
    move, peters = emma.next_move, stored(peter, "Peter")
    emma.close("EXCEEDED_MAX_REPROMPTS")
    assert "Emma" in emma.at(NOON, speaker="").says(move)
    assert stored(emma, "Emma").games[0].moves_made and stored(emma, "Peter") == peters


@pytest.mark.parametrize("setting", [{"device": "attic"}, {"device": "Emma", "speaker": "Bob"}])
def test_a_move_that_may_be_for_anothers_game_is_not_made(skill, setting):
    emma, bob = home(skill, "Emma", "Bob", by_voice=True)
    for each in (emma, bob):
        each.say("daily challenge"), moves(each)
    before, other = emma.household.players, emma.world.player(**setting)
    other.say(emma.next_move)
    assert other.phase == "resume" and other.household.players == before


@pytest.mark.parametrize(("answer", "opens"), [("no", "Bob"), ("yes", "Emma")])
def test_a_voice_is_given_anothers_progress_only_once_both_are_named(skill, answer, opens):
    device, _ = home(skill, "Emma", "Bob", by_voice=True)
    device.open()
    before = device.household
    device.at(NOON, speaker="Bob").say("remember my voice")
    assert told(device, "phases.give_voice.question", speaker="Bob", name="Emma")
    assert device.household == before
    device.say(answer)
    assert device.household.with_voice(person_id("Bob")).name == opens


def test_a_conversation_whose_player_was_removed_does_not_play_the_newcomers_game(skill):
    emma, tom = home(skill, "Emma", "Tom")
    emma.say(LONG[skill])
    move, number = emma.next_move, emma.saved.number
    tom.says("remove Emma", "delete", "this is Bob", "yes", LONG[skill])
    before = tom.household
    emma.say(move)
    assert told(emma, "behind.removed") and emma.last.ended
    assert tom.household == before and stored(tom, "Bob").number == number


def test_two_new_voices_at_once_are_two_players(skill):
    world = World(skill)
    ann, ben = (world.player(speaker=name, device=name) for name in ("Ann", "Ben"))
    before_the_next_commit(world.storage, ben.open)
    ann.open()
    assert (ann.saved.voice, ben.saved.voice) == (person_id("Ann"), person_id("Ben"))


def test_anothers_streak_is_theirs_and_asking_hands_nothing_over(skill):
    emma, ben = home(skill, "Emma", "Ben")
    posts_the_daily(ben, "b e n")
    emma.open()
    emma.says("what's Ben's streak")
    assert told(emma, "stats.their_games", name="Ben", won=1) and emma.saved.name == "Emma"


def test_a_match_leaves_no_player_without_a_game_or_a_name(skill):
    device = World(skill).player()
    device.says("two players", "stop"), device.open()
    device.says("this is Sarah", "yes", "no")
    assert names(device) == ["Sarah"] and device.household.unfinished_match


def test_in_a_match_the_screen_names_only_whose_turn_it_is(skill):
    _, bob = home(skill, "Emma", "Bob")
    bob.says("two players", "yes"), bob.with_screen()
    for name in ("Emma", "Bob"):
        assert told(bob, "phases.match_moving.question", player=name)
        assert next(iter(bob.last.screen["datasources"].values()))["player"] == name
        bob.plays_on()
        if skill == TREK:
            bob.say("skip")
