"""Telling the player about score tables and streaks."""

from typing import Any

from skillkit.commands import Command
from skillkit.dialog.results import Standing
from skillkit.dialog.signing import spelled
from skillkit.dialog.turn import Scoreboard, Turn
from skillkit.profile import Result
from skillkit.speech import Listing, Phrase, phrase
from skillkit.tables import Line, Lines, Table, daily_table_name


def holder(line: Line) -> Phrase:
    return spelled(line.initials) if line.initials else phrase("scores.anonymous")


def scored(line: Line) -> Phrase:
    return phrase("scores.line", holder=holder(line), count=line.score)


def show_list(turn: Turn[Any], heading: Phrase, lines: Lines) -> None:
    rows = [
        (phrase("scores.place", place=place), line.initials, line.score, line.player == turn.player)
        for place, line in enumerate(lines, 1)
    ]
    turn.scoreboard = Scoreboard(heading, rows)


def tell_list(turn: Turn[Any], table: Table, heading: Phrase, most: int | None = None) -> bool:
    """Read out a list's best lines. False if storage failed."""
    lines = turn.memory.lines(table)
    if lines is None:
        turn.say("scores.out_of_reach")
        return False
    if lines:
        told = [scored(line) for line in lines[: most or table.shown]]
        turn.say("scores.list", heading=heading, lines=Listing(told, "semicolon"))
    else:
        turn.say("scores.empty", heading=heading)
    show_list(turn, heading, lines[: table.shown])
    return True


def tell_daily_scores(turn: Turn[Any], _: Command) -> None:
    tell_list(turn, turn.dialog.table(daily_table_name(turn.today)), phrase("scores.today"))


def tell_post(turn: Turn[Any], standing: Standing, heading: Phrase) -> None:
    """Say how a post went, claiming no more than storage has confirmed."""
    result, place = standing.result, standing.place
    table = turn.dialog.table(result.table)
    if not standing.settled:
        turn.say("post.owed")
    elif not standing.ranked:
        turn.say("post.unranked")
    elif place is None and table.is_record:
        turn.say("post.beaten", best=scored(standing.lines[0]))
    elif place is None and any(line.player == turn.player for line in standing.lines):
        turn.say("post.own_is_better")
    elif place is None or (place > table.shown and not table.is_record):
        turn.say("post.pushed_off")
    elif place > 1 and table.is_record:
        turn.say("post.overtaken", best=scored(standing.lines[0]))
    else:
        if place == 1:
            turn.sound("record")
        initials = standing.lines[place - 1].initials
        kind = "anonymous" if not initials else "record" if table.is_record else "listed"
        turn.say(f"post.{kind}", initials=spelled(initials), count=result.score, place=place)
        if result.day not in ("", turn.today):
            turn.say("post.earlier_day")
        show_list(turn, heading, standing.lines[: table.shown])


def tell_streak(turn: Turn[Any], result: Result) -> None:
    """After a daily challenge. One day is not yet a streak."""
    if result.day == turn.profile.last_daily and turn.profile.streak > 1:
        turn.say("stats.streak_grows", count=turn.profile.streak)


def tell_games_played(turn: Turn[Any]) -> bool:
    """The part of "my stats" that both games share. False if there is nothing more to tell."""
    profile = turn.profile
    if turn.state.profile_locked or not profile.played:
        turn.say("stats.out_of_reach" if turn.state.profile_locked else "stats.none")
        return False
    turn.say("stats.games", count=profile.played, won=profile.won)
    if profile.longest_streak:
        streak = profile.streak_on(turn.occasion.today)
        turn.say("stats.streak", count=streak, longest=profile.longest_streak)
    return True
