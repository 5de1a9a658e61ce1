"""Reading a sentence, against a bare ask-sdk turn. Both run in this process."""

from collections.abc import Callable
from itertools import cycle
from statistics import median, quantiles
from timeit import repeat
from typing import Any

from ask_sdk_core.skill_builder import SkillBuilder

from gridgames.models import RAW_INTENT, RAW_SLOT
from gridgames.skills import SKILLS
from gridgames.storage import open_dynamodb
from gridgames.wordings.corpus import read_wordings, tuned_parts
from skillkit.model.commands import Listen, Listening
from skillkit.model.request import Heard, Word
from tools.bench.dynamodb import dynalite
from tools.bench.function import Function
from tools.bench.games import Player
from tools.bench.report import Figure, ratio

_PHASES = (Listen.MOVE, Listen.LETTERS, Listen.CHOICE, Listen.SIZE, Listen.START)
# One timing may be the machine's fault.
_TRIES = 3
_RAW_WORDS = "erm so what might I say at this point"


def measure(skill: str, quick: bool) -> Figure:
    """The slowest in a hundred of the corpus's wordings, each sent as raw words."""
    sentences = [wording.said for part in tuned_parts() for wording in read_wordings(part)]
    bare, event = _bare_handler(), Player(skill, lambda _: {"response": {}}, "").say("left").request
    ours, theirs = [], []
    for sentence, phase in zip(sentences[:: 20 if quick else 1], cycle(_PHASES), strict=False):
        heard = Heard(RAW_INTENT, {RAW_SLOT: Word(sentence)})
        ours.append(_seconds(SKILLS[skill].hear, heard, Listening(phase), "en"))
        theirs.append(_seconds(bare, event, None))
    measure = "Reading a sentence, 99th percentile, against a bare turn"
    return ratio(measure, quantiles(ours, n=100)[-1], median(theirs), 2)


def first_sentence(function: Function, quick: bool) -> Figure:
    """What a process's first raw words take, less what the same words take the next time."""
    added = []
    with dynalite() as url:
        open_dynamodb(function.skill, url)
        for attempt in range(3 if quick else 11):
            with function.at(url).started() as instance:
                player = Player(function.skill, instance, f"first sentence {attempt}")
                player.open()
                player.say(_RAW_WORDS)
                player.say(_RAW_WORDS)
                added.append(instance.seconds[-2] - instance.seconds[-1])
    text, is_met = f"{median(added) * 1000:.0f} ms", median(added) <= 0.025
    return Figure("Added by the first raw words", text, "at most 25 ms", is_met)


def _bare_handler() -> Any:
    # The stopwatch's own cannot be imported here: that builds a DynamoDB client.
    builder: Any = SkillBuilder()
    builder.request_handler(lambda turn: True)(
        lambda turn: turn.response_builder.speak("Down.").ask("Your move.").response
    )
    return builder.lambda_handler()


def _seconds(call: Callable[..., object], *arguments: object) -> float:
    return min(repeat(lambda: call(*arguments), repeat=_TRIES, number=1))
