"""Cold starts and peak memory, against the baseline skill."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest.mock import patch

from werkzeug.serving import make_ssl_devcert

from gridgames.storage import open_dynamodb
from tools.bench import baseline
from tools.bench.dynamodb import dynalite, moto
from tools.bench.function import Function
from tools.bench.games import DAILY, NOON, OPENINGS, SCREEN, SPEAKER, Player
from tools.bench.report import Figure, paired_ratio, short

_RAW_WORDS = "erm so what might I say at this point"


def cold_starts(function: Function, rounds: int) -> Iterator[Figure]:
    with _over_tls(function) as ours:
        as_built, with_bytecode = _baselines(ours)
        times: dict[Function, list[float]] = {each: [] for each in (as_built, ours, with_bytecode)}
        first_words = []
        # Taking turns spreads any other load over all three. The first round warms the disk.
        for number in range(rounds + 1):
            for each, seconds in times.items():
                # A new player's launch has the most to say and to store.
                setting = SPEAKER._replace(user=f"{each.folder.name} {number}")
                player, began = Player(each.skill, lambda _: {}, setting), perf_counter()
                with each.started() as instance:
                    player.handler = instance
                    player.open()
                    seconds.append(perf_counter() - began)
                    if each is ours:
                        player.blurts(_RAW_WORDS)
                        first_words.append(instance.seconds[-1])
    own, built, compiled = (times[each][1:] for each in (ours, as_built, with_bytecode))
    yield paired_ratio("Cold start, against the baseline as built", own, built, 0.45)
    yield paired_ratio("Cold start, against the baseline with bytecode", own, compiled, 1)
    yield Figure("A process's first raw words", f"{short(median(first_words) * 1000)} ms")


@contextmanager
def _over_tls(function: Function) -> Iterator[Function]:
    """The server's certificate is added to botocore's own authorities, so all of those load."""
    with tempfile.TemporaryDirectory() as scratch:
        certificate, key = map(Path, make_ssl_devcert(f"{scratch}/server", "localhost"))
        real, trusted = function.folder / "botocore" / "cacert.pem", Path(scratch, "trusted.pem")
        trusted.write_bytes(real.read_bytes() + b"\n" + certificate.read_bytes())
        with dynalite(certificate, key) as url:
            with patch.dict(os.environ, AWS_CA_BUNDLE=str(trusted)):
                open_dynamodb(function.skill, url)
            yield function._replace(url=url, authorities=trusted)


def peak_memory(ours: Function, quick: bool) -> Figure:
    """After enough play, on a screen, to fill the caches and to load the reader of raw words."""
    games = [(opening, 0) for opening in OPENINGS[ours.skill][:: 16 if quick else 1]]
    games += [(DAILY, day) for day in range(1 if quick else 14)]
    with moto(ours.skill, {}) as (url, database), ours.at(url).started() as instance:
        for opening, day in games:
            player = Player(
                ours.skill, instance, SCREEN._replace(now=NOON + timedelta(day)), database
            )
            list(player.wins(opening))
        for sentence in player.wordings(30):
            player.blurts(sentence)
    # Compiling takes memory, so the baseline with bytecode is the harder one to match.
    with dynalite() as url, _baselines(ours)[1].at(url).started() as plain:
        open_dynamodb(ours.skill, url)
        visitor = Player(ours.skill, plain, SCREEN)
        for _ in instance.seconds:
            visitor.open()
    measure = "Peak memory, against the baseline with bytecode"
    return paired_ratio(measure, [instance.peak_kilobytes], [plain.peak_kilobytes], 1.05, "MB")


def _baselines(ours: Function) -> list[Function]:
    folders = baseline.AS_BUILT, baseline.WITH_BYTECODE
    return [ours._replace(folder=folder, handler=baseline.HANDLER) for folder in folders]
