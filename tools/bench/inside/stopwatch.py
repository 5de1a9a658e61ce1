"""Times a skill's turns without their storage calls, each beside a bare ask-sdk turn.

Takes the skill's package and a kind: "moves" for warm turns that must each make a move, or "cold"
for any turns, with the caches emptied before each. Reads one envelope a line, and at the end of
the input writes a list of [our seconds, bare seconds].
"""

import gc
import json
import os
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from time import perf_counter
from typing import Any, NamedTuple

from ask_sdk_core.skill_builder import SkillBuilder
from skillkit.storage.records import FORMAT

from skillkit.alexa.envelope import read_request
from skillkit.alexa.skill import Skill
from skillkit.storage.dynamodb import DynamoDb


class Call(NamedTuple):
    began: float
    ended: float
    name: str
    outcome: Any


class Stopwatch:
    """Stands in front of a storage, and notes each call."""

    def __init__(self, storage: Any) -> None:
        self._storage = storage
        self.calls: list[Call] = []

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return partial(self._timed, name)

    def _timed(self, name: str, *args: Any) -> Any:
        began = perf_counter()
        outcome = getattr(self._storage, name)(*args)
        self.calls.append(Call(began, perf_counter(), name, outcome))
        return outcome


def seconds_in(calls: list[Call]) -> float:
    """Calls that run side by side share their time."""
    seconds = counted_to = 0.0
    for call in sorted(calls, key=lambda call: call.began):
        seconds += max(0, call.ended - max(call.began, counted_to))
        counted_to = max(counted_to, call.ended)
    return seconds


def bare_handler() -> Any:
    def answer(handler_input: Any) -> Any:
        return handler_input.response_builder.speak("Down.").ask("Your move.").response

    builder: Any = SkillBuilder()
    builder.request_handler(lambda handler_input: True)(answer)
    return builder.lambda_handler()


def caches_of(*packages: str) -> list[Any]:
    kind = type(cache(len))
    found: list[Any] = [each for each in gc.get_objects() if type(each) is kind]
    return [each for each in found if str(each.__module__).startswith(packages)]


def timed(handler: Any, event: Any) -> tuple[float, Any]:
    began = perf_counter()
    response = handler(event, None)
    # Lambda's runtime encodes the response, which for a screen is a good part of the work.
    json.dumps(response)
    return perf_counter() - began, response


def rewind(storage: DynamoDb, event: Any) -> None:
    """Put back the save that the request was first sent to, or it would be refused as a repeat."""
    memory = event["session"]["attributes"].get("memory", {})
    player, save = memory.get("player") or read_request(event, {}).account, memory.get("save", {})
    if "revision" in save:
        storage.write_save(player, {"format": FORMAT, **save}, None)
    else:
        storage.adapter.delete_attributes(player)


def check(event: Any, response: Any, calls: list[Call], is_move: bool) -> None:
    """A turn that is refused is quick, which must not pass for speed."""
    before = event["session"]["attributes"].get("memory")
    after = response["sessionAttributes"]["memory"]
    writes = [call.outcome for call in calls if call.name == "write_save"]
    if before and (after["conversation"] != before["conversation"] or not all(writes)):
        raise ValueError("the turn did not carry on the conversation that it was given")
    if is_move and (writes != [True] or after["save"]["games"] == before["save"]["games"]):
        raise ValueError("the turn made no move")


def main() -> None:
    package, kind = sys.argv[1:]
    replies, sys.stdout = sys.stdout, os.fdopen(os.dup(2), "w")
    dynamodb = DynamoDb(os.environ["SAVES_TABLE"], os.environ["RECORDS_TABLE"])
    storage: Any = Stopwatch(dynamodb)
    dialog = import_module(f"{package}.dialog").DIALOG
    ours = Skill(dialog, storage, skill_id=os.environ["SKILL_ID"], log=partial(print, flush=True))
    bare = bare_handler()
    to_clear = caches_of(package, "skillkit") if kind == "cold" else []
    times = []
    for event in map(json.loads, sys.stdin):
        for each in to_clear:
            each.cache_clear()
        rewind(dynamodb, event)
        storage.calls.clear()
        seconds, response = timed(ours, event)
        check(event, response, storage.calls, is_move=kind == "moves")
        # Once unmeasured, so that the bare turn does not pay for what ours did to the CPU's cache.
        bare(event, None)
        times.append((seconds - seconds_in(storage.calls), timed(bare, event)[0]))
    json.dump(times, replies)


if __name__ == "__main__":
    main()
