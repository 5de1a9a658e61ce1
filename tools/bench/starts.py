"""Cold starts and peak memory, against the baseline skill."""

from collections.abc import Iterator
from time import perf_counter

from gridgames.storage import open_dynamodb
from tools.bench import baseline
from tools.bench.dynamodb import dynalite, moto
from tools.bench.function import Function
from tools.bench.games import DAILY, EVERY_KIND, Player
from tools.bench.report import Figure, paired_ratio, ratio


def cold_starts(ours: Function, rounds: int) -> Iterator[Figure]:
    as_built, with_bytecode = _baselines(ours)
    times: dict[Function, list[float]] = {each: [] for each in (as_built, ours, with_bytecode)}
    with dynalite() as url:
        open_dynamodb(ours.skill, url)
        # Taking turns spreads any other load over all three. The first round warms the disk.
        for number in range(rounds + 1):
            for function, seconds in times.items():
                user = f"{function.folder.name} {number}"
                seconds.append(_first_response(function.at(url), user))
    own, built, compiled = (times[each][1:] for each in (ours, as_built, with_bytecode))
    yield paired_ratio("Cold start, against the baseline as built", own, built, 0.45)
    yield paired_ratio("Cold start, against the baseline with bytecode", own, compiled, 1)


def _first_response(function: Function, user: str) -> float:
    """A new player's launch, which has the most to say and to store."""
    player = Player(function.skill, lambda event: instance(event), user)
    began = perf_counter()
    with function.started() as instance:
        player.open()
        return perf_counter() - began


def peak_memory(ours: Function, quick: bool) -> Figure:
    """After enough play, on a screen, to fill the caches."""
    games = [(opening, 0) for opening in EVERY_KIND[ours.skill][:: 6 if quick else 1]]
    games += [(DAILY, day) for day in range(1 if quick else 14)]
    with moto(ours.skill, {}) as (url, database), ours.at(url).started() as instance:
        for opening, day in games:
            player = Player(ours.skill, instance, "memory", database, screen=True, days_later=day)
            list(player.wins(opening))
    # Compiling takes memory, so the baseline with bytecode is the harder one to match.
    with dynalite() as url, _baselines(ours)[1].at(url).started() as plain:
        open_dynamodb(ours.skill, url)
        visitor = Player(ours.skill, plain, "baseline memory", screen=True)
        for _ in instance.seconds:
            visitor.open()
    measure = "Peak memory, against the baseline with bytecode"
    return ratio(measure, instance.peak_kilobytes, plain.peak_kilobytes, 1.05, "MB")


def _baselines(ours: Function) -> list[Function]:
    folders = baseline.AS_BUILT, baseline.WITH_BYTECODE
    return [ours._replace(folder=folder, handler=baseline.HANDLER) for folder in folders]
