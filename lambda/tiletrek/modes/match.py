"""Two to four players, each with a trek of their own, so that a guess tells the others nothing."""

from datetime import date

from msgspec.structs import replace

from skillkit import (
    AGAIN,
    Ask,
    Blanks,
    Deal,
    Family,
    Listing,
    Matches,
    Phrase,
    Unranked,
    carry_out,
    contestant,
    phrase,
)
from tiletrek.commands import Rule, TrekAsk
from tiletrek.game import Game, Match, Stage
from tiletrek.modes.rounds import InRounds
from tiletrek.phases import MATCH_MOVING, MATCH_TILE, MOVING, TILE, TrekTurn

_corner = Family("corners", range(4))


class MatchMode(Matches[Game], InRounds):
    moving_phase = MATCH_MOVING
    tile_phase = MATCH_TILE
    rules = phrase("match.rules")

    def facts(self, game: Game) -> list[Phrase]:
        scores = enumerate(_match(game).points)
        each = (
            phrase("screen.player_has", player=contestant(game, n), count=had) for n, had in scores
        )
        return [*super().facts(game), *each]

    def verdict(self, game: Game) -> Phrase:
        return phrase("screen.lost", tile=game.trek.tile)

    def of_players(self, deal: Deal, players: int, near: date) -> Game:
        match = Match(points=(0,) * players)
        return replace(self.new(deal, *match.settings), unranked=Unranked.FOR_FUN, match=match)

    def check(self, game: Game) -> None:
        super().check(game)
        if game.start not in game.grid.corners:
            raise ValueError("play could not have led to this match")

    def first_tile(self, game: Game) -> Phrase:
        player, corner = contestant(game, _match(game).player), game.grid.corners.index(game.start)
        return phrase("start.corner", player=player, tile=game.start, corner=_corner(corner))

    def take_guess(self, turn: TrekTurn, tile: int) -> None:
        is_right = self.judge(turn, tile)
        match = _match(turn.game).scoring(is_right)
        turn.game = game = replace(turn.game, match=match)
        if is_right:
            turn.say("match.found", player=contestant(game, match.player))
        following = match.after(tile)
        if not (following and following.guesses):
            _tell_points(turn)
        if following:
            trek = game.followed_by(following.settings, following.start)
            self.go_on(turn, replace(trek, match=following))
        else:
            turn.game = replace(game, stage=Stage.WON)
            self.tell_winners(turn, match.leaders)
            turn.go(AGAIN)

    def tell_outcome(self, turn: TrekTurn) -> None:
        _tell_points(turn)
        self.tell_leaders(turn, _match(turn.game).leaders)


MODE = MatchMode()


def _match(game: Game) -> Match:
    assert game.match
    return game.match


@MATCH_MOVING.fills
@MATCH_TILE.fills
def _whose_turn(turn: TrekTurn) -> Blanks:
    player = contestant(turn.game, _match(turn.game).player)
    return {**MOVING.blanks(turn), **TILE.blanks(turn), "player": player}


MATCH_MOVING.on(Ask.GIVE_UP)(lambda turn: carry_out(turn, Ask.END_MATCH))
MATCH_TILE.on(Ask.GIVE_UP, Ask.SKIP, Ask.DONT_KNOW)(lambda turn: MODE.take_guess(turn, 0))


@MODE.on(Ask.WHO_LEADS, TrekAsk.SCORE_SO_FAR)
def _tell_points(turn: TrekTurn) -> None:
    scores = enumerate(_match(turn.game).points)
    told = [phrase("match.has", player=contestant(turn.game, n), count=had) for n, had in scores]
    turn.say("match.points", points=Listing(told, "comma"))


MODE.on(Rule.SCORING)(lambda turn: turn.say("score.none"))
