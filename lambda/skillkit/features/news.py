"""One piece of news for a returning player, and no more in a conversation."""

from datetime import timedelta

from msgspec.structs import replace

from skillkit.conversation.phases import AnyTurn
from skillkit.features.league import announce_the_winner
from skillkit.features.scores import scored
from skillkit.model.streaks import Streak, streak_on
from skillkit.speech.catalogue import Phrase, phrase


def tell_news(turn: AnyTurn, at_stake: Streak | None = None) -> None:
    """Each piece is told once, so what does not fit now waits for the next conversation."""
    if turn.player.id in turn.session.had_news:
        return
    news = announce_the_winner(turn) or _ended_streak(turn) or _beaten_record(turn)
    if at_stake and not news:
        # With its day of grace still unused, today could be missed.
        is_safe = at_stake.reaches(str(turn.today + timedelta(1)), turn.zone)
        news = phrase("news.streak_safe" if is_safe else "news.streak", count=at_stake.days)
    if news:
        turn.tell(news)
        turn.session.had_news += (turn.player.id,)


def streak_at_stake(turn: AnyTurn) -> Streak | None:
    """One that today's challenge would carry on."""
    if all(streak.is_told for streak in turn.profile.streaks):
        return None
    streak = streak_on(turn.profile.streaks, str(turn.today), turn.zone)
    return streak if streak and streak.last < str(turn.today) else None


def _ended_streak(turn: AnyTurn) -> Phrase | None:
    *earlier, latest = turn.profile.streaks or [None]
    if not latest or latest.is_told or latest.days == 1 or str(turn.today) < latest.last:
        return None
    if streak_on(turn.profile.streaks, str(turn.today), turn.zone):
        return None
    streaks = (*filter(None, earlier), replace(latest, is_told=True))
    turn.profile = replace(turn.profile, streaks=streaks)
    return phrase("news.streak_ended", count=latest.days)


def _beaten_record(turn: AnyTurn) -> Phrase | None:
    records = turn.profile.records
    tables = [table for name, table in turn.dialog.tables.permanent.items() if name in records]
    turn.scores.read_ahead(*tables)
    for table in tables:
        lines = turn.scores.lines(table)
        if lines and table.beats(lines[0].score, records[table.name]):
            others = {name: score for name, score in records.items() if name != table.name}
            turn.profile = replace(turn.profile, records=others)
            return phrase("news.record_beaten", table=table.heading, best=scored(lines[0]))
    return None
