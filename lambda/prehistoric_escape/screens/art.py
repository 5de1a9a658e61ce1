"""Prehistoric Escape's look: a jungle at dusk, under a volcano."""

from prehistoric_escape.screens.pictures import OUTLINE, placed
from skillkit.screens import Json, Theme, circle, fade, glow, graphic, group, line, shape

AMBER = "#FFB83D"


def _backdrop() -> Json:
    return graphic(
        200,
        100,
        shape("M0 78l18-12 20 14 30-8 34 14 30-9 16 5 22-24h9l21 22v20H0z", "#3A141C"),
        shape(
            "M0 90q30-8 62 2t70 1 52-2q-1-9-9-13 10 1 12 9 0-13 7-19-3 10-2 18l8-7v21H0z", "#1B0F14"
        ),
    )


def _fern(x: int, y: int, turn: int, colour: str) -> Json:
    leaves = "".join(
        f"M0 {-7 * n}q{side * (14 - 2 * n)} 0 {side * (18 - 2 * n)}-11Q0 {-7 * n - 9} 0 {-7 * n}"
        for n in range(1, 7)
        for side in (1, -1)
    )
    return group(
        shape(f"{leaves}M-1 0l1-60 1 60z", colour), translateX=x, translateY=y, rotation=turn
    )


def _emblem() -> Json:
    """The dinosaur makes off with both flames behind it."""
    scene = group(
        shape("M0 0h200v200H0z", fade("#D9482B", "#FFE08A")),
        shape(circle(132, 54, 24), "#FFF2B8"),
        shape(circle(62, 40, 11) + circle(76, 28, 14) + circle(98, 20, 12), "#8F3540"),
        shape("M-20 160L40 92l13-34h22l15 36 50 40 30-22 40 48z", "#5C2233"),
        shape("M53 57h22l8 20-9-6-2 22-8-20-8 11v-13l-10 4z", fade("#FFE45E", "#FF4433")),
        shape("M0 150q50-18 100-6t100-6v62H0z", "#2B6B45"),
        shape("M0 172q60-12 110 0t90-4v32H0z", "#17452F"),
        clipPath=circle(100, 100, 90),
    )
    return graphic(
        200,
        200,
        shape(circle(100, 100, 100), glow("#FF9A3DFF")),
        scene,
        line(circle(100, 100, 90), AMBER, 3),
        _fern(48, 184, -52, "#3E9A55"),
        _fern(150, 186, 48, "#3E9A55"),
        placed("blue_flame", 16, 92, 0.34),
        placed("red_flame", 34, 118, 0.42),
        placed("dinosaur", 76, 70, 1.08),
    )


def _egg() -> Json:
    """The prize on the score table: a golden egg in its nest."""
    spots = circle(40, 34, 5) + circle(61, 48, 7) + circle(39, 60, 4) + circle(56, 22, 3)
    return graphic(
        100,
        100,
        shape("M50 4C68 4 80 36 80 56a30 30 0 0 1-60 0C20 36 32 4 50 4z", fade("#FFF2B8", AMBER)),
        shape(spots, "#D9822B"),
        shape("M6 66q44 18 88 0-4 30-44 30T6 66z", "#9A5B2E"),
        line("M4 68q30 16 66 10M96 68Q70 90 28 86M16 82l-8 2M84 82l9 3", "#E0B67E", 3),
    )


_COLOURS = {
    "ink": "#FFF6E3",
    "soft": "#FFCF9E",
    "accent": AMBER,
    "dark": OUTLINE,
    "card": "#1B0F14CC",
}
THEME = Theme(("#7A2A1B", "#1E0F24"), _COLOURS, "serif", 2, _backdrop(), _emblem(), _egg())
