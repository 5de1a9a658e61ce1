"""A household's league: each daily challenge earns points, and a week runs from Monday."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.names import name_of
from skillkit.conversation.phases import AnyTurn
from skillkit.conversation.reply import Row, Scoreboard
from skillkit.conversation.routing import carry_out
from skillkit.model.commands import Ask, ClubAsk
from skillkit.speech.catalogue import Listing, Phrase, phrase

WEEK = timedelta(7)


class Standing(NamedTuple):
    name: Phrase
    points: int
    # Equal points share it.
    place: int
    is_own: bool


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def standings(
    turn: AnyTurn,
    rivals: Iterable[tuple[str, Phrase, Mapping[str, int]]],
    first: date,
    days: int = 7,
) -> list[Standing]:
    """Best first, of the players who tried on one of those days.

    Each rival has an id, a name, and points by day.
    """
    span, totals = {str(first + timedelta(n)) for n in range(days)}, []
    for player_id, name, by_day in rivals:
        if points := [by_day[day] for day in span if day in by_day]:
            totals.append((name, sum(points), player_id == turn.player.id))
    totals.sort(key=lambda each: -each[1])
    return [
        Standing(name, points, 1 + sum(other[1] > points for other in totals), is_own)
        for name, points, is_own in totals
    ]


def listing(table: list[Standing]) -> Listing:
    """Only the first line needs to say that the numbers are points."""
    lines = [
        phrase("league.line" if number else "league.first", name=each.name, count=each.points)
        for number, each in enumerate(table)
    ]
    return Listing(lines, "semicolon")


def _show(turn: AnyTurn, heading: Phrase, table: list[Standing]) -> None:
    rows = [Row(each.name, None, each.points, each.is_own) for each in table]
    turn.reply.scoreboards.append(Scoreboard(heading, rows))


def position(table: list[Standing]) -> Phrase | None:
    """Where the player stands, if they have anyone to stand beside."""
    own = next((each for each in table if each.is_own), None)
    others = [each for each in table if not each.is_own]
    if not (own and others):
        return None
    best, lead = others[0], own.points - others[0].points
    if lead == 0:
        return phrase("league.level", name=best.name, count=own.points)
    if lead > 0:
        return phrase("league.ahead", count=lead)
    behind = phrase("league.behind", name=best.name, count=-lead)
    return behind if own.place == 2 else phrase("league.placed", place=own.place, count=len(table))


def _week(turn: AnyTurn, day: date) -> list[Standing]:
    rivals = ((p.id, name_of(turn, p), p.profile.points_by_day) for p in turn.household.players)
    return standings(turn, rivals, monday_of(day))


def league_position(turn: AnyTurn, day: date) -> Phrase | None:
    where = position(_week(turn, day))
    return where and phrase("league.position", position=where)


def _winners(table: list[Standing]) -> Phrase | None:
    if len(table) < 2 or not table[0].points:
        return None
    names = [each.name for each in table if each.place == 1]
    points = phrase("league.points", count=table[0].points)
    return phrase("league.won", names=Listing(names), winners=len(names), points=points)


def announce_the_winner(turn: AnyTurn) -> Phrase | None:
    """Last week's, unless the household has heard."""
    if not turn.has_company:
        return None
    last_week = monday_of(turn.today) - WEEK
    if turn.household.announced >= str(last_week) or not (won := _winners(_week(turn, last_week))):
        return None
    turn.household = replace(turn.household, announced=str(last_week))
    return won


@EVERYWHERE.on(Ask.LEAGUE)
def _tell_this_week(turn: AnyTurn) -> None:
    table = _week(turn, turn.today)
    if turn.player.club and not turn.has_company:
        carry_out(turn, ClubAsk.CLUB_SCORES)
    elif not turn.has_company:
        turn.say("league.alone", count=sum(each.points for each in table))
        turn.say("club.suggestion")
    elif table:
        turn.say("league.this_week", lines=listing(table))
        _show(turn, phrase("screen.league"), table)
    else:
        turn.say("league.not_begun")
        turn.say("league.rules")


@EVERYWHERE.on(Ask.LAST_WEEK)
def _tell_last_week(turn: AnyTurn) -> None:
    table = _week(turn, turn.today - WEEK)
    if turn.player.club and not turn.has_company:
        carry_out(turn, ClubAsk.CLUB_LAST_WEEK)
    elif not turn.has_company:
        turn.say("league.alone_last_week", count=sum(each.points for each in table))
    elif table:
        turn.say("league.last_week", lines=listing(table))
        _show(turn, phrase("screen.last_week"), table)
    else:
        turn.say("league.none_last_week")


EVERYWHERE.on(Ask.LEAGUE_RULES)(lambda turn: turn.say("league.rules"))


@EVERYWHERE.on(Ask.WHO_LEADS)
def _tell_who_leads(turn: AnyTurn) -> None:
    carry_out(turn, Ask.LEAGUE if turn.has_company or turn.player.club else Ask.DAILY_SCORES)
