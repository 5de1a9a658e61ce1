"""The same new board for everyone, harder as the week goes on."""

from dataclasses import replace
from datetime import date

from prehistoric_escape.courses import LESSONS, daily
from prehistoric_escape.game import Game
from prehistoric_escape.modes.base import EscapeMode
from prehistoric_escape.phases import EscapeTurn
from prehistoric_escape.phrases import moves
from prehistoric_escape.sketches import Prize
from skillkit import (
    AGAIN,
    NO_SCORE,
    Daily,
    Deal,
    Phrase,
    Profile,
    Rank,
    Result,
    Try,
    Unranked,
    phrase,
)


class DailyEscape(Daily[Game], EscapeMode):
    lower_wins = True
    cost_of_help = phrase("cost.daily")
    offer_to_go_back = phrase("go_back.daily")
    before_the_best_route = (phrase("best_route.daily"),)

    def heading(self, game: Game) -> Phrase:
        return phrase("screen.heading.daily" if game.takes_daily_slot else "screen.past_challenge")

    def mark(self, game: Game) -> Phrase | None:
        is_again = game.unranked is Unranked.SPENT
        return phrase("screen.second_try") if is_again else super().mark(game)

    def prize(self, game: Game, profile: Profile) -> Prize | None:
        days = max((s.days for s in profile.streaks if s.first <= game.day <= s.last), default=0)
        label = phrase("screen.streak", count=days)
        return Prize("footprint", days, days, label) if days and game.takes_daily_slot else None

    def of_the_day(self, deal: Deal, day: date) -> Game:
        return replace(self.new(deal, daily(day)), day=str(day))

    def is_ready(self, profile: Profile) -> bool:
        """The daily boards assume that the lessons are known, one way or another."""
        return profile.levels_won >= len(LESSONS) or bool(profile.bests)

    def result(self, game: Game) -> Result:
        score = game.escape.moves if game.is_won and not game.unranked else NO_SCORE
        tally = self.tally(game, score)
        if tally and game.reopened:
            # It was counted when it was lost, and counts again only if a correction has won it.
            tally = replace(tally, mends_a_miss=True) if score else None
        adds_to_streak = game.takes_daily_slot and not game.given_up
        result = Result(game.is_won, game.reopened, adds_to_streak=adds_to_streak, tally=tally)
        return replace(result, daily=Try(game.day, score))

    def tell_standing(self, turn: EscapeTurn, before: Profile, rank: Rank | None) -> None:
        super().tell_standing(turn, before, rank)
        game, taken = turn.game, moves(turn.game.escape.moves)
        outcome = phrase(
            "card.escaped" if game.is_won else "card.caught", moves=taken, par=game.par
        )
        self.tell_rank_and_streak(turn, outcome, rank, played_out=not game.given_up)

    def what_next(self, turn: EscapeTurn) -> None:
        if turn.game.is_won:
            super().what_next(turn)
        else:
            turn.go(AGAIN)


MODE = DailyEscape()
