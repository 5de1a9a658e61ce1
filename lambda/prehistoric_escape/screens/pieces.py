"""What stands on the board. Each is 100 across, and can be told by its outline alone."""

from skillkit.screens import Json, circle, group, line, shape

OUTLINE = "#1B0F14"


def solid(outline: str, fill: str | Json) -> Json:
    return shape(outline, fill, stroke=OUTLINE, strokeWidth=3)


def dinosaur() -> list[Json]:
    body = (
        "M3 50q17 15 33 2 10-7 11-20Q47 8 68 8h14q15 0 15 16 0 13-15 13h-9l14 6q-4 8-19 6"
        " 6 20-7 30v7q10 0 8 8H52V82h-7l-4 5q8 0 6 7H30l2-16Q9 74 3 50z"
    )
    return [
        solid("M58 11L41 8l6 12-13 4 11 9-14 3 8 9-14-1 3 10-12-4 4 14h30z", "#FFB83D"),
        solid(body, "#8BE04E"),
        shape(
            f"M66 53q5 21-13 25-2-17 13-25zM77 37l3 5 3-5 3 4 3-5z{circle(67, 21, 7)}", "#FFFBE0"
        ),
        line("M69 21h.1", OUTLINE, 7),
        line("M60 58l13 3 2 5M89 17h.1", "#2F7A2B", 4),
    ]


def red_flame() -> list[Json]:
    """Three sharp tongues."""
    return [
        solid(
            "M50 96C14 96 4 62 16 26l15 17Q34 18 51 2q15 18 17 40l17-17c11 38 1 71-35 71z",
            "#FF4433",
        ),
        shape("M50 90C22 90 22 66 30 54l9 5 11-22 11 22 9-5c8 12 8 36-20 36z", "#FFD45E"),
        line("M36 67l9 6M64 67l-9 6", OUTLINE, 6),
    ]


def blue_flame() -> list[Json]:
    """One round drop with a curl."""
    return [
        solid(
            "M50 96C12 96 8 58 28 36 40 22 52 4 78 5 58 18 66 30 77 45c15 22 7 51-27 51z", "#3D9BFF"
        ),
        shape("M50 89C22 89 24 58 52 38c2 16 19 18 19 33q0 18-21 18z", "#DDF6FF"),
        line("M42 67v6M58 67v6", OUTLINE, 7),
    ]


def stone() -> list[Json]:
    return [
        solid("M5 74l8-42L38 9l35 5 21 32 2 32-18 15H22z", "#77748A"),
        shape("M15 33l24-22 33 5 9 24-27 14z", "#C4C1D1"),
        shape("M15 33l39 21-6 37H23L7 73z", "#9C99AE"),
    ]


def water() -> list[Json]:
    return [
        shape("M22 4h56q18 0 18 18v56q0 18-18 18H22Q4 96 4 78V22Q4 4 22 4z", "#1596B8"),
        line("M20 38q10-12 20 0t20 0 20 0M20 64q10-12 20 0t20 0 20 0", "#D5FAFF", 6),
    ]


def pit() -> list[Json]:
    return [
        shape(circle(50, 50, 43, 38), "#4A2A1C", stroke="#E0B67E", strokeWidth=5),
        shape(circle(50, 57, 35, 28), "black"),
    ]


def goal() -> list[Json]:
    return [
        solid("M28 10h62v48H28z", "white"),
        shape(
            "M28 10h21v16H28zm42 0h20v16H70zM49 26h21v16H49zM28 42h21v16H28zm42 0h20v16H70z",
            OUTLINE,
        ),
        line("M26 8v82M14 91h24", "#FFD45E", 8),
    ]


def burst() -> list[Json]:
    """Behind a dinosaur that has been caught."""
    points = (
        "M50 0l9 24 22-15-5 26 24 3-19 16 17 20-26-2 1 26-20-17-16 19-4-26-27 5 15-22"
        "L0 42l25-6-8-26 24 13z"
    )
    return [shape(points, "#FFF2B8")]


def placed(piece: list[Json], x: int, y: int, scale: float) -> Json:
    return group(*piece, translateX=x, translateY=y, scaleX=scale, scaleY=scale)
