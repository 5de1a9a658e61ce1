"""APL components, spelled briefly, and sizes that follow the screen.

Documents know three shapes of screen: wide, `@round` and `@tall`. Lengths are in units (`@u`) of
about a hundredth of the short side, so one design serves a 5 inch screen and a television. A
`@squat` screen, a little higher than it is wide, is `@round` with a larger picture.
"""

import re
from typing import Any

from skillkit.screens.drawing.vector import Json

FULL = {"width": "100%", "height": "100%"}
OVERLAY = {"position": "absolute", **FULL}
CENTRED = {"alignItems": "center", "justifyContent": "center"}
CENTRED_TEXT = {"textAlign": "center", "textAlignVertical": "center"}

# APL evaluates "${...}" and "#{...}", and looks up a string that starts with "@". It has no
# escape for them, so an invisible word joiner goes in between.
_EVALUATED = re.compile(r"(?<=[$#])(?=\{)|^(?=@)")


def literal(words: str) -> str:
    """For a value that is not drawn, such as an accessibility label."""
    return _EVALUATED.sub("\u2060", words) if "{" in words or "@" in words else words


def shown(words: str) -> str:
    """For a Text component, which also reads markup."""
    return literal(words).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def units(wide: float, on_round: float | None = None, *, times: str = "") -> str:
    count = f"{wide:g}" if on_round is None else f"(@round?{on_round:g}:{wide:g})"
    return f"${{@u*{count}{'*' if times else ''}{times}}}"


def at(left: str | int, top: str | int, width: str, height: str) -> Json:
    return {"position": "absolute", "left": left, "top": top, "width": width, "height": height}


def box(*items: Json, **more: Any) -> Json:
    return {"type": "Container", **more, "items": [*items]}


def each(array: str, item: Json, *, only: str = "", **more: Any) -> Json:
    """`item` for each entry. Given an empty array, APL would draw it once with no data."""
    when = f"${{{only}{'&&' if only else ''}{array}.length}}"
    return box(item, when=when, data=f"${{{array}}}", **more)


def padded(gap: str) -> Json:
    return {f"padding{edge}": gap for edge in ("Left", "Top", "Right", "Bottom")}


def plate(item: Json | None = None, **more: Any) -> Json:
    return {"type": "Frame", **more, **({"item": item} if item else {})}


def text(words: str, size: str, style: str = "body", **more: Any) -> Json:
    return {"type": "Text", "text": words, "fontSize": size, "style": style, **more}


def square(side: str) -> Json:
    return {"width": side, "height": side}


def picture(source: str, **more: Any) -> Json:
    """Give it the graphic's own proportions: the browser renderer ignores `align`."""
    return {"type": "VectorGraphic", "source": source, "scale": "best-fit", **more}
