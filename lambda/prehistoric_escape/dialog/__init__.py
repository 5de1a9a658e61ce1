"""Prehistoric Escape's conversation, put together."""

from pathlib import Path

from prehistoric_escape import modes, view
from prehistoric_escape.dialog import (
    choosing,
    ending,
    helping,
    high_scores,
    looking,
    moving,
    starting,
)
from prehistoric_escape.game import Game
from prehistoric_escape.hearing import READERS, HighScores
from skillkit.commands import Ask
from skillkit.dialog import common
from skillkit.dialog.phase import Dialog

DIALOG = Dialog(
    name="prehistoric-escape",
    package=Path(__file__).parents[1],
    game_type=Game,
    phases=(
        *moving.PHASES,
        *choosing.PHASES,
        *starting.PHASES,
        *looking.PHASES,
        *helping.PHASES,
        *common.PHASES,
    ),
    anywhere={
        **common.ANYWHERE,
        **choosing.STARTS,
        **starting.STARTS,
        **looking.QUESTIONS,
        **helping.HELP,
        HighScores: high_scores.tell_high_scores,
        Ask.STATS: high_scores.tell_stats,
    },
    readers=READERS,
    table=modes.table,
    permanent_tables=modes.CROSSINGS,
    enter=moving.enter,
    remind=moving.remind,
    suggest=starting.suggest,
    signed=ending.signed,
    show=view.show,
)
