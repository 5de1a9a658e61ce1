"""What to play next."""

from skillkit.conversation.phases import RESUME, AnyTurn
from skillkit.model.commands import Ask


def suggest(turn: AnyTurn) -> None:
    """Offer one good thing: a saved game, or else the first that any mode has."""
    if turn.player.unfinished():
        turn.ask(RESUME, Ask.CARRY_ON)
    for mode in sorted(turn.dialog.modes.values(), key=lambda mode: mode.offer_order):
        if not turn.aside:
            mode.offer(turn)
