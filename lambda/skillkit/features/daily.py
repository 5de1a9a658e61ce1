"""The daily challenge: its one try that counts, and what that try counts toward."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, TypeVar

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE, Aside, Blanks
from skillkit.conversation.names import name_the_player
from skillkit.conversation.offers import suggest
from skillkit.conversation.phases import ABANDON_DAILY, GIVE_UP_DAILY, MENU, OFFER_DAILY, AnyTurn
from skillkit.conversation.reply import Card
from skillkit.conversation.turn import Turn
from skillkit.features.clubs import club_position
from skillkit.features.initials import ask_for_initials, has_given_initials, own_initials
from skillkit.features.league import league_position
from skillkit.features.modes import Mode
from skillkit.features.news import tell_news
from skillkit.features.reminders import offer_a_reminder
from skillkit.features.results import standing, tell_todays_best
from skillkit.features.saved_games import drop_past_daily, go_back_to, may_leave
from skillkit.features.scores import is_listed
from skillkit.model.commands import Ask, Command
from skillkit.model.game import Game, Unranked
from skillkit.model.household import Spent
from skillkit.model.player import Entry
from skillkit.model.profile import Profile, Try
from skillkit.model.streaks import DAYS_FOR_GRACE, streak_on
from skillkit.model.tables import NO_SCORE, Table, Tally, daily_table_name
from skillkit.model.zones import end_of
from skillkit.speech.catalogue import Family, Phrase, phrase

G = TypeVar("G", bound=Game)

_SHOWN = 5
# An ending of more lines than this is long enough without the time of the next challenge.
_ROOM_FOR_MORE = 2
_month = Family("months", range(1, 13))


class Daily(Mode[G]):
    """Yesterday's is of this mode too, but is played for fun, in the place of an ordinary game."""

    name = "daily"
    offer_order = 1
    lower_wins = False

    def of_the_day(self, turn: Turn[G], day: date) -> G:
        raise NotImplementedError

    def points(self, game: G) -> int:
        """What it has earned for the league so far, up to MOST_POINTS."""
        raise NotImplementedError

    def score(self, game: G) -> int:
        """For the world's table. NO_SCORE until it has ended, or if it earned none."""
        raise NotImplementedError

    def is_ready(self, profile: Profile) -> bool:
        """Whether the player knows enough to be offered it."""
        return profile.won > 0

    def of_an_earlier_day(self, turn: Turn[G], day: date) -> G:
        return self.of_the_day(turn, day).unranking(Unranked.PAST)

    def play_again(self, turn: Turn[G], game: G, command: Command) -> None:
        if not may_leave(turn, command, game.takes_daily_slot):
            return
        if game.takes_daily_slot:
            self.begin(turn, self.of_the_day(turn, turn.today))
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

    def begin(self, turn: Turn[G], game: G) -> None:
        tell_news(turn)
        super().begin(turn, replace(game, at_home=game.at_home or self._was_told(turn, game)))

    def note_told(self, turn: Turn[G]) -> None:
        """She has given some of the answer away, and the others at home may have heard."""
        day, household = turn.game.day, turn.household
        for other in household.players:
            game = other.unfinished(daily=True)
            if game and game.day == day and other != turn.player:
                household = household.with_player(other.with_game(replace(game, at_home=True)))
        turn.household = household.spending(Spent(day, self.name))

    def _was_told(self, turn: Turn[G], game: G) -> bool:
        return Spent(game.day, self.name) in turn.household.spent

    def on_change(self, turn: Turn[G], game: G) -> None:
        """The try and the streak follow from the game, so one that is left half way counts too."""
        if game.is_untouched:
            return
        earned = (self._worlds_score(game), self.points(game)) if game.is_days_try else ()
        profile = turn.profile.with_try(Try(game.day, *earned))
        is_counted = any(streak.first <= game.day <= streak.last for streak in profile.streaks)
        if game.takes_daily_slot and game.moves_made and not is_counted:
            profile = profile.with_streak_day(game.day, turn.zone)
        if profile != turn.profile:
            turn.profile = profile

    def title(self, game: G) -> Phrase:
        if not game.takes_daily_slot:
            return phrase("daily.another")
        return phrase("daily.todays" if game.is_days_try else "daily.second_try")

    def introduce(self, turn: Turn[G]) -> None:
        if not turn.game.takes_daily_slot:
            turn.say("daily.yesterdays")
        else:
            if turn.has_company:
                name_the_player(turn)
            turn.say("daily.tried" if turn.game.unranked else "daily.ranked")
            if turn.game.is_days_try and self._was_told(turn, turn.game):
                turn.say("daily.told")
        super().introduce(turn)

    def name_the_game(self, turn: Turn[G], game: G) -> None:
        """Its one try is too dear to be played in the belief that it is another game."""
        if turn.has_company and game.is_untouched:
            name_the_player(turn)
        if game.takes_daily_slot:
            turn.say("daily.resumed" if game.is_days_try else "daily.resumed_for_fun")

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
        """Of equal scores the latest comes first, or the first zones to wake would fill it."""
        heading = phrase("screen.daily")
        return Table(name, heading, _SHOWN, self.lower_wins, latest_first=True, counted=True)

    def table(self, game: G) -> Table:
        return self.table_named(daily_table_name(game.day))

    def close_the_day(self, turn: Turn[G], outcome: Phrase) -> None:
        """Count a game that has ended, say where it leaves the player, and go on.

        `outcome` heads a card that spoils nothing.
        """
        game, table = turn.game, self.table(turn.game)
        score, day = self._worlds_score(game), date.fromisoformat(game.day)
        lines = [phrase("daily.card_unranked")]
        if game.is_days_try:
            lines = [*filter(None, [self._in_the_world(turn), *self._among_friends(turn, day)])]
            turn.tell(*lines)
        if game.takes_daily_slot and day >= turn.today and len(lines) <= _ROOM_FOR_MORE:
            hours = round((end_of(day, turn.zone) - turn.request.now).total_seconds() / 3600)
            turn.say("daily.next" if hours else "daily.next_soon", count=hours)
        turn.reply.card = Card(phrase("card.daily", day=date_in_words(day)), [outcome, *lines])
        entry, has_answered = Entry(game.id, table.name, score), has_given_initials(turn)
        if score and is_listed(turn, entry, own_initials(turn)) and not has_answered:
            turn.say("daily.listed")
            ask_for_initials(turn, entry)
        else:
            self.what_next(turn)

    def _worlds_score(self, game: G) -> int:
        return NO_SCORE if game.unranked or game.at_home else self.score(game)

    def _in_the_world(self, turn: Turn[G]) -> Phrase | None:
        game = turn.game
        if game.at_home:
            return phrase("daily.at_home") if self._was_told(turn, game) else None
        rank = turn.scores.count(Tally(self.table(game).name, self._worlds_score(game)))
        return standing(rank) if rank else None

    def _among_friends(self, turn: Turn[G], day: date) -> Iterator[Phrase | None]:
        if turn.has_company or turn.player.club:
            yield phrase("daily.earned", count=self.points(turn.game))
            yield league_position(turn, day)
            yield club_position(turn, day)
        streak = streak_on(turn.profile.streaks, str(day), turn.zone)
        if streak and streak.last == str(day):
            yield phrase(
                "daily.streak_kept" if streak.rested_at else "daily.streak", count=streak.days
            )
            if streak.in_a_row == DAYS_FOR_GRACE:
                yield phrase("daily.grace")

    def what_next(self, turn: Turn[G]) -> None:
        turn.go(MENU)
        suggest(turn)
        offer_a_reminder(turn)

    def tell_high_scores(self, turn: Turn[G]) -> None:
        tell_todays_best(turn)


@EVERYWHERE.on(Ask.DAILY)
def _play_todays(turn: AnyTurn) -> None:
    drop_past_daily(turn)
    if not _resumes(turn, turn.today, Ask.DAILY) and may_leave(turn, Ask.DAILY, daily=True):
        daily = turn.dialog.mode(Daily)
        daily.begin(turn, daily.of_the_day(turn, turn.today))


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


def date_in_words(day: date) -> Phrase:
    return phrase("date", day=day.day, month=_month(day.month), year=day.year)
