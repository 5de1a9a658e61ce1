"""Two to four players share Alexa's marker, and each round ends with a guess from everyone."""

from dataclasses import replace
from datetime import date

from skillkit import (
    AGAIN,
    Ask,
    Blanks,
    Correction,
    Deal,
    Listing,
    Matches,
    Number,
    Phrase,
    Sound,
    Unranked,
    carry_out,
    phrase,
    player_number,
    roll,
)
from tiletrek.commands import Rule, TrekAsk
from tiletrek.game import Game, Match, Stage
from tiletrek.modes.base import TrekMode
from tiletrek.phases import ANYWHERE, MATCH_MOVING, MATCH_TILE, MOVING, TILE, TrekTurn
from tiletrek.phrases import grid
from tiletrek.sketches import RoundOver


class MatchMode(Matches[Game], TrekMode):
    def heading(self, game: Game) -> Phrase:
        return phrase("screen.heading.match", size=game.size)

    def facts(self, game: Game) -> list[Phrase]:
        scores = enumerate(_match(game).points, 1)
        return [
            phrase("screen.round", round=_match(game).round + 1),
            *(phrase("screen.player_has", number=number, count=had) for number, had in scores),
        ]

    def of_players(self, deal: Deal, players: int, near: date) -> Game:
        return self._round(deal, Match(points=(0,) * players))

    def _round(self, deal: Deal, match: Match) -> Game:
        return replace(self.new(deal, *match.settings), unranked=Unranked.FOR_FUN, match=match)

    def introduce(self, turn: TrekTurn, has_grown: bool = False) -> None:
        game, number = turn.game, _match(turn.game).round + 1
        turn.say("match.round", round=number, grid=grid(game.size), length=game.length)
        if has_grown:
            turn.say("trick.first", size=game.size)
        turn.tell(self.first_tile(game))

    def enter(self, turn: TrekTurn) -> None:
        turn.go(MATCH_MOVING if turn.game.trek.moves_left else MATCH_TILE)

    def remind(self, turn: TrekTurn) -> None:
        turn.say("match.resumed", round=_match(turn.game).round + 1)
        super().remind(turn)

    def has_a_sum(self, game: Game) -> bool:
        """It earns nothing, but she explains it."""
        return True

    def take_guess(self, turn: TrekTurn, tile: int) -> None:
        """A tile of nought is a pass."""
        game, match = turn.game, _match(turn.game)
        guesses = (*match.guesses, tile)
        if len(guesses) < len(match.points):
            turn.game = replace(game, match=replace(match, guesses=guesses))
            turn.say("match.guessed" if tile else "okay", tile=tile)
            return
        finders = match.finders(guesses, game.trek.tile)
        match, names = (
            match.scoring(finders),
            Listing([player_number(each + 1) for each in finders]),
        )
        verdict = phrase(
            "match.found" if finders else "match.missed", tile=game.trek.tile, players=names
        )
        turn.game = ended = replace(game, match=match, stage=Stage.WON)
        turn.talk.moves_before = None
        turn.sound(Sound.WIN if finders else Sound.LOSS)
        turn.tell(verdict)
        if match.is_decided:
            self.tell_outcome(turn)
            turn.go(AGAIN)
            return
        _tell_points(turn)
        match = replace(match, round=match.round + 1)
        following = self._round(Deal(game.id, roll(game.seed, match.round)), match)
        turn.game = replace(following, corrections=game.corrections)
        turn.reply.sketch = RoundOver(ended, verdict)
        turn.enter()
        self.introduce(turn, has_grown=following.size > game.size)

    def tell_outcome(self, turn: TrekTurn) -> None:
        _tell_points(turn)
        self.tell_winners(turn, _match(turn.game).leaders)


MODE = MatchMode()


def _match(game: Game) -> Match:
    assert game.match
    return game.match


@MATCH_MOVING.fills
def _whose_move(turn: TrekTurn) -> Blanks:
    player = _match(turn.game).whose_turn(turn.game.moves_made // 2)
    return {**MOVING.blanks(turn), "player": player_number(player + 1)}


@MATCH_TILE.fills
def _whose_guess(turn: TrekTurn) -> Blanks:
    match = _match(turn.game)
    return {**TILE.blanks(turn), "player": player_number(match.whose_turn(len(match.guesses)) + 1)}


MATCH_MOVING.on(Ask.GIVE_UP)(lambda turn: carry_out(turn, Ask.END_MATCH))
MATCH_TILE.on(Ask.GIVE_UP, Ask.SKIP, Ask.DONT_KNOW)(lambda turn: MODE.take_guess(turn, 0))


@MODE.on(Correction)
def _correct_guess(turn: TrekTurn, correction: Correction) -> None:
    """Nothing has been told yet, so the last guess can still change."""
    game, match, meant = turn.game, _match(turn.game), correction.command
    if not match.guesses:
        ANYWHERE.do(turn, correction)
    elif isinstance(meant, Number) and meant.value in game.grid.tiles:
        turn.game = replace(game, match=replace(match, guesses=match.guesses[:-1]))
        turn.say("heard.corrected")
        carry_out(turn, meant)
    else:
        turn.say("match.stands")


@MODE.on(Ask.WHO_LEADS, TrekAsk.SCORE_SO_FAR)
def _tell_points(turn: TrekTurn) -> None:
    scores = enumerate(_match(turn.game).points, 1)
    told = [phrase("match.has", player=player_number(number), count=had) for number, had in scores]
    turn.say("match.points", points=Listing(told, "comma"))


MODE.on(Rule.SCORING)(lambda turn: turn.say("score.none"))
