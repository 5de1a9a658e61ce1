import json
import socket
from http.client import HTTPConnection
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gridgames import renderer
from gridgames.alexa.envelopes import Setting, envelope, new_session
from gridgames.cli import app
from gridgames.skills import SKILLS
from gridgames.web.app import create_app
from gridgames.web.guard import LARGEST_BODY
from gridgames.web.server import listen, serving
from tests.support.homes import holds
from tests.support.playing import ESCAPE, TREK, World
from tests.support.server import served

ROOT = Path(__file__).parents[2]
LAUNCH = envelope({"type": "LaunchRequest"}, Setting(skill_id="any id at all"), new_session())


@pytest.fixture
def worlds():
    return {skill: World(skill) for skill in SKILLS}


@pytest.fixture
def client(worlds):
    return create_app({skill: world.handle for skill, world in worlds.items()}).test_client()


def post(url, body):
    connection = HTTPConnection(url.removeprefix("http://"), timeout=20)
    connection.request("POST", f"/skills/{TREK}", body)
    with connection.getresponse() as answer:
        return answer.status, json.load(answer)


def test_the_command_prints_its_address_and_answers_there(tmp_path):
    with served(tmp_path) as url:
        status, answer = post(url, json.dumps(LAUNCH))
    assert status == 200 and answer["sessionAttributes"]["talk"]["aside"] == "offer_lesson"
    assert (tmp_path / "tiletrek.sqlite3").exists()


def test_it_listens_on_loopback_only():
    with listen({}, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = CliRunner().invoke(app, ["serve", f"--port={port}", f"--data-dir={tmp_path}"])
    assert done.exit_code == 2 and f"Port {port} is in use" in done.output


@pytest.mark.parametrize("skill", SKILLS)
def test_each_skill_takes_any_skill_id(client, skill):
    answer = client.post(f"/skills/{skill}", json=LAUNCH).json
    assert holds(answer["response"]["outputSpeech"]["ssml"], World(skill).player(), "welcome.new")


def test_an_unknown_skill_gets_the_real_names(client):
    answer = client.post("/skills/chess", json=LAUNCH)
    assert answer.status_code == 404 and f"{TREK} or {ESCAPE}" in answer.json["message"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (b"", "not valid JSON"),
        (b'{"request": ', "not valid JSON"),
        (b'{"request": "\xff"}', "not valid JSON"),
        (b'{"request": NaN}', "NaN"),
        (rb'{"request": "\ud800"}', "not valid JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[]", "JSON object"),
        (b'{"request": {"type": 3}}', "request.type"),
    ],
    ids=range(8),
)
def test_a_bad_body_gets_a_reason(client, body, reason):
    answer = client.post(f"/skills/{TREK}", data=body)
    assert answer.status_code == 400 and reason in answer.json["message"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test", "Origin": "http://localhost.example.test"},
        {"Host": "127.0.0.1:8080", "Origin": "http://127.0.0.1:9090"},
        {"Origin": "https://example.test"},
        {"Origin": "null"},
    ],
)
def test_other_sites_are_refused_on_every_route(client, worlds, headers):
    simulations = f"/v2/skills/{TREK}/stages/development/simulations"
    for path in (f"/skills/{TREK}", f"/turns/{TREK}", simulations):
        assert client.post(path, json=LAUNCH | {"say": "help"}, headers=headers).status_code == 403
    assert client.get("/", headers=headers).status_code == 403
    assert worlds[TREK].log == []


@pytest.mark.parametrize("host", ["127.0.0.1:8080", "localhost:8080", "localhost"])
def test_its_own_page_is_let_in(client, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert client.post(f"/skills/{TREK}", json=LAUNCH, headers=headers).status_code == 200


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize(("extra", "status"), [(0, 200), (1, 413), (200_000, 413)])
def test_a_body_may_be_128_kb_and_no_more(worlds, is_chunked, extra, status):
    # Padded with spaces, so that it would still parse if it were cut short.
    body = json.dumps(LAUNCH).encode().ljust(LARGEST_BODY + extra)
    with serving({TREK: worlds[TREK].handle}) as url:
        assert post(url, iter([body[:999], body[999:]]) if is_chunked else body)[0] == status
    assert len(worlds[TREK].log) == (status == 200)


class TestPage:
    def test_a_turn_carries_the_conversation_and_a_touch_its_token(self, client):
        def turn(**asked):
            return client.post(f"/turns/{TREK}", json={"device": "round", **asked}).json

        begun = turn(say="three by three with five moves")
        touch = {"token": begun["screen"]["token"], "arguments": ["any", {"shape": 1}]}
        touched = turn(touch=touch, session=begun["session"])
        sent = touched["request"]
        assert touch.items() <= sent["request"].items()
        assert sent["session"]["attributes"] == begun["response"]["sessionAttributes"]
        assert turn(say="stop", session=touched["session"])["session"] is None

    def test_a_turn_sent_again_under_its_id_is_played_once(self, client, worlds):
        first, again, other = (
            client.post(f"/turns/{TREK}", json={"say": "help", "id": each}).json for each in "aab"
        )
        assert first == again != other
        assert len(worlds[TREK].log) == 2

    @pytest.mark.parametrize(
        ("sentence", "skill"),
        [
            ("Alexa, open Prehistoric Escape", ESCAPE),
            ("ask prehistoric escape for help", ESCAPE),
            ("let's switch to prehistoric escape", ESCAPE),
            ("ask tiletrek about prehistoric escape", TREK),
            ("escape", TREK),
        ],
    )
    def test_a_sentence_goes_to_the_game_that_it_names(self, client, worlds, sentence, skill):
        session = {"id": "tiletrek's", "attributes": {}}
        turn = client.post(f"/turns/{TREK}", json={"say": sentence, "session": session}).json
        assert turn["skill"] == skill and len(worlds[skill].log) == 1
        assert skill == TREK or turn["request"]["session"]["new"]

    def test_a_speaker_gets_no_screen(self, client):
        turn = client.post(f"/turns/{ESCAPE}", json={"say": "top two", "device": "speaker"}).json
        assert turn["speech"] and turn["screen"] is None

    @pytest.mark.parametrize(
        ("asked", "reason"),
        [
            ({}, '"say"'),
            ({"say": "up " * 200}, "500"),
            ({"say": "up", "device": "toaster"}, "toaster"),
            ({"say": "up", "locale": "ja-JP"}, "en-GB"),
        ],
    )
    def test_a_bad_turn_gets_a_reason(self, client, asked, reason):
        answer = client.post(f"/turns/{TREK}", json=asked)
        assert answer.status_code == 400 and reason in answer.json["message"]

    def test_no_other_site_may_frame_it(self, client):
        assert "frame-ancestors 'none'" in client.get("/").headers["Content-Security-Policy"]

    def test_it_is_served_without_the_renderer(self, client, monkeypatch, tmp_path):
        monkeypatch.setenv(renderer.SETTING, str(tmp_path))
        assert '"hasRenderer": false' in client.get("/").text
        assert client.get("/renderer.js").status_code == 404

    @pytest.mark.parametrize("skill", SKILLS)
    def test_its_emblems_are_the_store_icons(self, client, skill):
        with client.get(f"/static/{skill}.svg") as answer:
            assert answer.data == (ROOT / "tools" / "art" / f"{skill}.svg").read_bytes()
