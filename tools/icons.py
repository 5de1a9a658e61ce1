"""Draws each skill's store icons from its picture in tools/art/: `python -m tools.icons`.

Alexa shows an icon as a circle, so nothing that matters may lie in a picture's corners.
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
SIZES = (108, 512)


def main() -> None:
    chromium = shutil.which("chromium")
    if not chromium:
        sys.exit("Drawing the icons needs `chromium` on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for picture in sorted((ROOT / "tools" / "art").glob("*.svg")):
            images = ROOT / "skill-package" / picture.stem / "assets" / "images"
            for size in SIZES:
                page = browser.new_page(viewport={"width": size, "height": size})
                page.goto(picture.as_uri())
                icon = images / f"icon-{size}.png"
                page.screenshot(path=icon)
                print(icon.relative_to(ROOT))
        browser.close()


if __name__ == "__main__":
    main()
