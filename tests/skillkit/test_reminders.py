"""The daily reminder, against the stand-in for Amazon's service and each way that it can fail."""

import json
import os
import subprocess
import sys
import threading
from datetime import timedelta
from enum import Enum
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from ask_sdk_core.serialize import DefaultSerializer
from ask_sdk_model import Response
from ask_sdk_model.services.reminder_management import AlertInfo, ReminderRequest, SpokenInfo
from dateutil.rrule import rrulestr
from msgspec.structs import replace

from gridgames.alexa.envelopes import envelope, permission_answer
from gridgames.alexa.reminders import PATH
from skillkit.alexa.settings import call_amazon
from skillkit.model.commands import Ask
from skillkit.model.reminders import Remind
from skillkit.model.request import Device
from skillkit.storage.database import SAVES
from tests.support.homes import before_the_next_commit, both, home, moves, plays_the_daily, told
from tests.support.languages import LOCALE, each_language
from tests.support.memory import Patchy
from tests.support.phases import player_in
from tests.support.playing import NOON, TREK, World

AT_SEVEN = "remind me every day at seven p.m."
NONSENSE = ["", "<html>", "null", "[]", "{}", '{"alerts": 7}', '{"alerts": [7]}', "[" * 9999]
REFUSALS, SILENCES = (400, 403, 404, 409, 429), (0, 302, 500, 503, 504)


class Watched:
    """Stands before a world's service. `instead` answers a method, before or after it acts."""

    def __init__(self, world):
        self.service, world.amazon = world.amazon, self
        self.calls, self.instead, self.acts_anyway = [], {}, False

    def __call__(self, device, method, path, body):
        self.calls.append((method, path, body))
        if method not in self.instead:
            return self.service(device, method, path, body)
        if self.acts_anyway:
            self.service(device, method, path, body)
        answer = self.instead[method]
        return answer() if callable(answer) else answer

    @property
    def methods(self):
        return [method for method, _, _ in self.calls]

    @property
    def held(self):
        return [*self.service.reminders["player"].values()]

    @property
    def times(self):
        rules = (each["trigger"]["recurrence"]["recurrenceRules"][0] for each in self.held)
        return [f"{rrulestr(rule, dtstart=NOON)[0]:%H:%M}" for rule in rules]


def permitted(player):
    player.world.amazon.permitted.add("player")
    return player, Watched(player.world)


def reminded(player):
    player, amazon = permitted(player)
    player.says(AT_SEVEN, "yes")
    assert amazon.times == ["19:00"]
    return player, amazon


def through_the_sdk(sent, kind):
    """The SDK's models are made from Amazon's schemas. A name that they lack is lost on the way."""

    def plain(value):
        if hasattr(value, "attribute_map"):
            fields = ((name, getattr(value, own)) for own, name in value.attribute_map.items())
            return {name: plain(each) for name, each in fields if each is not None}
        if isinstance(value, list):
            return [*map(plain, value)]
        return value.value if isinstance(value, Enum) else DefaultSerializer().serialize(value)

    return plain(DefaultSerializer().deserialize(json.dumps(sent), kind))


@both
def test_permission_is_asked_once_and_the_game_goes_on(skill):
    player = player_in(skill, "moving")
    amazon, game = Watched(player.world), player.game
    player.say(AT_SEVEN)
    assert player.phase == "reminder" and not amazon.calls
    asking = player.say("yes").response["response"]
    assert through_the_sdk(asking, Response) == asking
    scope = {
        "permissionScope": "alexa::alerts:reminders:skill:readwrite",
        "consentLevel": "ACCOUNT",
    }
    assert asking["directives"][0]["name"] == "AskFor" and not amazon.held
    assert asking["directives"][0]["payload"] == {
        "@type": "AskForPermissionsConsentRequest",
        "@version": "2",
        "permissionScopes": [scope],
    }
    assert player.say("yes").request["session"]["attributes"] == {}
    assert told(player, "reminder.set") and amazon.times == ["19:00"]
    assert (player.phase, player.game) == ("moving", game)
    player.says("change my reminder to half past eight", "yes")
    assert told(player, "reminder.set") and amazon.times == ["08:30"]
    assert "8:30" in player.says("when is my reminder") and told(player, "reminder.is_at")
    player.say("stop my reminder")
    assert told(player, "reminder.stopped") and not amazon.held
    player.say("stop my reminder")
    assert told(player, "reminder.none") and (player.phase, player.game) == ("moving", game)


@both
@each_language
def test_the_request_fits_amazons_schema(monkeypatch, skill, language):
    # The SDK looks for this class in a module that it does not have.
    monkeypatch.setitem(
        AlertInfo.deserialized_types, "spoken_info", f"{SpokenInfo.__module__}.SpokenInfo"
    )
    player, amazon = permitted(World(skill).player(locale=LOCALE[language]))
    for time in ("19:05", "00:00"):
        player.intends("ReminderIntent", time=time)
        player.intends("AMAZON.YesIntent")
        assert amazon.times == [time]
    assert amazon.methods == ["GET", "POST", "GET", "GET", "PUT"]
    for body in (body for _, _, body in amazon.calls if body):
        assert through_the_sdk(body, ReminderRequest) == body
        assert body["trigger"].keys() == {"type", "recurrence"}
        assert body["trigger"]["type"] == "SCHEDULED_ABSOLUTE"
        first, second = rrulestr(body["trigger"]["recurrence"]["recurrenceRules"][0])[:2]
        assert second - first == timedelta(1)
        (words,) = body["alertInfo"]["spokenInfo"]["content"]
        assert words["locale"] == LOCALE[language]


@pytest.mark.wording
@both
@each_language
def test_the_words_of_a_reminder_and_of_a_routine_start_the_daily(skill, language):
    player, amazon = permitted(World(skill).player(locale=LOCALE[language]))
    player.intends("ReminderIntent", time="19:00")
    player.intends("AMAZON.YesIntent")
    rung = amazon.held[0]["alertInfo"]["spokenInfo"]["content"][0]["text"]
    routine = player.intends("RoutineIntent").speech.rpartition(":")[2].partition(".")[0]
    for words in (rung.rpartition(":")[2], routine):
        other = World(skill).player(locale=LOCALE[language])
        other.say(words)
        assert other.game.mode == "daily"


@both
@pytest.mark.parametrize("phase", ["moving", "match_moving", "initials"])
@pytest.mark.parametrize("answers", [["no"], ["cancel"], ["yes", "no"], ["yes", "banana"]])
def test_a_refusal_at_any_step_leaves_the_game_where_it_was(skill, phase, answers):
    player = player_in(skill, phase)
    amazon, before = Watched(player.world), player.household
    player.says(AT_SEVEN, *answers)
    assert player.phase == phase and not amazon.held and not told(player, "reminder.set")
    assert replace(player.household, receipts=before.receipts) == before


@pytest.mark.parametrize(
    ("change", "is_set"),
    [
        ({}, True),
        ({"payload": {"permissionScopes": [{"status": "ACCEPTED"}]}}, True),
        ({"payload": {"status": "NOT_ANSWERED"}}, False),
        ({"payload": None, "status": {"code": "500"}}, False),
        *(({"token": token}, False) for token in ("", "x.y.z", "9" * 9999, 7)),
    ],
)
def test_amazons_answer_may_have_any_shape_and_no_session(change, is_set):
    player = player_in(TREK, "moving")
    player.says(AT_SEVEN, "yes")
    answer = permission_answer(player.last.permission_token, "ACCEPTED") | change
    player, amazon = permitted(player)
    response = player.world.handle(envelope(answer, player.setting, None))
    assert response["sessionAttributes"]["talk"]["phase"] == "moving"
    assert amazon.times == ["19:00"] * is_set


def test_the_answer_goes_back_to_the_player_who_asked():
    emma, _ = home(TREK, "Emma", "Tom", by_voice=True)
    emma.say("daily challenge")
    game = emma.game
    emma.says(AT_SEVEN, "yes", "yes")
    assert (emma.saved.name, emma.game) == ("Emma", game)


def test_she_asks_for_permission_only_once_if_it_does_not_help():
    player = World(TREK).player()
    Watched(player.world).instead["GET"] = 401, ""
    player.says(AT_SEVEN, "yes", "yes")
    assert told(player, "reminder.refused")


@both
def test_with_no_time_she_asks_for_one_and_starts_nothing(skill):
    player, amazon = permitted(World(skill).player(time_zone="Asia/Tokyo"))
    assert "9:00" in player.says("set a reminder for the daily challenge")
    assert told(player, "reminder.when") and player.game is None
    player.says("half past six", "yes")
    assert amazon.times == ["18:30"]


@pytest.mark.parametrize(
    ("said", "time"),
    [("no, in the evening", "19:00"), ("p.m.", "19:00"), ("eight", "08:00"), ("no, ten", "10:00")],
)
@both
def test_the_time_can_be_corrected(skill, said, time):
    player, amazon = permitted(player_in(skill, "reminder"))
    assert told(player, "reminder.at.5", clock="7:00")
    player.say(said)
    assert player.phase == "reminder" and not amazon.calls
    player.say("yes")
    assert amazon.times == [time]


@pytest.mark.parametrize("said", ["twenty seven", "I think it's eight", "sure, maybe", "why not"])
def test_nothing_but_a_yes_sets_it_and_no_number_is_a_guess(said):
    player, amazon = permitted(player_in(TREK, "tile"))
    game = player.game
    player.says(AT_SEVEN, said)
    assert (player.phase, player.game, amazon.calls) == ("reminder", game, [])


@pytest.mark.parametrize("method", ["GET", "POST", "PUT"])
@pytest.mark.parametrize(
    ("answer", "key"),
    [
        *(((status, "{}"), "reminder.refused") for status in REFUSALS),
        *(((status, "<html>"), "reminder.unsure") for status in SILENCES),
        *(((200, body), "reminder.unsure") for body in NONSENSE),
    ],
    ids=lambda each: str(each)[:20],
)
def test_each_failure_to_set_gets_a_true_reply(method, answer, key):
    player, amazon = (reminded if method == "PUT" else permitted)(player_in(TREK, "moving"))
    before = amazon.times
    amazon.instead[method] = answer
    player.says("remind me at nine", "yes")
    assert told(player, key) and (player.phase, amazon.times) == ("moving", before)
    assert player.world.log[-1]["outcome"] == "reminder_failed"


def test_created_is_as_good_as_ok():
    player, amazon = permitted(World(TREK).player())
    amazon.instead["POST"] = 201, '{"alertToken": "a"}'
    player.says(AT_SEVEN, "yes")
    assert told(player, "reminder.set")


@pytest.mark.parametrize("status", [*REFUSALS, *SILENCES])
def test_a_failure_to_stop_or_to_check_is_owned_up_to(status):
    player, amazon = reminded(World(TREK).player())
    amazon.instead["DELETE"] = status, ""
    player.say("stop my reminder")
    assert told(player, "reminder.stopped" if status == 404 else "reminder.not_stopped")
    amazon.instead["GET"] = status, ""
    player.say("when is my reminder")
    assert told(player, "reminder.unknown")


@pytest.mark.parametrize("sentence", ["stop my reminder", "when is my reminder"])
def test_with_no_permission_she_sees_none(sentence):
    player = World(TREK).player()
    player.say(sentence)
    assert told(player, "reminder.no_permission")


def test_a_list_with_empty_dates_and_a_finished_reminder_is_read():
    player, amazon = permitted(World(TREK).player())
    trigger = {"scheduledTime": "", "recurrence": {"startDateTime": "", "freq": "DAILY"}}
    alerts = [{"alertToken": "a", "status": "COMPLETED"}, {"alertToken": "b", "trigger": trigger}]
    amazon.instead = {"GET": (200, json.dumps({"alerts": alerts})), "DELETE": (200, "")}
    player.say("when is my reminder")
    assert told(player, "reminder.see_the_app")
    player.say("stop my reminder")
    assert [path for method, path, _ in amazon.calls if method == "DELETE"] == [f"{PATH}/b"]


def test_a_service_that_never_answers_is_not_waited_for():
    world, done = World(TREK, turn_seconds=0.5), threading.Event()
    player, amazon = reminded(world.player())
    amazon.instead["GET"] = lambda: done.wait() and (0, "")
    try:
        player.says("delete my data", "delete")
    finally:
        done.set()
    assert told(player, "reminder.not_stopped") and not player.household.players


def test_it_is_not_set_twice_after_amazons_answer_was_lost():
    player, amazon = permitted(World(TREK).player())
    amazon.instead["POST"], amazon.acts_anyway = (0, ""), True
    player.says(AT_SEVEN, "yes")
    assert told(player, "reminder.unsure")
    player.says(AT_SEVEN, "yes")
    assert told(player, "reminder.set") and amazon.times == ["19:00"]


def test_it_is_not_set_twice_by_a_request_that_comes_again():
    player, amazon = reminded(World(TREK).player())
    player.world.handle(player.last.request)
    assert amazon.times == ["19:00"]


def test_a_collision_does_not_call_amazon_again():
    emma, tom = home(TREK, "Emma", "Tom")
    emma, amazon = permitted(emma)
    emma.say(AT_SEVEN)
    before_the_next_commit(emma.world.storage, lambda: tom.say("daily challenge"))
    emma.say("yes")
    assert tom.game and amazon.methods == ["GET", "POST", "GET"] and told(emma, "reminder.set")


@pytest.mark.parametrize("tokens", ["ab", "ba"])
def test_two_devices_that_both_find_none_leave_one(monkeypatch, tokens):
    monkeypatch.setattr("gridgames.alexa.reminders.uuid4", iter(tokens).__next__)
    emma, tom = home(TREK, "Emma", "Tom")
    emma, amazon = permitted(emma)
    emma.say(AT_SEVEN), tom.say("remind me at nine")

    def none_yet():
        amazon.instead.clear()
        tom.say("yes")
        return 200, '{"totalCount": "0"}'

    amazon.instead["GET"] = none_yet
    emma.say("yes")
    assert amazon.methods.count("POST") == 2 and amazon.times == ["19:00"]


def test_amazon_is_not_called_unless_the_turn_is_stored():
    player, amazon = permitted(World(TREK, Patchy()).player())
    player.say(AT_SEVEN)
    player.world.storage.down = ("commit",)
    player.say("yes")
    assert not amazon.calls and not told(player, "reminder.set")


def test_a_guest_sets_none():
    player, amazon = permitted(player_in(TREK, "offer_guest"))
    player.says("yes", AT_SEVEN)
    assert told(player, "reminder.not_now") and not amazon.calls


@both
def test_it_goes_with_the_player_who_last_asked_for_it(skill):
    emma, tom, ann = home(skill, "Emma", "Tom", "Ann")
    emma, amazon = reminded(emma)
    tom.says("remind me at nine", "yes")
    ann.says("remove Emma", "delete")
    assert amazon.times == ["09:00"] and not told(ann, "reminder.stopped")
    ann.says("remove Tom", "delete")
    assert told(ann, "reminder.stopped") and not amazon.held and not ann.household.reminder


@pytest.mark.parametrize("sentence", ["delete my data", "delete everyone's data"])
@pytest.mark.parametrize("answer", [None, (401, ""), (500, ""), (200, "<html>")])
def test_deletion_stops_it_or_says_that_it_could_not(sentence, answer):
    player, amazon = reminded(World(TREK).player())
    amazon.instead = {"GET": answer} if answer else {}
    player.says(sentence, "delete")
    assert told(player, "deleted.all") and not player.household.players
    assert told(player, "reminder.not_stopped" if answer else "reminder.stopped")
    assert bool(amazon.held) == bool(answer)


def test_it_goes_with_a_damaged_household_too():
    player, amazon = reminded(World(TREK).player())
    player.world.storage.items[SAVES + player.key]["body"] = "{"
    player.open()
    player.says("delete my data", "delete")
    assert told(player, "deleted.all") and not amazon.held


@both
def test_ordinary_play_and_deletion_never_call_the_service(skill):
    player = player_in(skill, "moving")
    amazon = Watched(player.world)
    moves(player)
    player.says("help", "delete my data", "delete")
    assert told(player, "deleted.all") and not amazon.calls


def finishes_the_daily(player, day):
    plays_the_daily(player, day)
    return player.phase == "offer_reminder"


@both
def test_she_offers_it_once_after_a_third_day_in_a_row(skill):
    player = World(skill).player()
    offers = [finishes_the_daily(player, day) for day in (0, 1, 3, 4, 5, 6)]
    assert offers == [False, False, False, False, True, False]


def test_she_does_not_offer_it_to_a_home_that_has_one():
    player, _ = reminded(World(TREK).player())
    assert not any(finishes_the_daily(player, day) for day in range(3))


def test_the_offer_can_be_taken_by_touch():
    player, amazon = permitted(player_in(TREK, "offer_reminder"))
    player.touches(Ask.YES), player.touches(Remind(8 * 60)), player.touches(Ask.YES)
    assert amazon.times == ["08:00"]


@both
def test_help_between_games_leads_to_routines(skill):
    player = player_in(skill, "offer_reminder")
    player.says("no", "help")
    assert told(player, "reminder.hint")


def test_a_call_carries_the_token_and_json():
    class Service(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            seen.extend([self.headers["Authorization"], self.headers["Content-Type"], body])
            self.wfile.write(b"HTTP/1.0 201 X\r\n\r\n{}")

    seen, device = [], Device(False, "device", "https://api.amazonalexa.com", "token")
    with HTTPServer(("127.0.0.1", 0), Service) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        local = HTTPConnection(*server.server_address, timeout=5)
        assert call_amazon(device, "POST", PATH, {"text": "défi"}, lambda _: local) == (201, "{}")
    assert seen == ["Bearer token", "application/json", {"text": "défi"}]


def test_a_start_loads_nothing_for_amazons_reminders():
    script = "import sys, skillkit.alexa.skill, tiletrek.dialog; print(*sys.modules)"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert "ask_sdk_core" in loaded
    assert "alexa.reminders" not in loaded and "interfaces.connections" not in loaded


@both
@pytest.mark.parametrize(
    "said",
    ["please don't stop my reminder", "remind me to call mum at six", "remind me of the rules"],
)
def test_other_talk_of_reminding_leaves_it_alone(skill, said):
    player, amazon = reminded(player_in(skill, "moving"))
    player.say(said)
    assert player.phase == "moving" and amazon.times == ["19:00"]


@pytest.mark.parametrize(
    ("locale", "words", "clock"),
    [
        ("es-ES", "recuérdamelo a las nueve menos cuarto", "8:45"),
        ("es-ES", "recuérdamelo a las nueve menos diez", "8:50"),
        ("es-ES", "recuérdamelo a las nueve y cuarto", "9:15"),
        ("it-IT", "ricordamelo alle nove meno un quarto", "8:45"),
        ("fr-FR", "rappelle-moi à neuf heures moins dix", "8:50"),
    ],
)
def test_the_stand_in_reads_quarters_and_minutes_before_the_hour(locale, words, clock):
    assert clock in World(TREK).player(locale=locale).says(words)


@pytest.mark.parametrize("words", ["don't remind me tomorrow", "only on weekdays"])
def test_a_wish_for_some_days_is_answered_and_stops_nothing(words):
    player = World(TREK).player()
    player.say(words)
    assert told(player, "reminder.only_daily")
