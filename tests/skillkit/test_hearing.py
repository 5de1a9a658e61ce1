"""What reaches a skill in practice: loose slots, and words in the wrong intent."""

import pytest

from tests.support.homes import SCORE, TABLE, told
from tests.support.phases import player_in
from tests.support.playing import ESCAPE, TREK

CARRIERS = [("MoveIntent", "direction"), ("NumberIntent", "number"), ("LettersIntent", "first")]


def resolved(value, *authorities):
    """A slot that each authority has matched to an id, or to None."""
    per_authority = [
        {"status": {"code": "ER_SUCCESS_MATCH"}, "values": [{"value": {"id": found}}]}
        if found
        else {"status": {"code": "ER_SUCCESS_NO_MATCH"}}
        for found in authorities
    ]
    return {"value": value, "resolutions": {"resolutionsPerAuthority": per_authority}}


@pytest.mark.parametrize(("intent", "slot"), CARRIERS)
@pytest.mark.parametrize(("word", "size"), [("for", 4), ("seven", 7), ("ate", 8), ("10", 10)])
def test_a_number_is_heard_in_any_slot(intent, slot, word, size):
    (player := player_in(TREK, "size")).intends(intent, **{slot: word})
    assert told(player, "phases.length.question", grid=f"{size} by {size}")


def test_to_is_two():
    player = player_in(TREK, "tile")
    player.intends("NumberIntent", number="to")
    assert told(player, "tile.wrong", tile=8) and player.talk["heard"] == ["Number", {"value": 2}]


@pytest.mark.parametrize("value", ["?", "-3", "2.5", "8.0", "8" * 40, "", "٨", "8 8", {}])
def test_what_is_not_a_number_is_asked_again(value):
    player = player_in(TREK, "tile")
    player.intends("NumberIntent", number=value)
    assert told(player, "phases.tile.question") and player.game.in_progress


@pytest.mark.parametrize(("intent", "slot"), CARRIERS)
@pytest.mark.parametrize(
    "value",
    [
        "left",
        "West",
        "go left",
        resolved("left", None),
        resolved("port", None, "left"),
        {"slotValue": {"type": "Simple", "value": "left"}},
        {
            "value": "left",
            "resolutions": {"resolutionsPerAuthority": [{"status": {"code": "NEW"}}]},
        },
    ],
)
def test_a_direction_is_heard_in_any_slot(intent, slot, value):
    player = player_in(TREK, "moving")
    player.intends(intent, **{slot: value})
    assert player.game.moves == "RDLD"


@pytest.mark.parametrize(
    "value", ["sideways", "left right", "you", "why", "slow down", "volume down", "not left"]
)
def test_what_is_not_a_direction_makes_no_move(value):
    player = player_in(TREK, "moving")
    player.intends("MoveIntent", direction=resolved(value, "down") if " " in value else value)
    assert player.game.moves == "RD"


@pytest.mark.parametrize("skill", [TREK, ESCAPE])
@pytest.mark.parametrize(
    ("intent", "slots", "letters"),
    [
        ("LettersIntent", {"first": "b.", "second": "bee", "third": "bravo"}, "BBB"),
        ("LettersIntent", {"third": "c.", "first": "a.", "second": "b."}, "ABC"),
        ("LettersIntent", {"first": "you", "second": "why", "third": "oh"}, "UYO"),
        ("LettersIntent", {"first": "ABC"}, "ABC"),
        ("LettersIntent", {"first": "a. b. c."}, "ABC"),
        ("LettersIntent", {"first": "J.R.", "second": "x-ray"}, "JRX"),
        ("LettersIntent", {"first": "double u", "second": "double you", "third": "u"}, "WWU"),
        (
            "LettersIntent",
            {"first": {"slotValue": {"values": [{"value": c} for c in "xyz"]}}},
            "XYZ",
        ),
        ("LettersIntent", {"first": resolved("j. r. x.", "X")}, "JRX"),
        ("LettersIntent", {"first": resolved("you", "W", "U"), "second": "b. c."}, "UBC"),
        ("LettersIntent", {"first": resolved("brava", "B"), "second": "b. c."}, "BBC"),
        ("NumberIntent", {"number": "10"}, "TEN"),
        ("MoveIntent", {"direction": resolved("jrt", None)}, "JRT"),
        ("MoveIntent", {"direction": resolved("top", "top")}, "TOP"),
    ],
)
def test_initials_in_any_shape(skill, intent, slots, letters):
    player = player_in(skill, "initials")
    ssml = player.intends(intent, **slots).ssml
    assert player.phase == "read_back" and f'"characters">{letters}</say-as>' in ssml


def test_four_letters_are_refused():
    (player := player_in(TREK, "initials")).say("a b c d")
    assert told(player, "initials.too_many")


@pytest.mark.parametrize(("intent", "slot"), CARRIERS)
@pytest.mark.parametrize("word", ["stop", "cancel"])
def test_stop_and_cancel_caught_by_a_slot_still_exit(intent, slot, word):
    assert player_in(TREK, "initials").intends(intent, **{slot: word}).ended


@pytest.mark.parametrize("skill", [TREK, ESCAPE])
@pytest.mark.parametrize("word", ["right", "write", "yes"])
def test_right_at_a_read_back_means_yes(skill, word):
    (player := player_in(skill, "read_back")).intends("MoveIntent", direction=word)
    assert player.world.lines(TABLE[skill]) == [("ABC", SCORE[skill])]


@pytest.mark.parametrize("phase", ["abandon", "delete_data", "hint"])
def test_right_is_neither_a_yes_nor_a_move_where_a_mistake_would_cost(phase):
    player = player_in(ESCAPE, phase)
    player.say("right")
    assert told(player, "answer_first" if phase == "delete_data" else "yes_or_no_first")
    assert (player.phase, player.game.route) == (phase, "D")


@pytest.mark.parametrize("sentence", ["go right", "right three"])
def test_only_a_bare_right_posts_a_score(sentence):
    player = player_in(ESCAPE, "read_back")
    player.say(sentence)
    assert player.world.lines("short") == [("", 9)]


def test_a_run_with_an_unheard_number_takes_no_step():
    player = player_in(ESCAPE, "moving")
    player.intends("MoveIntent", direction="down", number="?")
    assert player.game.route == "D"


@pytest.mark.parametrize(
    ("intent", "slots", "route"),
    [
        ("MoveIntent", {"direction": resolved("down 2", "down")}, "DDD"),
        ("MoveIntent", {"direction": resolved("down down", "down")}, "DDD"),
        ("LettersIntent", {"first": "to", "second": "right"}, "DR"),
    ],
)
def test_a_slots_words_outweigh_its_id(intent, slots, route):
    player = player_in(ESCAPE, "moving")
    player.intends(intent, **slots)
    assert player.game.route == route


@pytest.mark.parametrize(
    ("sentence", "plain"),
    [
        ("right, where am I", "where am I"),
        ("right, I give up", "I give up"),
        ("right, is that safe", "is it safe to go right"),
        ("what happens if I give up", "help"),
        ("it's Bob's turn", "this is Bob"),
        ("let Sam play", "this is Sam"),
        ("left this time rather than down", "left"),
        ("take it back across to the left", "left"),
        ("go back to my other game", "resume my other game"),
        ("stop telling me where the flames are", "brief mode"),
        ("add my brother Sam", "this is Sam"),
        ("down Lucy leave the hamster be", "down"),
        ("that was the radio, we're going down", "down"),
    ],
)
def test_a_loose_sentence_has_the_effect_of_a_plain_one(sentence, plain):
    assert player_in(ESCAPE, "moving").says(sentence) == player_in(ESCAPE, "moving").says(plain)


@pytest.mark.parametrize(
    "sentence",
    [
        "Sam has left",
        "put your hand down",
        "come here right now",
        "no way we're going down",
        "turn yourself down",
        "never mind darling",
        "don't go down any more",
        "tomorrow we're going down",
        "after dinner we're going up",
        "stop it Ben",
        "is it Bob's turn",
        "don't let Sam play",
    ],
)
def test_talk_in_the_room_leaves_the_game_alone(sentence):
    player = player_in(ESCAPE, "moving")
    assert not player.say(sentence).ended
    assert (player.phase, player.game.route) == ("moving", "D")


def test_a_yes_that_is_put_off_ends_nothing():
    player = player_in(ESCAPE, "abandon")
    player.say("check with Dad before you do that")
    assert (player.phase, player.game.route) == ("abandon", "D")


def test_a_score_that_arrives_as_settings_is_still_the_score():
    player = player_in(TREK, "score")
    player.intends("SetUpIntent", size="100", moves="27")
    assert told(player, "score.wrong", score=27)
