"""The same settings and the same replies for everyone, with both tile and score to name."""

from dataclasses import replace
from datetime import date

from skillkit import (
    NO_SCORE,
    Daily,
    Deal,
    Entry,
    Phrase,
    Rank,
    Result,
    Try,
    phrase,
    post,
    roll,
    would_be_shown,
)
from tiletrek.game import Game, Stage
from tiletrek.modes.base import TrekMode
from tiletrek.phases import SCORE, TrekTurn

_SIZES = range(4, 8)
_LENGTHS = range(9, 19)


class DailyTrek(Daily[Game], TrekMode):
    def heading(self, game: Game) -> Phrase:
        return phrase("screen.heading.daily", size=game.size)

    def of_the_day(self, deal: Deal, day: date) -> Game:
        size = _SIZES[roll("size", day) % len(_SIZES)]
        length = _LENGTHS[roll("length", day) % len(_LENGTHS)]
        return replace(self.new(deal, size, length), seed=roll("replies", day), day=str(day))

    def tell_settings(self, turn: TrekTurn) -> None:
        super().tell_settings(turn)
        if not turn.game.unranked:
            turn.say("start.daily")

    def ask_for_score(self, turn: TrekTurn) -> None:
        turn.say("score.wanted")
        turn.go(SCORE)

    def result(self, game: Game) -> Result:
        """A win is counted once its score has been guessed too."""
        won = game.stage is not Stage.LOST
        return Result(
            won,
            gain=self.gain(game),
            daily=Try(game.day),
            adds_to_streak=game.takes_daily_slot and not game.trek.moves_left,
            tally=None if won else self.tally(game, NO_SCORE),
        )

    def sum_up(self, turn: TrekTurn, rank: Rank | None = None, is_scored: bool = False) -> None:
        game, outcome = turn.game, phrase("card.tile_missed")
        if game.stage is Stage.WON:
            score = game.trek.score if is_scored and not game.unranked else NO_SCORE
            tried, tally = Try(game.day, score), self.tally(game, score)
            rank = self.record(turn, Result(is_sequel=True, daily=tried, tally=tally))
            outcome = phrase(
                "card.tile_and_score" if is_scored else "card.tile_only", score=game.trek.score
            )
            if not (is_scored or game.unranked):
                turn.say("score.misses_table")
        self.tell_rank_and_streak(turn, outcome, rank, played_out=not game.trek.moves_left)

    def sign(self, turn: TrekTurn, entry: Entry) -> None:
        if would_be_shown(turn, self.table(turn.game), entry.score):
            super().sign(turn, entry)
            return
        # Below the best five, but next in line if one of them is removed.
        turn.say("post.unreadable" if post(turn, entry) is None else "score.not_listed")
        self.what_next(turn)


MODE = DailyTrek()
