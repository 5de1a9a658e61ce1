"""Questions about records and the player's own figures."""

from typing import cast

from skillkit import (
    GRADES,
    Ask,
    Levels,
    Listing,
    Scoreboard,
    phrase,
    row,
    scored,
    tell_games_played,
)
from tiletrek.commands import HighScore, SetUp
from tiletrek.game import Game, Stage
from tiletrek.modes import marathon
from tiletrek.modes.base import mode
from tiletrek.modes.classic import RECORDS
from tiletrek.phases import ANYWHERE, TrekTurn
from tiletrek.phrases import grid, points, why_not_a_grid

_SUMMARY_LENGTH = 3


@ANYWHERE.on(HighScore)
def _tell_high_score(turn: TrekTurn, asked: HighScore) -> None:
    table = turn.mode.table(turn.game) if turn.current else None
    is_sized = turn.current and mode(turn).has_a_sum(turn.game)
    if asked.size is not None and why_not_a_grid(asked.size, asked.width):
        turn.say("high_score.no_such_grid")
    elif asked.size is None and table and not table.is_record:
        turn.mode.tell_high_scores(turn)
    elif size := asked.size or (turn.game.size if is_sized else turn.draft(SetUp()).size):
        _tell_record(turn, size)
    else:
        _tell_summary(turn)


def _tell_record(turn: TrekTurn, size: int) -> None:
    if (lines := turn.scores.lines(RECORDS[size])) is None:
        turn.say("scores.out_of_reach")
        return
    if lines:
        turn.say("high_score.is", grid=grid(size), best=scored(lines[0]))
    else:
        turn.say("high_score.none", grid=grid(size))
    rows = [row(turn, phrase("screen.grid", size=size), line) for line in lines[:1]]
    turn.reply.scoreboards.append(Scoreboard(RECORDS[size].heading, rows))


def _tell_summary(turn: TrekTurn) -> None:
    """The first few records, and the best line of every other mode's table."""
    permanent = turn.dialog.tables.permanent
    turn.scores.read_ahead(*permanent.values())
    tables = {name: turn.scores.lines(each) for name, each in permanent.items()}
    if None in tables.values():
        turn.say("scores.out_of_reach")
        return
    best = {name: lines[0] for name, lines in tables.items() if lines}
    held = {size: best.pop(each.name) for size, each in RECORDS.items() if each.name in best}
    rows = [row(turn, phrase("screen.grid", size=size), line) for size, line in held.items()]
    told = [phrase("high_score.item", grid=grid(n), best=scored(held[n])) for n in held]
    del told[_SUMMARY_LENGTH:]
    for name, line in best.items():
        told.append(phrase("high_score.item", grid=permanent[name].heading, best=scored(line)))
        rows.append(row(turn, permanent[name].heading, line))
    summary = Listing(told, "semicolon")
    turn.say("high_score.summary" if told else "high_score.none_at_all", records=summary)
    if len(held) > _SUMMARY_LENGTH:
        turn.say("high_score.more")
    turn.reply.scoreboards.append(Scoreboard(phrase("screen.high_scores"), rows))


@ANYWHERE.on(Ask.STATS)
def _tell_stats(turn: TrekTurn) -> None:
    if not tell_games_played(turn):
        return
    profile = turn.profile
    if profile.levels_won:
        turn.say("stats.rung", level=profile.levels_won, levels=turn.dialog.mode(Levels).count)
    if profile.skill_level:
        turn.say("stats.grade", grade=profile.skill_level.grade, grades=len(GRADES))
    if best := profile.bests.get(marathon.TABLE.name):
        turn.say("stats.marathon", points=points(best))
    bests = [
        phrase("stats.best", grid=grid(size), score=profile.bests[table.name])
        for size, table in RECORDS.items()
        if table.name in profile.bests
    ]
    # The win is already on the profile, so a personal best could be the very answer.
    games = cast(tuple[Game, ...], turn.player.games)
    if any(game.stage is Stage.SCORING and not game.unranked for game in games):
        turn.say("secret.bests")
    elif bests:
        turn.say("stats.bests", count=len(bests), bests=Listing(bests))
