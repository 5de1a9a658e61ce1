"""Pieces slide a beat at a time: the dinosaur steps, and then the flames answer.

A piece is laid out where it ends. Each axis has one animation, whose easing curve is the whole
journey. So the position is right where animation is off, and if a slide is cut short.
"""

from collections.abc import Sequence
from typing import NamedTuple

from prehistoric_escape.engine.board import Space
from prehistoric_escape.engine.escape import Escape, flames_after
from prehistoric_escape.screens.lengths import Point, spaces
from skillkit.screens import Json

# A route may have any length, but a response may not. A longer one slides only at its end.
MOST_BEATS = 64
_ANIMATED = "environment.animation!='none'"


class Beat(NamedTuple):
    dinosaur: Space
    red: Space
    blue: Space


def beat_of(escape: Escape) -> Beat:
    return Beat(escape.dinosaur, *escape.flames)


def entrance(escape: Escape) -> list[Beat]:
    """From just outside the board to the position after move 1."""
    start, flames = escape.start, escape.board.flames
    outside = start.space.step(start.side.inward.opposite)
    answer = beat_of(Escape.begin(escape.board, start))
    return [*dict.fromkeys([Beat(outside, *flames), Beat(start.space, *flames), answer])]


def between(before: Escape, after: Escape) -> list[Beat]:
    """Backwards for a move taken back, and a single beat if neither leads to the other."""
    if len(before.route) > len(after.route):
        beats = between(after, before)
        return beats[::-1] if len(beats) > 1 else [beat_of(after)]
    known = len(before.route)
    if (before.board, before.start, before.route) != (
        after.board,
        after.start,
        after.route[:known],
    ):
        return [beat_of(after)]
    beats = [beat_of(before)]
    for direction in after.route[known:]:
        ahead, flames = before.step(direction), before.flames
        beats.append(Beat(ahead.dinosaur, *flames))
        for _ in range(ahead.moves - before.moves):
            flames = flames_after(ahead.board, ahead.goal, ahead.dinosaur, 1, flames)
            if flames != beats[-1][1:]:
                beats.append(Beat(ahead.dinosaur, *flames))
        before = ahead
    return beats


def slide(track: Sequence[Point]) -> Json:
    """A sprite's data for each axis that it moves along: where it starts from, and its curve."""
    axes = {"x": [column for _, column in track], "y": [row for row, _ in track]}
    return {name: _curve(places) for name, places in axes.items() if len(set(places)) > 1}


def _curve(places: Sequence[float]) -> list[float | str]:
    offsets = [place - places[-1] for place in places]
    # A curve is in multiples of the whole distance, so a round trip is given a tiny one.
    distance, last = round(offsets[0], 2) or 0.01, len(places) - 1
    corners = [
        f"{round(n / last, 3):g},{round(1 - offsets[n] / distance, 3):g}"
        for n in range(1, last)
        if round(offsets[n - 1] + offsets[n + 1] - 2 * offsets[n], 2)
    ]
    return [distance, f"path({','.join(corners)})" if corners else "linear"]


def sliding(axis: str) -> Json:
    """Plays a sprite's `slide`. Each has its own sequencer, so that nothing waits for it."""
    shift = f"translate{axis.upper()}"
    start = {shift: spaces(f"data.{axis}[0]")}
    return {
        "type": "AnimateItem",
        "when": f"${{data.{axis}&&{_ANIMATED}}}",
        "sequencer": f"{axis}${{n}}",
        "duration": "${d.ms}",
        "easing": f"${{data.{axis}[1]}}",
        "value": {"property": "transform", "from": [start], "to": [{shift: 0}]},
    }


def appearing(when: str, name: str) -> Json:
    """Fades in once the pieces have landed. It starts above nought, so it can still be touched."""
    return {
        "type": "AnimateItem",
        "when": f"${{{when}&&{_ANIMATED}}}",
        "sequencer": name,
        "duration": "${d.ms+120}",
        "easing": "${d.landed}",
        "value": {"property": "opacity", "from": 0.01, "to": 1},
    }


def timing(milliseconds: int) -> Json:
    return {"ms": milliseconds, "landed": f"path({milliseconds / (milliseconds + 120):.3f},0)"}
