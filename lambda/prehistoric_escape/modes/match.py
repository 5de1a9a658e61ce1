"""Two to four players each cross a course of their own, and the nearest to par wins."""

from datetime import date

from msgspec.structs import replace

from prehistoric_escape import courses
from prehistoric_escape.commands import EscapeAsk
from prehistoric_escape.game import Game, Match
from prehistoric_escape.modes.base import EscapeMode
from prehistoric_escape.phases import ANYWHERE, MATCH_MOVING, EscapeTurn
from prehistoric_escape.phrases import moves
from prehistoric_escape.report import opening
from skillkit import (
    MENU,
    Ask,
    Correction,
    Deal,
    Listing,
    Matches,
    Phrase,
    Unranked,
    contestant,
    phrase,
)


class MatchMode(Matches[Game], EscapeMode):
    gives_help = False

    def heading(self, game: Game) -> Phrase:
        return phrase("screen.heading.match")

    def mark(self, game: Game) -> Phrase | None:
        return phrase("screen.crossing", player=_whose(game))

    def of_players(self, deal: Deal, players: int, near: date) -> Game:
        return self._crossing(deal, Match(courses.equally_hard(players, deal.seed, near)))

    def _crossing(self, deal: Deal, match: Match) -> Game:
        game = self.new(deal, courses.numbered(match.courses[match.player]))
        return replace(game, unranked=Unranked.FOR_FUN, match=match)

    def introduce(self, turn: EscapeTurn) -> None:
        turn.say("match.next", player=_whose(turn.game))
        # Some may be visitors, who have no profile to show whether they know what par is.
        turn.tell(*opening(turn.game, explains_par=not _match(turn.game).player))
        turn.say("start.new_board")

    def enter(self, turn: EscapeTurn) -> None:
        turn.go(MATCH_MOVING)

    def finish(self, turn: EscapeTurn) -> None:
        game = turn.game
        super().tell_outcome(turn)
        match = _match(game).after(game.escape.moves - game.par if game.is_won else None)
        # A late "no, I said left" must not move the next player's dinosaur.
        turn.talk.played, turn.talk.moves_before = Ask.SKIP, None
        if match.is_over:
            turn.game = replace(game, match=match)
            _tell_results(turn)
            self.tell_winners(turn, match.leaders)
            turn.go(MENU)
        else:
            turn.game = replace(self._crossing(Deal(game.id, 0), match), names=game.names)
            # The last step was on another board.
            turn.reply.sketch = None
            self.introduce(turn)

    def tell_outcome(self, turn: EscapeTurn) -> None:
        _tell_results(turn)
        self.tell_leaders(turn, _match(turn.game).leaders)


MODE = MatchMode()


def _match(game: Game) -> Match:
    assert game.match
    return game.match


def _whose(game: Game) -> Phrase:
    return contestant(game, _match(game).player)


MATCH_MOVING.fills(lambda turn: {"player": _whose(turn.game)})


@MODE.on(Ask.HINT, Ask.UNDO, EscapeAsk.WHY_LOST, EscapeAsk.GO_BACK, EscapeAsk.BEST_ROUTE)
def _refuse_help(turn: EscapeTurn) -> None:
    turn.say("match.no_help")


@MODE.on(Correction)
def _correct(turn: EscapeTurn, correction: Correction) -> None:
    if turn.talk.played is Ask.SKIP:
        turn.say("match.stands")
    else:
        ANYWHERE.do(turn, correction)


@MODE.on(Ask.MOVE_COUNT)
def _tell_moves(turn: EscapeTurn) -> None:
    if _match(turn.game).results:
        _tell_results(turn)
    if turn.playing:
        turn.say("look.moves_and_par", moves=moves(turn.game.escape.moves), par=turn.game.par)


@MODE.on(Ask.WHO_LEADS)
def _tell_results(turn: EscapeTurn) -> None:
    results = [
        _result(contestant(turn.game, n), over) for n, over in enumerate(_match(turn.game).results)
    ]
    told = Listing(results, "semicolon")
    turn.say("match.results" if results else "match.no_results", results=told)


def _result(player: Phrase, over_par: int | None) -> Phrase:
    if over_par is None:
        return phrase("match.caught", player=player)
    return phrase("match.over_par" if over_par else "match.at_par", player=player, count=over_par)
