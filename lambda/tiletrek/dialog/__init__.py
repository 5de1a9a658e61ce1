"""TileTrek's conversation, put together."""

from pathlib import Path

from skillkit import Dialog, Screen, Voice, import_all, modes_in
from tiletrek.game import Game
from tiletrek.hearing import hear
from tiletrek.phases import ANYWHERE, PHASES, SIZE, TrekTurn
from tiletrek.progress import Progress


def _show(turn: TrekTurn, voice: Voice) -> Screen:
    # Most devices have no screen, and should not wait for one to load.
    from tiletrek.view import show

    return show(turn, voice)


import_all("tiletrek.dialog")

DIALOG = Dialog[Game](
    name="tiletrek",
    package=Path(__file__).parents[1],
    game=Game,
    progress=Progress,
    modes=modes_in("tiletrek.modes"),
    phases=PHASES,
    set_up=SIZE,
    anywhere=ANYWHERE,
    hear=hear,
    show=_show,
)
