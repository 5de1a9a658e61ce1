"""TileTrek's conversation, put together."""

from pathlib import Path

from skillkit import Dialog, Screen, Voice, modes_in
from tiletrek.dialog import correcting, guessing, high_scores, moving, questions, set_up
from tiletrek.game import Game
from tiletrek.hearing import hear
from tiletrek.phases import ANYWHERE, PHASES, SIZE, TrekTurn
from tiletrek.progress import Progress

# Importing a module binds its actions to their phases.
__all__ = ["DIALOG", "correcting", "guessing", "high_scores", "moving", "questions", "set_up"]


def _show(turn: TrekTurn, voice: Voice) -> Screen:
    # Most devices have no screen, and should not wait for one to load.
    from tiletrek.view import show

    return show(turn, voice)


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
