"""The screen for a turn."""

from prehistoric_escape.phases import EscapeTurn
from skillkit import Screen, Voice


def show(turn: EscapeTurn, voice: Voice) -> Screen:
    # Most devices have no screen, and should not wait for one to load.
    from prehistoric_escape.view.showing import screen_for

    return screen_for(turn, voice)
