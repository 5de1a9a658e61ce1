"""A no is never a yes: what is said to a question that cannot be taken back, and what happens."""

from random import Random

import pytest

from gridgames.alexa.understanding import understanding
from gridgames.skills import SKILLS
from skillkit.hearing.consent import CHECKS
from skillkit.model.commands import Ask
from skillkit.speech.locales import SHARED, read_language_file
from tests.support.homes import told
from tests.support.languages import LOCALE, each_language
from tests.support.phases import EVERY_PHASE, player_in
from tests.support.playing import ESCAPE, TREK

DELETIONS = ["delete_data", "delete_all", "remove"]
QUESTIONS = [
    (skill, phase)
    for skill, phase in EVERY_PHASE
    if phase in SKILLS[skill].named and SKILLS[skill].named[phase].listens in CHECKS
]
# By language: a no with a reason, a doubt, a remark to the room and a refusal to delete.
NOT_A_YES = {
    "en": ["that's utterly wrong", "sure, maybe", "is the oven ready", "please don't delete it"],
    "de": ["das ist gar nicht richtig", "ja vielleicht", "das Essen ist fertig", "nicht löschen"],
    "es": ["eso no es nada correcto", "sí, quizás", "la cena está lista", "no quiero borrar"],
    "fr": ["ce n'est pas exact", "oui peut-être", "dis que le bain est prêt", "ne pas supprimer"],
    "it": ["non è affatto giusto", "sì forse", "la cena è pronta", "non eliminare"],
}


def words(language):
    return read_language_file(SHARED, language, "consent")


def asked(skill, phase, language="en"):
    speaker = "Ann" if phase == "is_it_you" else ""
    return player_in(skill, phase, locale=LOCALE[language], speaker=speaker)


def outcome(player):
    """What she said, and what is stored."""
    return player.last.speech, player.phase, player.saved.games, player.saved.entries


def agreed(skill, phase, language):
    player = asked(skill, phase, language)
    player.say(words(language)["delete" if phase in DELETIONS else "yes"][0])
    assert player.phase != phase
    return outcome(player)[0]


@each_language
@pytest.mark.parametrize(("skill", "phase"), QUESTIONS)
def test_a_no_a_doubt_or_a_remark_agrees_to_nothing(skill, phase, language):
    yes = agreed(skill, phase, language)
    for sentence in NOT_A_YES[language]:
        assert asked(skill, phase, language).says(sentence) != yes, sentence


@each_language
@pytest.mark.parametrize(("skill", "phase"), QUESTIONS)
def test_a_negation_or_an_unknown_word_never_leaves_a_yes(skill, phase, language):
    random, lists = Random(f"{skill} {phase} {language}"), words(language)
    yes = agreed(skill, phase, language)
    for _ in range(6):
        said = [random.choice(lists["delete" if phase in DELETIONS else "yes"])]
        said += random.sample(lists["courtesy"], random.randrange(2))
        assert asked(skill, phase, language).says(" ".join(said)) == yes, said
        unknown = "".join(random.choices("bdfgkmpvz", k=6))
        extra = random.choice([unknown, random.choice(lists["negation"])])
        said.insert(random.randint(0, len(said)), extra)
        assert asked(skill, phase, language).says(" ".join(said)) != yes, said


@each_language
@pytest.mark.parametrize("phase", DELETIONS)
def test_a_bare_yes_deletes_nothing_and_is_told_the_word(phase, language):
    player, lists = asked(TREK, phase, language), words(language)
    before = player.world.storage.everything()
    assert f'"{lists["delete"][0]}"' in player.says(lists["yes"][0]).replace("« ", '"')
    assert player.phase == phase and player.world.storage.everything() == before
    player.say(lists["delete"][0])
    assert player.world.storage.everything() != before


@pytest.mark.parametrize("slots", [{}, {"act": "don't delete"}, {"act": "delay"}, {"act": "yes"}])
def test_alexas_choice_of_the_intent_is_not_enough_to_delete(slots):
    player = asked(TREK, "delete_data")
    player.intends("DeleteIntent", **slots)
    assert player.saved.games and not player.last.ended


@each_language
def test_a_refusal_to_delete_has_an_intent_of_its_own(language):
    alexa = understanding(TREK, language)
    assert alexa.understand(alexa.spoken(NOT_A_YES[language][-1].removesuffix(" it"))).intent == (
        "NotThatIntent"
    )


@pytest.mark.parametrize("phase", DELETIONS)
def test_the_screens_button_deletes(phase):
    player = asked(ESCAPE, phase)
    before = player.household.players
    player.touches(Ask.YES)
    assert told(player, "deleted.player" if phase == "remove" else "deleted.all")
    assert len(player.household.players) == len(before) - 1


@pytest.mark.parametrize("phase", ["moving", "abandon", "read_back"])
def test_the_word_deletes_nothing_unless_she_has_asked(phase):
    player = asked(TREK, phase)
    before = outcome(player)[2:]
    player.say("delete")
    assert outcome(player)[2:] == before


@pytest.mark.parametrize(
    ("phase", "again"),
    [
        ("abandon", "new game"),
        ("hint", "hint"),
        ("give_up", "give up"),
        ("abandon_score", "give up"),
    ],
)
def test_asking_twice_is_not_a_yes(phase, again):
    player = asked(ESCAPE, phase)
    player.say(again)
    assert player.phase == phase


@pytest.mark.parametrize(
    ("language", "sentence", "then"),
    [
        ("en", "no I don't want to", "spelling"),
        ("en", "is that the right pan", "read_back"),
        ("en", "skip", "abandon_score"),
        ("fr", "dis-leur que le repas est prêt", "read_back"),
    ],
)
def test_only_a_yes_posts_from_a_read_back(language, sentence, then):
    player = asked(TREK, "read_back", language)
    said = player.says(sentence)
    assert player.phase == then and player.saved.entries and "PAN" not in said
