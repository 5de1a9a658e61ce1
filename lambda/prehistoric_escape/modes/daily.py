"""The same new board for everyone, harder as the week goes on. Help costs moves, not the try."""

from datetime import date
from math import ceil
from typing import Any

from msgspec.structs import replace

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.courses import LESSONS, daily
from prehistoric_escape.engine.solver import Slip
from prehistoric_escape.game import IDEA_COST, LIFE_COST, LIVES, STEP_COST, Game
from prehistoric_escape.modes.base import EscapeMode
from prehistoric_escape.phases import ANYWHERE, GO_BACK, HINT, EscapeTurn
from prehistoric_escape.phrases import flame_name, moves, place
from prehistoric_escape.progress import Progress
from prehistoric_escape.report import opening
from prehistoric_escape.sketches import Prize
from skillkit import (
    AGAIN,
    MOST_POINTS,
    NO_SCORE,
    Aside,
    Ask,
    Command,
    Daily,
    Family,
    Phrase,
    Profile,
    Sound,
    Unranked,
    carry_out,
    phrase,
    way,
)

# Monday first.
_WEEK = "easy", "easy", "medium", "medium", "hard", "hard", "hardest"
_hardness = Family("daily.hardness", ("gentle", *_WEEK))
_LEAST_POINTS, _MOST_FOR_GENTLE = 3, 4
_MOVES_A_POINT = 6


class DailyEscape(Daily[Game], EscapeMode):
    lower_wins = True
    cost_of_the_route = phrase("cost.others")
    offer_to_go_back = phrase("go_back.daily", moves=moves(LIFE_COST))

    def heading(self, game: Game) -> Phrase:
        if not game.takes_daily_slot:
            return phrase("screen.past_challenge")
        return phrase("screen.heading.gentle" if game.is_gentle else "screen.heading.daily")

    def mark(self, game: Game) -> Phrase | None:
        is_again = game.unranked is Unranked.SPENT
        return phrase("screen.second_try") if is_again else super().mark(game)

    def prize(self, game: Game, profile: Profile) -> Prize | None:
        days = max((s.days for s in profile.streaks if s.first <= game.day <= s.last), default=0)
        label = phrase("screen.streak", count=days)
        return Prize("footprint", days, days, label) if days and game.takes_daily_slot else None

    # Starting

    def of_the_day(self, turn: EscapeTurn, day: date) -> Game:
        is_gentle = Progress.of(turn.profile).wants_gentle_dailies
        game = self.new(turn.deal, daily(day, is_gentle))
        return replace(game, day=str(day), is_gentle=is_gentle, at_home=is_gentle)

    def is_ready(self, profile: Profile) -> bool:
        """The usual boards assume that the lessons are known, one way or another."""
        is_gentle = Progress.of(profile).wants_gentle_dailies
        return is_gentle or profile.levels_won >= len(LESSONS) or bool(profile.bests)

    def introduce(self, turn: EscapeTurn) -> None:
        super().introduce(turn)
        turn.say("daily.begins", hardness=_hardness(_how_hard(turn.game)), lives=LIVES)
        turn.tell(*opening(turn.game, explains_par=not turn.profile.played))
        if turn.game.is_untouched and _other_kind_may_suit(turn.game, turn.profile):
            turn.say("gentle.back" if turn.game.is_gentle else "gentle.offer")
        else:
            turn.say("start.new_board")

    # Help

    def _was_told(self, turn: EscapeTurn, game: Game) -> bool:
        """A gentle daily has a board of its own."""
        return not game.is_gentle and super()._was_told(turn, game)

    def _costs_others(self, turn: EscapeTurn) -> bool:
        game = turn.game
        is_secret = game.takes_daily_slot and not (game.is_gentle or self._was_told(turn, game))
        return is_secret and turn.has_company

    def cost_of_hint(self, turn: EscapeTurn) -> Phrase:
        own = phrase("cost.moves", moves=moves(_next_hint_adds(turn.game)))
        both = phrase("cost.both", first=own, second=self.cost_of_the_route)
        return both if turn.game.hints and self._costs_others(turn) else own

    def pays_for_hint(self, turn: EscapeTurn) -> bool:
        """She asks about each kind of hint once, and after that only says the price.

        The idea gives no step away, so it costs the others at home nothing.
        """
        game, is_step = turn.game, turn.game.hints > 0
        if (is_step and self._costs_others(turn)) or (game.hints < 2 and not game.unranked):
            if not turn.confirms(HINT, Ask.HINT):
                return False
        else:
            turn.say("hint.added", moves=moves(_next_hint_adds(game)))
        return not is_step or self.gives_away(turn, HINT, Ask.HINT)

    def gives_away(self, turn: EscapeTurn, aside: Aside[Any, Any], command: Command) -> bool:
        if self._costs_others(turn) and not turn.confirms(aside, command):
            return False
        if not turn.game.is_gentle:
            self.note_told(turn)
        return True

    def can_go_back(self, game: Game) -> bool:
        return game.in_progress and game.lives > 1

    def go_back(self, turn: EscapeTurn, slip: Slip) -> None:
        if turn.game.unranked or turn.confirms(GO_BACK, EscapeAsk.GO_BACK):
            # The player chose this, so there is no mishearing left to correct.
            turn.talk.played = turn.talk.moves_before = None
            self._lose_a_life(turn, slip)

    def _lose_a_life(self, turn: EscapeTurn, slip: Slip) -> None:
        game = turn.game.fallen(slip)
        turn.say("lives.left", count=game.lives)
        turn.say("hint.added", moves=moves(LIFE_COST))
        where, wrong = place(slip.before.dinosaur), way(slip.after.route[-1])
        self.return_to(turn, game, phrase("lives.back", place=where, way=wrong))

    # Ending

    def finish(self, turn: EscapeTurn) -> None:
        game = turn.game
        if (flame := game.escape.caught_by) and game.lives > 1 and (slip := game.slip):
            turn.sound(Sound.LOSS)
            turn.say("lives.caught", flame=flame_name(flame))
            self._lose_a_life(turn, slip)
            return
        self.conclude(turn)
        if game.is_won:
            outcome = phrase("card.escaped", score=self.score(game), par=game.par)
        else:
            outcome = phrase("card.caught", moves=moves(game.escape.moves))
        self.close_the_day(turn, outcome)

    def score(self, game: Game) -> int:
        return game.escape.moves + game.penalty if game.is_won else NO_SCORE

    def points(self, game: Game) -> int:
        """An escape that hints led all the way earns less than a good gentle one."""
        if not game.is_won:
            return 0
        lost = ceil((self.score(game) - game.par) / _MOVES_A_POINT)
        points = max(MOST_POINTS - lost, _LEAST_POINTS)
        return min(points, _MOST_FOR_GENTLE) if game.is_gentle else points

    def what_next(self, turn: EscapeTurn) -> None:
        if turn.game.is_won:
            super().what_next(turn)
        else:
            turn.go(AGAIN)


MODE = DailyEscape()


def _weekday(game: Game) -> int:
    return date.fromisoformat(game.day).weekday()


def _how_hard(game: Game) -> str:
    return "gentle" if game.is_gentle else _WEEK[_weekday(game)]


def _other_kind_may_suit(game: Game, profile: Profile) -> bool:
    """A usual daily on a Monday after an escape, or a gentle one after a loss."""
    last = next(reversed(profile.tries), None)
    if game.is_gentle:
        return bool(last and last.points) and not _weekday(game)
    return not last.points if last else "hard" in _how_hard(game)


def _next_hint_adds(game: Game) -> int:
    return STEP_COST if game.hints else IDEA_COST


MODE.on(Ask.TOO_HARD)(lambda turn: turn.say("gentle.offer"))
ANYWHERE.on(EscapeAsk.GENTLE_DAILIES)(lambda turn: _choose(turn, is_gentle=True))
ANYWHERE.on(EscapeAsk.USUAL_DAILIES)(lambda turn: _choose(turn, is_gentle=False))


def _choose(turn: EscapeTurn, is_gentle: bool) -> None:
    """Today's begins at once, unless its one try is spent."""
    if turn.is_guest:
        turn.say("guest.cannot")
        return
    progress = replace(Progress.of(turn.profile), wants_gentle_dailies=is_gentle)
    turn.profile = replace(turn.profile, progress=progress)
    turn.say("gentle.on" if is_gentle else "gentle.off", points=_MOST_FOR_GENTLE)
    if turn.profile.try_on(str(turn.today)):
        turn.say("gentle.later")
        return
    if (waiting := turn.player.unfinished(daily=True)) and waiting.is_untouched:
        turn.drop(waiting)
    carry_out(turn, Ask.DAILY)
