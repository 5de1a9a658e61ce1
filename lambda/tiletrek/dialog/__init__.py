"""TileTrek's conversation, put together."""

from pathlib import Path

from skillkit.commands import Ask
from skillkit.dialog import common
from skillkit.dialog.phase import Dialog
from tiletrek import modes, view
from tiletrek.dialog import ending, guessing, high_scores, moving, set_up
from tiletrek.game import Game
from tiletrek.hearing import READERS, HighScore, TrekAsk

DIALOG = Dialog(
    name="tiletrek",
    package=Path(__file__).parents[1],
    game_type=Game,
    phases=(*moving.PHASES, *guessing.PHASES, *set_up.PHASES, *common.PHASES),
    anywhere={
        **common.ANYWHERE,
        **set_up.STARTS,
        **moving.QUESTIONS,
        TrekAsk.EXPLAIN: ending.explain,
        HighScore: high_scores.tell_high_score,
        Ask.STATS: high_scores.tell_stats,
    },
    readers=READERS,
    table=modes.table,
    permanent_tables=modes.RECORDS,
    enter=moving.enter,
    remind=moving.remind,
    suggest=set_up.suggest,
    signed=ending.signed,
    show=view.show,
)
