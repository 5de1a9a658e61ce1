"""Requests that are not an ordinary turn, and the Lambda entry points."""

import json
import os
import subprocess
import sys

import pytest
from ask_sdk_runtime.exceptions import AskSdkException
from msgspec.structs import replace

from gridgames.alexa.envelopes import Setting, envelope, new_session
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from skillkit.alexa.envelope import dig
from skillkit.alexa.skill import Skill
from tests.support.homes import holds, told
from tests.support.memory import InMemory
from tests.support.phases import player_in
from tests.support.playing import ESCAPE, TREK, World

both = pytest.mark.parametrize("skill", SKILLS)


def launch(**setting):
    return envelope({"type": "LaunchRequest"}, Setting(**setting), new_session())


@both
@pytest.mark.parametrize("has_session", [True, False])
@pytest.mark.parametrize(
    "request_",
    [
        {"type": "SessionEndedRequest", "reason": "USER_INITIATED"},
        {"type": "SessionEndedRequest", "reason": "NEW", "error": {"type": "NEW"}},
        {"type": "Something.New"},
        {"type": None},
        {"type": "System.ExceptionEncountered"},
    ],
)
def test_requests_that_want_no_answer_get_an_empty_one(skill, request_, has_session):
    event = envelope(request_, Setting(), new_session() if has_session else None)
    response = World(skill).handle(event)
    assert (response["version"], response["response"]) == ("1.0", {})


@pytest.mark.parametrize(
    "event", [{}, [], None, {"request": 3}, {"request": {"type": "LaunchRequest"}}]
)
def test_an_event_that_is_no_envelope_gets_an_empty_response(event):
    assert World(TREK).handle(event)["response"] == {}


@both
def test_an_unknown_screen_locale_or_time_still_plays_in_english(skill):
    event = launch(locale="../xx-XX", viewport=VIEWPORTS["large"]._replace(mode="HOLOGRAM"))
    event["request"]["timestamp"] = "yesterday"
    world = World(skill)
    ssml = world.handle(event)["response"]["outputSpeech"]["ssml"]
    assert holds(ssml, world.player(), "welcome.new")


@pytest.mark.parametrize(
    ("interface", "shown"),
    [
        (None, False),
        ({}, False),
        ({"runtime": {"maxVersion": "1.3"}}, False),
        ({"runtime": {"maxVersion": "soon"}}, False),
        ({"runtime": {"maxVersion": "1.4"}}, True),
        ({"runtime": {"maxVersion": "1.10"}}, True),
        ({"runtime": {"maxVersion": "2024.3"}}, True),
    ],
)
def test_a_screen_is_sent_only_where_its_version_is_supported(interface, shown):
    event = launch(viewport=VIEWPORTS["large"])
    supported = {} if interface is None else {"Alexa.Presentation.APL": interface}
    event["context"]["System"]["device"]["supportedInterfaces"] = supported
    assert ("directives" in World(TREK).handle(event)["response"]) is shown


@both
def test_attributes_that_the_skill_did_not_write_give_way_to_the_saved_game(skill):
    good = player_in(skill, "moving").session.attributes
    foreign = [
        {"counter": 1},
        player_in(TREK if skill == ESCAPE else ESCAPE, "moving").session.attributes,
    ]
    for junk in (7.5, [1], "junk"):
        foreign += [good | {key: junk} for key in good]
        for part in ("talk", "session"):
            keys = (*good[part], "aside", "draft")
            foreign += [good | {part: good[part] | {key: junk}} for key in keys]
    foreign += [{key: value for key, value in good.items() if key != gone} for gone in good]
    for attributes in foreign:
        player = player_in(skill, "moving")
        expected = player.game
        player.session = player.session._replace(attributes=attributes)
        player.say("help")
        # An id that is nobody's looks like a removed player's, so that conversation ends.
        is_nobody = dig(attributes, "session", "player") == "junk"
        assert player.last.ended if is_nobody else player.game == expected, attributes
        assert player.saved.games == (expected,), attributes


@both
@pytest.mark.parametrize("kind", ["LaunchRequest", "Something.New"])
def test_another_skills_id_is_refused(skill, kind):
    handler = Skill(SKILLS[skill], InMemory(), skill_id="ours")
    assert handler(launch(skill_id="ours"))["response"]
    with pytest.raises(AskSdkException):
        handler(envelope({"type": kind}, Setting(skill_id="theirs"), new_session()))


def test_a_bug_gets_an_apology_and_keeps_the_game():
    def broken(turn, voice):
        raise RuntimeError("a secret")

    player, log = player_in(TREK, "moving", viewport=VIEWPORTS["large"]), []
    before = player.session.attributes
    player.handler = Skill(replace(SKILLS[TREK], show=broken), player.world.storage, log=log.append)
    player.say("left")
    assert told(player, "error") and player.session.attributes == before
    # The move was stored before its screen was drawn, so saying it again must not make it twice.
    game, player.handler = player.game, player.world.handle
    player.say("left")
    assert (player.phase, player.game) == ("moving", game)
    line = json.loads(log[0])
    assert (line["level"], line["error"]["type"]) == (
        "ERROR",
        "RuntimeError",
    ) and "secret" not in log[0]


def run_entry_point(module, **environment):
    script = f"import json, {module}.skill as s\n"
    script += "print(json.dumps(s.lambda_handler(json.loads(input()), None)))"
    clean = {name: value for name, value in os.environ.items() if "REGION" not in name}
    return subprocess.run(
        [sys.executable, "-c", script],
        input=json.dumps(launch()),
        env=clean | environment,
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("module", ["tiletrek", "prehistoric_escape"])
def test_off_lambda_the_entry_point_takes_a_guest_with_no_region_or_tables(module):
    response = json.loads(run_entry_point(module).stdout.splitlines()[-1])
    assert response["sessionAttributes"]["session"]["trouble"] == "unreachable"
    assert not response["response"]["shouldEndSession"]


def test_on_lambda_a_missing_skill_id_refuses_to_start():
    run = run_entry_point(
        "tiletrek", AWS_LAMBDA_FUNCTION_NAME="f", SAVES_TABLE="s", RECORDS_TABLE="r"
    )
    assert run.returncode != 0 and "Refusing to start without SKILL_ID" in run.stderr
