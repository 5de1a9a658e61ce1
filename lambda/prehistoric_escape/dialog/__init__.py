"""Prehistoric Escape's conversation, put together."""

from pathlib import Path

from prehistoric_escape import view
from prehistoric_escape.game import Game
from prehistoric_escape.hearing import hear
from prehistoric_escape.phases import ANYWHERE, PHASES, START
from prehistoric_escape.progress import Progress
from skillkit import Dialog, import_all, modes_in

import_all("prehistoric_escape.dialog")

DIALOG = Dialog[Game](
    name="prehistoric-escape",
    package=Path(__file__).parents[1],
    game=Game,
    progress=Progress,
    modes=modes_in("prehistoric_escape.modes"),
    phases=PHASES,
    set_up=START,
    anywhere=ANYWHERE,
    hear=hear,
    show=view.show,
)
