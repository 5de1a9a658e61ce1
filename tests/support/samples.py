"""Reads every sample twice: through its own intent, and as raw words."""

from itertools import cycle

from gridgames.alexa.understanding import understanding
from gridgames.models import RAW_INTENT, RAW_SLOT, SLOT, interaction_model
from gridgames.skills import SKILLS
from skillkit.model.commands import Ask, Listen, Listening, Unsure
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
ORDINALS = ("ordinal", "nextOrdinal")


def fillings(skill, language):
    types = understanding(skill, language).values
    long = [each.canonical for each in types.get("Crossing", {}).values() if each.id == "long"]
    return {
        "direction": word_for(language, "directions", "left"),
        "nextDirection": word_for(language, "directions", "down"),
        "axis": word_for(language, "marks", "row"),
        "act": next(iter(types["Act"].values())).canonical,
        "lastDirection": word_for(language, "directions", "right"),
        "nextAxis": word_for(language, "marks", "column"),
        **{"ordinal": "3", "nextOrdinal": "4", "lastNumber": "3"},
        "count": next(iter(types["Count"].values())).canonical,
        **dict.fromkeys(("example", "secondExample", "thirdExample"), "zulu"),
        "crossing": next(iter(long), ""),
        **{"first": "j.", "second": "r.", "third": "t.", "fourth": "x.", "name": "sam"},
        **{"secondName": "emma", "thirdName": "hugo", "fourthName": "nora", "code": "412773951"},
        **{"number": "4", "nextNumber": "2", "row": "5", "column": "7"},
        **{"size": "5", "width": "5", "moves": "12", "time": "19:00"},
    }


def differences(skill, language="en", every=1):
    """The samples tried, and those that read otherwise as raw words. Each is tried in one phase."""
    hear, said, found = SKILLS[skill].hear, fillings(skill, language), []
    spoken = said | {name: word_for(language, "ordinals", said[name]) for name in ORDINALS}
    model = interaction_model(skill, language)["interactionModel"]["languageModel"]
    samples = [(each["name"], sample) for each in model["intents"] for sample in each["samples"]]
    tried = [(intent, sample) for intent, sample in samples if intent != RAW_INTENT][::every]
    for (intent, sample), listening in zip(tried, cycle(LISTENINGS[skill])):
        own = Heard(intent, {slot: Word(said[slot]) for slot in SLOT.findall(sample)})
        raw = Heard(RAW_INTENT, {RAW_SLOT: Word(sample.format(**spoken))})
        commands = [hear(heard, listening, language) for heard in (own, raw)]
        if commands[0] != commands[1]:
            found.append((sample, listening, *commands))
    return tried, found


def check_samples(skill, language="en", every=1):
    """Raw words may be doubted where slots are not, so a few differ. Hardly any may conflict."""
    tried, found = differences(skill, language, every)
    idle = (Ask.UNCLEAR, Ask.CHAT)
    conflicts = [
        each for each in found if not any(c in idle or isinstance(c, Unsure) for c in each[2:])
    ]
    assert len(found) < 0.015 * len(tried), found
    assert len(conflicts) < 0.005 * len(tried), conflicts
