"""A row of stars, a medal, or a footprint for each day of a streak."""

from typing import Literal, NamedTuple

from prehistoric_escape.screens.slides import appearing
from skillkit.screens import Json, box, literal, picture, square

MOST = 7
HEIGHT = 12


class Award(NamedTuple):
    art: Literal["star", "medal", "footprint"]
    won: int
    # Those not won are drawn dim.
    out_of: int
    label: str


def data(award: Award) -> Json:
    won = [int(n < award.won) for n in range(min(award.out_of, MOST))]
    return {"art": award.art, "won": won, "label": literal(award.label)}


def row() -> Json:
    size = f"${{@u*(@round?6.5:d.award.won.length>3?8:{HEIGHT})}}"
    icon = picture("${d.award.art}", **square(size), opacity="${data?1:0.25}")
    return box(
        icon,
        data="${d.award.won}",
        direction="row",
        justifyContent="${@round||@tall?'center':'start'}",
        accessibilityLabel="${d.award.label}",
        onMount=[appearing("d.ms", "award")],
    )
