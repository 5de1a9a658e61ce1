"""What `sam build` makes, on Python 3.13 under Amazon's runtime interface emulator."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import threading
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from gridgames.alexa.envelopes import Setting, envelope, new_session
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from tests.support.dynamodb import atomic_server, empty_storage, raw_table
from tests.support.ledger import table_of
from tests.support.playing import ESCAPE, TREK, World, check_response
from tests.support.sam_build import sam_build
from tools import outside_tools, package
from tools.bench.dynamodb import dynalite
from tools.bench.function import Function

# How to start a game, and the table that its score goes on.
GAMES = {TREK: ("three by three with five moves", "3x3"), ESCAPE: ("top two", "short")}
ANOTHER_SKILL = "amzn1.ask.skill.11111111-1111-4111-8111-111111111111"
# No site-packages, no working folder on the path, and a disk that takes no bytecode.
PYTHON = [outside_tools.python313(), "-S", "-P", "-B"]
# What Lambda keeps in /var/runtime, less its own boto3.
RUNTIME = ("awslambdaric", "runtime_client.*", "simplejson", "snapshot_restore_py.py")


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    """Built outside the checkout, so that no relative path can lead back into it."""
    return sam_build(tmp_path_factory.mktemp("var"))[TREK]


@pytest.fixture(scope="module")
def runtime(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    installed = outside_tools.python313().parents[1] / "lib" / "python3.13" / "site-packages"
    for pattern in RUNTIME:
        (path,) = installed.glob(pattern)
        (folder / path.name).symlink_to(path)
    return folder


@pytest.fixture(scope="module")
def servers():
    with atomic_server() as moto, dynalite() as second_opinion:
        yield {"moto": moto, "dynalite": second_opinion}


class Emulator:
    def __init__(self, port, output):
        self.port, self.output = port, output

    def invoke(self, event):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            path = "/2015-03-31/functions/function/invocations"
            connection.request("POST", path, json.dumps(event))
            return json.load(connection.getresponse())

    def log(self):
        return self.output.read_text("utf-8")

    def entries(self):
        """The skill's own lines. The emulator's are plain text."""
        return [json.loads(line) for line in self.log().splitlines() if line.startswith("{")]


@pytest.fixture
def emulate(runtime, tmp_path):
    @contextmanager
    def emulate(function, without=None):
        with socket.socket() as one, socket.socket() as other:
            one.bind(("127.0.0.1", 0))
            other.bind(("127.0.0.1", 0))
            port, runtime_port = one.getsockname()[1], other.getsockname()[1]
        command = [
            outside_tools.lambda_emulator(),
            *("--runtime-interface-emulator-address", f"127.0.0.1:{port}"),
            *("--runtime-api-address", f"127.0.0.1:{runtime_port}"),
            *(*PYTHON, "-m", "awslambdaric", function.handler),
        ]
        environment = function.environment | {"PYTHONPATH": f"{function.folder}:{runtime}"}
        environment.pop(without, None)
        output = tmp_path / "output"
        with output.open("w") as log:
            options = {"cwd": function.folder, "env": environment, "stdout": log, "stderr": log}
            process = subprocess.Popen(command, **options)
        try:
            wait_for(port, process, output)
            yield Emulator(port, output)
        finally:
            # The emulator then stops the runtime too.
            process.terminate()
            process.wait(timeout=10)

    return emulate


def wait_for(port, process, output):
    deadline = time.monotonic() + 10
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    pytest.fail(f"The emulator did not start:\n{output.read_text()}")


class Deployed(World):
    """A world whose skill is behind the emulator."""

    def __init__(self, skill, storage, emulator):
        super().__init__(skill, storage)
        self.emulator, self.responses = emulator, []

    def handle(self, request):
        self.responses.append(self.emulator.invoke(request))
        assert "response" in self.responses[-1], self.emulator.log()
        check_response(self.responses[-1])
        return self.responses[-1]


def launch(**setting):
    return envelope({"type": "LaunchRequest"}, Setting(**setting), new_session())


@pytest.mark.parametrize("viewport", [None, VIEWPORTS["large"]], ids=["voice", "screen"])
@pytest.mark.parametrize("skill", SKILLS)
def test_a_game_is_played_to_a_posted_score(bundle, emulate, servers, skill, viewport):
    opening, table = GAMES[skill]
    storage = empty_storage(servers["moto"], skill)
    with emulate(Function.of(skill, bundle, servers["moto"])) as emulator:
        world = Deployed(skill, storage, emulator)
        player = world.player("VERYPRIVATE", viewport=viewport)
        player.open()
        player.say(opening)
        started = player.game.id
        # A new conversation has only DynamoDB to go by.
        player.open()
        player.say("yes")
        assert player.game.id == started
        player.wins()
        score = player.game.trek.score if skill == TREK else player.game.escape.moves
        player.says("Q X Z", "yes")

    assert world.lines(table) == [("QXZ", score)]
    assert player.profile.won == 1
    assert {"directives" in each["response"] for each in world.responses} == {bool(viewport)}

    entries = emulator.entries()
    assert [entry["cold"] for entry in entries] == [True] + [False] * (len(world.responses) - 1)
    assert {(entry["level"], entry["skill"]) for entry in entries} == {("INFO", skill)}
    assert all(entry["intent"] and entry["phase"] and entry["ms"] > 0 for entry in entries)
    assert entries[-1]["outcome"] == "posted"
    for private in ("VERYPRIVATE", player.key, "QXZ", "Q X Z", "amzn1."):
        assert private.lower() not in emulator.log().lower()


def test_a_game_is_saved_and_resumed_on_a_second_kind_of_server(bundle, emulate, servers):
    """dynalite has no transactions, so the game cannot be played to its end there."""
    storage = empty_storage(servers["dynalite"], ESCAPE)
    with emulate(Function.of(ESCAPE, bundle, servers["dynalite"])) as emulator:
        player = Deployed(ESCAPE, storage, emulator).player()
        player.say("top two")
        player.say(player.next_move)
        player.open()
        player.say("yes")
        player.say(player.next_move)
    assert player.game.moves_made == 2
    assert {entry["level"] for entry in emulator.entries()} == {"INFO"}


@pytest.mark.parametrize("skill", SKILLS)
def test_another_skills_id_is_refused(bundle, emulate, servers, skill):
    url = servers["moto"]
    empty_storage(url, skill)
    saves = raw_table(url, skill, "SAVES_TABLE")
    with emulate(Function.of(skill, bundle, url)) as emulator:
        refusal = emulator.invoke(launch(skill_id=ANOTHER_SKILL, user="VERYPRIVATE"))
        assert refusal["errorType"] == "AskSdkException" and "response" not in refusal
        assert saves.scan()["Count"] == 0
        check_response(emulator.invoke(launch()))
        assert saves.scan()["Count"] == 1
    assert [entry["level"] for entry in emulator.entries()] == ["ERROR", "INFO"]
    assert "VERYPRIVATE" not in emulator.log()


@pytest.mark.parametrize("skill", SKILLS)
def test_with_no_skill_id_the_function_refuses_to_start(bundle, emulate, servers, skill):
    with emulate(Function.of(skill, bundle, servers["moto"]), without="SKILL_ID") as emulator:
        assert "response" not in emulator.invoke(launch())
    assert "Refusing to start without SKILL_ID" in emulator.log()
    assert emulator.entries() == []


@pytest.mark.parametrize("missing", ["skillkit", "boto3"])
def test_nothing_outside_the_bundle_can_stand_in_for_a_part_of_it(
    bundle, emulate, servers, tmp_path, missing
):
    (partial := tmp_path / "partial").mkdir()
    for path in bundle.iterdir():
        if path.name != missing:
            (partial / path.name).symlink_to(path)
    with emulate(Function.of(TREK, partial, servers["moto"])) as emulator:
        assert "response" not in emulator.invoke(launch())
    assert f"No module named '{missing}'" in emulator.log()


def run_in(function, script):
    command = [*PYTHON, "-c", script]
    done = subprocess.run(command, env=function.environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_a_daily_is_counted_and_its_player_deleted(bundle, emulate, servers):
    storage = empty_storage(servers["moto"], ESCAPE)
    with emulate(Function.of(ESCAPE, bundle, servers["moto"])) as emulator:
        player = (world := Deployed(ESCAPE, storage, emulator)).player()
        player.say("daily challenge")
        table, par = table_of(player.game).name, player.game.par
        player.wins()
        player.says("Q X Z", "yes")
        assert (world.counts(table), world.lines(table)) == ({par: 1}, [("QXZ", par)])
        player.says("delete my data", "delete")
    assert (player.household.players, world.lines(table)) == ((), [])
    assert {entry["level"] for entry in emulator.entries()} == {"INFO"}


def test_a_traceback_names_the_file_and_quotes_the_line(bundle, servers):
    script = "import traceback, skillkit.model.direction as d\ntry: d.from_letters('?')\n"
    script += "except ValueError: print(traceback.format_exc())"
    traceback = run_in(Function.of(TREK, bundle, servers["moto"]), script)
    assert re.search(r'skillkit/model/direction\.py", line \d+, in from_letters\n    \w', traceback)


def test_the_libraries_left_out_are_out_of_reach_in_these_tests(bundle, servers):
    """So the games above are played without them."""
    names = sorted(name.replace("-", "_") for name in package.UNUSED_LIBRARIES)
    script = f"from importlib.util import find_spec; print(list(filter(find_spec, {names})))"
    assert run_in(Function.of(TREK, bundle, servers["moto"]), script) == "[]"


@pytest.fixture
def https_server(tmp_path):
    """Yields the address and the certificate of a DynamoDB that holds nothing."""
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    openssl = outside_tools.python313().with_name("openssl")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [openssl, *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)

    class Empty(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: 2\r\n\r\n{}")

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with HTTPServer(("127.0.0.1", 0), Empty) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}", certificate
        server.shutdown()


READ_AN_ITEM = """
from skillkit.storage.dynamodb import DynamoDb
try:
    print(DynamoDb("saves", "records").read(["saves/key"]))
except Exception as error:
    print(error.__cause__)
"""
LIST_THE_AUTHORITIES = """
import ssl
from botocore.httpsession import get_cert_path
print(ssl.create_default_context(cafile=get_cert_path(True)).get_ca_certs())
"""


def test_certificates_are_verified_against_botocores_own_file(bundle, https_server, tmp_path):
    url, certificate = https_server
    function = Function.of(TREK, bundle, url)
    assert "Amazon Root CA 1" in run_in(function, LIST_THE_AUTHORITIES)
    assert "CERTIFICATE_VERIFY_FAILED" in run_in(function, READ_AN_ITEM)

    trusting = shutil.copytree(bundle, tmp_path / "trusting")
    with (trusting / "botocore" / "cacert.pem").open("a") as authorities:
        authorities.write("\n" + certificate.read_text())
    assert run_in(function._replace(folder=trusting), READ_AN_ITEM) == "{}"
