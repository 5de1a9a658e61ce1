"""A state machine: three people, three devices and a rival home, on storage that fails.

The people know only what they have heard. Each makes sure that she has named them before playing
on, unless Alexa knows their voice. `ledger.py` checks every commit, and `_check` every reply.
"""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import count, cycle, product, takewhile
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from gridgames.alexa import envelopes
from gridgames.alexa.household import person_id
from gridgames.inspecting import Stored
from gridgames.renderer import VIEWPORTS
from prehistoric_escape.engine.solver import best_route
from skillkit.conversation import voicing
from skillkit.conversation.reply import Event
from skillkit.model.commands import Ask, Move, to_arguments
from skillkit.storage.database import StorageError
from tests.support.ledger import FAULTS, PEOPLE, Act, Ledger, owner
from tests.support.playing import ESCAPE, NOON, TREK, World

STARTS = {
    TREK: ("three by three with five moves", "daily challenge", "four by four with five moves"),
    ESCAPE: ("top two", "daily challenge", "top three"),
}
REMARKS = {
    TREK: ("recap", "explain", "give up", "high scores"),
    ESCAPE: ("hint", "undo", "show me the best route", "give up", "high scores"),
}
ANY_REMARKS = ("stop", "no", "skip", "my stats", "new game", "start over", "slower")
CLUB_REQUESTS = "new club code", "how is my club doing", "join a club", "leave my club"
# Alexa has no voice for Ben, and sometimes misses the others'.
VOICES = ("Emma", "Bob")
_NAMING = ("welcome.hello", "welcome.back_named", "household.playing")
_DECLINED = ("is_it_yours", "namesake", "offer_guest", "offer_lesson", "offer_level")
_DELETING = ("delete_data", "delete_all", "remove")


class Home(World):
    def __init__(self, skill, database, seed, reached):
        super().__init__(skill, Ledger(skill, database, reached))
        self.random, self.reached, self.now, self.transcript = Random(seed), reached, NOON, []
        self.initials = map(" ".join, cycle(product("bdhlmr", "jqvwz", "jqvwz")))
        self.sent, self.untouched, self.homes = [], set(), count()
        self.rival, self._turn, self._is_lost = self.player("rival"), None, False
        self._enable()

    def _enable(self):
        user, screens = f"home {next(self.homes)}", (VIEWPORTS["large"], None, None)
        self.devices = [self.player(user, device=str(n), viewport=s) for n, s in enumerate(screens)]
        # By device: whom she last named there, and whose deletion she has asked about.
        self.named, self.doomed = {}, {}

    def logged(self, line):
        """A disabled skill's deletion raises when storage fails, and is sent again."""
        if self.storage.complaint:
            raise self.storage.complaint
        if "SkillDisabled" not in line:
            super().logged(line)

    # One request

    def say(self, person, device, words, is_known=None):
        """`words` may be a command to touch."""
        is_known = self.random.random() < 0.8 if is_known is None else is_known
        speaker = person if person in VOICES and is_known else ""
        self.transcript.append(f"{person}{'*' * bool(speaker)} on {device.setting.device}: {words}")
        self._by = person, device, self.doomed.get(device, ()) if words == "delete" else ()
        before = device.session
        device.at(self.now, speaker=speaker)
        device.say(words) if isinstance(words, str) else device.touch(to_arguments(words))
        if self._was_lost:
            device.session = before

    def handle(self, request):
        (person, device, deletes), self._was_lost = self._by, False
        is_lost, self._is_lost = self._is_lost, False
        act = Act(request["request"]["requestId"], person, deletes, str(self.now.date()))
        self.sent.append((act, request, device.key))
        response, turn = self._deliver(act, request, device.key)
        self._was_lost = is_lost and device.session is not None
        if self._was_lost:
            self.transcript.append("   (that reply was not heard)")
        elif turn:
            self._hear(device, turn)
        return response

    def _deliver(self, act, request, key):
        first_state, voiced, turns = len(self.storage.states) - 1, voicing.voiced, []
        self.storage.act = act

        def noting(turn):
            turns.append(turn)
            return voiced(turn)

        with patch.object(voicing, "voiced", noting):
            response = super().handle(request)
        speech = response["response"].get("outputSpeech", {}).get("ssml", "")
        self.transcript.append(f"   {speech}")
        turn = turns[-1] if speech else None
        if turn:
            self._check(act, turn, key, range(first_state, len(self.storage.states)))
        return response, turn

    def _hear(self, device, turn):
        if not device.session:
            self.named.pop(device, None)
        for said in turn.reply.lines:
            if said.key in _NAMING:
                name = said.values["name"].values
                heard = (
                    p for p in PEOPLE if p == name.get("name") or person_id(p) in name.values()
                )
                self.named[device] = next(heard, None)
        if turn.talk.aside == "remove":
            self.doomed[device] = (owner(turn.household.player(turn.talk.pending.player)),)
        elif turn.talk.aside in _DELETING:
            self.doomed[device] = (*PEOPLE, None)

    def _check(self, act, turn, key, states):
        """What she said must be true of a state that storage was in during the turn."""
        said = {each.key: each.values for each in turn.reply.lines}
        self.reached.update(said.keys())
        if "trouble.not_done" in said and act.id not in self.storage.applied:
            self.untouched.add(act.id)
        if turn.is_guest or turn.is_repeat:
            return
        households = [replace(self.storage.household(key, n), receipts={}) for n in states]
        expected = turn.household.emptied() if turn.erases_all else turn.household
        assert replace(expected, receipts={}) in households, "untrue: storage does not hold that"
        tables = [Stored(self.name, self.storage.states[n]).scores() for n in states]
        if posted := said.get("post.listed") or said.get("post.record"):
            line = turn.player.id, posted["initials"].values["letters"]
            places = (
                (each.player, each.initials)
                for scores in tables
                for name in (*scores.tables.permanent, *self._daily_tables())
                for each in scores.lines(scores.tables.named(name))[posted.get("place", 1) - 1 :][
                    :1
                ]
            )
            assert line in places, "untrue: that line is not in that place"
        if said.keys() & {"club.started", "club.joined", "club.left"}:
            clubs = (self.storage.clubs(n) for n in states)
            is_in = {any(club.has(turn.player.id) for club in each) for each in clubs}
            assert ("club.left" not in said) in is_in, "untrue: the club does not say so"
        if ranked := said.get("escaped.rank") or said.get("daily.rank"):
            has_ended = bool({Event.WON, Event.LOST} & {*turn.reply.events})
            table = (
                turn.mode.table(turn.game) if has_ended else turn.dialog.tables.of_day(turn.today)
            )
            totals = [scores.counts(table).total() for scores in tables]
            is_true = totals[0] + has_ended <= ranked["count"] <= totals[-1]
            assert is_true, "untrue: that many have not played"

    def _daily_tables(self):
        return [
            key.removeprefix("table/") for key in self.storage.states[-1].items if "table/d" in key
        ]

    # What a person does

    def play(self, person, device, turns):
        for _ in range(turns):
            self.say(person, device, self._next_words(person, device))

    def _next_words(self, person, device):
        phase, pick = device.phase, self.random.choice
        if not device.session or device.session.attributes["session"].get("trouble"):
            is_retry = device.session and phase == "menu" and self.named.get(device) == person
            return pick(("no", "help")) if is_retry else f"open {device.alexa.invocation}"
        if phase in ("who", "own_name"):
            return f"this is {person}" if phase == "who" or self.named[device] == person else "no"
        if phase in ("everyone", "line_up"):
            return "yes" if phase == "everyone" else "skip"
        if phase in ("add_player", "is_it_you"):
            return "yes" if device.talk["pending"][1]["name"] == person else "stop"
        if phase.startswith("match") and self.random.random() < 0.9:
            return self._next_answer(device)
        if self.named.get(device) != person:
            return (
                "switch player" if phase.startswith(("match", "abandon")) else f"this is {person}"
            )
        if phase in _DECLINED or phase in _DELETING:
            return "no" if phase in (*_DELETING, "is_it_yours") else pick(STARTS[self.name])
        if phase in ("initials", "spelling", "own_initials"):
            return next(self.initials)
        if phase in ("club_code", "member"):
            return pick((*self._of_clubs(phase), "cancel"))
        if device.talk.get("aside"):
            return Ask.YES if device.setting.viewport and self.random.random() < 0.3 else "yes"
        return self._next_answer(device) or pick(STARTS[self.name])

    def _of_clubs(self, phase):
        """Every club's code, or every member's initials."""
        clubs = self.storage.clubs()
        if phase == "club_code":
            return [club.code for club in clubs] * 3
        return [" ".join(each.initials.lower()) for club in clubs for each in club.members]

    def _next_answer(self, device):
        game = device.game
        if not (game and game.in_progress):
            return "help" if device.phase.startswith("match") else None
        if self.name == ESCAPE:
            if not (route := best_route(game.escape)):
                return "give up"
            way, run = route[0], f"{route[0]} {len([*takewhile(route[0].__eq__, route)])}"
        elif not game.trek.moves_left:
            return str(game.trek.score if game.stage == "scoring" else game.trek.tile)
        else:
            way = run = self.random.choice(game.trek.legal_moves)
        return Move(way) if device.setting.viewport and self.random.random() < 0.3 else str(run)

    # The machine's steps

    def step(self):
        random = self.random
        person, device = random.choice(PEOPLE), random.choice(self.devices)
        self.storage.cues, self._is_lost = self._cues(device), random.random() < 0.1
        steps = {self._plays: 10, self._remarks: 4, self._walks_up: 3, self._goes_on: 2}
        steps |= {self._deletes: 1, self._hangs_up: 1, self._rival_plays: 1, self._time_passes: 3}
        steps |= {self._uses_a_club: 3, self._invites_the_rival: 2, self._starts_a_match: 1}
        random.choices([*steps], [*steps.values()])[0](person, device)
        assert not self.untouched & self.storage.applied, "untrue: it did go through"

    def _cues(self, busy):
        random, first = self.random, self.random.randrange(12)
        other = random.choice([device for device in self.devices if device is not busy])

        def overlap():
            self.transcript.append("meanwhile:")
            by, self._is_lost = self._by, False
            self.play(self.named.get(other) or random.choice(PEOPLE), other, 2)
            self._by = by

        fault = random.choice(FAULTS)
        outage = [(first + n, fault if n == 0 else "refusal") for n in range(random.choice((3, 6)))]
        return random.choice(([], [(first, fault)], outage, [(first, overlap)], [(1, overlap)]))

    def _plays(self, person, device):
        self.play(self.named.get(device) or person, device, self.random.choice((2, 6, 16)))

    def _remarks(self, person, device):
        if device.session and self.named.get(device) == person:
            self.say(person, device, self.random.choice((*REMARKS[self.name], *ANY_REMARKS)))
        self.play(person, device, 3)

    def _asks(self, person, device, words):
        """Once she has named them."""
        self.play(person, device, 3)
        if device.session and self.named.get(device) == person:
            self.say(person, device, words)
        self.play(person, device, 4)

    def _starts_a_match(self, person, device):
        self._asks(person, device, "two players")

    def _uses_a_club(self, person, device):
        person, device = self.random.choice(((person, device),) * 2 + (("Ben", self.rival),))
        self._asks(person, device, self.random.choice(CLUB_REQUESTS))

    def _invites_the_rival(self, person, device):
        self._asks(person, device, "start a club")
        self._asks("Ben", self.rival, "join a club")
        if self.random.random() < 0.3:
            self._deletes(person, device)
        else:
            self._asks(person, device, self.random.choice(("remove a member", "leave my club")))

    def _walks_up(self, person, device):
        """With no introduction, whatever is going on there."""
        if person in VOICES:
            self.say(person, device, "daily challenge", is_known=True)
        self.play(person, device, 2)

    def _goes_on(self, _, device):
        """The microphone has closed, and the player opens the skill with a move."""
        if (person := self.named.get(device)) and device.session and not device.talk.get("aside"):
            move, device.session = self._next_answer(device), None
            if isinstance(move, str):
                self.reached["opening move"] += 1
                self.say(person, device, f"ask {device.alexa.invocation} to go {move}")

    def _deletes(self, person, device):
        choices = (f"remove {self.random.choice(PEOPLE)}",) * 4 + ("delete everyone's data", None)
        if request := self.random.choice(choices):
            self.say(person, device, request)
            if device.phase in _DELETING:
                self.say(person, device, "delete")
            return
        body = {"userInformationPersistenceStatus": "NOT_PERSISTED"}
        request = {"type": "AlexaSkillEvent.SkillDisabled", "body": body}
        self.transcript.append("the skill is disabled")
        while self.storage.household(device.key).players:
            event = envelopes.envelope(request, device.at(self.now).setting, None)
            self.storage.cues = [each for each in self.storage.cues if not callable(each[1])]
            with suppress(StorageError):
                self._deliver(Act(event["request"]["requestId"], "", (*PEOPLE, None)), event, "")
            self.reached["disabling"] += 1
        self._enable()

    def _hangs_up(self, person, device):
        device.session = None

    def _rival_plays(self, person, _):
        self.play("Ben", self.rival, 12)

    def _time_passes(self, *_):
        self.transcript.append("held writes land, and an old request comes again")
        self.storage.thaw()
        self.storage.cues = []
        if self.sent:
            act, request, key = self.random.choice(self.sent[-12:])
            if act.id in self.storage.applied:
                self.reached["old request"] += 1
                self._deliver(act, request, key)
        self.now += timedelta(days=self.random.random() < 0.2)


def run_households(skill, new_database, seeds, steps=40):
    """Returns how often each kind of event, and each of her sentences, was reached."""
    reached = Counter()
    for seed in seeds:
        # Ids decide the games' ids and the pauses, so they are fixed too.
        with patch.object(envelopes, "uuid4", count().__next__):
            home = Home(skill, new_database(), seed, reached)
            try:
                for _ in range(steps):
                    home.step()
            except AssertionError as error:
                error.add_note("\n".join([f"Seed {seed}:", *home.transcript[-40:]]))
                raise
    return +reached
