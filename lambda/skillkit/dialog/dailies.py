"""How a daily challenge ends, and how the household did."""

from datetime import date, timedelta

from skillkit.commands import Ask
from skillkit.dialog.names import name_of
from skillkit.dialog.phases import EVERYWHERE, AnyTurn
from skillkit.dialog.reply import Card
from skillkit.dialog.standings import tell_daily_scores, tell_list
from skillkit.player import Player, is_daily
from skillkit.profile import Try
from skillkit.ranking import is_days_try
from skillkit.speech import Listing, Phrase, phrase
from skillkit.streaks import streak_on
from skillkit.tables import Rank
from skillkit.zones import end_of

# Each player's name, and their try at one day's challenge.
Tries = list[tuple[Phrase, Try | None]]
_TOLD_OF_YESTERDAY = 3


def close_the_day(turn: AnyTurn, outcome: Phrase, rank: Rank | None, played_out: bool) -> None:
    """Standing, streak and the next challenge, and a card that spoils nothing."""
    game, today, zone = turn.game, turn.today, turn.zone
    lines = [_standing(rank)] if rank else []
    days = streak_on(turn.profile.streaks, str(today), zone)
    is_in_streak = days and days == streak_on(turn.profile.streaks, game.day, zone)
    if is_daily(game) and played_out and is_in_streak:
        lines.append(phrase("daily.streak", count=days))
    turn.tell(*lines)
    if is_daily(game) and date.fromisoformat(game.day) >= today:
        hours = round(
            (end_of(date.fromisoformat(game.day), zone) - turn.request.now).total_seconds() / 3600
        )
        turn.say("daily.next" if hours else "daily.next_soon", count=hours)
    unranked = [phrase("daily.card_unranked")] if game.unranked else []
    turn.reply.card = Card(phrase("card.daily", day=game.day), [outcome, *unranked, *lines])


def _standing(rank: Rank) -> Phrase:
    if rank.place:
        # The table parts equal scores, so a bare number here would contradict it.
        return phrase(
            "daily.rank_shared" if rank.is_shared else "daily.rank",
            rank=rank.place,
            count=rank.among,
        )
    return phrase("daily.solved_by", solved=rank.scored, count=rank.among)


@EVERYWHERE.on(Ask.HOUSEHOLD_SCORES)
def _tell_how_we_did(turn: AnyTurn) -> None:
    if not turn.has_company:
        if (own := turn.profile.try_on(str(turn.today))) and own.score:
            turn.say("household.own_today", count=own.score)
        tell_daily_scores(turn)
        return
    tries = _tries_on(turn, turn.today)
    if lines := _best_first(turn, tries):
        turn.say("household.today", lines=lines)
    _tell_unscored(turn, tries)
    if waiting := [name for name, found in tries if not found]:
        turn.say("household.yet_to_play", names=Listing(waiting), count=len(waiting))


@EVERYWHERE.on(Ask.YESTERDAYS_SCORES)
def _tell_how_it_went_yesterday(turn: AnyTurn) -> None:
    day = turn.today - timedelta(1)
    if not turn.has_company:
        if (own := turn.profile.try_on(str(day))) and own.score:
            turn.say("household.own_yesterday", count=own.score)
    else:
        tries = _tries_on(turn, day)
        if lines := _best_first(turn, tries):
            turn.say("household.yesterday", lines=lines)
        _tell_unscored(turn, tries)
    table, heading = turn.dialog.tables.of_day(day), phrase("scores.yesterday")
    tell_list(turn, table, heading, _TOLD_OF_YESTERDAY, if_empty=phrase("scores.none_yesterday"))


def _tell_unscored(turn: AnyTurn, tries: Tries) -> None:
    if unscored := [name for name, found in tries if found and not found.score]:
        turn.say("household.no_score", names=Listing(unscored))


def _tries_on(turn: AnyTurn, day: date) -> Tries:
    return [(name_of(turn, each), _finished_try(each, str(day))) for each in turn.household.players]


def _finished_try(player: Player, day: str) -> Try | None:
    game = player.unfinished(daily=True)
    return None if game and game.day == day and is_days_try(game) else player.profile.try_on(day)


def _best_first(turn: AnyTurn, tries: Tries) -> Listing | None:
    sign = 1 if turn.dialog.tables.of_day(turn.today).lower_wins else -1
    scores = sorted(((n, t.score) for n, t in tries if t and t.score), key=lambda s: sign * s[1])
    lines = [phrase("scores.line", holder=name, count=score) for name, score in scores]
    return Listing(lines, "semicolon") if lines else None
