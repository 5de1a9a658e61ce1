"""ask-cli's replay files, and a verdict on the turns that it saves."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from gridgames.alexa.envelopes import Json
from gridgames.skills import SKILLS
from skillkit.alexa.envelope import dig
from skillkit.speech import Voice, catalogue

QUIT = ".quit"
# The skill answers in these words when it, or its storage, has failed.
_APOLOGIES = ("error", "not_saving", "unreadable", "scores.out_of_reach", "post.owed")


class ReplayError(Exception):
    pass


class Replay(NamedTuple):
    sentences: list[str]
    locale: str
    # Not a field of ask-cli's, which ignores it. A whole game needs Alexa's moves fixed.
    seed: int | None

    def for_ask(self, skill_id: str) -> Json:
        """Without a last ".quit", ask-cli saves nothing and waits for more."""
        inputs = [*self.sentences, QUIT]
        return {"skillId": skill_id, "locale": self.locale, "type": "text", "userInput": inputs}


def read_replay(path: Path) -> Replay:
    try:
        content = json.loads(path.read_text("utf-8"))
    except (OSError, ValueError) as error:
        raise ReplayError(f"Cannot read {path}: {error}") from error
    inputs = dig(content, "userInput", kind=list)
    if not all(isinstance(each, str) and each.strip() for each in inputs):
        raise ReplayError(f'{path}: every entry of "userInput" must be a sentence.')
    inputs = [" ".join(each.split()) for each in inputs]
    sentences = inputs[: inputs.index(QUIT)] if QUIT in inputs else inputs
    if not sentences:
        raise ReplayError(f'{path} is not a replay file: it has no sentences in "userInput".')
    if not isinstance(seed := content.get("seed"), int | None):
        raise ReplayError(f'{path}: "seed" must be a whole number.')
    return Replay(sentences, dig(content, "locale") or "en-US", seed)


def failures(skill: str, saved: Any, sentences: list[str] | None) -> list[str]:
    """What went wrong in a --save-skill-io file. ask-cli itself exits 0 whatever happened."""
    # It saves every poll, and nothing for a turn that the service refused.
    turns = [
        turn
        for turn in dig(saved, "invocations", kind=list)
        if dig(turn, "response", "body", "status") != "IN_PROGRESS"
    ]
    found = [
        f'"{dig(turn, "request", "utterance")}" failed: {reason}'
        for turn in turns
        if (reason := _fault(skill, dig(turn, "response", "body", kind=dict)))
    ]
    if sentences and len(turns) < len(sentences):
        found.append(f"Only {len(turns)} of {len(sentences)} turns were answered.")
    return found


def _fault(skill: str, simulation: Json) -> str:
    result = dig(simulation, "result", kind=dict)
    if simulation.get("status") != "SUCCESSFUL":
        return str(dig(result, "error", "message") or "The simulation did not finish.")
    if not dig(result, "skillExecutionInfo", "invocations", kind=list):
        return "It did not reach the skill."
    replies = dig(result, "alexaExecutionInfo", "alexaResponses", kind=list)
    speech = " ".join(dig(reply, "content", "caption") for reply in replies)
    voice = Voice(catalogue(SKILLS[skill].package, "en"))
    return speech if any(voice.text(key) in speech for key in _APOLOGIES) else ""
