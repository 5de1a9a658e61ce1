"""A pytest plugin that, in place of running the tests once, runs them against each mutant."""

import os
import pickle
import re
import resource
import signal
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import accumulate, zip_longest
from random import Random
from time import perf_counter
from traceback import print_exc
from typing import TypeVar

import pytest
from _pytest.runner import runtestprotocol
from coverage import Coverage

from tools.mutation.mutants import Mutant, files, mutants_of

T = TypeVar("T")
# A mutant may make a loop endless, and fill memory as it goes round.
_MOST_BYTES = 2 << 30
_SLOWDOWN, _SPARE_SECONDS = 10, 20


class Judge:
    def __init__(self, patterns: list[str], sample: int | None, seed: int, patience: float) -> None:
        self.patterns, self.sample, self.seed, self.patience = patterns, sample, seed, patience
        self.tests: dict[str, pytest.Item] = {}
        self.seconds: dict[str, float] = {}
        self.covering: dict[tuple[str, int], list[str]] = {}
        self.passes_alone = cache(lambda test: _apart(lambda: self._first_failure([test])) == "")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.tests = {item.nodeid: item for item in session.items}
        surveyed = None if session.testsfailed else _apart(self._survey)
        if not surveyed:
            pytest.exit("The tests could not be run.", returncode=1)
        self.seconds, self.covering = surveyed
        # What these load is then loaded for every mutant.
        self._first_failure([test for test in self.seconds if "test_dialogues" in test])
        every = [mutant for path in files() for mutant in mutants_of(path)]
        for pattern in self.patterns:
            chosen = [mutant for mutant in every if re.search(pattern, mutant.name)]
            Random(self.seed).shuffle(chosen)
            print(f"\n{len(chosen)} mutants match {pattern}", flush=True)
            verdicts = Counter(map(self._report, chosen[: self.sample]))
            print(f"Of {verdicts.total()}:", ", ".join(f"{n} {v}" for v, n in verdicts.items()))
        return True

    def _survey(self) -> tuple[dict[str, float], dict[tuple[str, int], list[str]]]:
        """How long each passing test takes, and which of them run each line."""
        coverage = Coverage(data_file=None, include=[*map(str, files())], config_file=False)
        seconds, covering = {}, defaultdict(list)
        with coverage.collect():
            for test, following in zip_longest(self.tests, [*self.tests][1:]):
                coverage.switch_context(test)
                start = perf_counter()
                if self._passes(test, following):
                    seconds[test] = perf_counter() - start
                else:
                    print(f"Left out, as it fails with no mutant: {test}", flush=True)
        for path in map(str, files()):
            for line, tests in coverage.get_data().contexts_by_lineno(path).items():
                covering[path, line] = [test for test in tests if test in seconds]
        return seconds, covering

    def _report(self, mutant: Mutant) -> str:
        verdict, reason = self._judge(mutant)
        change = "" if verdict == "killed" else f"\n{mutant.change}"
        print(f"{verdict} {mutant.name} ({reason}){change}", flush=True)
        return verdict

    def _judge(self, mutant: Mutant) -> tuple[str, str]:
        lines = (self.covering.get((str(mutant.path), line), ()) for line in mutant.lines)
        tests = sorted({test for line in lines for test in line}, key=self.seconds.__getitem__)
        if not tests:
            return "uncovered", "no test runs it"
        starts = accumulate(map(self.seconds.__getitem__, tests), initial=0.0)
        tried = [test for test, start in zip(tests, starts, strict=False) if start <= self.patience]
        while failure := _apart(lambda: self._first_failure(tried, mutant)):
            if self.passes_alone(failure):
                return "killed", failure
            tried.remove(failure)
        if failure is None:
            return "stuck", "its process ran out of time or died"
        verdict = "survived" if len(tried) == len(tests) else "undecided"
        return verdict, f"{len(tried)} of {len(tests)} tests"

    def _first_failure(self, tests: list[str], mutant: Mutant | None = None) -> str:
        if mutant:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
            mutant.swap_in()
        for test, following in zip_longest(tests, tests[1:]):
            signal.alarm(int(self.seconds[test] * _SLOWDOWN + _SPARE_SECONDS) if mutant else 0)
            if not self._passes(test, following):
                return str(test)
        return ""

    def _passes(self, test: str, following: str | None) -> bool:
        item, after = self.tests[test], self.tests[following] if following else None
        return not any(each.failed for each in runtestprotocol(item, log=False, nextitem=after))


def _apart(work: Callable[[], T]) -> T | None:
    """Its result from a forked process, or None if that died."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        except Exception:
            print_exc()
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        result = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(result) if result else None
