"""The daily challenge: its one ranked try, how it ends, and how the household did."""

from datetime import date, timedelta
from typing import Any, TypeVar

from skillkit.conversation.actions import EVERYWHERE, Aside, Blanks
from skillkit.conversation.names import name_of, name_the_player
from skillkit.conversation.offers import suggest
from skillkit.conversation.phases import ABANDON_DAILY, GIVE_UP_DAILY, MENU, OFFER_DAILY, AnyTurn
from skillkit.conversation.reply import Card
from skillkit.conversation.turn import Turn
from skillkit.features.modes import Mode
from skillkit.features.reminders import offer_a_reminder
from skillkit.features.saved_games import go_back_to, may_leave
from skillkit.features.scores import tell_list
from skillkit.model.commands import Ask, Command
from skillkit.model.game import Deal, Game, Unranked
from skillkit.model.player import Player
from skillkit.model.profile import Profile, Try
from skillkit.model.streaks import streak_on
from skillkit.model.tables import Rank, Table, Tally, daily_table_name
from skillkit.model.zones import end_of
from skillkit.speech.catalogue import Listing, Phrase, phrase

G = TypeVar("G", bound=Game)

# Each player's name, and their try at one day's challenge.
Tries = list[tuple[Phrase, Try | None]]
_SHOWN, _TOLD_OF_YESTERDAY = 5, 3


class Daily(Mode[G]):
    """Yesterday's is of this mode too, but is played for fun, in the place of an ordinary game."""

    name = "daily"
    offer_order = 1
    lower_wins = False

    def of_the_day(self, deal: Deal, day: date) -> G:
        raise NotImplementedError

    def is_ready(self, profile: Profile) -> bool:
        """Whether the player knows enough to be offered it."""
        return profile.won > 0

    def of_an_earlier_day(self, turn: Turn[G], day: date) -> G:
        return self.of_the_day(turn.deal, day).unranking(Unranked.PAST)

    def play_again(self, turn: Turn[G], game: G, command: Command) -> None:
        if not may_leave(turn, command, game.takes_daily_slot):
            return
        if game.takes_daily_slot:
            self.begin(turn, self.of_the_day(turn.deal, turn.today))
        else:
            self.begin(turn, self.of_an_earlier_day(turn, date.fromisoformat(game.day)))

    def offer(self, turn: Turn[G]) -> None:
        # With no try on any date that it could be, there is no need to ask Amazon for the zone.
        days = (turn.utc_day + timedelta(ahead) for ahead in (-1, 0, 1))
        tried = [day for day in days if turn.profile.try_on(str(day))]
        if self.is_ready(turn.profile) and not (turn.is_guest or (tried and turn.today in tried)):
            turn.ask(OFFER_DAILY, Ask.DAILY)

    def is_spent(self, turn: Turn[G], game: G) -> bool:
        return turn.profile.try_on(game.day) is not None

    def introduce(self, turn: Turn[G]) -> None:
        if not turn.game.takes_daily_slot:
            turn.say("daily.yesterdays")
        else:
            if turn.has_company:
                name_the_player(turn)
            turn.say("daily.tried" if turn.game.unranked else "daily.ranked")
        super().introduce(turn)

    def name_the_game(self, turn: Turn[G], game: G) -> None:
        """Its one try is too dear to be played in the belief that it is another game."""
        if turn.has_company and game.is_untouched:
            name_the_player(turn)
        if game.takes_daily_slot:
            turn.say("daily.resumed")

    def means_to_give_up(self, turn: Turn[G]) -> bool:
        if turn.game.is_untouched:
            turn.drop(turn.game)
            turn.say("daily.unspent")
            turn.enter()
            return False
        if turn.game.unranked:
            return super().means_to_give_up(turn)
        return turn.confirms(GIVE_UP_DAILY, Ask.GIVE_UP)

    def question_before_leaving(self, game: G) -> Aside[Any, Any] | None:
        if game.unranked:
            return super().question_before_leaving(game)
        return None if game.is_untouched else ABANDON_DAILY

    def may_drop(self, game: G) -> bool:
        return game.unranked is not None

    def tell_kept(self, turn: Turn[G], game: G) -> None:
        turn.say("kept.daily" if game.takes_daily_slot else "kept.other")

    def table_named(self, name: str) -> Table:
        return Table(name, phrase("screen.daily"), _SHOWN, self.lower_wins, counted=True)

    def table(self, game: G) -> Table:
        return self.table_named(daily_table_name(game.day))

    def tally(self, game: G, score: int) -> Tally | None:
        """Only a player's first try makes them one of the day's players."""
        return Tally(self.table(game).name, score) if game.is_days_try else None

    def tell_rank_and_streak(
        self, turn: Turn[G], outcome: Phrase, rank: Rank | None, played_out: bool
    ) -> None:
        """Standing, streak and the next challenge, and a card that spoils nothing."""
        game, today, zone = turn.game, turn.today, turn.zone
        # A helped win is counted as no win, which would sound untrue.
        lines = [_standing(rank)] if rank and game.unranked is not Unranked.HELPED else []
        day = date.fromisoformat(game.day)
        days = streak_on(turn.profile.streaks, str(today), zone)
        is_in_streak = days and days == streak_on(turn.profile.streaks, game.day, zone)
        if game.takes_daily_slot and played_out and is_in_streak:
            lines.append(phrase("daily.streak", count=days))
        turn.tell(*lines)
        if game.takes_daily_slot and day >= today:
            hours = round((end_of(day, zone) - turn.request.now).total_seconds() / 3600)
            turn.say("daily.next" if hours else "daily.next_soon", count=hours)
        unranked = [phrase("daily.card_unranked")] if game.unranked else []
        turn.reply.card = Card(phrase("card.daily", day=game.day), [outcome, *unranked, *lines])

    def what_next(self, turn: Turn[G]) -> None:
        turn.go(MENU)
        suggest(turn)
        offer_a_reminder(turn, streak_on(turn.profile.streaks, str(turn.today), turn.zone))

    def tell_high_scores(self, turn: Turn[G]) -> None:
        _tell_todays_scores(turn)


@EVERYWHERE.on(Ask.DAILY)
def _play_todays(turn: AnyTurn) -> None:
    if not _resumes(turn, turn.today, Ask.DAILY) and may_leave(turn, Ask.DAILY, daily=True):
        daily = turn.dialog.mode(Daily)
        daily.begin(turn, daily.of_the_day(turn.deal, turn.today))


@EVERYWHERE.on(Ask.YESTERDAY)
def _play_yesterdays(turn: AnyTurn) -> None:
    day, daily = turn.today - timedelta(1), turn.dialog.mode(Daily)
    if not _resumes(turn, day, Ask.YESTERDAY) and may_leave(turn, Ask.YESTERDAY):
        daily.begin(turn, daily.of_an_earlier_day(turn, day))


def _resumes(turn: AnyTurn, day: date, command: Ask) -> bool:
    """Asking for a challenge in the middle of it must not cost the ranked try."""
    games = (game for game in turn.player.games if game.in_progress)
    if game := next((game for game in games if game.day == str(day)), None):
        go_back_to(turn, game, command)
    return game is not None


@ABANDON_DAILY.fills
def _which_challenge(turn: AnyTurn, _: Command) -> Blanks:
    is_other = (game := turn.saved(turn.talk.at_stake)) and game.day != str(turn.today)
    return {"challenge": phrase("daily.another" if is_other else "daily.todays")}


@EVERYWHERE.on(Ask.DAILY_SCORES, Ask.WHO_LEADS)
def _tell_todays_scores(turn: AnyTurn) -> None:
    tell_list(turn, turn.dialog.tables.of_day(turn.today), phrase("scores.today"))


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
        _tell_todays_scores(turn)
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
    return None if game and game.day == day and game.is_days_try else player.profile.try_on(day)


def _best_first(turn: AnyTurn, tries: Tries) -> Listing | None:
    sign = 1 if turn.dialog.tables.of_day(turn.today).lower_wins else -1
    scores = sorted(((n, t.score) for n, t in tries if t and t.score), key=lambda s: sign * s[1])
    lines = [phrase("scores.line", holder=name, count=score) for name, score in scores]
    return Listing(lines, "semicolon") if lines else None
