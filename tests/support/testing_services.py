"""What Amazon's validation, utterance profiler and simulator answer, from the local Alexa."""

from gridgames.alexa.envelopes import intent_request
from gridgames.alexa.understanding import understanding
from tests.support.memory import Patchy
from tests.support.playing import World


def rule(importance="REQUIRED", locale="en-US", status="FAILED"):
    words = {"title": "Icon", "description": "Too small."}
    return words | {"importance": importance, "locale": locale, "status": status}


PASSED = {"id": "1", "status": "SUCCESSFUL", "result": {"validations": [rule(status="SUCCESSFUL")]}}


def objects_of(envelope):
    """Amazon's schema allows an envelope no other field, not even its version."""
    return {name: part for name, part in envelope.items() if isinstance(part, dict)}


class DeployedSkill:
    """A trial stage's skill, with the storage that stands for its tables."""

    def __init__(self, skill, stage, has_tables=True):
        self.world = World(skill, Patchy())
        self.world.storage.down = () if has_tables else ("read", "commit")
        self._alexa, self._device = understanding(skill, "en"), self.world.player()
        self._name = f"{stage} {self._alexa.invocation}"

    def profile(self, utterance):
        if utterance in self._alexa.phrases["exits"]:
            return {"sessionEnded": True}
        understood = self._alexa.understand(self._alexa.spoken(utterance))
        intent = intent_request(understood, [*self._alexa.slots[understood.intent]])["intent"]
        for slot in intent.get("slots", {}).values():
            slot.pop("slotValue", None)
            for authority in slot.get("resolutions", {}).get("resolutionsPerAuthority", []):
                authority["values"] = [each["value"] for each in authority.get("values", [])]
        return {"sessionEnded": False, "selectedIntent": intent}

    def simulate(self, sentence, mode):
        if mode == "FORCE_NEW_SESSION":
            self._device.session = None
        if not self._device.session and self._name not in sentence:
            return {"status": "FAILED", "result": {"error": {"message": "No such skill."}}}
        exchange = self._device.say(sentence.replace(self._name, self._alexa.invocation))
        call = {
            "invocationRequest": {"body": objects_of(exchange.request)},
            "invocationResponse": {"body": objects_of(exchange.response)},
        }
        said = [{"type": "Speech", "content": {"caption": exchange.speech}}]
        return {
            "status": "SUCCESSFUL",
            "result": {
                "alexaExecutionInfo": {"alexaResponses": said},
                "skillExecutionInfo": {"invocations": [call]},
            },
        }
