import argparse
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from gridgames.skills import SKILLS
from tools import outside_tools, package
from tools.bench import baseline, boards, calls, deadline, local, starts, turns, year
from tools.bench.function import Broken, Function
from tools.bench.report import Figure, table
from tools.boards.fast import NoCompiler
from tools.browser import ToolMissing

_PROBLEMS = Broken, NoCompiler, ToolMissing, outside_tools.CannotInstall, package.CannotPackage


def measure(function: Function, homes: year.Year, quick: bool) -> Iterator[Figure]:
    print(f"Measuring {function.skill} ...", file=sys.stderr)
    yield from starts.cold_starts(function, rounds=1 if quick else 11)
    yield starts.peak_memory(function, quick)
    yield from turns.measure(function, homes.eight, quick)
    yield from boards.measure(function, quick)
    yield deadline.measure(function, quick)
    yield from local.measure(function.skill, rounds=1 if quick else 3)
    yield from homes.figures()
    yield calls.crowded_table(function, few=100, many=1000 if quick else 10_000)
    yield from calls.typical_game(function, homes)


def run(quick: bool) -> dict[str, list[Figure]]:
    if not outside_tools.sam().exists():
        raise outside_tools.CannotInstall("Run `make outside-tools` first.")
    package.build()
    baseline.ensure()
    with tempfile.TemporaryDirectory() as scratch:
        # A copy, which a build in the meantime cannot change.
        bundle = shutil.copytree(package.BUNDLE, Path(scratch, "bundle"))
        print("Playing a year of each game ...", file=sys.stderr)
        with ProcessPoolExecutor(len(SKILLS)) as pool:
            years = dict(zip(SKILLS, pool.map(year.play, SKILLS), strict=True))
        return {
            skill: list(measure(Function.of(skill, bundle), homes, quick))
            for skill, homes in years.items()
        }


def main() -> None:
    parser = argparse.ArgumentParser("tools.bench", description="Measure the Lambda bundle.")
    parser.add_argument(
        "--quick", action="store_true", help="few samples; fail only on calls, bytes and cost"
    )
    quick, load = parser.parse_args().quick, os.getloadavg()[0]
    try:
        figures = run(quick)
    except _PROBLEMS as problem:
        sys.exit(str(problem))
    print(table(figures))
    print(f"\n{os.cpu_count()} cores, {platform.machine()}, load {load:.1f} at the start.")
    if quick:
        print("A quick run has too few samples to judge time or memory.")
    judged = [each for row in figures.values() for each in row if each.is_counted or not quick]
    if missed := [figure.measure for figure in judged if not figure.met]:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
