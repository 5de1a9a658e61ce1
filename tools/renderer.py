"""Fetch Amazon's APL renderer, which the web page and the screen tests draw with."""

import shutil
import subprocess
import sys
from pathlib import Path

from gridgames import renderer

_FLAGS = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-save", "--no-update-notifier")


class FetchFailed(Exception):
    pass


def fetch() -> Path:
    """The renderer's script, downloaded first unless it is already here."""
    if script := renderer.bundle():
        return script
    npm = shutil.which("npm")
    if npm is None:
        raise FetchFailed(
            "The APL renderer comes from npm, which is not on PATH. "
            "Install Node.js, then run this again."
        )
    folder = renderer.folder()
    release = f"{renderer.PACKAGE}@{renderer.VERSION}"
    done = subprocess.run(
        [npm, "install", "--prefix", str(folder), *_FLAGS, release],
        capture_output=True,
        text=True,
        check=False,
    )
    script = renderer.bundle()
    if done.returncode or script is None:
        raise FetchFailed(f"npm could not install {release} in {folder}:\n{done.stderr.strip()}")
    return script


if __name__ == "__main__":
    try:
        print(f"The APL renderer is at {fetch()}", file=sys.stderr)
    except FetchFailed as error:
        sys.exit(str(error))
