"""Three short rounds, with a point for each tile and each sum."""

from datetime import date

from msgspec.structs import replace

from skillkit import (
    MOST_POINTS,
    NO_SCORE,
    Aside,
    Ask,
    Command,
    Daily,
    Phrase,
    Result,
    Sound,
    carry_out,
    out_of_turn,
    phrase,
    roll,
)
from tiletrek.commands import TrekAsk
from tiletrek.engine import Settings
from tiletrek.game import ROUNDS, Game, Scorecard, Stage
from tiletrek.modes.rounds import InRounds
from tiletrek.phases import ANYWHERE, MOVING, SKIP_SCORE, SUM, TILE, TrekTurn
from tiletrek.phrases import points

# By round, what a day may bring. Each length is even, so that she moves last, and no player can
# steer to a tile that they know.
_CHOICES = (
    ((3, 4),),
    ((4, 8), (5, 6), (5, 8)),
    ((6, 14), (6, 16), (7, 12), (7, 14)),
)


def settings_on(day: date | str, number: int) -> Settings:
    choices = _CHOICES[number]
    return Settings(*choices[roll("settings", day, number) % len(choices)])


class DailyTrek(Daily[Game], InRounds):
    score_phase = SUM
    encouragement = phrase("round.unsure")
    rules = phrase("round.rules")

    def facts(self, game: Game) -> list[Phrase]:
        so_far = [*super().facts(game), phrase("screen.points", count=self.points(game))]
        return so_far * game.in_progress + [phrase("screen.for_fun")] * bool(game.unranked)

    def verdict(self, game: Game) -> Phrase:
        return phrase("screen.out_of", points=points(self.points(game)), most=MOST_POINTS)

    def stake(self, game: Game) -> Phrase | None:
        if game.scorecard.is_helped:
            return None
        return phrase("stake.sum" if game.stage is Stage.SCORING else "stake.round")

    def points(self, game: Game) -> int:
        return game.scorecard.points

    def score(self, game: Game) -> int:
        return NO_SCORE if game.in_progress else self.points(game)

    def of_the_day(self, turn: TrekTurn, day: date) -> Game:
        """Her moves differ by player, and starting again does not change them."""
        game = self.new(turn.deal, *settings_on(day, 0))
        return replace(game, seed=roll("replies", day, turn.player.id), day=str(day))

    def check(self, game: Game) -> None:
        super().check(game)
        card = game.scorecard
        if min(card) < 0 or card.round >= ROUNDS or card.points > 2 * self.round(game):
            raise ValueError("play could not have led to this scorecard")

    def tell_settings(self, turn: TrekTurn) -> None:
        if self.round(turn.game) == 1 and not turn.game.moves:
            turn.say("start.daily")
        super().tell_settings(turn)

    def remind(self, turn: TrekTurn) -> None:
        if self.points(turn.game):
            _tell_points(turn)
        if turn.game.stage is Stage.SCORING:
            self.tell_grid(turn)
            self.tell_where(turn)
        else:
            super().remind(turn)

    def accepts_help(self, turn: TrekTurn, aside: Aside[TrekTurn, Command], asked: Command) -> bool:
        """It costs what is left of the round, and the day still counts."""
        card = turn.game.scorecard
        if is_agreed := card.is_helped or turn.confirms(aside, asked):
            turn.game = replace(turn.game, scorecard=card._replace(is_helped=True))
        return is_agreed

    def take_guess(self, turn: TrekTurn, tile: int) -> None:
        if self.judge(turn, tile):
            _earn(turn)
        turn.game = replace(turn.game, stage=Stage.SCORING)
        turn.enter()

    def take_score(self, turn: TrekTurn, score: int) -> None:
        is_right = score == turn.game.trek.score
        turn.sound(Sound.WIN if is_right else Sound.LOSS)
        turn.say("score.right" if is_right else "round.wrong_sum", score=turn.game.trek.score)
        if is_right:
            _earn(turn)
        self.end_round(turn)

    def skip_score(self, turn: TrekTurn) -> None:
        turn.say("round.sum", score=turn.game.trek.score)
        self.end_round(turn)

    def end_round(self, turn: TrekTurn, is_passed: bool = False) -> None:
        game, number = turn.game, self.round(turn.game)
        if number == ROUNDS:
            self._finish(turn)
            return
        _tell_points(turn)
        so_far = self.points(game)
        # The last round is the longest, and is no fun for a player whom the one before has beaten.
        if number == ROUNDS - 1 and so_far == game.scorecard.points_before and not is_passed:
            turn.say("round.may_pass")
        following = game.followed_by(settings_on(game.day, number))
        card = Scorecard(number, so_far, game.moves_made, points_before=so_far)
        self.go_on(turn, replace(following, scorecard=card))

    def lose(self, turn: TrekTurn, verdict: Phrase) -> None:
        """Whoever gives up keeps the points that they have."""
        turn.tell(*[verdict] * bool(turn.game.moves))
        self._finish(turn)

    def _finish(self, turn: TrekTurn) -> None:
        self.decide(turn, Stage.WON if self.points(turn.game) else Stage.LOST)
        self.tell_outcome(turn)
        self.close_the_day(turn, self.verdict(turn.game))

    def result(self, game: Game) -> Result:
        return Result(game.stage is Stage.WON, gain=self.gain(game))

    def tell_outcome(self, turn: TrekTurn) -> None:
        turn.say("round.total", points=points(self.points(turn.game)), most=MOST_POINTS)


MODE = DailyTrek()


def _earn(turn: TrekTurn) -> None:
    card = turn.game.scorecard
    if not card.is_helped:
        turn.game = replace(turn.game, scorecard=card._replace(points=card.points + 1))


@MODE.on(TrekAsk.SCORE_SO_FAR)
def _tell_points(turn: TrekTurn) -> None:
    if turn.playing:
        turn.say("points_so_far", points=points(MODE.points(turn.game)))
    else:
        MODE.tell_outcome(turn)


@MODE.on(Ask.SKIP)
def _pass_the_round(turn: TrekTurn) -> None:
    """While moving she always asks, since "let's move on" may mean only to get on with it."""
    confirms = turn.confirms if turn.phase is MOVING else turn.confirms_unless_plain
    if turn.phase not in (MOVING, TILE):
        out_of_turn(turn)
    elif not MODE.stake(turn.game) or confirms(SKIP_SCORE, Ask.SKIP):
        if turn.game.moves:
            MODE.judge(turn, 0)
            turn.say("round.sum", score=turn.game.trek.score)
        MODE.end_round(turn, is_passed=True)


@MODE.on(Ask.TOO_HARD)
def _offer_a_way_out(turn: TrekTurn) -> None:
    turn.say("round.may_pass" if turn.playing else "puzzle.too_hard")


@ANYWHERE.on(TrekAsk.GENTLE_DAILIES)
def _tell_there_is_one_daily(turn: TrekTurn) -> None:
    turn.say("round.same_for_all")
    carry_out(turn, Ask.TOO_HARD)
