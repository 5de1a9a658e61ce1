"""Answers one envelope a line with the handler named on the command line, as Lambda would."""

import json
import os
import sys
from importlib import import_module
from time import perf_counter


def peak_kilobytes() -> int:
    # Not getrusage: on Linux its peak starts from that of the process that started this one.
    with open("/proc/self/status") as status:  # noqa: PTH123 (pathlib would add to the start)
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))


def main() -> None:
    # What the handler prints is its log, and goes with the errors.
    replies, sys.stdout = sys.stdout, os.fdopen(os.dup(2), "w")
    module, _, name = sys.argv[1].rpartition(".")
    handler = getattr(import_module(module), name)
    for line in sys.stdin:
        began = perf_counter()
        response = handler(json.loads(line), None)
        reply = {"response": response, "seconds": perf_counter() - began, "peak": peak_kilobytes()}
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
