"""Amazon's APL renderer for browsers: where its bundle is, and the devices it can stand in for."""

import os
from pathlib import Path
from typing import Literal, NamedTuple

from gridgames.project import clone

PACKAGE = "apl-viewhost-web"
# The only release whose npm package holds a bundle that a browser can load.
VERSION = "1.4.0"
SETTING = "GRIDGAMES_RENDERER"

FOLDER = clone() / ".tools" / "renderer"


class Viewport(NamedTuple):
    """A device's screen, in dp. `_asdict()` is what `draw` in apl.js takes."""

    label: str
    width: int
    height: int
    shape: Literal["RECTANGLE", "ROUND"] = "RECTANGLE"
    mode: Literal["HUB", "TV", "MOBILE"] = "HUB"


VIEWPORTS = {
    "round": Viewport("Echo Spot", 480, 480, shape="ROUND"),
    "small": Viewport("Echo Show 5", 960, 480),
    "medium": Viewport("Echo Show (1st generation)", 1024, 600),
    "large": Viewport("Echo Show 10", 1280, 800),
    "extra-large": Viewport("Echo Show 15", 1920, 1080),
    "portrait": Viewport("Echo Show 15, upright", 1080, 1920),
    "tv": Viewport("Fire TV", 960, 540, mode="TV"),
    "tablet": Viewport("Tablet", 1024, 768, mode="MOBILE"),
    "tablet-upright": Viewport("Tablet, upright", 600, 960, mode="MOBILE"),
    "phone": Viewport("Phone, on its side", 844, 390, mode="MOBILE"),
    "phone-upright": Viewport("Phone, upright", 480, 576, mode="MOBILE"),
}


def folder() -> Path:
    """The folder that npm installs the renderer under."""
    return Path(os.environ.get(SETTING) or FOLDER).expanduser().resolve()


def bundle() -> Path | None:
    """The renderer's script, or None if it has not been fetched."""
    script = folder() / "node_modules" / PACKAGE / "index.js"
    return script if script.is_file() else None
