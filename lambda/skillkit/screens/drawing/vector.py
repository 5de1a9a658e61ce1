"""Alexa Vector Graphics, spelled briefly."""

from typing import Any

from skillkit.model.direction import Direction

Json = dict[str, Any]

# Arrows are drawn pointing up, then turned by this many degrees.
TURNS = {Direction.UP: 0, Direction.RIGHT: 90, Direction.DOWN: 180, Direction.LEFT: 270}


def graphic(width: int, height: int, *items: Json, takes: tuple[str, ...] = ()) -> Json:
    avg = {"type": "AVG", "version": "1.1", "width": width, "height": height, "items": [*items]}
    return avg | {"parameters": [*takes]} if takes else avg


def shape(outline: str, fill: str | Json, **more: Any) -> Json:
    return {"type": "path", "pathData": outline, "fill": fill, **more}


def line(course: str, colour: str, width: float, **more: Any) -> Json:
    pen = {"stroke": colour, "strokeWidth": width, "strokeLineJoin": "round"}
    return {"type": "path", "pathData": course, **pen, "strokeLineCap": "round", **more}


def group(*items: Json, **more: Any) -> Json:
    return {"type": "group", **more, "items": [*items]}


def circle(x: float, y: float, radius: float, height: float | None = None) -> str:
    """The outline of a circle, or of an ellipse if its vertical radius is given too."""
    arc = f"a{radius:g} {height or radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def fade(top: str, bottom: str) -> Json:
    return {"type": "linear", "colorRange": [top, bottom], "inputRange": [0, 1], "x2": 0, "y2": 1}


def glow(colour: str) -> Json:
    """A fill that dies away from the middle. `colour` is #RRGGBBAA."""
    colours = [colour, f"{colour[:7]}00"]
    return {"type": "radial", "colorRange": colours, "inputRange": [0, 1], "radius": 0.5}
