"""Questions about the high score boards and the player's own figures."""

from prehistoric_escape import modes
from prehistoric_escape.board import Crossing
from prehistoric_escape.commands import EscapeAsk, HighScores
from prehistoric_escape.courses import EXPEDITION_LENGTH, chapter_of, classic_pars
from prehistoric_escape.dialog.words import moves, start_name
from prehistoric_escape.modes import Mode, crossing_name
from prehistoric_escape.phases import ANYWHERE, OFFER_MEDAL, EscapeTurn
from prehistoric_escape.progress import Progress
from prehistoric_escape.sketches import ExpeditionMap
from skillkit.commands import Ask
from skillkit.dialog.standings import tell_daily_scores, tell_games_played, tell_list
from skillkit.dialog.suggesting import next_level
from skillkit.speech import phrase

_SUMMARY_LENGTH = 3


@ANYWHERE.on(HighScores)
def _tell_high_scores(turn: EscapeTurn, asked: HighScores) -> None:
    game, crossing = turn.current, asked.crossing
    if crossing is None and game and game.mode is Mode.CLASSIC:
        crossing = game.escape.start.side.crossing
    if crossing:
        tell_list(turn, modes.table(crossing), crossing_name(crossing))
    elif game and game.day:
        tell_daily_scores(turn)
    else:
        tables = [modes.table(each) for each in Crossing]
        turn.scores.read_ahead(*tables)
        if all(tell_list(turn, table, table.heading, _SUMMARY_LENGTH) for table in tables):
            turn.say("scores.more")


@ANYWHERE.on(EscapeAsk.EXPEDITION_MAP)
def _tell_expedition(turn: EscapeTurn) -> None:
    if turn.is_guest:
        turn.say("level.out_of_reach")
        return
    progress = Progress.of(turn.profile)
    turn.reply.sketch = ExpeditionMap(progress.stars)
    turn.say(
        "expedition.so_far" if progress.levels_won else "expedition.not_begun",
        chapter=chapter_of(next_level(turn)),
        won=progress.levels_won,
        levels=EXPEDITION_LENGTH,
        stars=phrase("stars", count=sum(progress.stars)),
    )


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
    starts, still_open = len(classic_pars()), progress.open_starts
    turn.say("stats.medals", medals=starts - len(still_open), starts=starts)
    if still_open and turn.aside is not OFFER_MEDAL:
        turn.say("stats.still_open", start=start_name(still_open[0]))
