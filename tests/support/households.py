"""A state machine: one account on three devices and a rival, on storage that fails."""

import json
from collections import Counter
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import cycle, product, takewhile

from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test
from skillkit.save import CONVERSATIONS_KEPT
from skillkit.storage.shelf import Unavailable
from tests.support.witness import Exchange, Witness

from gridgames.alexa.envelopes import envelope
from gridgames.skills import game_in
from prehistoric_escape.solver import best_route
from skillkit.alexa.skill import HOURLY
from skillkit.dialog.deleting import NotNoted
from skillkit.speech import plain
from tests.support.playing import ESCAPE, NOON, TREK, World

STARTS = {
    TREK: ("three by three with five moves", "daily challenge", "four by four with five moves"),
    ESCAPE: ("top two", "daily challenge", "top three"),
}
HELP = {
    TREK: ("recap", "explain", "give up"),
    ESCAPE: ("hint", "undo", "show me the best route", "give up"),
}
REMARKS = (
    *("stop", "yes", "no", "skip", "high scores", "today's scores", "my stats"),
    *("new game", "start over", "play again", "carry on", "one"),
)
# Parts of "METHOD KEY". The empty one matches every call.
CALLS = ("", "write_save", "save", "read", "swap", "profile", "table", "account", "deletions")
_WRITES = ("write_save", "swap", "delete", "add_counts")
_QUESTIONS = ("resume", "abandon", "abandon_daily", "abandon_score", "give_up_daily")
_OFFERS_OF_HELP = ("recap", "hint", "undo", "best_route")
_LONGEST_GAME = 25
_MOST_SEEDS = 6


class Faulty:
    """Stands before a shelf, fails the calls that it is told to, and mirrors what it holds."""

    def __init__(self, shelf, reached):
        self.shelf, self.reached, self.items = shelf, reached, {}
        # An outage is (calls, is applied). A fault is that, and how many to let through first.
        self.outage = self.fault = None
        self.saves_written, self.states = 0, []

    def __getattr__(self, name):
        def call(key, *arguments):
            failure = self._failure(f"{name} {key}")
            if failure is None or failure[1]:
                outcome = getattr(self.shelf, name)(key, *arguments)
                if name in _WRITES:
                    self._mirror(name, key, outcome)
            if failure:
                self.reached["lost reply" if failure[1] else "refusal"] += 1
                raise Unavailable(name)
            return outcome

        return call

    def _failure(self, call):
        if self.fault and self.fault[0] in call:
            calls, is_applied, spared = self.fault
            self.fault = (calls, is_applied, spared - 1) if spared else None
            if not spared:
                return calls, is_applied
        return self.outage if self.outage and self.outage[0] in call else None

    def _mirror(self, name, key, outcome):
        if name == "write_save":
            self.saves_written += outcome
            self.items[f"save/{key}"] = json.loads(
                json.dumps(self.shelf.read_save(key), default=int)
            )
        elif name == "add_counts":
            self.items[key] = self.shelf.read_counts(key)
        else:
            item = self.shelf.read(key)
            self.items[key] = json.loads(item.text) if item else {}
        if key.startswith(("table", "counts")):
            self.states.append(dict(self.items))


class Household(World):
    """Every request passes through `deliver`, which has the witnesses check it."""

    def __init__(self, skill, shelf, reached):
        super().__init__(skill, Faulty(shelf, reached))
        self.reached, self.now, self.transcript = reached, NOON, []
        self.witnesses, self.sent, self.writers, self.finished = {}, [], [], set()
        self.initials = map(" ".join, cycle(product("bdhlmr", "jqvwz", "jqvwz")))
        self.delivery = "once"
        self.rival = self._device("rival")
        self._enable()

    def _enable(self):
        user = f"home {len(self.witnesses)}"
        self.devices = [self._device(user) for _ in range(3)]

    def _device(self, user):
        device = self.player(user, now=self.now)
        witness = Witness(device.key, self.storage.items, self.finished.__contains__, self.reached)
        self.witnesses.setdefault(f"amzn1.ask.account.{user}", witness)
        return device

    def logged(self, line):
        error = json.loads(line).get("error")
        assert not error or error["type"] == NotNoted.__name__, error

    def handle(self, request):
        delivery, self.delivery = self.delivery, "once"
        self.sent.append((request, len(self.writers)))
        if delivery == "late":
            # Alexa gives up on it, and ends the conversation.
            self.transcript.append("   (held up)")
            return {"response": {}}
        if delivery == "twice":
            self.deliver(request, is_heard=False)
        return self.deliver(request, is_heard=True)

    def deliver(self, request, is_heard):
        written, response, speech = self.storage.saves_written, {"response": {}}, "(failed)"
        self.storage.states = [dict(self.storage.items)]
        with suppress(NotNoted):
            response = super().handle(request)
            speech = plain(response["response"].get("outputSpeech", {}).get("ssml", ""))
        exchange = Exchange(request, response, speech)
        self.transcript.append(f"   {'' if is_heard else f'(unheard {exchange.intent}) '}{speech}")
        if self.storage.saves_written > written:
            self.writers.append(exchange.conversation)
        if (game := game_in(exchange.after)) and not game.in_progress:
            self.finished.add(game.id)
        witness = self.witnesses[request["context"]["System"]["user"]["userId"]]
        witness.hear(exchange, self.storage.states, is_heard)
        self._check()
        return response

    def _check(self):
        for witness in self.witnesses.values():
            witness.check()

    def say(self, device, sentence):
        name = "rival" if device is self.rival else self.devices.index(device)
        self.transcript.append(f"{name}: {sentence}")
        device.at(self.now).say(sentence)

    def insist(self, device, sentence):
        self.say(device, sentence)
        for _ in range(2):
            if device.phase in (*_QUESTIONS[1:], *_OFFERS_OF_HELP):
                self.say(device, "yes")
            elif device.phase == "delete_data":
                self.say(device, "delete")

    def launch(self, device):
        self.say(device, "open tile trek" if self.name == TREK else "open prehistoric escape")

    def play(self, device, turns, way):
        """Play well, up to the post. `way` chooses among moves that are as good as each other."""
        if not device.session:
            self.launch(device)
        if device.session and not self._next_sentence(device, way):
            self.insist(device, STARTS[self.name][way])
        for _ in range(turns):
            if not (sentence := self._next_sentence(device, way)):
                return
            self.say(device, next(self.initials) if sentence == "initials" else sentence)

    def _next_sentence(self, device, way):
        phase = device.phase
        if phase in (*_QUESTIONS, *_OFFERS_OF_HELP, "read_back", "sound_alike"):
            return "yes"
        if phase in ("initials", "spelling", "last_initials"):
            return "yes" if phase == "last_initials" and way else "initials"
        if phase in ("tile", "score"):
            return str(getattr(device.game.trek, phase))
        if phase != "moving":
            return None
        if self.name == TREK:
            moves = device.game.trek.legal_moves
            return moves[way % len(moves)]
        if not (route := best_route(device.game.escape)):
            return "give up"
        return f"{route[0]} {len([*takewhile(route[0].__eq__, route)])}"

    def send_again(self, back):
        request, writers = self.sent[-1 - back % len(self.sent)]
        # The save remembers only so many conversations, which is a stated limit.
        if len(set(self.writers[writers:])) < CONVERSATIONS_KEPT:
            self.reached["late request"] += 1
            self.deliver(request, is_heard=False)

    def disable(self):
        body = {"userInformationPersistenceStatus": "NOT_PERSISTED"}
        event = {"type": "AlexaSkillEvent.SkillDisabled", "body": body}
        self.transcript.append("the skill is disabled")
        self.reached["disabling"] += 1
        self.handle(envelope(event, self.devices[0].at(self.now).setting, None))
        self._enable()

    def strike_the_hour(self):
        self.transcript.append("the hour strikes")
        faults = self.reached["refusal"] + self.reached["lost reply"]
        self.skill(HOURLY)
        if faults == self.reached["refusal"] + self.reached["lost reply"]:
            for witness in self.witnesses.values():
                witness.after_the_hour()
        self._check()

    @contextmanager
    def outage(self, calls):
        before, self.storage.outage = self.storage.outage, calls
        self.transcript.append(f"outage: {calls}")
        yield
        self.storage.outage = before
        self.transcript.append(f"outage: {before}")

    def settle(self):
        self.storage.outage = self.storage.fault = None
        self.delivery = "once"
        self.strike_the_hour()
        for device in (*self.devices, self.rival):
            if device.session:
                self.say(device, "stop")
        for device in (self.devices[0], self.rival):
            self.launch(device)
            self.witnesses[f"amzn1.ask.account.{device.setting.user}"].check_settled()


devices = st.integers(0, 2)
ways = st.integers(0, 2)
faults = st.none() | st.tuples(st.sampled_from(CALLS), st.booleans(), st.integers(0, 8))
outages = st.tuples(st.sampled_from(CALLS), st.booleans())
deliveries = st.sampled_from(("once", "once", "once", "once", "twice", "late"))


class Households(RuleBasedStateMachine):
    def __init__(self, skill, shelf, reached):
        super().__init__()
        self.skill, self.home = skill, Household(skill, shelf, reached)

    def _ready(self, device, fault, delivery="once"):
        self.home.storage.fault, self.home.delivery = fault, delivery
        self.home.transcript += [f"next fault: {fault}"] * bool(fault)
        return self.home.devices[device]

    @rule(device=devices, fault=faults)
    def launches(self, device, fault):
        self.home.launch(self._ready(device, fault))

    @rule(device=devices, way=ways, fault=faults, delivery=deliveries)
    def starts(self, device, way, fault, delivery):
        self.home.insist(self._ready(device, fault, delivery), STARTS[self.skill][way])

    @rule(device=devices, turns=st.integers(1, 5), way=ways, fault=faults, delivery=deliveries)
    def plays_a_little(self, device, turns, way, fault, delivery):
        self.home.play(self._ready(device, fault, delivery), turns, way)

    @rule(device=devices, way=ways, fault=faults)
    def plays_to_the_end(self, device, way, fault):
        self.home.play(self._ready(device, fault), _LONGEST_GAME, way)

    @rule(device=devices, which=st.integers(0, 11), fault=faults, delivery=deliveries)
    def takes_help(self, device, which, fault, delivery):
        sentences = HELP[self.skill]
        self.home.insist(self._ready(device, fault, delivery), sentences[which % len(sentences)])

    @rule(device=devices, sentence=st.sampled_from(REMARKS), fault=faults, delivery=deliveries)
    def remarks(self, device, sentence, fault, delivery):
        self.home.say(self._ready(device, fault, delivery), sentence)

    @rule(device=devices, way=ways, turns=st.sampled_from((1, 3, _LONGEST_GAME)), calls=outages)
    def plays_through_an_outage(self, device, way, turns, calls):
        """By chance alone, an outage would seldom cover just one device's play."""
        speaker = self._ready(device, None)
        with self.home.outage(calls):
            self.home.play(speaker, turns, way)
            # If that game is over, start the next.
            self.home.play(speaker, 0, way)

    @rule(device=devices, fault=faults)
    def falls_silent(self, device, fault):
        if self._ready(device, fault).session:
            self.home.say(self.home.devices[device], "exit")

    @rule(back=st.integers(0, 20), fault=faults)
    def a_request_comes_late(self, back, fault):
        self._ready(0, fault)
        if self.home.sent:
            self.home.send_again(back)

    @rule(device=devices, by_disabling=st.sampled_from((False, False, True)), fault=faults)
    def deletes(self, device, by_disabling, fault):
        speaker = self._ready(device, fault)
        if by_disabling:
            self.home.disable()
        else:
            self.home.insist(speaker, "delete my data")

    @rule(device=devices, by_disabling=st.booleans(), calls=outages, is_left=st.booleans())
    def deletes_in_an_outage(self, device, by_disabling, calls, is_left):
        with self.home.outage(calls):
            self.deletes(device, by_disabling, None)
        if not is_left:
            self.home.strike_the_hour()

    @rule(way=ways, fault=faults)
    def the_rival_plays(self, way, fault):
        self._ready(0, fault)
        self.home.play(self.home.rival, _LONGEST_GAME, way)

    @rule(outage=outages)
    def storage_fails_or_recovers(self, outage):
        storage = self.home.storage
        storage.outage = None if storage.outage else outage
        self.home.transcript.append(f"outage: {storage.outage}")

    @rule(past_midnight=st.sampled_from((False, False, True)), fault=faults)
    def time_passes(self, past_midnight, fault):
        self._ready(0, fault)
        self.home.now += timedelta(days=past_midnight)
        self.home.transcript += ["midnight"] * past_midnight
        self.home.strike_the_hour()

    def teardown(self):
        try:
            self.home.settle()
        finally:
            note("\n".join(self.home.transcript))


def run_households(skill, new_shelf, examples, must_reach, steps=30):
    """Fails unless play reaches each of those events. To hunt for bugs, raise `examples`."""
    reached = Counter()
    options = settings(
        max_examples=examples,
        stateful_step_count=steps,
        deadline=None,
        database=None,
        # Shrinking takes minutes, and the transcript tells the story.
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    # A change to the dialog changes where a seed leads, so one that falls short has a successor.
    for number in range(1, _MOST_SEEDS + 1):
        machine = seed(number)(lambda: Households(skill, new_shelf(), reached))
        run_state_machine_as_test(machine, settings=options)
        if not (missing := [event for event in must_reach if not reached[event]]):
            return
    raise AssertionError(f"never reached: {missing}")
