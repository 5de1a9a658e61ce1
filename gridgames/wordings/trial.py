"""Says a wording in its situation to the real handlers, and judges what came of it."""

import shutil
from collections.abc import Callable
from datetime import UTC, datetime
from enum import Enum, auto
from functools import cache, partial
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from gridgames.alexa.device import Device, Exchange
from gridgames.alexa.envelopes import Json, Session, Setting, intent_request
from gridgames.alexa.understanding import Understanding, Understood, understanding
from gridgames.inspecting import Stored
from gridgames.skills import SKILLS
from gridgames.sqlite import Sqlite
from gridgames.wordings.corpus import Wording, plain_sentences, way_into
from skillkit.alexa.skill import Skill
from skillkit.conversation.phases import DID_YOU_MEAN

StandIn = Callable[[str, str], Understanding]

_SETTING = Setting(now=datetime(2027, 3, 1, 12, tzinfo=UTC))
_SEED = 3
_NONSENSE = "zzzz"
_SIGNING = ("initials", "spelling")


class Verdict(Enum):
    UNDERSTOOD = auto()
    # She asked "Did you mean …?" about the right thing.
    ASKED = auto()
    MISSED = auto()
    # It made a move, a guess, an ending, a game, a player or a setting that was not meant.
    HARMFUL = auto()


class State(NamedTuple):
    is_open: bool
    phase: str
    aside: str
    game: Any
    draft: Any
    # Who the players are, and how she talks to this one.
    settings: object


class Outcome(NamedTuple):
    state: State
    speech: str
    intent: str
    # Where a yes would lead, if she asked "Did you mean …?".
    if_agreed: "Outcome | None" = None


class Trial(NamedTuple):
    wording: Wording
    verdict: Verdict
    outcome: Outcome


class Stage:
    """Plays wordings, keeping each situation's storage in a folder."""

    def __init__(self, folder: Path) -> None:
        self._scene = cache(partial(_Scene, folder=folder))

    def play(self, wording: Wording, stand_in: StandIn) -> Trial:
        scene = self._scene(wording.skill, wording.situation)
        return scene.judge(wording, scene.hear(wording.said, stand_in, wording.language))

    def judge(self, wording: Wording, outcome: Outcome) -> Verdict:
        return self._scene(wording.skill, wording.situation).judge(wording, outcome).verdict

    def play_request(self, wording: Wording, request: Json) -> Trial:
        """For a wording that Amazon has already made a request of."""
        scene = self._scene(wording.skill, wording.situation)
        return scene.judge(wording, scene.receive(request, wording.language))


class _Scene:
    """One situation, set once and restored for each sentence."""

    def __init__(self, skill: str, situation: str, folder: Path) -> None:
        self._skill = skill
        self._kept, self._copy = (folder / f"{situation} {n}.db" for n in ("kept", "copy"))
        device = self._device(self._kept, understanding)
        for sentence in way_into(situation):
            device.say(sentence)
        self._session: Session | None = device.session
        if not device.session:
            device = self._restored(understanding)
            device.open()
        self._before = self._state(device, self._kept if self._session else self._copy)
        self._plain: dict[str, Outcome] = {}

    def hear(self, sentence: str, stand_in: StandIn, language: str = "en") -> Outcome:
        device = self._restored(stand_in, language)
        if not self._session:
            sentence = f"{device.alexa.phrases['asks'][0]} {device.alexa.invocation} {sentence}"
        return self._outcome(device, device.say(sentence))

    def receive(self, request: Json, language: str) -> Outcome:
        device = self._restored(understanding, language)
        return self._outcome(device, device.send(request))

    def judge(self, wording: Wording, outcome: Outcome) -> Trial:
        meant = [self._plainly(sentence) for sentence in plain_sentences(wording.meaning)]
        if outcome.speech != self._plainly(_NONSENSE).speech and any(
            self._is_same(outcome, each) for each in meant
        ):
            return Trial(wording, Verdict.UNDERSTOOD, outcome)
        if outcome.if_agreed and any(self._is_same(outcome.if_agreed, each) for each in meant):
            return Trial(wording, Verdict.ASKED, outcome)
        is_meant = any(self._stakes(outcome.state) == self._stakes(each.state) for each in meant)
        # At the initials, posting and skipping both end the signing.
        is_meant &= self._before.phase not in _SIGNING
        is_harmless = is_meant or self._stakes(outcome.state) == self._stakes(self._before)
        return Trial(wording, Verdict.MISSED if is_harmless else Verdict.HARMFUL, outcome)

    def _is_same(self, one: Outcome, other: Outcome) -> bool:
        """She may word one change of game or settings in two ways, but not one answer."""
        is_change = (one.state.game, one.state.draft) != (self._before.game, self._before.draft)
        return one.state == other.state and (is_change or one.speech == other.speech)

    def _stakes(self, state: State) -> tuple[object, ...]:
        """The conversation, a game in play, a score that awaits initials, and the settings."""
        before = self._before.game
        is_at_stake = state.game != before or (before and before.in_progress)
        game = state.game if is_at_stake and state.is_open else None
        is_signing = state.phase in _SIGNING
        # Letters are read back before they are used, so a wrong one costs nothing.
        return state.is_open, game, is_signing, None if is_signing else state.draft, state.settings

    def _plainly(self, sentence: str) -> Outcome:
        if sentence not in self._plain:
            self._plain[sentence] = self.hear(sentence, understanding)
        return self._plain[sentence]

    def _restored(self, stand_in: StandIn, language: str = "en") -> Device:
        shutil.copyfile(self._kept, self._copy)
        device = self._device(self._copy, stand_in, language)
        device.session = self._session
        return device

    def _device(self, database: Path, stand_in: StandIn, language: str = "en") -> Device:
        """It hears the language but answers in English, so that all outcomes can be compared."""
        usual = SKILLS[self._skill]
        dialog = replace(usual, hear=lambda heard, wanted, _: usual.hear(heard, wanted, language))
        skill = Skill(dialog, Sqlite(database), seed=_SEED, turn_seconds=inf)
        device = Device(self._skill, skill, _SETTING)
        device.alexa = stand_in(self._skill, language)
        return device

    def _outcome(self, device: Device, exchange: Exchange) -> Outcome:
        intent = exchange.request["request"].get("intent", {}).get("name", "")
        # "Exit" closes the conversation with no goodbye.
        speech = exchange.speech if device.session else ""
        outcome = Outcome(self._state(device, self._copy), speech, intent)
        if outcome.state.aside != DID_YOU_MEAN.name:
            return outcome
        yes = intent_request(Understood("AMAZON.YesIntent", {}), [])
        return outcome._replace(if_agreed=self._outcome(device, device.send(yes)))

    def _state(self, device: Device, database: Path) -> State:
        attributes = device.session.attributes if device.session else {}
        talk = attributes.get("talk", {})
        stored = Stored(self._skill, Sqlite(database))
        game: Any = stored.game(device)
        settings = [
            (each.name, each.profile.brief, each.profile.pace, each.profile.sounds)
            for each in stored.household(device).players
        ]
        return State(
            bool(device.session),
            talk.get("phase", ""),
            talk.get("aside", ""),
            game and replace(game, id=""),
            talk.get("draft"),
            settings,
        )
