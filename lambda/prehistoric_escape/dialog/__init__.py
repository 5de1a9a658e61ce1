"""Prehistoric Escape's conversation, put together."""

from pathlib import Path

from prehistoric_escape import view

# Importing a module binds its actions to their phases.
from prehistoric_escape.dialog import (  # noqa: F401
    choose_start,
    describe_board,
    high_scores,
    hints,
    look_around,
    moves,
    undo,
    what_if,
    why_lost,
)
from prehistoric_escape.game import Game
from prehistoric_escape.hearing import hear
from prehistoric_escape.phases import ANYWHERE, PHASES, START
from prehistoric_escape.progress import Progress
from skillkit import Dialog, modes_in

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
