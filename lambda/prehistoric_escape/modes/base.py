"""How a game of Prehistoric Escape goes, unless its mode says otherwise."""

from typing import Any, cast

from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.courses import Course
from prehistoric_escape.engine.board import Board
from prehistoric_escape.engine.escape import Refused
from prehistoric_escape.engine.solver import Slip
from prehistoric_escape.game import Game
from prehistoric_escape.phases import GO_BACK, HINT, MOVING, EscapeTurn
from prehistoric_escape.phrases import flame_places, moves, place, start_name, ways
from prehistoric_escape.report import danger, lives_left, map_of, position, terrain_beside, verdict
from prehistoric_escape.sketches import Moved, Prize
from skillkit import (
    Aside,
    Ask,
    Card,
    Command,
    Deal,
    Event,
    Family,
    Mode,
    Phrase,
    Profile,
    Rank,
    Result,
    Sound,
    Spent,
    Unranked,
    phrase,
)

_mark = Family("screen.mark", Unranked)


class EscapeMode(Mode[Game]):
    """Cross one board."""

    # Hints, going back and explanations.
    gives_help = True
    # What she says that help costs.
    cost_of_help = phrase("cost.classic")
    cost_of_the_route = phrase("cost.start_today")
    offer_to_go_back = phrase("go_back.classic")

    def heading(self, game: Game) -> Phrase:
        raise NotImplementedError

    def mark(self, game: Game) -> Phrase | None:
        """A word on the screen about the game, such as why it does not count."""
        return _mark(game.unranked) if game.unranked else None

    def prize(self, game: Game, profile: Profile) -> Prize | None:
        """What a finished game has won, for the screen."""
        return None

    # Starting

    def new(self, deal: Deal, course: Course) -> Game:
        return Game(deal.id, self.name, course.board.picture, str(course.start), course.par)

    def again(self, turn: EscapeTurn, game: Game) -> Game:
        return self.new(turn.deal, game.course)

    def course_name(self, turn: EscapeTurn, game: Game) -> str:
        """Names a course that is out of the ranking for the day, once steps of it are told."""
        return ""

    def is_spent(self, turn: EscapeTurn, game: Game) -> bool:
        # Nothing has usually been told, and then there is no need to ask Amazon for the zone.
        spent = turn.household.spent
        return bool(spent) and Spent(str(turn.today), self.course_name(turn, game)) in spent

    def check(self, game: Game) -> None:
        board = Board.parse(game.board)
        if game.waypoint and not all(each in board for each in game.waypoint[2:]):
            raise ValueError("a piece is off the board")
        try:
            _ = game.escape, game.before_the_fall.escape
        except Refused as refusal:
            raise ValueError("play could not have led to this game") from refusal

    # Moving

    def enter(self, turn: EscapeTurn) -> None:
        turn.go(MOVING)

    def remind(self, turn: EscapeTurn) -> None:
        escape = turn.game.escape
        # Before any step, "1 move so far" needs its reason.
        count, par = moves(escape.moves), turn.game.par
        turn.say("look.moves" if escape.route else "look.moves_and_par", moves=count, par=par)
        turn.tell(*lives_left(turn.game))
        turn.tell(*position(escape), flame_places(escape.flames))
        turn.tell(*danger(escape), *terrain_beside(escape))

    # Help

    def cost_of_hint(self, turn: EscapeTurn) -> Phrase:
        return self.cost_of_the_route if turn.game.hints else self.cost_of_help

    def pays_for_hint(self, turn: EscapeTurn) -> bool:
        """The idea costs this game. Steps could be played again, so they cost the day."""
        if turn.game.hints:
            return self.gives_away(turn, HINT, Ask.HINT)
        return self.accepts_help(turn, HINT, Ask.HINT)

    def gives_away(self, turn: EscapeTurn, aside: Aside[Any, Any], command: Command) -> bool:
        """True once the player agrees that the course is spent for the day."""
        if (course := self.course_name(turn, turn.game)) and not self.is_spent(turn, turn.game):
            if not turn.confirms(aside, command):
                return False
            turn.household = turn.household.spending(Spent(str(turn.today), course))
        return True

    def can_go_back(self, game: Game) -> bool:
        return self.gives_help and not game.given_up

    def go_back(self, turn: EscapeTurn, slip: Slip) -> None:
        if self.accepts_help(turn, GO_BACK, EscapeAsk.GO_BACK):
            steps = len(turn.game.route) - len(slip.before.route)
            self.return_to(turn, turn.game.taken_back(steps))

    def return_to(self, turn: EscapeTurn, game: Game, said: Phrase | None = None) -> None:
        turn.reply.sketch, turn.game = Moved(turn.game.escape), game
        turn.go(MOVING)
        turn.tell(said or phrase("undo.done", place=place(game.escape.dinosaur)))
        turn.tell(flame_places(game.escape.flames), *danger(game.escape))

    # Ending

    def finish(self, turn: EscapeTurn) -> None:
        self.conclude(turn)
        self.what_next(turn)

    def conclude(self, turn: EscapeTurn) -> Rank | None:
        """Record the ending, and say what it was."""
        game = turn.game
        rank = self.record(turn, self.result(game))
        turn.reply.events.append(Event.WON if game.is_won else Event.LOST)
        picture = map_of(game.escape.board, game.escape)
        turn.reply.card = Card(phrase("card.title"), [verdict(game), *_route(game), *picture])
        self.tell_outcome(turn)
        return rank

    def result(self, game: Game) -> Result:
        return Result(game.is_won, is_sequel=game.reopened)

    def tell_outcome(self, turn: EscapeTurn) -> None:
        if not turn.game.given_up:
            turn.sound(Sound.WIN if turn.game.is_won else Sound.LOSS)
        turn.tell(verdict(turn.game))


def suggest_asking_why(turn: EscapeTurn, before: Profile) -> None:
    """After a player's first catch. `before` is the profile without this ending."""
    if turn.game.escape.caught_by and before.played == before.won:
        turn.say("caught.first_time")


def _route(game: Game) -> list[Phrase]:
    route = ways(game.escape.route, "comma")
    if game.waypoint:
        return [phrase("card.last_steps", ways=route)]
    start = start_name(game.escape.start)
    return [phrase("card.route", start=start, ways=route)] if game.route else []


def mode(turn: EscapeTurn, game: Game | None = None) -> EscapeMode:
    """That game's, or the conversation's."""
    return cast(EscapeMode, turn.mode_of(game or turn.game))
