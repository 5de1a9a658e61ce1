"""How a game of Prehistoric Escape goes, unless its mode says otherwise."""

from dataclasses import replace
from typing import cast

from prehistoric_escape.courses import Course
from prehistoric_escape.engine.board import Board
from prehistoric_escape.engine.escape import Refused
from prehistoric_escape.game import Game
from prehistoric_escape.losing import explain_loss
from prehistoric_escape.phases import MOVING, EscapeTurn
from prehistoric_escape.phrases import flame_places, moves, place, start_name, ways
from prehistoric_escape.report import danger, map_of, position, terrain_beside, verdict
from prehistoric_escape.sketches import Prize
from skillkit import (
    Best,
    Card,
    Deal,
    Entry,
    Event,
    Family,
    Mode,
    Phrase,
    Profile,
    Rank,
    Result,
    Sound,
    Tally,
    Unranked,
    ask_for_initials,
    is_listed,
    phrase,
)


class EscapeMode(Mode[Game]):
    """Cross one board. Where there is a table, an escape without help is counted and posted."""

    # Hints, going back and explanations.
    gives_help = True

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

    def puzzle(self, game: Game) -> str:
        """Names a course that is out of the ranking for the day, once its best route is told."""
        return ""

    def is_spent(self, turn: EscapeTurn, game: Game) -> bool:
        days = {each.day for each in turn.player.spent if each.puzzle == self.puzzle(game)}
        return bool(days) and str(turn.today) in days

    def introduce(self, turn: EscapeTurn) -> None:
        self.tell_start(turn, explains_par=not turn.profile.played)
        turn.say("start.new_board")

    def tell_start(self, turn: EscapeTurn, explains_par: bool, with_flames: bool = True) -> None:
        escape = turn.game.escape
        turn.say(
            "start.at", place=place(escape.dinosaur), goal=place(escape.goal), par=turn.game.par
        )
        if explains_par:
            turn.say("opening.par")
        if with_flames:
            turn.tell(flame_places(escape.flames))
        turn.tell(*danger(escape), *terrain_beside(escape))

    def check(self, game: Game) -> None:
        board = Board.parse(game.board)
        if game.waypoint and not all(each in board for each in game.waypoint[2:]):
            raise ValueError("a piece is off the board")
        try:
            _ = game.escape
        except Refused as refusal:
            raise ValueError("play could not have led to this game") from refusal

    # Moving

    def enter(self, turn: EscapeTurn) -> None:
        turn.go(MOVING)

    def remind(self, turn: EscapeTurn) -> None:
        escape = turn.game.escape
        turn.say("look.moves", moves=moves(escape.moves), par=turn.game.par)
        turn.tell(*position(escape), flame_places(escape.flames))
        turn.tell(*danger(escape), *terrain_beside(escape))

    def tell_no_escape(self, turn: EscapeTurn) -> None:
        turn.say("report.no_escape")
        explain_loss(turn)

    def cost_of_help(self) -> Phrase:
        return phrase("cost.classic")

    def offer_to_go_back(self) -> Phrase:
        """With what it costs."""
        return phrase("go_back.classic")

    # Ending

    def finish(self, turn: EscapeTurn) -> None:
        game = self.end(turn, turn.game)
        before, result = turn.profile, self.result(game)
        rank = self.record(turn, result)
        turn.reply.events.append(Event.WON if game.is_won else Event.LOST)
        self.tell_outcome(turn)
        picture = map_of(game.escape.board, game.escape)
        turn.reply.card = Card(phrase("card.title"), [verdict(game), *_route(game), *picture])
        self.tell_standing(turn, before, rank)
        tally = result.tally
        entry = Entry(game.id, tally.table, tally.score) if tally and tally.score else None
        if entry and is_listed(turn, entry):
            turn.say("escaped.listed")
            ask_for_initials(turn, entry)
        else:
            self.what_next(turn)

    def result(self, game: Game) -> Result:
        result, table = Result(game.is_won, is_sequel=game.reopened), self.table(game)
        if not (table and game.is_won) or game.unranked:
            return result
        score = game.escape.moves
        best = Best(table.name, score, lower_wins=True)
        return replace(result, best=best, tally=Tally(table.name, score))

    def tell_outcome(self, turn: EscapeTurn) -> None:
        if not turn.game.given_up:
            turn.sound(Sound.WIN if turn.game.is_won else Sound.LOSS)
        turn.tell(verdict(turn.game))

    def tell_standing(self, turn: EscapeTurn, before: Profile, rank: Rank | None) -> None:
        """What the ending has earned. `before` is the profile without it."""
        game = turn.game
        if game.is_won and game.unranked and self.table(game):
            turn.say("post.closed" if game.unranked is Unranked.CLOSED else "escaped.unranked")
        elif not (game.is_won or game.given_up) and before.played == before.won:
            turn.say("caught.first_time")


_mark = Family("screen.mark", Unranked)


def _route(game: Game) -> list[Phrase]:
    route = ways(game.escape.route, "comma")
    if game.waypoint:
        return [phrase("card.last_steps", ways=route)]
    return [phrase("card.route", start=start_name(game.escape.start), ways=route)] * bool(
        game.route
    )


def mode(turn: EscapeTurn, game: Game | None = None) -> EscapeMode:
    """That game's, or the conversation's."""
    return cast(EscapeMode, turn.mode_of(game or turn.game))
