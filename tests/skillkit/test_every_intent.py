"""Every intent of the model, with good, missing and nonsense slots, in every phase.

`World` checks each response: no exception, well-formed SSML, and a prompt while it stays open.
"""

from functools import cache

import pytest

from gridgames.models import interaction_model
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from skillkit.conversation.actions import Phase
from skillkit.model.request import Heard, Word
from tests.support.languages import LOCALE, each_language
from tests.support.phases import EVERY_PHASE, WAYS_IN, player_in
from tests.support.samples import LISTENINGS, fillings

NONSENSE = ("?", "A&B <x> ${1+1} {0}", "-3", "9" * 40)
# These may end or replace a game at once: by playing it, by answering, or before its first move.
DECISIVE = {"MoveIntent", "NumberIntent", "GiveUpIntent", "DontKnowIntent", "SkipIntent"}
DECISIVE |= {"AMAZON.YesIntent", "AMAZON.NoIntent", "LeastIntent", "MostIntent", "PlaceIntent"}
DECISIVE |= {"AgreeIntent", "SecondThoughtIntent", "MoreStepsIntent"}
DECISIVE |= {"StepIntent", "RouteIntent", "GoToIntent", "AllTheWayIntent", "SideIntent"}
DECISIVE |= {"AgainIntent", "OneMoreIntent", "CorrectionIntent", "MisheardIntent", "WordsIntent"}
DECISIVE |= {"DeleteIntent"}


def requests(skill, language):
    said = fillings(skill, language)
    good = {"Letter": "b.", "Axis": said["axis"], "Crossing": said["crossing"], "Name": "emma"}
    good |= {"Direction": said["nextDirection"], "Words": f"hmm {said['nextDirection']}"}
    good |= {
        "AMAZON.NUMBER": "5",
        "AMAZON.Ordinal": "3",
        "AMAZON.TIME": "19:00",
        "Count": said["count"],
        "Act": said["act"],
    }
    model = interaction_model(skill, language)["interactionModel"]["languageModel"]
    for intent in model["intents"]:
        slots = intent.get("slots", [])
        yield intent["name"], {slot["name"]: good[slot["type"]] for slot in slots}, True
        if slots:
            yield intent["name"], {}, False
            yield intent["name"], {slot["name"]: {} for slot in slots}, False
            for junk in NONSENSE:
                yield intent["name"], {slot["name"]: junk for slot in slots}, False
        for slot in slots if len(slots) > 1 else ():
            yield intent["name"], {slot["name"]: good[slot["type"]]}, True


@cache
def distinct_requests(skill, language):
    """Of those that read alike in every phase, one is enough for the dialog."""
    found = {}
    for intent, slots, is_good in requests(skill, language):
        heard = Heard(intent, {name: Word(said) for name, said in slots.items() if said})
        commands = tuple(SKILLS[skill].hear(heard, each, language) for each in LISTENINGS[skill])
        found.setdefault((commands, intent in DECISIVE and is_good), (intent, slots, is_good))
    return list(found.values())


def saved(player):
    """What anyone in the household has waiting to be played or signed."""
    players, matches = player.household.players, player.household.matches
    games = (*matches, *(game for each in players for game in each.games))
    entries = [entry for each in players for entry in each.entries]
    return [game for game in games if game.in_progress], entries


@pytest.mark.parametrize("skill", SKILLS)
def test_there_is_a_way_into_every_phase(skill):
    reached = {phase.partition(",")[0] for phase in WAYS_IN[skill]}
    assert reached == {phase.name for phase in SKILLS[skill].phases}


def sweep(skill, phase):
    """`make test` takes the phases, and leaves the side questions and special cases."""
    is_plain = isinstance(SKILLS[skill].named.get(phase), Phase)
    return pytest.param(skill, phase, marks=() if is_plain else pytest.mark.thorough)


@pytest.mark.parametrize(("skill", "phase"), [sweep(*each) for each in EVERY_PHASE])
@each_language
def test_no_intent_crashes_or_loses_the_game(skill, phase, language):
    before = saved(player_in(skill, phase))
    for intent, slots, is_good in distinct_requests(skill, language):
        player = player_in(skill, phase, viewport=VIEWPORTS["large"], locale=LOCALE[language])
        exchange = player.intends(intent, **slots)
        is_left = exchange.ended or exchange.permission_token
        assert exchange.speech and (is_left or exchange.screen), (intent, slots)
        is_no = (phase, intent) == ("resume", "NewGameIntent")
        is_yes = phase.startswith("go_back") and intent in ("UndoIntent", "GoBackIntent")
        is_answer = is_no or is_yes
        if any(before) and not is_answer and not (intent in DECISIVE and is_good):
            games, entries = saved(player)
            assert set(before[0]) <= set(games) and entries == before[1], (intent, slots)


@pytest.mark.parametrize(("skill", "phase"), EVERY_PHASE)
def test_help_and_misses_return_to_the_pending_question(skill, phase):
    player = player_in(skill, phase)
    before, question = player.talk, player.last.response["response"]["reprompt"]
    stored = player.world.storage.everything()
    sentences = (
        "help",
        "let me think",
        "repeat",
        "what are the rules",
        "blah blah",
        "blah blah",
        "blah blah",
    )
    replies = []
    for sentence in sentences:
        replies.append(player.says(sentence))
        assert player.last.response["response"]["reprompt"] == question
    for kept in ("phase", "aside", "draft", "pending", "signing"):
        assert player.talk.get(kept) == before.get(kept)
    assert player.world.storage.everything() == stored
    first, second, third = replies[-3:]
    assert len(first) < len(second) < len(third) and '"stop"' in third


@pytest.mark.parametrize(("skill", "phase"), EVERY_PHASE)
def test_stop_always_exits_and_cancel_exits_or_backs_out(skill, phase):
    assert player_in(skill, phase).say("stop").ended
    player = player_in(skill, phase)
    underneath = player.talk["phase"]
    is_offer = phase.startswith(("offer", "resume", "is_it_yours"))
    is_side_question = player.phase != underneath and not is_offer
    exchange = player.say("cancel")
    if phase in ("who", "own_name", "everyone", "line_up", "own_initials", "club_code", "member"):
        assert not exchange.ended and player.phase != phase
    else:
        assert player.phase == underneath if is_side_question else exchange.ended


@pytest.mark.parametrize(("skill", "phase"), EVERY_PHASE)
def test_a_device_without_apl_gets_no_directive(skill, phase):
    assert "directives" not in player_in(skill, phase).say("help").response["response"]
