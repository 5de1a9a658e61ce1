"""Reads every sample twice: through its own intent, and as raw words."""

from itertools import cycle

from gridgames.alexa.understanding import understanding
from gridgames.models import RAW_INTENT, RAW_SLOT, SLOT, interaction_model
from gridgames.skills import SKILLS
from skillkit.model.commands import Listen, Listening
from skillkit.model.request import Heard, Word
from tests.support.languages import word_for
from tests.support.playing import ESCAPE, TREK

_SHARED = [
    *map(Listening, (Listen.CHOICE, Listen.MOVE, Listen.LETTERS, Listen.NAME)),
    Listening(Listen.CHOICE, Listen.OFFER),
    Listening(Listen.MOVE, Listen.OFFER),
    Listening(Listen.MOVE, Listen.CONSENT),
    Listening(Listen.LETTERS, Listen.READ_BACK),
]
LISTENINGS = {
    TREK: [
        *_SHARED,
        *map(Listening, (Listen.SIZE, Listen.LENGTH, Listen.TILE, Listen.SCORE)),
        Listening(Listen.SIZE, Listen.OFFER),
        Listening(Listen.SCORE, Listen.READ_BACK),
    ],
    ESCAPE: [
        *_SHARED,
        *map(Listening, (Listen.START, Listen.ROW, Listen.COLUMN)),
        Listening(Listen.START, Listen.OFFER),
    ],
}


def fillings(skill, language):
    types = understanding(skill, language).values
    long = [each.canonical for each in types.get("Crossing", {}).values() if each.id == "long"]
    return {
        "direction": word_for(language, "directions", "left"),
        "nextDirection": word_for(language, "directions", "down"),
        "axis": word_for(language, "marks", "row"),
        "act": next(iter(types["Act"].values())).canonical,
        "crossing": next(iter(long), ""),
        **{"first": "j.", "second": "r.", "third": "t.", "fourth": "x.", "name": "sam"},
        **{"number": "4", "nextNumber": "2", "row": "5", "column": "7"},
        **{"size": "5", "width": "5", "moves": "12"},
    }


def differences(skill, every_phase, language="en"):
    hear, said, found = SKILLS[skill].hear, fillings(skill, language), []
    in_turn = cycle(LISTENINGS[skill])
    for intent in interaction_model(skill, language)["interactionModel"]["languageModel"][
        "intents"
    ]:
        for sample in intent["samples"] if intent["name"] != RAW_INTENT else ():
            own = Heard(intent["name"], {s: Word(said[s]) for s in SLOT.findall(sample)})
            raw = Heard(RAW_INTENT, {RAW_SLOT: Word(sample.format(**said))})
            for listening in LISTENINGS[skill] if every_phase else [next(in_turn)]:
                commands = [hear(heard, listening, language) for heard in (own, raw)]
                if commands[0] != commands[1]:
                    found.append((sample, listening, *commands))
    return found
