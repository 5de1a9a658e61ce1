import pytest

from gridgames.replay import Replay, failures
from gridgames.web.app import create_app
from skillkit.storage.database import Unavailable
from tests.support.playing import TREK, World

STAGE = f"skills/{TREK}/stages/development"


@pytest.fixture
def world():
    return World(TREK)


@pytest.fixture
def client(world):
    return create_app({TREK: world.handle}).test_client()


def start(client, sentence, is_new=False, locale="en-US"):
    asked = {"input": {"content": sentence}, "device": {"locale": locale}}
    session = {"session": {"mode": "FORCE_NEW_SESSION"}} if is_new else {}
    return client.post(f"/v2/{STAGE}/simulations", json=asked | session)


def simulate(client, sentence, **how):
    started = start(client, sentence, **how).json
    assert started["status"] == "IN_PROGRESS"
    return client.get(f"/v2/{STAGE}/simulations/{started['id']}").json


def sent(simulation):
    return simulation["result"]["skillExecutionInfo"]["invocations"][0]["invocationRequest"]["body"]


def saved(*simulations):
    """As ask-cli writes them."""
    turns = [{"request": {"utterance": "hi"}, "response": {"body": each}} for each in simulations]
    return {"invocations": turns}


def test_the_skill_is_custom_enabled_and_in_every_locale(client):
    manifest = client.get(f"/v1/{STAGE}/manifest").json["manifest"]
    assert [*manifest["apis"]] == ["custom"]
    assert {"en-US", "en-IN"} < manifest["publishingInformation"]["locales"].keys()
    assert client.get(f"/v1/{STAGE}/enablement").status_code == 204


def test_a_conversation_lasts_until_a_new_one_is_forced(client):
    opened = sent(simulate(client, "open tile trek", is_new=True, locale="en-GB"))
    helped = sent(simulate(client, "help", locale="en-GB"))
    assert helped["session"]["sessionId"] == opened["session"]["sessionId"]
    assert helped["request"]["locale"] == "en-GB"
    refused = simulate(client, "help", is_new=True, locale="en-GB")
    assert refused["status"] == "FAILED"
    assert "open tile trek" in refused["result"]["error"]["message"]


def test_bad_requests_have_a_message_for_ask_cli_to_show(client):
    for answer, status, reason in [
        (start(client, " "), 400, "input.content"),
        (start(client, "help", locale="xx"), 400, "device.locale"),
        (client.get(f"/v2/{STAGE}/simulations/7"), 404, "'7'"),
        (client.get("/v1/skills/chess/stages/development/manifest"), 404, TREK),
    ]:
        assert answer.status_code == status and reason in answer.json["message"]


class TestVerdict:
    def test_polls_before_an_answer_are_not_turns(self, client):
        turns = saved({"status": "IN_PROGRESS"}, simulate(client, "open tile trek"))
        one, two = (Replay(["open"] * count, "en-US", None, [[]] * count) for count in (1, 2))
        assert failures(TREK, turns, one) == []
        assert failures(TREK, turns, two) == ["Only 1 of 2 turns were answered."]

    def test_a_failed_simulation_fails(self, client):
        (failure,) = failures(TREK, saved(simulate(client, "help")), None)
        assert "No conversation is open" in failure

    def test_an_answer_from_alexa_herself_fails(self):
        (failure,) = failures(TREK, saved({"status": "SUCCESSFUL", "result": {}}), None)
        assert "did not reach the skill" in failure

    def test_a_skill_that_apologises_for_its_storage_fails(self, client, world):
        def refuse(keys):
            raise Unavailable("refused")

        world.storage.read = refuse
        assert len(failures(TREK, saved(simulate(client, "open tile trek")), None)) == 1
