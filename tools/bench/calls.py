"""What a game asks of DynamoDB, seen from a proxy, and what a thousand games cost."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from gridgames import template
from gridgames.alexa.envelopes import Json, Setting
from skillkit.storage.database import Item
from tools.bench import crowd
from tools.bench.billing import Meter
from tools.bench.dynamodb import moto, watching
from tools.bench.function import Broken, Function
from tools.bench.games import SPEAKER, TYPICAL, Player
from tools.bench.report import Figure, counted
from tools.bench.year import Home, Year, veteran

# Assumed list prices in dollars, for us-east-1.
PRICES = {
    "requests": 0.20 / 1e6,
    "GB-seconds": 0.0000166667,
    "read units": 0.125 / 1e6,
    "write units": 0.625 / 1e6,
    "log bytes": 0.50 / 2**30,
}
# Assumed, because loopback has no distance to cover.
_SECONDS_A_CALL = 0.010
# Lambda's own START, END and REPORT lines.
_LAMBDAS_LOG_BYTES = 300
_MOST_DOLLARS = 0.10
# Reads and writes. A launch also looks for a beaten record, and notes any news that it tells.
_MOST_CALLS = {"launch": (2, 1), "move": (1, 1)}


class Bill(NamedTuple):
    """What one turn used. Each read and each write is given as its units."""

    reads: list[int]
    writes: list[int]
    # The function's own, without the time that it waited for the server.
    seconds: float
    log: str


def typical_game(function: Function, year: Year) -> Iterator[Figure]:
    """A player of a year's standing launches, wins and posts."""
    alone, among_eight = (_typical_game(function, home) for home in year)
    for kind, most in _MOST_CALLS.items():
        made = {(len(b.reads), len(b.writes)) for its, b in alone + among_eight if its == kind}
        text = " or ".join(map(_in_words, sorted(made)))
        measure = f"Calls for a returning player's {kind}"
        is_met = all(reads <= most[0] and writes <= most[1] for reads, writes in made)
        yield counted(measure, text, f"at most {_in_words(most)}", is_met)
    used, used_by_eight = (_used([bill for _, bill in game]) for game in (alone, among_eight))
    listed = ", ".join(f"{round(amount, 2):,} {name}" for name, amount in used.items())
    yield Figure("A year-old player's game uses", listed)
    dollars, target = _thousand_games(used), f"under ${_MOST_DOLLARS:.2f}"
    yield counted("A thousand such games", f"${dollars:.3f}", target, dollars < _MOST_DOLLARS)
    yield Figure("The same in a household of eight", f"${_thousand_games(used_by_eight):.3f}")


def _in_words(calls: tuple[int, int]) -> str:
    return "{} read, {} write".format(*calls)


def _typical_game(function: Function, home: Home) -> list[tuple[str, Bill]]:
    items = crowd.items_after(function.skill, 100) | home.items
    with _billed(function, items, veteran(SPEAKER)) as (player, bills):
        turns = [(kind, bills[-1]) for kind in player.wins(TYPICAL[function.skill])]
    if json.loads(bills[-1].log)["outcome"] != "posted":
        raise Broken(f"The typical game did not end with a post: {bills[-1].log}")
    return turns


def _used(bills: list[Bill]) -> dict[str, float]:
    gigabytes = template.load()["Globals"]["Function"]["MemorySize"] / 1024
    calls, read_units, write_units = _totals(bills)
    seconds = sum(ceil(bill.seconds * 1000) / 1000 for bill in bills) + calls * _SECONDS_A_CALL
    return {
        "requests": len(bills),
        "GB-seconds": seconds * gigabytes,
        "read units": read_units,
        "write units": write_units,
        "log bytes": sum(len(bill.log) + _LAMBDAS_LOG_BYTES for bill in bills),
    }


def _thousand_games(used: dict[str, float]) -> float:
    return 1000 * sum(amount * PRICES[name] for name, amount in used.items())


def _totals(bills: list[Bill]) -> tuple[int, int, int]:
    """Calls, read units and write units."""
    reads = [units for bill in bills for units in bill.reads]
    writes = [units for bill in bills for units in bill.writes]
    return len(reads) + len(writes), sum(reads), sum(writes)


def crowded_table(function: Function, few: int, many: int) -> Figure:
    before, after = (_totals(_post_and_read(function, stored)) for stored in (few, many))
    amounts = zip(after, before, ("calls", "read units", "write units"), strict=True)
    return counted(
        f"Post and read a table, {many:,} scores stored against {few}",
        ", ".join("{} / {} {}".format(*each) for each in amounts),
        "no more",
        all(crowded <= quiet for crowded, quiet in zip(after, before, strict=True)),
    )


def _post_and_read(function: Function, stored: int) -> list[Bill]:
    """The turns that read more than the household. The others vary with Alexa's own moves."""
    with _billed(function, crowd.items_after(function.skill, stored), SPEAKER) as (player, bills):
        list(player.wins(TYPICAL[function.skill]))
        player.say("what are the high scores")
        lines = player.stored.scores().lines(crowd.table_of(function.skill))
    if not lines or lines[0].initials != "ABC":
        raise Broken(f"The score was not posted among {stored} others.")
    return [bill for bill in bills if len(bill.reads) > 1]


@contextmanager
def _billed(
    function: Function, items: dict[str, Item], setting: Setting
) -> Iterator[tuple[Player, list[Bill]]]:
    """Yields a player, and the list that each turn's bill is added to."""
    meter, bills = Meter(), list[Bill]()

    def answer(event: Json) -> Json:
        calls.clear()
        response = instance(event)
        units = [(c.is_read, meter.units(c.operation, c.request, c.reply)) for c in calls]
        reads, writes = ([n for is_read, n in units if is_read is it] for it in (True, False))
        seconds = instance.seconds[-1] - sum(call.seconds for call in calls)
        bills.append(Bill(reads, writes, seconds, instance.log().splitlines()[-1]))
        return response

    with (
        moto(function.skill, items) as (server, database),
        watching(server) as (url, calls),
        function.at(url).started() as instance,
    ):
        yield Player(function.skill, answer, setting, database), bills
