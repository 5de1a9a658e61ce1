"""Questions about the high score boards and the player's own figures."""

from prehistoric_escape.commands import HighScores
from prehistoric_escape.courses import EXPEDITION_LENGTH, classic_pars
from prehistoric_escape.engine.board import Crossing
from prehistoric_escape.modes.classic import CROSSINGS, MODE
from prehistoric_escape.phases import ANYWHERE, OFFER_MEDAL, EscapeTurn
from prehistoric_escape.phrases import crossing_name, moves, start_name
from prehistoric_escape.progress import Progress
from skillkit import Ask, tell_games_played, tell_list

_SUMMARY_LENGTH = 3


@ANYWHERE.on(HighScores)
def _tell_high_scores(turn: EscapeTurn, asked: HighScores) -> None:
    if asked.crossing:
        tell_list(turn, CROSSINGS[asked.crossing], crossing_name(asked.crossing))
    elif turn.current and turn.mode.table(turn.game):
        turn.mode.tell_high_scores(turn)
    else:
        tables = turn.dialog.tables.permanent.values()
        turn.scores.read_ahead(*tables)
        if all(tell_list(turn, table, table.heading, _SUMMARY_LENGTH) for table in tables):
            turn.say("scores.more")


@ANYWHERE.on(Ask.STATS)
def _tell_stats(turn: EscapeTurn) -> None:
    if not tell_games_played(turn):
        return
    profile = turn.profile
    for crossing in Crossing:
        if crossing in profile.bests:
            best = moves(profile.bests[crossing])
            turn.say("stats.best", crossing=crossing_name(crossing), moves=best)
    progress = Progress.of(profile)
    if stars := progress.stars:
        turn.say(
            "stats.expedition",
            level=progress.levels_won,
            levels=EXPEDITION_LENGTH,
            count=sum(stars),
        )
    turn.say("stats.medals", medals=len(progress.medals), starts=len(classic_pars()))
    if turn.aside is not OFFER_MEDAL and (start := next(MODE.worth_trying(turn), None)):
        turn.say("stats.still_open", start=start_name(start))
