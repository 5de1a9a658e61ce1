"""Draws each skill's store icons from its picture in tools/art/: `python -m tools.icons`.

Alexa shows an icon as a circle, so nothing that matters may lie in a picture's corners.
"""

import sys
from pathlib import Path

from tools.browser import ToolMissing, open_browser

ROOT = Path(__file__).resolve().parent.parent
SIZES = (108, 512)


def draw() -> None:
    with open_browser() as browser:
        for picture in sorted((ROOT / "tools" / "art").glob("*.svg")):
            images = ROOT / "skill-package" / picture.stem / "assets" / "images"
            for size in SIZES:
                page = browser.new_page(viewport={"width": size, "height": size})
                page.goto(picture.as_uri())
                icon = images / f"icon-{size}.png"
                page.screenshot(path=icon)
                print(icon.relative_to(ROOT))


if __name__ == "__main__":
    try:
        draw()
    except ToolMissing as error:
        sys.exit(str(error))
