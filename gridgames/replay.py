"""ask-cli's replay files, and a verdict on the turns that it saves.

Ours may have two more fields, which ask-cli ignores: `seed` and `expect`.
"""

import re
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from gridgames.alexa.envelopes import Json
from gridgames.entries import is_in
from gridgames.files import FileError, read_json
from gridgames.models import locales
from gridgames.skills import SKILLS
from skillkit.alexa.envelope import dig
from skillkit.speech.catalogue import catalogue, voice_of

QUIT = ".quit"
_MOST_SENTENCES = 1000
_FIELDS = "skillId", "locale", "type", "userInput", "seed", "expect"
_KEY = re.compile(r"\{(.*)\}")
# The skill answers in these words when it, or its storage, has failed.
_APOLOGIES = (
    *("error", "scores.out_of_reach", "post.unreadable", "guest.only", "trouble.unreachable"),
    *("trouble.damaged", "trouble.newer", "trouble.not_done", "trouble.unsure"),
)


class Replay(NamedTuple):
    sentences: list[str]
    locale: str
    # A whole game needs Alexa's moves fixed.
    seed: int | None
    # For each sentence, all that her answer must hold: words, or a catalogue's key in braces.
    expected: list[list[str]]

    def unmet(self, skill: str, turn: int, speech: str) -> str:
        """What is wrong with her answer to that sentence, if anything."""
        entries = catalogue(SKILLS[skill].package, self.locale)
        for wanted in self.expected[turn]:
            if not (key := _KEY.fullmatch(wanted)):
                is_said = f" {_words(wanted)} " in f" {_words(speech)} "
            elif key[1] not in entries:
                return f"{wanted} is expected, but {skill}'s catalogue has no such key."
            else:
                is_said = is_in(speech, entries[key[1]], {})
            if not is_said:
                return f'Alexa should have said "{wanted}", and said: {speech}'
        return ""

    def for_ask(self, skill_id: str) -> Json:
        """Without a last ".quit", ask-cli saves nothing and waits for more."""
        inputs = [*self.sentences, QUIT]
        return {"skillId": skill_id, "locale": self.locale, "type": "text", "userInput": inputs}

    def renamed(self, usual: str, spoken: str) -> "Replay":
        """For a trial stage, which answers to another name."""
        name = re.compile(re.escape(usual), re.IGNORECASE)
        return self._replace(sentences=[name.sub(lambda _: spoken, s) for s in self.sentences])


def read_replay(path: Path) -> Replay:
    content = read_json(path)
    inputs = dig(content, "userInput", kind=list)
    if not all(isinstance(each, str) and each.strip() for each in inputs):
        raise FileError(f'{path}: every entry of "userInput" must be a sentence.')
    inputs = [" ".join(each.split()) for each in inputs]
    sentences = inputs[: inputs.index(QUIT)] if QUIT in inputs else inputs
    if not sentences:
        raise FileError(f'{path} is not a replay file: it has no sentences in "userInput".')
    if len(sentences) > _MOST_SENTENCES:
        raise FileError(f"{path} is too long: a replay has at most {_MOST_SENTENCES} sentences.")
    seed, locale = content.get("seed"), content.get("locale") or "en-US"
    if seed is not None and type(seed) is not int:
        raise FileError(f'{path}: "seed" must be a whole number.')
    if locale not in locales():
        raise FileError(f'{path}: "locale" must be one of {", ".join(locales())}.')
    if unknown := [name for name in content if name not in _FIELDS]:
        raise FileError(f'{path}: a replay has no "{unknown[0]}", only {", ".join(_FIELDS)}.')
    return Replay(sentences, locale, seed, _expected(path, content.get("expect", {}), sentences))


def _expected(path: Path, expect: Any, sentences: list[str]) -> list[list[str]]:
    if not isinstance(expect, dict):
        raise FileError(f'{path}: "expect" must be like {{"a sentence": "words of her answer"}}.')
    expected: dict[str, list[str]] = {_words(each): [] for each in sentences}
    for sentence, wanted in expect.items():
        listed = wanted if isinstance(wanted, list) else [wanted]
        if _words(sentence) not in expected:
            raise FileError(f'{path}: "expect" has "{sentence}", which "userInput" never says.')
        if not listed or not all(isinstance(each, str) and _words(each) for each in listed):
            raise FileError(f'{path}: "expect" needs words, or a list of them, for "{sentence}".')
        expected[_words(sentence)] += map(str.strip, listed)
    return [expected[_words(each)] for each in sentences]


def _words(text: str) -> str:
    """Capitals, punctuation and spacing cannot be heard."""
    return " ".join(re.findall(r"\w+", normalize("NFC", text).casefold()))


def failures(skill: str, saved: Any, replay: Replay | None) -> list[str]:
    """What went wrong in a --save-skill-io file. ask-cli itself exits 0 whatever happened."""
    # It saves every poll, and nothing for a turn that the service refused.
    turns = [
        turn
        for turn in dig(saved, "invocations", kind=list)
        if dig(turn, "response", "body", "status") != "IN_PROGRESS"
    ]
    found = []
    for number, turn in enumerate(turns):
        simulation = dig(turn, "response", "body", kind=dict)
        reason = fault_in(skill, simulation)
        # With a turn missing, the others cannot be matched to their sentences.
        if replay and len(turns) == len(replay.sentences):
            reason = reason or replay.unmet(skill, number, speech_in(simulation))
        if reason:
            found.append(f'"{dig(turn, "request", "utterance")}" failed: {reason}')
    if replay and len(turns) != len(replay.sentences):
        found.append(f"Only {len(turns)} of {len(replay.sentences)} turns were answered.")
    return found


def fault_in(skill: str, simulation: Json) -> str:
    """What went wrong in one turn of Amazon's simulator, if anything."""
    if simulation.get("status") != "SUCCESSFUL":
        return str(
            dig(simulation, "result", "error", "message") or "The simulation did not finish."
        )
    if not (calls := _calls(simulation)):
        return "It did not reach the skill."
    for request in (dig(call, "invocationRequest", "body", "request", kind=dict) for call in calls):
        # This is how Alexa tells a skill that she has refused its response.
        if error := dig(request, "error", kind=dict):
            return f"Alexa reported {dig(error, 'type')}. {dig(error, 'message')}".strip()
    locale = dig(calls[0], "invocationRequest", "body", "request", "locale")
    speech, voice = speech_in(simulation), voice_of(SKILLS[skill].package, locale)
    if not speech and any(_response(call, "response", "outputSpeech") for call in calls):
        return "Alexa did not say the skill's reply."
    return speech if any(voice.text(key) in speech for key in _APOLOGIES) else ""


def speech_in(simulation: Json) -> str:
    replies = dig(simulation, "result", "alexaExecutionInfo", "alexaResponses", kind=list)
    return " ".join(dig(reply, "content", "caption") for reply in replies).strip()


def was_missed(simulation: Json) -> bool:
    talks = (_response(call, "sessionAttributes", "talk") for call in _calls(simulation))
    return any(talk.get("misses") for talk in talks)


def _calls(simulation: Json) -> list[Any]:
    return list(dig(simulation, "result", "skillExecutionInfo", "invocations", kind=list))


def _response(call: Any, *path: str) -> Json:
    return dict(dig(call, "invocationResponse", "body", *path, kind=dict))
