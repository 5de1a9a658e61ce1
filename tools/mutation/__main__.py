"""Runs the tests against small changes to the model, the features and the modes.

The tests first run once, for some minutes, to learn which of them run each line. Each mutant then
meets only those tests, fastest first. It is "killed" if one fails, "stuck" if they hang or crash,
and "survived" if they all pass. It is "undecided" if they pass until --patience runs out, and
"uncovered" if no test runs its line. A mutant is named for its file and line, as in
skillkit/features/daily.py:59.4.
"""

import os
import shutil
import sys
from argparse import ArgumentParser
from contextlib import chdir
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tools.mutation.judge import Judge

ROOT = Path(__file__).parents[2]
_NOT_COPIED = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "node_modules")


def main() -> int:
    parser = ArgumentParser(prog="make mutation", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["."], help="regexes for mutants' names")
    parser.add_argument("--sample", type=int, help="try only this many for each pattern")
    parser.add_argument("--seed", type=int, default=1, help="of the sample")
    parser.add_argument("--patience", type=float, default=inf, help="seconds of tests for each")
    parser.add_argument("--tests", action="append", default=[], help="judge by this path alone")
    asked = parser.parse_args()
    judge = Judge(asked.patterns, asked.sample, asked.seed, asked.patience)
    os.nice(10)
    # A run is long, and the clone may be edited meanwhile.
    with TemporaryDirectory() as scratch, chdir(scratch):
        shutil.copytree(ROOT, scratch, ignore=_NOT_COPIED, dirs_exist_ok=True)
        options = ["-q", "--tb=no", "--capture=sys", "-p", "no:cacheprovider"]
        return pytest.main([*options, *asked.tests], plugins=[judge])


if __name__ == "__main__":
    sys.exit(main())
