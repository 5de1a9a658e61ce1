"""TileTrek's look: tiles adrift in a night sky, crossed by a line of light."""

from skillkit.screens import Json, Theme, circle, fade, glow, graphic, group, line, shape

MINT = "#4DF0CE"
GOLD = "#FFD35C"
PINK = "#FF8AC2"
NIGHT = "#0C0A2E"
TILE = "#322C88"

_STARS = "M6 12h.1M21 4h.1M47 7h.1M3 55h.1M74 3h.1M96 14h.1M119 4h.1M151 6h.1M178 3h.1M196 22h.1"


def _backdrop() -> Json:
    rays = "".join(f"M{100 + 14 * n} 76L{100 + 44 * n} 100" for n in range(-7, 8))
    floor = f"{rays}M0 76h200M0 79h200M0 84h200M0 92h200"
    return graphic(
        200,
        100,
        shape(circle(60, 62, 90, 62), glow("#6B4BFF55")),
        line(floor, "#8F7BFF22", 0.3),
        line(_STARS, "#FFFFFF77", 0.6),
    )


def _slabs(spots: list[tuple[int, int]], top: str | Json, left: str, right: str) -> list[Json]:
    """Tiles seen from above one corner, each centred on its spot."""
    faces = (("m-28 0l28 16v9l-28-16z", left), ("m28 0l-28 16v9l28-16z", right))
    return [
        shape("".join(f"M{x} {y}{face}" for x, y in spots), colour)
        for face, colour in (*faces, ("m-28 0l28-16 28 16-28 16z", top))
    ]


def _emblem() -> Json:
    """A trek over a 3 by 3 grid, with the marker at its end."""
    trek = [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2)]
    spots = {
        (row, column): (100 + 33 * (column - row), 76 + 20 * (column + row))
        for row in range(3)
        for column in range(3)
    }
    tiles = [
        face
        for place, spot in sorted(spots.items(), key=lambda entry: entry[1][1])
        for face in (
            _slabs([spot], fade("#8E78FF", "#5B45E0"), "#3A2AA8", "#281C7E")
            if place in trek
            else _slabs([spot], "#3B3496", "#26206E", "#1B1654")
        )
    ]
    course = "M" + "L".join("{} {}".format(*spots[place]) for place in trek)
    stops = "".join(circle(*spots[place], 6, 3.6) for place in trek)
    pin = "M0 0C-7-14-20-26-20-42a20 20 0 0 1 40 0C20-26 7-14 0 0z"
    x, y = spots[trek[-1]]
    return graphic(
        200,
        200,
        shape(circle(100, 124, 100, 74), glow("#4DF0CE55")),
        *tiles,
        line(course, "#4DF0CE44", 9),
        line(course, MINT, 3.5),
        shape(stops, "white"),
        group(
            shape(circle(0, -38, 44), glow("#FFD35C66")),
            shape(pin, fade("#FFE99A", "#FFA62E")),
            shape(circle(0, -42, 8), NIGHT),
            translateX=x,
            translateY=y - 2,
        ),
        *_slabs([(38, 38)], PINK, "#C2508E", "#93356B"),
        shape(_sparkle(168, 34, 11) + _sparkle(92, 22, 7) + _sparkle(22, 160, 6), "white"),
    )


def _sparkle(x: int, y: int, r: int) -> str:
    return f"M{x} {y - r}q0 {r} {r} {r}q{-r} 0 {-r} {r}q0 {-r} {-r} {-r}q{r} 0 {r} {-r}z"


def _trophy() -> Json:
    return graphic(
        100,
        100,
        *_slabs([(50, 73)], "#7A63F5", "#3A2AA8", "#281C7E"),
        line("M30 16H17q0 22 19 23M70 16h13q0 22-19 23", "#FFA62E", 5),
        shape("M28 6h44v18q0 22-18 27v12l10 8q-14 9-28 0l10-8V51q-18-5-18-27z", GOLD),
        shape(_sparkle(50, 26, 12), NIGHT),
    )


def arrow() -> Json:
    head = line("M50 80V22M24 46l26-26 26 26", "${colour}", 14)
    turned = group(head, rotation="${turn}", pivotX=50, pivotY=50)
    return graphic(100, 100, turned, takes=("turn", "colour"))


def heart() -> Json:
    outline = "M50 88C-12 46 18-4 50 30C82-4 112 46 50 88z"
    return graphic(100, 100, line(outline, PINK, 7, fill="${colour}"), takes=("colour",))


_COLOURS = {"ink": "#FFFFFF", "soft": "#C3BCFF", "accent": MINT, "dark": NIGHT, "card": TILE}
THEME = Theme(("#1D1259", NIGHT), _COLOURS, "sans-serif", 6, _backdrop(), _emblem(), _trophy())
