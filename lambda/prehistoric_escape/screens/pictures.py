"""What is drawn on the board or won, by name. A piece can be told by its outline alone."""

from skillkit.screens import TURNS, Json, circle, fade, glow, graphic, group, line, shape

OUTLINE = "#1B0F14"
CREAM, GOLD, RED, BLUE, GREEN = "#FFF6E3", "#FFE45E", "#FF5A47", "#6DB8FF", "#A6F06B"
STAR = "M50 5l14 29 32 4-23 22 6 32-29-15-29 15 6-32L4 38l32-4z"
_DINOSAUR = (
    "M3 50q17 15 33 2 10-7 11-20Q47 8 68 8h14q15 0 15 16 0 13-15 13h-9l14 6q-4 8-19 6"
    " 6 20-7 30v7q10 0 8 8H52V82h-7l-4 5q8 0 6 7H30l2-16Q9 74 3 50z"
)
_BURST = (
    "M50 0l9 24 22-15-5 26 24 3-19 16 17 20-26-2 1 26-20-17-16 19-4-26-27 5 15-22"
    "L0 42l25-6-8-26 24 13z"
)
_CROSS = "M18 18l64 64M82 18L18 82"
_RAYS = "M50 4v92M4 50h92M17 17l66 66M83 17L17 83M32 8l36 84M68 8L32 92M8 32l84 36M8 68l84-36"
_TOES = (
    "M50 97Q32 97 30 80 8 60 5 24q24 12 33 34Q34 26 50 2q16 24 12 56 9-22 33-34Q92 60 70 80"
    "q-2 17-20 17z"
)
_ARROW, _STEP = "M50 4l42 46H66v44H34V50H8z", "M28 100l22-22 22 22z"


def _solid(outline: str, fill: str | Json) -> Json:
    return shape(outline, fill, stroke=OUTLINE, strokeWidth=3)


def _turned(item: Json, turn: int | str) -> Json:
    return group(item, rotation=turn, pivotX=50, pivotY=50)


def _dashes(course: str, colour: str, width: int, rhythm: list[float]) -> Json:
    """A very wide dashed line makes stripes or chequers in a few bytes."""
    pen = {"stroke": colour, "strokeWidth": width, "strokeDashArray": rhythm}
    return {"type": "path", "pathData": course, **pen}


def _ground() -> Json:
    chequers = "".join(f"M{row % 2 * 10} {row * 10 + 5}H100" for row in range(8))
    return graphic(
        100,
        80,
        shape("M0 0h100v80H0z", "#1E6047"),
        shape("${seen}", "#A85F27"),
        group(_dashes("M0-10l100 100", "#FFD45E30", 130, [0.5, 1.857]), clipPath="${seen}"),
        _dashes(chequers, "#00000024", 10, [10, 10]),
        takes=("seen",),
    )


# Each is 100 across.
_SQUARE = {
    "heart": [_solid("M50 92C-30 40 22-16 50 26 78-16 130 40 50 92z", RED)],
    "dinosaur": [
        _solid("M58 11L41 8l6 12-13 4 11 9-14 3 8 9-14-1 3 10-12-4 4 14h30z", "#FFB83D"),
        _solid(_DINOSAUR, "#8BE04E"),
        shape(
            f"M66 53q5 21-13 25-2-17 13-25zM77 37l3 5 3-5 3 4 3-5z{circle(67, 21, 7)}", "#FFFBE0"
        ),
        line("M69 21h.1", OUTLINE, 7),
        line("M60 58l13 3 2 5M89 17h.1", "#2F7A2B", 4),
    ],
    # Three sharp tongues.
    "red_flame": [
        _solid(
            "M50 96C14 96 4 62 16 26l15 17Q34 18 51 2q15 18 17 40l17-17c11 38 1 71-35 71z",
            "#FF4433",
        ),
        shape("M50 90C22 90 22 66 30 54l9 5 11-22 11 22 9-5c8 12 8 36-20 36z", "#FFD45E"),
        line("M36 67l9 6M64 67l-9 6", OUTLINE, 6),
    ],
    # One round drop with a curl.
    "blue_flame": [
        _solid(
            "M50 96C12 96 8 58 28 36 40 22 52 4 78 5 58 18 66 30 77 45c15 22 7 51-27 51z", "#3D9BFF"
        ),
        shape("M50 89C22 89 24 58 52 38c2 16 19 18 19 33q0 18-21 18z", "#DDF6FF"),
        line("M42 67v6M58 67v6", OUTLINE, 7),
    ],
    "stone": [
        _solid("M5 74l8-42L38 9l35 5 21 32 2 32-18 15H22z", "#77748A"),
        shape("M15 33l24-22 33 5 9 24-27 14z", "#C4C1D1"),
        shape("M15 33l39 21-6 37H23L7 73z", "#9C99AE"),
    ],
    "water": [
        shape("M22 4h56q18 0 18 18v56q0 18-18 18H22Q4 96 4 78V22Q4 4 22 4z", "#1596B8"),
        line("M20 38q10-12 20 0t20 0 20 0M20 64q10-12 20 0t20 0 20 0", "#D5FAFF", 6),
    ],
    "pit": [
        shape(circle(50, 50, 43, 38), "#4A2A1C", stroke="#E0B67E", strokeWidth=5),
        shape(circle(50, 57, 35, 28), "black"),
    ],
    "goal": [
        _solid("M28 10h62v48H28z", "white"),
        shape(
            "M28 10h21v16H28zm42 0h20v16H70zM49 26h21v16H49zM28 42h21v16H28zm42 0h20v16H70z",
            OUTLINE,
        ),
        line("M26 8v82M14 91h24", "#FFD45E", 8),
    ],
    # Behind a dinosaur that has been caught.
    "burst": [shape(_BURST, "#FFF2B8")],
    "cross": [line(_CROSS, CREAM, 28), line(_CROSS, "#E0281B", 17)],
    # Behind a dinosaur that has escaped.
    "halo": [shape(circle(50, 50, 50), glow("#FFE45EFF")), line(_RAYS, "#FFE45E99", 2.5)],
    "white_flag": [
        _solid("M24 12q18-10 34 0t34 0v44q-18 10-34 0t-34 0z", "white"),
        line("M22 8v86", OUTLINE, 11),
        line("M22 8v86", "#E0B67E", 6),
    ],
    "star": [_solid(STAR, fade("#FFF2B8", "#FFB83D"))],
    "medal": [
        _solid("M20 2h24l22 40H42z", "#3D9BFF"),
        _solid("M80 2H56L34 42h24z", "#FF4433"),
        _solid(circle(50, 64, 33), fade("#FFF2B8", "#FFB83D")),
        group(shape(STAR, "#B8651B"), translateX=28, translateY=42, scaleX=0.44, scaleY=0.44),
    ],
    # One for each day of a streak.
    "footprint": [_solid(_TOES, fade("#FFF2B8", "#FFB83D"))],
    "fatal": [shape("M0 0h100v100H0z", OUTLINE + "AA"), line("M27 27l46 46m0-46L27 73", CREAM, 12)],
    **{f"arrow_{way}": [_turned(_solid(_ARROW, GOLD), turn)] for way, turn in TURNS.items()},
}
_INK = line("${course}", OUTLINE, 1.8), line("${course}", "${colour}", 1)
PICTURES = {
    **{name: graphic(100, 100, *items) for name, items in _SQUARE.items()},
    "dinosaur_left": graphic(100, 100, group(*_SQUARE["dinosaur"], translateX=100, scaleX=-1)),
    "safe": graphic(100, 100, _turned(shape(_STEP, CREAM), "${turn}"), takes=("turn",)),
    "ground": _ground(),
    "ink": graphic(100, 80, *_INK, takes=("course", "colour")),
}


def placed(name: str, x: int, y: int, scale: float) -> Json:
    return group(*_SQUARE[name], translateX=x, translateY=y, scaleX=scale, scaleY=scale)
