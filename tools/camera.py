"""Photograph an APL directive as a device would show it, with Amazon's renderer in Chromium.

python -m tools.camera directive.json picture.png --viewport round
"""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Route

from gridgames import renderer
from gridgames.renderer import VIEWPORTS, Viewport
from skillkit.screens.drawing.touch import SETTLING
from tools.browser import ToolMissing, open_browser

# Nothing listens here: every request is answered from a file, or refused.
_ORIGIN = "http://127.0.0.1"
# In milliseconds.
_MARGIN = 60
_MODULE = Path(renderer.__file__).parent / "web" / "static" / "apl.js"
_PAGE = '<!doctype html><meta charset="utf-8"><body style="margin:0"><div id="device"></div>'
_DRAW = """async ([directive, viewport, still]) => {
    const apl = await import("/apl.js");
    await apl.loadRenderer("/renderer.js");
    window.events = [];
    window.drawing = await apl.draw(document.getElementById("device"), directive, viewport, {
        still,
        onSendEvent: (event) => window.events.push(event),
    });
}"""


class Camera:
    """One browser page. `problems` gathers warnings, errors and requests that were refused."""

    def __init__(self, page: Page, bundle: Path) -> None:
        self.page = page
        self.problems: list[str] = []
        self._scripts = {f"{_ORIGIN}/apl.js": _MODULE, f"{_ORIGIN}/renderer.js": bundle}
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda line: self._note(line.type, line.text))
        page.route("**/*", self._answer)
        page.goto(f"{_ORIGIN}/")

    def show(self, directive: Mapping[str, Any], viewport: Viewport, still: bool = True) -> None:
        self.page.set_viewport_size({"width": viewport.width, "height": viewport.height})
        self.page.evaluate(_DRAW, [directive, viewport._asdict(), still])

    def photograph(self, directive: Mapping[str, Any], viewport: Viewport, path: Path) -> None:
        self.show(directive, viewport)
        self.page.screenshot(path=path, omit_background=True)

    def settle(self) -> None:
        """Waits until the document takes touches."""
        self.page.wait_for_timeout(SETTLING + _MARGIN)

    def events(self) -> list[dict[str, Any]]:
        """What the document has sent since it was shown, or since the last call."""
        # The renderer hands over its events a frame after the touch.
        for _ in range(2):
            self.page.evaluate("new Promise(requestAnimationFrame)")
        return list(self.page.evaluate("window.events.splice(0)"))

    def _note(self, level: str, message: str) -> None:
        if level in ("warning", "error"):
            self.problems.append(message)

    def _answer(self, route: Route) -> None:
        url = route.request.url
        if url == f"{_ORIGIN}/":
            route.fulfill(body=_PAGE, content_type="text/html")
        elif url in self._scripts:
            route.fulfill(path=self._scripts[url], content_type="text/javascript")
        else:
            self.problems.append(f"Refused a request for {url}")
            route.abort()


@contextmanager
def open_camera() -> Iterator[Camera]:
    bundle = renderer.bundle()
    if bundle is None:
        raise ToolMissing("The APL renderer is missing: run `make renderer`.")
    with open_browser() as browser:
        yield Camera(browser.new_page(), bundle)


def main() -> None:
    parser = argparse.ArgumentParser(description="Photograph an APL RenderDocument directive.")
    parser.add_argument("directive", type=Path, help="a JSON file: document and datasources")
    parser.add_argument("picture", type=Path, help="the PNG file to write")
    parser.add_argument("--viewport", choices=VIEWPORTS, default="large")
    options = parser.parse_args()
    try:
        directive = json.loads(options.directive.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot read {options.directive}: {error}")
    if not isinstance(directive, dict) or "document" not in directive:
        sys.exit(f'{options.directive} is not a RenderDocument directive: it has no "document".')
    try:
        with open_camera() as camera:
            camera.photograph(directive, VIEWPORTS[options.viewport], options.picture)
    except ToolMissing as error:
        sys.exit(str(error))
    if camera.problems:
        sys.exit("\n".join(camera.problems))


if __name__ == "__main__":
    main()
