"""Prehistoric Escape's conversation, put together."""

from pathlib import Path

from prehistoric_escape import view
from prehistoric_escape.dialog import (
    choosing,
    correcting,
    describing,
    foreseeing,
    helping,
    high_scores,
    looking,
    moving,
)
from prehistoric_escape.game import Game
from prehistoric_escape.hearing import hear
from prehistoric_escape.phases import ANYWHERE, PHASES, START
from prehistoric_escape.progress import Progress
from skillkit import Dialog, modes_in

# Importing a module binds its actions to their phases.
__all__ = [
    "DIALOG",
    "choosing",
    "correcting",
    "describing",
    "foreseeing",
    "helping",
    "high_scores",
    "looking",
    "moving",
]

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
