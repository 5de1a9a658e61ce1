"""Plays the real handlers through the local Alexa, checking every response on the way."""

import json
import re
from datetime import UTC, datetime
from functools import cache
from math import inf
from xml.etree import ElementTree

from msgspec.structs import replace

from gridgames.alexa.envelopes import Setting
from gridgames.alexa.household import zone_of
from gridgames.alexa.reminders import ReminderService
from gridgames.inspecting import Stored
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from prehistoric_escape.engine.solver import best_route
from prehistoric_escape.game import Game as EscapeGame
from skillkit.alexa.envelope import dig
from skillkit.alexa.skill import Skill
from skillkit.model.commands import to_arguments
from skillkit.model.digest import digest
from skillkit.model.player import Player as StoredPlayer
from skillkit.model.request import Device
from skillkit.model.streaks import streak_on
from skillkit.model.zones import date_in
from skillkit.speech.catalogue import catalogue, plain
from skillkit.storage.database import SAVES
from tests.support.catalogues import forms
from tests.support.memory import InMemory
from tools.peeking import Peeker

TREK, ESCAPE = SKILLS
# A Monday.
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
# With this seed Alexa plays the rules' worked example: right (down) left (down) right.
EXAMPLE_SEED = 3
# The only prompts that need not be questions.
_CUES = "phases.moving.question", "phases.match_moving.question", "phases.start.question"


def parsed(ssml):
    """Alexa's own tags have a prefix that the response does not declare."""
    return ElementTree.fromstring(ssml.replace("<speak>", '<speak xmlns:alexa="alexa">', 1))


@cache
def prompts(skill, locale):
    """How a reply may end: with a question, or as one of the cues does."""
    entries = catalogue(SKILLS[skill].package, locale)
    cues = forms([entries[key] for key in _CUES if key in entries])
    tails = (re.split("[}?]", plain(cue))[-1] for cue in cues)
    return "?", *(tail.translate(str.maketrans("“”", '""')) for tail in tails if len(tail) > 1)


def check_response(envelope, endings=None):
    """What must hold for every response, whatever was asked."""
    assert len(json.dumps(envelope)) < 24_000
    response = envelope["response"]
    if "outputSpeech" not in response:
        kinds = [each["type"] for each in response.get("directives", ())]
        is_handed_over = kinds == ["Connections.SendRequest"] and response["shouldEndSession"]
        assert response == {} or is_handed_over
        return
    ssml = response["outputSpeech"]["ssml"]
    assert parsed(ssml).tag == "speak"
    assert ssml.count("<audio") <= 4 and len(ssml) < 8000
    assert not {"{", "}"} & set(ssml)
    if response["shouldEndSession"]:
        assert "?" not in plain(ssml) and "reprompt" not in response
    else:
        assert plain(ssml).endswith(endings or prompts(TREK, "en") + prompts(ESCAPE, "en")), ssml
        reprompt = response["reprompt"]["outputSpeech"]["ssml"]
        assert parsed(reprompt).tag == "speak" and plain(reprompt)


class World:
    """One skill and its storage, shared by any number of players."""

    def __init__(self, skill, storage=None, seed=EXAMPLE_SEED, turn_seconds=inf, zones=zone_of):
        self.name, self.storage, self.log = skill, storage or InMemory(), []
        self.amazon = ReminderService()
        self.skill = Skill(
            SKILLS[skill],
            self.storage,
            seed=seed,
            log=self.logged,
            turn_seconds=turn_seconds,
            zones=zones,
            amazon=lambda *call: self.amazon(*call),
        )
        self.stored = Stored(skill, getattr(self.storage, "database", self.storage))

    def logged(self, line):
        self.log.append(json.loads(line))
        # The skill would apologise and carry on, which a test must not mistake for an answer.
        assert "error" not in self.log[-1], self.log[-1]["error"]

    def handle(self, request):
        response = self.skill(request)
        check_response(response, prompts(self.name, dig(request, "request", "locale")))
        return response

    def player(self, user="player", now=NOON, **setting):
        return Player(self, Setting(user, now=now, **setting))

    @property
    def shared(self):
        """The raw items of every score table and count."""
        items = self.stored.store.database.items
        return {key: item for key, item in items.items() if not key.startswith(SAVES)}

    def table(self, name):
        return SKILLS[self.name].tables.named(name)

    def counts(self, table):
        return dict(+self.stored.scores().counts(self.table(table)))

    def set_lines(self, table, *lines):
        self.stored.change_scores(lambda scores: scores.change(self.table(table), lambda _: lines))

    def lines(self, table):
        """A table as (initials, score) pairs."""
        lines = self.stored.scores().lines(self.table(table))
        return [(line.initials, line.score) for line in lines]


class Player(Peeker):
    def __init__(self, world, setting):
        super().__init__(world.name, world.handle, setting, world.stored.store.database)
        self.world, self.last = world, None

    def send(self, request):
        self.last = super().send(request)
        return self.last

    def says(self, *sentences):
        """Alexa's reply to the last of them."""
        return [self.say(sentence) for sentence in sentences][-1].speech

    def intends(self, intent, **slots):
        """Send an intent as it stands. A slot is its value, or its whole JSON."""
        filled = {
            name: {"name": name, **(slot if isinstance(slot, dict) else {"value": slot})}
            for name, slot in slots.items()
        }
        return self.send({"type": "IntentRequest", "intent": {"name": intent, "slots": filled}})

    def touches(self, command):
        """As a button on the screen for the pending question would."""
        if not self.setting.viewport:
            self.with_screen()
        return self.touch(to_arguments(command)).speech

    def at(self, now, **setting):
        self.setting = self.setting._replace(now=now, **setting)
        return self

    def with_screen(self):
        """Move to an Echo Show, and have it draw the pending question."""
        self.setting = self.setting._replace(viewport=VIEWPORTS["large"])
        self.say("wait")
        return self

    @property
    def key(self):
        return digest(self.setting.user_id, length=32)

    @property
    def household(self):
        """As stored."""
        return self.stored.household(self)

    @property
    def saved(self):
        """As stored: the conversation's player, or else the last on this device."""
        household, session = self.household, self.session and self.session.attributes["session"]
        device = household.device(Device(id=f"amzn1.ask.device.{self.setting.device}").key)
        found = household.player(session.get("player") if session else device.player)
        return found or next(iter(household.players), StoredPlayer(""))

    @property
    def profile(self):
        return self.saved.profile

    def having(self, **profile):
        """Store these in the profile, as if they had been earned."""
        player = replace(self.saved, id=self.saved.id or self.key)
        player = replace(player, profile=replace(player.profile, **profile))
        self.stored.change_household(self, lambda household: household.with_player(player))
        return self

    @property
    def streak(self):
        zone = self.setting.time_zone
        streak = streak_on(self.profile.streaks, str(date_in(zone, self.setting.now)), zone)
        return streak.days if streak else 0

    @property
    def next_move(self):
        """Any legal one in TileTrek, and the best in an escape."""
        game = self.game
        return best_route(game.escape)[0] if self.skill == ESCAPE else game.trek.legal_moves[0]

    def plays_on(self):
        """Make all the remaining moves: any legal ones in TileTrek, the best in an escape."""
        if isinstance(self.game, EscapeGame):
            return self.says(*best_route(self.game.escape))
        for _ in range((self.game.trek.moves_left + 1) // 2):
            self.say(self.next_move)
        return self.last.speech

    def guesses(self, number):
        self.say(str(number))
        return self.says("yes") if self.phase == "sound_alike" else self.last.speech

    def wins(self):
        """Play on to a win, naming the tile and the score if they are asked for."""
        self.plays_on()
        if self.phase == "tile":
            self.guesses(self.game.trek.tile)
        if self.phase in ("score", "sum"):
            self.guesses(self.game.trek.score)
        has_another_round = self.skill == TREK and self.game.day and self.game.in_progress
        return self.wins() if has_another_round and not self.game.moves else self.last.speech
