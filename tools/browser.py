"""The system's Chromium, kept to loopback."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser, sync_playwright


class ToolMissing(Exception):
    pass


@contextmanager
def open_browser() -> Iterator[Browser]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        raise ToolMissing("Chromium is not on PATH: install your system's chromium package.")
    # No name resolves, so the browser's own background requests go nowhere either.
    arguments = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=chromium, args=arguments)) as browser,
    ):
        yield browser
