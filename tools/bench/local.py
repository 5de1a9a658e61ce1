"""How long the owner waits for `gridgames play` and for the page."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser

from tools.bench.function import Broken
from tools.bench.report import Figure
from tools.browser import open_browser


def measure(skill: str, rounds: int) -> Iterator[Figure]:
    seconds = median(_first_words(skill) for _ in range(rounds))
    yield Figure("`gridgames play`, to its first words", f"{seconds:.1f} s")
    with open_browser() as browser:
        seconds = median(_first_screen(skill, browser) for _ in range(rounds))
    yield Figure("`gridgames serve`, to the page's first screen", f"{seconds:.1f} s")


def _first_words(skill: str) -> float:
    began = perf_counter()
    with _first_line_of("play", skill):
        return perf_counter() - began


def _first_screen(skill: str, browser: Browser) -> float:
    with closing(browser.new_page()) as page:
        began = perf_counter()
        with _first_line_of("serve", "--port=0") as line:
            page.goto(re.findall(r"http://\S+", line)[0] + f"#{skill}")
            page.click("#open")
            page.wait_for_function("document.querySelector('#screen').innerText.trim()")
            return perf_counter() - began


@contextmanager
def _first_line_of(*arguments: str) -> Iterator[str]:
    command, pipe = [sys.executable, "-uc", "from gridgames.cli import app; app()"], subprocess.PIPE
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen(
            [*command, *arguments, "--data-dir", data], stdin=pipe, stdout=pipe, text=True
        ) as process,
    ):
        try:
            if not (line := process.stdout and process.stdout.readline()):
                raise Broken(f"`gridgames {arguments[0]}` printed nothing.")
            yield line
        finally:
            process.terminate()
