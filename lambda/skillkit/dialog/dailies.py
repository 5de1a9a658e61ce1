"""How a daily challenge ends, and how the household did."""

from datetime import date, timedelta
from functools import partial

from skillkit.commands import Ask
from skillkit.dialog.names import name_of
from skillkit.dialog.phases import EVERYWHERE, AnyTurn
from skillkit.dialog.reply import Card
from skillkit.dialog.standings import tell_daily_scores, tell_list
from skillkit.household import key_of
from skillkit.profile import Profile, Try
from skillkit.save import is_daily
from skillkit.speech import Listing, Phrase, phrase
from skillkit.storage.shelf import StorageError
from skillkit.streaks import streak_on
from skillkit.tables import Rank
from skillkit.zones import end_of

# Each player's name, and their try at one day's challenge.
Tries = list[tuple[Phrase, Try | None]]
_TOLD_OF_YESTERDAY = 3


def close_the_day(turn: AnyTurn, outcome: Phrase, rank: Rank | None, played_out: bool) -> None:
    """Standing, streak and the next challenge, and a card that spoils nothing."""
    game, today, zone = turn.game, turn.today, turn.calendar.zone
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
    if _is_alone(turn):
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
    if _is_alone(turn):
        if (own := turn.profile.try_on(str(day))) and own.score:
            turn.say("household.own_yesterday", count=own.score)
    elif tries := _tries_on(turn, day):
        if lines := _best_first(turn, tries):
            turn.say("household.yesterday", lines=lines)
        _tell_unscored(turn, tries)
    else:
        return
    table, heading = turn.dialog.tables.of_day(day), phrase("scores.yesterday")
    tell_list(turn, table, heading, _TOLD_OF_YESTERDAY, if_empty=phrase("scores.none_yesterday"))


def _tell_unscored(turn: AnyTurn, tries: Tries) -> None:
    if unscored := [name for name, found in tries if found and not found.score]:
        turn.say("household.no_score", names=Listing(unscored))


def _is_alone(turn: AnyTurn) -> bool:
    account = turn.memory.read_account()
    return account is not None and len(account.players) == 1


def _tries_on(turn: AnyTurn, day: date) -> Tries:
    """Empty, with an apology, unless every player's could be read."""
    memory = turn.memory
    players = memory.account.players if memory.account else ()
    keys = [key_of(turn.request.account, player.number) for player in players]
    read = memory.records.deadline.together(*(partial(memory.records.profile, key) for key in keys))
    memory.faults += [each for each in read if isinstance(each, StorageError)]
    profiles = [each for each in read if isinstance(each, Profile)]
    if not players or len(profiles) < len(players):
        turn.say("scores.out_of_reach")
        return []
    return [
        (name_of(turn, p), each.try_on(str(day))) for p, each in zip(players, profiles, strict=True)
    ]


def _best_first(turn: AnyTurn, tries: Tries) -> Listing | None:
    sign = 1 if turn.dialog.tables.of_day(turn.today).lower_wins else -1
    scores = sorted(((n, t.score) for n, t in tries if t and t.score), key=lambda s: sign * s[1])
    lines = [phrase("scores.line", holder=name, count=score) for name, score in scores]
    return Listing(lines, "semicolon") if lines else None
