"""Times a skill's turns with no database behind them, each beside a bare ask-sdk turn.

Takes the skill's package, and "warm" or else "cold" to empty its caches before each turn. Reads one
recording a line, and at the end of the input writes a list of [our seconds, bare seconds].
"""

import gc
import json
import os
import sys
from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from time import perf_counter
from typing import Any

from ask_sdk_core.skill_builder import SkillBuilder

from skillkit.alexa.skill import Skill
from skillkit.storage.database import Item


class Recorded:
    """Gives the items that a turn first found, and accepts whatever it writes."""

    def __init__(self) -> None:
        self.items: dict[str, Item] = {}

    def read(self, keys: Sequence[str]) -> dict[str, Item]:
        return {key: self.items[key] for key in keys if key in self.items}

    def commit(self, writes: object, expired_by: object = None) -> bool:
        return True


def bare_handler() -> Any:
    def answer(handler_input: Any) -> Any:
        return handler_input.response_builder.speak("Down.").ask("Your move.").response

    builder: Any = SkillBuilder()
    builder.request_handler(lambda handler_input: True)(answer)
    return builder.lambda_handler()


def caches_of(package: str) -> list[Any]:
    kind = type(cache(len))
    found: list[Any] = [each for each in gc.get_objects() if type(each) is kind]
    return [each for each in found if str(each.__module__).startswith(package)]


def timed(handler: Any, event: Any) -> tuple[float, Any]:
    began = perf_counter()
    response = handler(event, None)
    # Lambda's runtime encodes the response, which for a screen is a good part of the work.
    json.dumps(response)
    return perf_counter() - began, response


def main() -> None:
    package, caches = sys.argv[1:]
    replies, sys.stdout = sys.stdout, os.fdopen(os.dup(2), "w")
    dialog, database = import_module(f"{package}.dialog").DIALOG, Recorded()
    ours = Skill(dialog, database, skill_id=os.environ["SKILL_ID"], log=partial(print, flush=True))
    bare = bare_handler()
    to_clear = caches_of(package) if caches == "cold" else []
    times = []
    for event, database.items, attributes_after in map(json.loads, sys.stdin):
        for each in to_clear:
            each.cache_clear()
        seconds, response = timed(ours, event)
        # A turn that is refused is quick, which must not pass for speed.
        if json.loads(json.dumps(response["sessionAttributes"])) != attributes_after:
            raise ValueError("the turn did not go as it was recorded")
        # Once unmeasured, so that the bare turn does not pay for what ours did to the CPU's cache.
        bare(event, None)
        times.append((seconds, timed(bare, event)[0]))
    json.dump(times, replies)


if __name__ == "__main__":
    main()
