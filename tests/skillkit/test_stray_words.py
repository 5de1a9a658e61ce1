"""A word that was not meant for the game starts, ends and creates nothing."""

from datetime import timedelta

import pytest

from gridgames.models import interaction_model
from gridgames.skills import SKILLS
from skillkit.conversation.actions import Phase
from skillkit.model.commands import ThisIs
from tests.support.homes import told
from tests.support.languages import LOCALE, each_language
from tests.support.phases import EVERY_PHASE, player_in
from tests.support.playing import ESCAPE, NOON, TREK, World

both = pytest.mark.parametrize("skill", SKILLS)
HESITATIONS = {"en": "hmm", "de": "ähm", "es": "pues", "fr": "euh", "it": "ehm"}


def names(player):
    return [each.name for each in player.household.players if each.name]


def stakes(player):
    return player.saved.games, player.saved.entries, names(player), player.last.ended


def sweep(skill, phase):
    is_plain = isinstance(SKILLS[skill].named.get(phase), Phase)
    return pytest.param(skill, phase, marks=() if is_plain else pytest.mark.thorough)


@each_language
@pytest.mark.parametrize(("skill", "phase"), [sweep(*each) for each in EVERY_PHASE])
def test_a_word_that_a_slot_does_not_list_changes_nothing(skill, phase, language):
    player = player_in(skill, phase, locale=LOCALE[language])
    before = stakes(player)
    for intent in interaction_model(skill, language)["interactionModel"]["languageModel"][
        "intents"
    ]:
        for slot in intent.get("slots", []):
            for word in (HESITATIONS[language], "bonkers"):
                player.intends(intent["name"], **{slot["name"]: word})
                assert stakes(player) == before, (intent["name"], slot["name"], word)
                if player.phase != phase.partition(",")[0]:
                    player = player_in(skill, phase, locale=LOCALE[language])


@pytest.mark.parametrize("word", ["hmm", "up", "stop"])
def test_a_word_in_the_wrong_slot_is_read_as_it_was_said(word):
    player, other = (World(ESCAPE).player() for _ in range(2))
    player.say("level one"), other.say("level one")
    assert player.intends("CrossingIntent", crossing=word).speech == other.says(word)


@pytest.mark.parametrize("value", [{"id": "left", "name": "left"}, {"id": "left"}])
def test_a_match_with_no_value_is_read(value):
    authority = {"status": {"code": "ER_SUCCESS_MATCH"}, "values": [{"value": value}]}
    player = player_in(TREK, "moving")
    player.intends(
        "MoveIntent", direction={"resolutions": {"resolutionsPerAuthority": [authority]}}
    )
    assert player.game.moves == "RDLD"


@pytest.mark.parametrize("phase", ["moving", "again"])
@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "it is good to see you"),
        ("en", "the neighbour ran a new marathon in boston"),
        ("fr", "arrête tu me fais mal"),
        ("fr", "c'est quoi la date du jour"),
    ],
)
def test_talk_in_the_room_starts_and_closes_nothing(phase, language, sentence):
    player = player_in(TREK, phase, locale=LOCALE[language])
    before = stakes(player)
    player.say(sentence)
    assert stakes(player) == before and player.phase == phase


@both
@pytest.mark.parametrize("leaving", ["start over", "give up", "stop"])
def test_the_days_try_is_not_spent_before_its_first_move(skill, leaving):
    player = World(skill).player()
    player.says("daily challenge", leaving)
    assert not player.phase.startswith(("abandon", "give_up"))
    player.say("daily challenge")
    assert player.game.day and not player.game.unranked


@both
def test_the_first_move_spends_the_days_try(skill):
    player = World(skill).player()
    player.say("daily challenge")
    player.says(player.next_move, "start over", "yes")
    assert told(player, "daily.tried")


@both
def test_a_daily_that_was_never_begun_gives_way_to_the_next_days(skill):
    player = World(skill).player()
    player.says("daily challenge", "stop")
    player.at(NOON + timedelta(1)).say("daily challenge")
    assert told(player, "daily.ranked")


@pytest.mark.parametrize(
    ("language", "sentence", "name"),
    [
        *[("en", f"this is {name}", name) for name in ("Anna", "Angel", "Guy", "Una")],
        ("en", "I'm bonkers", "Bonkers"),
        ("en", "it's noras turn", "Nora"),
        ("en", "it's James turn", "James"),
        ("de", "ich bin heiser", "Heiser"),
        ("es", "me llamo Lucía", "Lucía"),
        ("fr", "je suis Jean-Pierre", "Jean Pierre"),
        ("it", "mi chiamo Giulia", "Giulia"),
    ],
)
@pytest.mark.parametrize("answer", ["AMAZON.YesIntent", "AMAZON.NoIntent", "AMAZON.StopIntent"])
def test_nobody_becomes_a_player_without_being_asked(language, sentence, name, answer):
    player = World(TREK).player(locale=LOCALE[language])
    player.open()
    assert name in player.says(sentence) and names(player) == []
    player.intends(answer)
    assert names(player) == [name] * (answer == "AMAZON.YesIntent")


def test_a_typed_name_needs_no_question():
    player = player_in(TREK, "who")
    player.touches(ThisIs("Ida"))
    assert names(player) == ["Ida"]


@pytest.mark.parametrize(
    ("known", "said"),
    [("Sara", "Sarah"), ("Maike", "Meike"), ("John", "Jon"), ("Sophia", "Sofia"), ("Mia", "Mya")],
)
def test_a_name_that_sounds_like_a_known_one_is_checked_against_it(known, said):
    player = World(TREK).player()
    player.says(f"this is {known}", "yes", "this is Tom", "yes")
    player.say(f"this is {said}")
    assert told(player, "phases.namesake.question", known=known)
    assert known in player.says("yes") and names(player) == [known, "Tom"]
    player.says(f"this is {said}", "no")
    assert told(player, "phases.add_player.question", name=said)


def test_alexa_names_only_a_voice_that_has_spoken_in_this_conversation():
    world = World(TREK)
    world.player(speaker="Ann").say("new game")
    player = world.player(speaker="Bob")
    player.say("new game")

    def named():
        return player.say("who is playing").response["response"]["outputSpeech"]["ssml"]

    assert named().count("<alexa:name") == 1 and "player 1" in named()
    player.at(NOON, speaker="Ann").say("wait")
    player.at(NOON, speaker="")
    assert named().count("<alexa:name") == 2


@pytest.mark.parametrize("skill", SKILLS)
def test_giving_up_in_the_middle_of_a_sentence_is_checked(skill):
    player = player_in(skill, "moving")
    player.say("ugh I give up with these kids")
    assert player.game.in_progress
    player.says("no", "I give up")
    assert not player.game.in_progress


@pytest.mark.parametrize("skill", SKILLS)
def test_right_then_at_a_check_makes_no_move(skill):
    player = player_in(skill, "abandon")
    before = player.game
    player.say("right then")
    assert (player.game, player.phase) == (before, "abandon")


@pytest.mark.parametrize("skill", SKILLS)
def test_giving_up_on_initials_posts_nothing_until_she_has_asked(skill):
    player = player_in(skill, "initials")
    player.say("I give up")
    assert player.phase == "abandon_score"


def test_the_smallest_is_no_guess_while_she_checks_a_number():
    player = player_in(TREK, "sound_alike")
    before = player.game
    player.say("the smallest")
    assert (player.game, player.phase) == (before, "sound_alike")
