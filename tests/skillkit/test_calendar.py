"""The daily challenge on the device's own date, and Amazon's settings service."""

import json
import socket
import threading
from datetime import datetime
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from gridgames.alexa.household import zone_of
from gridgames.skills import SKILLS
from skillkit.alexa import settings
from skillkit.model.request import Device
from tests.support.homes import holds, initials_on, told
from tests.support.phases import WAYS_IN
from tests.support.playing import ESCAPE, TREK, World

both = pytest.mark.parametrize("skill", SKILLS)

CALIFORNIA, SYDNEY, LONDON = "America/Los_Angeles", "Australia/Sydney", "Europe/London"
AMAZON = "https://api.eu.amazonalexa.com"


def starts(player, moment, zone):
    player.session = None
    return player.at(datetime.fromisoformat(moment), time_zone=zone).says("daily challenge")


def plays(player, moment, zone):
    starts(player, moment, zone)
    speech = player.wins()
    player.says("skip", "stop")
    return speech


@pytest.mark.parametrize(
    ("moment", "zone", "day"),
    [
        ("2027-03-02T01:00Z", CALIFORNIA, "2027-03-01"),
        ("2027-03-01T18:29Z", "Asia/Kolkata", "2027-03-01"),
        ("2027-03-01T18:30Z", "Asia/Kolkata", "2027-03-02"),
        ("2027-03-01T18:15Z", "Asia/Kathmandu", "2027-03-02"),
        ("2027-03-01T10:30Z", "Pacific/Kiritimati", "2027-03-02"),
        ("2027-03-01T10:30Z", "Pacific/Pago_Pago", "2027-02-28"),
    ],
)
def test_the_challenge_is_that_of_the_devices_date(moment, zone, day):
    here, there = World(ESCAPE).player(), World(ESCAPE).player()
    starts(here, moment, zone), starts(there, f"{day}T12:00Z", "UTC")
    assert (here.game.day, here.game.course) == (day, there.game.course)


@both
@pytest.mark.parametrize(
    "days",
    [
        [("2027-03-01T17:00-08:00", CALIFORNIA), ("2027-03-02T08:00-08:00", CALIFORNIA)],
        # The clocks go forward, and back.
        [("2027-03-13T23:50-08:00", CALIFORNIA), ("2027-03-14T23:50-07:00", CALIFORNIA)],
        [("2027-11-06T00:10-07:00", CALIFORNIA), ("2027-11-07T23:50-08:00", CALIFORNIA)],
        # A night flight over the date line has no second of March.
        [("2027-03-01T21:00-08:00", CALIFORNIA), ("2027-03-03T08:00+11:00", SYDNEY)],
    ],
)
def test_an_honest_streak_holds(skill, days):
    player = World(skill).player()
    assert holds([plays(player, *day) for day in days][-1], player, "daily.streak", count=2)


@pytest.mark.parametrize(
    "days",
    [
        [("2027-03-13T23:50-08:00", CALIFORNIA), ("2027-03-15T00:10-07:00", CALIFORNIA)],
        [("2027-03-01T21:00-08:00", CALIFORNIA), ("2027-03-04T08:00+11:00", SYDNEY)],
        [("2027-03-01T12:00+11:00", SYDNEY), ("2027-03-03T12:00-08:00", CALIFORNIA)],
    ],
)
def test_a_day_that_was_really_missed_ends_it(days):
    player = World(TREK).player()
    assert holds([plays(player, *day) for day in days][-1], player, "daily.streak", count=1)


@pytest.mark.parametrize(
    ("moment", "zone"), [("2027-03-03T20:00+11:00", SYDNEY), ("2027-03-02T20:00-08:00", CALIFORNIA)]
)
def test_a_streak_stored_in_utc_goes_on(moment, zone):
    player = World(TREK).player()
    old = {"streak": 5, "longest_streak": 5, "last_daily": "2027-03-01"}
    player.world.storage.items[f"profile/{player.key}"] = {"format": 1, "body": json.dumps(old)}
    assert holds(plays(player, moment, zone), player, "daily.streak", count=6)


@both
def test_flying_back_gives_no_second_try_and_keeps_the_streak(skill):
    player = World(skill).player()
    for day in (1, 2):
        plays(player, f"2027-03-0{day}T09:00+11:00", SYDNEY)
    starts(player, "2027-03-01T20:00-08:00", CALIFORNIA)
    assert told(player, "daily.tried") and player.game.unranked
    player.says("give up")
    said = plays(player, "2027-03-03T09:00-08:00", CALIFORNIA)
    assert holds(said, player, "daily.streak", count=3)


@pytest.mark.parametrize(
    ("moment", "key", "hours"),
    [
        ("2027-03-14T00:00-08:00", "daily.next", 23),
        ("2027-11-07T00:00-07:00", "daily.next", 25),
        ("2027-03-01T23:00-08:00", "daily.next", 1),
        ("2027-03-01T23:45-08:00", "daily.next_soon", 0),
    ],
)
def test_she_says_when_the_next_opens(moment, key, hours):
    player = World(ESCAPE).player()
    assert holds(plays(player, moment, CALIFORNIA), player, key, count=hours)


@both
def test_a_game_across_midnight_belongs_to_the_day_it_began(skill):
    player = World(skill).player()
    starts(player, "2027-03-01T23:59-08:00", CALIFORNIA)
    player.at(datetime.fromisoformat("2027-03-02T00:01-08:00")).wins()
    assert not told(player, "daily.next") and not told(player, "daily.next_soon")
    player.says("a b c", "yes")
    assert [len(player.world.lines(f"daily-2027-03-0{day}")) for day in (1, 2)] == [1, 0]
    player.say("daily challenge")
    assert told(player, "daily.ranked")
    player.wins()
    assert initials_on(player.world, "daily-2027-03-02") == ["ABC"] and player.streak == 2


@both
def test_the_card_can_be_shared_without_spoiling(skill):
    player = World(skill).player()
    player.say("daily challenge")
    player.wins()
    card = player.last.response["response"]["card"]
    assert holds(card["title"], player, "date", day=1, year=2027)
    assert holds(card["content"], player, "daily.streak", count=1)
    words = set(card["content"].lower().replace(",", " ").replace(".", " ").split())
    assert not words & {"up", "down", "left", "right", "row", "14"}


@both
def test_the_days_players_include_those_who_lost_each_counted_once(skill):
    world = World(skill)
    world.player("quitter").says(
        "daily challenge", "right", "give up", "yes", "daily challenge", "give up"
    )
    winner = world.player("winner")
    winner.say("daily challenge")
    winner.wins()
    assert told(winner, "daily.rank", rank=1, count=2)
    (last := world.player()).says("daily challenge", "right", "give up", "yes")
    assert told(last, "daily.solved_by", count=3, solved=1)


def test_a_corrected_catch_is_still_one_player():
    player = World(ESCAPE).player()
    player.says("daily challenge", "down", "down")
    assert told(player, "lives.caught")
    player.say("no I said left")
    player.wins()
    assert told(player, "daily.rank", count=1)


@both
def test_yesterdays_challenge_is_unranked_and_leaves_todays_alone(skill):
    player = World(skill).player()
    player.says("daily challenge", "yesterday's challenge")
    player.wins()
    assert player.game.day == "2027-02-28" and not told(player, "daily.streak")
    assert player.world.shared == {}
    player.say("daily challenge")
    assert not player.game.unranked


@both
def test_the_zone_is_asked_for_once_and_only_when_the_date_matters(skill):
    asked = []
    player = World(skill, zones=lambda device: asked.append(device) or zone_of(device)).player()
    player.open(), player.says(*WAYS_IN[skill]["read_back"], "yes"), player.open()
    assert not asked
    plays(player, "2027-03-01T12:00Z", LONDON)
    assert len(asked) == 1 and player.streak == 1


class Settings(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.path, self.headers["Authorization"]))
        status, body = self.server.answer
        self.wfile.write(f"HTTP/1.0 {status} X\r\nLocation: /\r\n\r\n{body}".encode())


@pytest.fixture(scope="module")
def service():
    """A stand-in for Amazon's, which `ask` reaches in place of the host that it chose."""
    with HTTPServer(("127.0.0.1", 0), Settings) as server:
        server.ask = lambda device: settings.zone_of(device, server.connect)
        server.connect = lambda host: HTTPConnection(*server.server_address, timeout=5)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def with_amazon(ask, **setting):
    world = World(TREK, zones=lambda device: ask(Device(False, device.id, AMAZON, "token")))
    return world.player(**setting)


FAILURES = [(status, '"Asia/Tokyo"') for status in (204, 302, 401, 403, 429, 500)]
FAILURES += [
    (200, body) for body in ("<html>", "7", '"Mars/Olympus"', '"../../etc"', '"Asia"', "[" * 999)
]


@pytest.mark.parametrize("answer", FAILURES)
def test_any_failure_gives_the_last_known_zone_and_then_the_locales(service, answer):
    service.seen, service.answer = [], answer
    player = with_amazon(service.ask, locale="en-AU")
    starts(player, "2027-03-01T14:00Z", "")
    assert player.game.day == "2027-03-02"
    service.answer = 200, json.dumps(CALIFORNIA)
    player.says("give up", "yes")
    starts(player, "2027-03-04T02:00Z", "")
    service.answer = answer
    player.says("give up", "yes")
    starts(player, "2027-03-06T02:00Z", "")
    assert player.game.day == "2027-03-05"
    path = "/v2/devices/amzn1.ask.device.local/settings/System.timeZone"
    assert service.seen == [(path, "Bearer token")] * 3


def test_a_service_that_never_answers_is_not_waited_for():
    with socket.create_server(("127.0.0.1", 0)) as silent:

        def connect(host):
            return HTTPConnection(*silent.getsockname(), timeout=0.05)

        player = with_amazon(lambda device: settings.zone_of(device, connect), locale="en-IN")
        starts(player, "2027-03-01T19:00Z", "")
    assert player.game.day == "2027-03-02" and player.saved.games


@pytest.mark.parametrize(
    ("endpoint", "hosts"),
    [
        (AMAZON, ["api.eu.amazonalexa.com"]),
        ("https://api.amazonalexa.com/", ["api.amazonalexa.com"]),
        ("http://api.amazonalexa.com", []),
        ("https://api.amazonalexa.com.example.invalid", []),
        ("https://api.amazonalexa.com@example.invalid", []),
        ("https://api.amazonalexa.com:8443", []),
        ("", []),
    ],
)
def test_the_token_goes_only_to_amazons_hosts(endpoint, hosts):
    def connect(host):
        dialled.append(host)
        raise OSError

    dialled = []
    assert settings.zone_of(Device(False, "device", endpoint, "token"), connect) is None
    assert dialled == hosts


@pytest.mark.parametrize(("runtime", "calls"), [("", 0), ("AWS_Lambda_python3.13", 1)])
def test_amazon_is_asked_only_on_lambda_itself(monkeypatch, runtime, calls):
    def connection(host, timeout):
        asked.append(host)
        raise OSError

    asked = []
    monkeypatch.setenv("AWS_EXECUTION_ENV", runtime)
    monkeypatch.setattr(settings, "HTTPSConnection", connection)
    settings.zone_of(Device(False, "device", AMAZON, "token"))
    assert len(asked) == calls
