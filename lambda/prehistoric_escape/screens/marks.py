"""What is drawn on the board besides the pieces, and what is won. Each is 100 across."""

from prehistoric_escape.screens.pieces import OUTLINE, solid
from skillkit.screens import Json, circle, fade, glow, group, line, shape

CREAM, GOLD, RED, BLUE, GREEN = "#FFF6E3", "#FFE45E", "#FF5A47", "#6DB8FF", "#A6F06B"
STAR = "M50 5l14 29 32 4-23 22 6 32-29-15-29 15 6-32L4 38l32-4z"


def arrow(turn: int) -> list[Json]:
    return [group(solid("M50 4l42 46H66v44H34V50H8z", GOLD), rotation=turn, pivotX=50, pivotY=50)]


def cross() -> list[Json]:
    strokes = "M18 18l64 64M82 18L18 82"
    return [line(strokes, CREAM, 28), line(strokes, "#E0281B", 17)]


def halo() -> list[Json]:
    """Behind a dinosaur that has escaped."""
    rays = "M50 4v92M4 50h92M17 17l66 66M83 17L17 83M32 8l36 84M68 8L32 92M8 32l84 36M8 68l84-36"
    return [shape(circle(50, 50, 50), glow("#FFE45EFF")), line(rays, "#FFE45E99", 2.5)]


def white_flag() -> list[Json]:
    return [
        solid("M24 12q18-10 34 0t34 0v44q-18 10-34 0t-34 0z", "white"),
        line("M22 8v86", OUTLINE, 11),
        line("M22 8v86", "#E0B67E", 6),
    ]


def star() -> list[Json]:
    return [solid(STAR, fade("#FFF2B8", "#FFB83D"))]


def medal() -> list[Json]:
    return [
        solid("M20 2h24l22 40H42z", "#3D9BFF"),
        solid("M80 2H56L34 42h24z", "#FF4433"),
        solid(circle(50, 64, 33), fade("#FFF2B8", "#FFB83D")),
        group(shape(STAR, "#B8651B"), translateX=28, translateY=42, scaleX=0.44, scaleY=0.44),
    ]


def footprint() -> list[Json]:
    """One for each day of a streak."""
    toes = (
        "M50 97Q32 97 30 80 8 60 5 24q24 12 33 34Q34 26 50 2q16 24 12 56 9-22 33-34Q92 60 70 80"
        "q-2 17-20 17z"
    )
    return [solid(toes, fade("#FFF2B8", "#FFB83D"))]
