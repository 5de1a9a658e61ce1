"""What the daily challenge and a match share: numbered rounds, and points for right answers."""

from skillkit import Phrase, Sound, phrase
from tiletrek.game import Game
from tiletrek.modes.base import TrekMode
from tiletrek.phases import TrekTurn
from tiletrek.phrases import grid
from tiletrek.sketches import Explained


class InRounds(TrekMode):
    def round(self, game: Game) -> int:
        """As she says it, from 1."""
        return (game.match or game.scorecard).round + 1

    def facts(self, game: Game) -> list[Phrase]:
        return [phrase("screen.round", round=self.round(game))]

    def has_a_sum(self, game: Game) -> bool:
        return True

    def tell_settings(self, turn: TrekTurn) -> None:
        game = turn.game
        turn.say("round.begins", round=self.round(game), grid=grid(game.size), length=game.length)

    def tell_grid(self, turn: TrekTurn) -> None:
        turn.say("round.resumed", round=self.round(turn.game))
        super().tell_grid(turn)

    def repeat(self, turn: TrekTurn) -> None:
        if not turn.game.moves:
            self.tell_settings(turn)
        super().repeat(turn)

    def judge(self, turn: TrekTurn, tile: int) -> bool:
        """Tell the tile. A guess of nought is a pass."""
        ended_on = turn.game.trek.tile
        if tile:
            turn.sound(Sound.WIN if tile == ended_on else Sound.LOSS)
            turn.say("round.right" if tile == ended_on else "tile.wrong", tile=ended_on)
        else:
            turn.say("tile.given_up", tile=ended_on)
        return tile == ended_on

    def go_on(self, turn: TrekTurn, following: Game) -> None:
        ended, turn.game = turn.game, following
        if ended.moves:
            turn.reply.sketch, turn.reply.card = Explained(following.just_ended), self.card(ended)
        # That trek has gone, so no correction can reach back into it.
        turn.talk.moves_before = None
        turn.enter()
        if self.round(following) > self.round(ended):
            self.tell_settings(turn)
            self.tell_trick(turn)
        turn.tell(self.first_tile(following))
