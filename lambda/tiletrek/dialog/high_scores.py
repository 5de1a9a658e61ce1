"""Questions about records and the player's own figures."""

from typing import cast

from skillkit.commands import Ask
from skillkit.dialog.reply import Scoreboard
from skillkit.dialog.standings import row, scored, tell_daily_scores, tell_games_played, tell_list
from skillkit.speech import Listing, phrase
from skillkit.tables import Line
from tiletrek import modes
from tiletrek.commands import HighScore, SetUp, TrekAsk
from tiletrek.dialog.words import grid, points, why_not_a_grid
from tiletrek.engine import SIZES
from tiletrek.game import Game
from tiletrek.ladder import LEVELS
from tiletrek.phases import ANYWHERE, TrekTurn

_SUMMARY_LENGTH = 3


@ANYWHERE.on(HighScore)
def _tell_high_score(turn: TrekTurn, asked: HighScore) -> None:
    game, chosen = turn.current, turn.draft(SetUp()).size
    if asked.size is not None:
        if why_not_a_grid(asked.size, asked.width):
            turn.say("high_score.no_such_grid")
        else:
            _tell_records(turn, [asked.size])
    elif game and game.day:
        tell_daily_scores(turn)
    elif game and game.marathon:
        _tell_marathons(turn)
    elif game and not (game.grade or game.grid.is_twisted):
        _tell_records(turn, [game.size])
    else:
        _tell_records(turn, [chosen] if chosen else [*SIZES])


@ANYWHERE.on(TrekAsk.MARATHON_SCORES)
def _tell_marathons(turn: TrekTurn) -> None:
    tell_list(turn, modes.table(modes.MARATHONS), phrase("marathon.best_five"))


def _tell_records(turn: TrekTurn, sizes: list[int]) -> None:
    held: list[tuple[int, Line]] = []
    tables = {size: modes.table(modes.record_name(size)) for size in sizes}
    marathons = modes.table(modes.MARATHONS)
    if len(sizes) > 1:
        turn.scores.read_ahead(*tables.values(), marathons)
    for size, table in tables.items():
        lines = turn.scores.lines(table)
        if lines is None:
            turn.say("scores.out_of_reach")
            return
        held += [(size, line) for line in lines[:1]]
    rows = [row(turn, phrase("screen.grid", size=size), line) for size, line in held]
    if len(sizes) > 1:
        told = [phrase("high_score.item", grid=grid(n), best=scored(line)) for n, line in held]
        del told[_SUMMARY_LENGTH:]
        runs = turn.scores.lines(marathons)
        if runs is None:
            turn.say("scores.out_of_reach")
            return
        for line in runs[:1]:
            told.append(phrase("high_score.marathon", best=scored(line)))
            rows.append(row(turn, phrase("marathon.table"), line))
        summary = Listing(told, "semicolon")
        turn.say("high_score.summary" if told else "high_score.none_at_all", records=summary)
        if len(held) > _SUMMARY_LENGTH:
            turn.say("high_score.more")
    elif held:
        turn.say("high_score.is", grid=grid(sizes[0]), best=scored(held[0][1]))
    else:
        turn.say("high_score.none", grid=grid(sizes[0]))
    name = phrase("screen.high_scores") if sizes[1:] else phrase("screen.record", size=sizes[0])
    turn.reply.scoreboards.append(Scoreboard(name, rows))


@ANYWHERE.on(Ask.STATS)
def _tell_stats(turn: TrekTurn) -> None:
    if not tell_games_played(turn):
        return
    profile = turn.profile
    if profile.levels_won:
        turn.say("stats.rung", level=profile.levels_won, levels=len(LEVELS))
    if profile.knack:
        turn.say("stats.grade", grade=profile.knack.grade, grades=len(modes.PUZZLES))
    if best := profile.bests.get(modes.MARATHONS):
        turn.say("stats.marathon", points=points(best))
    bests = [
        phrase("stats.best", grid=grid(size), score=profile.bests[modes.record_name(size)])
        for size in SIZES
        if modes.record_name(size) in profile.bests
    ]
    # The win is already on the profile, so a personal best could be the very answer.
    games = cast(tuple[Game, ...], turn.player.games)
    if any(game.has_score_waiting and not game.marathon for game in games):
        turn.say("secret.bests")
    elif bests:
        turn.say("stats.bests", count=len(bests), bests=Listing(bests))
