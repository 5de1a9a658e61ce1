"""Her pace and her sounds, in both games."""

import pytest

from gridgames.skills import SKILLS
from tests.support.homes import told
from tests.support.phases import WAYS_IN, player_in
from tests.support.playing import World, parsed

pytestmark = pytest.mark.parametrize("skill", SKILLS)


def spoken(exchange, part=None):
    response = exchange.response["response"]
    return parsed((response[part] if part else response)["outputSpeech"]["ssml"])


def rates(speak):
    """Every word must be inside a tag, or she would change pace in mid-reply."""
    assert not (speak.text or any(each.tail for each in speak))
    return {each.get("rate") for each in speak if each.tag == "prosody"}


def replies_to_a_win(player):
    return [spoken(player.say(sentence)) for sentence in WAYS_IN[player.skill]["initials"]]


def test_the_pace_is_remembered_for_replies_and_reprompts(skill):
    player = World(skill).player()
    assert rates(spoken(player.say("slower"))) == {"85%"}
    player.says("you're talking too fast", "stop")
    assert rates(spoken(player.open())) == rates(spoken(player.last, "reprompt")) == {"70%"}
    player.say("slower")
    assert told(player, "pace.slowest")
    assert not list(spoken(player.say("normal speed")).iter("prosody"))
    assert rates(spoken(player.say("speed up a bit"))) == {"115%"}


def test_repeat_after_slower_says_what_went_by_too_fast(skill):
    player = player_in(skill, "again")
    rules = player.says("what are the rules")
    assert player.says("slow down", "repeat") == rules
    assert len(list(spoken(player.last).iter("prosody"))) == 1


def test_a_sound_stays_outside_the_change_of_pace(skill):
    player = World(skill).player()
    player.say("faster")
    assert [sound for speak in replies_to_a_win(player) for sound in speak.findall("audio")]


@pytest.mark.parametrize(
    ("said", "has_sounds"),
    [
        (["sounds off"], False),
        (["sounds off", "full mode"], False),
        (["sounds off", "turn the sounds back on"], True),
        (["brief mode"], False),
        (["brief mode", "sounds on"], True),
    ],
)
def test_sounds_are_remembered(skill, said, has_sounds):
    player = World(skill).player()
    player.says(*said, "stop")
    assert any(speak.findall(".//audio") for speak in replies_to_a_win(player)) is has_sounds


def test_help_mentions_them_but_not_at_a_check(skill):
    for phase, is_mentioned in {"offer_lesson": True, "moving": True, "abandon": False}.items():
        speech = player_in(skill, phase).says("help")
        for words in ("slower", "faster", "sounds off", "brief mode"):
            assert (f'"{words}"' in speech) is is_mentioned
