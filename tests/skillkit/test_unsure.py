"""What she does when she is unsure: she asks about a change, and lets talk in the room pass."""

import pytest

from gridgames.models import RAW_INTENT, RAW_SLOT
from gridgames.skills import SKILLS
from skillkit.model.commands import (
    Ask,
    ForPlayer,
    Letters,
    Listen,
    Listening,
    Number,
    Run,
    ThisIs,
    Unsure,
)
from skillkit.model.direction import Direction
from skillkit.model.request import Heard, Word
from tests.support.homes import told
from tests.support.languages import case
from tests.support.phases import player_in
from tests.support.playing import ESCAPE, TREK
from tiletrek.commands import SetUp


def read(skill, listen, sentence, language="en"):
    heard = Heard(RAW_INTENT, {RAW_SLOT: Word(sentence)})
    return SKILLS[skill].hear(heard, Listening(listen), language)


@pytest.mark.parametrize(
    ("skill", "listen", "language", "sentence", "meant"),
    [
        (ESCAPE, Listen.MOVE, "en", "white too", Run(Direction.RIGHT, 2)),
        (ESCAPE, Listen.MOVE, "en", "gown three", Run(Direction.DOWN, 3)),
        (TREK, Listen.TILE, "en", "tire 8", Number(8)),
        (TREK, Listen.CHOICE, "en", "peach me", Ask.TEACH),
        (TREK, Listen.SIZE, "fr", "cette sur cette", SetUp(7, 7)),
        (ESCAPE, Listen.MOVE, "de", "rinks zwei", Run(Direction.LEFT, 2)),
        (ESCAPE, Listen.MOVE, "es", "arriva dos", Run(Direction.UP, 2)),
        (ESCAPE, Listen.MOVE, "it", "testra due", Run(Direction.RIGHT, 2)),
    ],
)
def test_a_near_miss_by_sound_is_asked_about(skill, listen, language, sentence, meant):
    assert read(skill, listen, sentence, language) == Unsure(meant)


def asked():
    player = player_in(ESCAPE, "moving")
    player.say("white too")
    assert told(player, "phases.did_you_mean.question", words="right 2")
    assert player.game.route == "D"
    return player


def test_a_yes_does_what_she_asked_about():
    assert asked().says("yes") == player_in(ESCAPE, "moving").says("right two")


@pytest.mark.parametrize("answer", ["no", "cancel", "that's not what I said"])
def test_a_no_does_nothing(answer):
    player = asked()
    player.say(answer)
    assert (player.phase, player.game.route) == ("moving", "D")


@pytest.mark.parametrize("answer", ["down", "no, down", "I said down"])
def test_another_move_is_made_and_takes_none_back(answer):
    player = asked()
    player.say(answer)
    assert (player.phase, player.game.route) == ("moving", "DD")


def test_right_is_a_yes_only_if_she_asked_about_going_right():
    assert asked().says("right") == asked().says("yes")
    player = player_in(ESCAPE, "did_you_mean")
    player.say("right")
    assert player.game.route == "DR"


def test_a_yes_to_a_guess_is_no_consent_to_what_it_costs():
    player = player_in(TREK, "moving")
    player.say("hind")
    assert told(player, "phases.did_you_mean.question", words='"hint"')
    before = player.game
    player.say("yes")
    assert player.game == before


def test_she_guesses_at_nothing_while_a_check_waits():
    player = player_in(ESCAPE, "abandon")
    player.say("white too")
    assert player.phase == "abandon"


@pytest.mark.parametrize("skill", SKILLS)
def test_talk_in_the_room_gets_the_question_again_with_no_apology(skill):
    player = player_in(skill, "moving")
    said = player.says("has the plumber rung about the boiler")
    assert not told(player, "unclear") and len(said.split()) <= 3 and said[-1] in "?."


NAMED = {
    "en": "this is Ben, daily challenge|daily challenge for Ben|Ben wants to play the daily"
    "|what's Ben's streak|no, it's Sarah|it's Sarah|this is Ben|switch to Sam",
    "de": "hier ist Ben, Tagesrätsel|das Tagesrätsel für Ben|Ben möchte das Tagesrätsel machen"
    "|wie ist Bens Serie|nein, es ist Sarah|es ist Sarah|hier ist Ben|wechsle zu Sam",
    "es": "soy Ben, reto del día|el reto diario para Ben|Ben quiere hacer el reto del día"
    "|cuál es la racha de Ben|no, es Sarah|es Sarah|soy Ben|cambia a Sam",
    "fr": "moi c'est Ben, défi du jour|le défi du jour pour Ben|Ben veut faire le défi du jour"
    "|quelle est la série de Ben|non, c'est Sarah|c'est Sarah|je suis Ben|passe à Sam",
    "it": "sono Ben, sfida del giorno|la sfida del giorno per Ben|Ben vuole fare la sfida di oggi"
    "|qual è la serie di Ben|no, è Sarah|è Sarah|sono Ben|passa a Sam",
}


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("language", [case(each, each) for each in NAMED])
def test_a_request_may_name_its_player(skill, language):
    sentences = NAMED[language].split("|")
    assert [read(skill, Listen.CHOICE, each, language) for each in sentences[:6]] == [
        *[ForPlayer("Ben", Ask.DAILY)] * 3,
        ForPlayer("Ben", Ask.STATS),
        *[ThisIs("Sarah")] * 2,
    ]
    handovers = [read(skill, Listen.LETTERS, each, language) for each in sentences[6:]]
    assert handovers == [ThisIs("Ben"), ThisIs("Sam")]


def test_where_initials_are_wanted_it_is_bob_gives_them():
    assert read(TREK, Listen.LETTERS, "it's Bob") == Letters("BOB")
