"""How a game of TileTrek goes, unless its mode says otherwise."""

from itertools import accumulate
from typing import cast

from msgspec.structs import replace

from skillkit import (
    Best,
    Card,
    Deal,
    Direction,
    Entry,
    Event,
    Family,
    Line,
    Mode,
    Phrase,
    Result,
    Sound,
    ask_for_initials,
    phrase,
    scored,
    way,
    would_be_shown,
)
from tiletrek.engine import FIRST_TILE, SIZES, IllegalMove
from tiletrek.game import Game, Stage
from tiletrek.phases import MOVING, SCORE, TILE, TrekTurn
from tiletrek.phrases import grid
from tiletrek.progress import Progress

_heading = Family(
    "screen.heading",
    ("classic", "daily", "ladder", "lesson", "marathon", "match", "practice", "puzzle"),
)


class TrekMode(Mode[Game]):
    """Take turns and name the tile. Where there is a table to get on, name the score too."""

    # A mode may put a question in its own words, with a variant of the phase.
    moving_phase = MOVING
    tile_phase = TILE
    score_phase = SCORE
    # Alexa says each tile and the running sum.
    is_narrated = False
    # What she says when the moves run out, and to a player who does not know the answer.
    last_move = phrase("move.last")
    encouragement = phrase("tile.unsure")
    # How it is scored, if that is not by the original rules.
    rules: Phrase | None = None

    def heading(self, game: Game) -> Phrase:
        """For the screen. A mode whose name is not listed above gives its own."""
        return _heading(self.name, size=game.size, level=game.level, grade=game.grade)

    def facts(self, game: Game) -> list[Phrase]:
        """How the game stands, for the screen."""
        return [phrase("screen.for_fun")] if game.unranked and self.table(game) else []

    def verdict(self, game: Game) -> Phrase:
        """How it ended, for the screen."""
        is_won = game.stage is Stage.WON
        return phrase("screen.won" if is_won else "screen.lost", tile=game.trek.tile)

    def stake(self, game: Game) -> Phrase | None:
        """What a recap or a skipped answer would cost."""
        return None if game.unranked else phrase("stake.high_score")

    # Starting

    def new(self, deal: Deal, size: int, length: int) -> Game:
        return Game(deal.id, self.name, size, length, deal.seed)

    def again(self, turn: TrekTurn, game: Game) -> Game:
        return replace(self.new(turn.deal, game.size, game.length), grade=game.grade)

    def introduce(self, turn: TrekTurn) -> None:
        self.tell_settings(turn)
        if turn.game.size not in Progress.of(turn.profile).sizes and not turn.game.wraps:
            self.tell_trick(turn)
        is_new = not (turn.profile.played or turn.game.grid.is_twisted)
        turn.tell(phrase("start.first_game") if is_new else self.first_tile(turn.game))

    def tell_trick(self, turn: TrekTurn) -> None:
        """With its reason, until the player has finished a game on a larger grid."""
        if turn.game.size > SIZES.start:
            known = Progress.of(turn.profile).sizes
            turn.say("trick.again" if known else "trick.first", size=turn.game.size)

    def tell_settings(self, turn: TrekTurn) -> None:
        turn.say("start.settings", grid=grid(turn.game.size), length=turn.game.length)

    def first_tile(self, game: Game) -> Phrase:
        if game.start == FIRST_TILE:
            return phrase("start.tile", tile=game.start)
        row, column = divmod(game.start - FIRST_TILE, game.size)
        return phrase("start.elsewhere", tile=game.start, row=row + 1, column=column + 1)

    def check(self, game: Game) -> None:
        try:
            is_sound = (
                all(each.trek.path for each in (game, game.just_ended))
                and not game.trek.is_alexas_turn
            )
        except IllegalMove:
            is_sound = False
        if not (is_sound and game.grid.is_playable):
            raise ValueError("play could not have led to this game")

    # Moving

    def enter(self, turn: TrekTurn) -> None:
        if turn.game.stage is Stage.SCORING:
            turn.go(self.score_phase)
        else:
            turn.go(self.moving_phase if turn.game.trek.moves_left else self.tile_phase)

    def tell_her_move(self, turn: TrekTurn, hers: Direction) -> None:
        """Said bare, the player's own word would pass for an echo, and "Right." for agreement."""
        is_mistakable = hers in (turn.game.trek.moves[-2], Direction.RIGHT)
        turn.say("move.plainly_hers" if is_mistakable else "move.hers", way=way(hers))

    def shows_the_tile(self, game: Game) -> bool:
        """Narration stops short of the last move, which leaves the player something to answer."""
        return self.is_narrated and game.trek.moves_left > 0

    def remind(self, turn: TrekTurn) -> None:
        if turn.game.stage is Stage.SCORING:
            turn.say("resume.scoring", grid=grid(turn.game.size))
            return
        self.tell_grid(turn)
        self.tell_moves_left(turn)
        self.tell_last_move(turn)

    def repeat(self, turn: TrekTurn) -> None:
        self.tell_last_move(turn)

    def tell_grid(self, turn: TrekTurn) -> None:
        turn.say("resume.grid", grid=grid(turn.game.size))
        if turn.game.moves and turn.game.start != FIRST_TILE:
            turn.say("start.past", tile=turn.game.start)

    def tell_moves_left(self, turn: TrekTurn) -> None:
        left = turn.game.trek.moves_left
        turn.say("moves_left" if left else "moves_over", count=left)

    def tell_last_move(self, turn: TrekTurn) -> None:
        trek = turn.game.trek
        if not trek.moves:
            turn.tell(self.first_tile(turn.game))
        elif trek.alexas_last_move:
            turn.say("move.hers_again", way=way(trek.alexas_last_move))
        else:
            turn.say("move.theirs_again", way=way(trek.moves[-1]))
        if trek.moves and self.shows_the_tile(turn.game):
            self.tell_where(turn)

    def tell_where(self, turn: TrekTurn) -> None:
        game = turn.game
        if game.stage is Stage.TREKKING:
            turn.tell(phrase("secret.tile") if game.moves else self.first_tile(game))
        else:
            turn.say("ended_on", tile=game.trek.tile)

    # Guessing

    def take_guess(self, turn: TrekTurn, tile: int) -> None:
        if tile != turn.game.trek.tile:
            self.lose(turn, phrase("tile.wrong", tile=turn.game.trek.tile))
            return
        self.decide(turn, Stage.SCORING if self.has_a_sum(turn.game) else Stage.WON)
        turn.sound(Sound.WIN)
        turn.say("tile.right", tile=tile)
        if turn.playing:
            self.ask_for_score(turn)
        else:
            self.close(turn)

    def give_up(self, turn: TrekTurn) -> None:
        if self.means_to_give_up(turn):
            self.lose(turn, phrase("tile.given_up", tile=turn.game.trek.tile))

    def lose(self, turn: TrekTurn, verdict: Phrase) -> None:
        self.decide(turn, Stage.LOST)
        turn.sound(Sound.LOSS)
        turn.tell(verdict, *[phrase("tile.explain")] * bool(turn.game.moves))
        self.close(turn)

    def has_a_sum(self, game: Game) -> bool:
        """Whether the sum of the path is part of the game."""
        return self.table(game) is not None

    def ask_for_score(self, turn: TrekTurn) -> None:
        """Only for a score that would be heard on its table."""
        game, table = turn.game, self.table(turn.game)
        assert table
        lines = turn.scores.lines(table)
        if not game.unranked and would_be_shown(turn, table, game.trek.score):
            turn.say("score.record" if table.is_record else "score.wanted")
            turn.enter()
        else:
            best = lines[0] if lines and table.is_record else None
            self.win_without_score(turn, phrase("score.told", score=game.trek.score), best)

    def take_score(self, turn: TrekTurn, score: int) -> None:
        if score != turn.game.trek.score:
            self.win_without_score(turn, phrase("score.wrong", score=turn.game.trek.score))
            return
        turn.game = game = replace(turn.game, stage=Stage.WON)
        turn.say("score.right", score=score)
        table = None if game.unranked else self.table(game)
        self.close(turn, Entry(game.id, table.name, score) if table else None)

    def skip_score(self, turn: TrekTurn) -> None:
        self.win_without_score(turn, phrase("score.told", score=turn.game.trek.score))

    def win_without_score(
        self, turn: TrekTurn, verdict: Phrase, record: Line | None = None
    ) -> None:
        """The player has won, but is posting no score."""
        turn.game = game = replace(turn.game, stage=Stage.WON)
        table, score = self.table(game), game.trek.score
        turn.tell(verdict)
        if table and turn.profile.bests.get(table.name) == score:
            turn.say("score.personal_best")
        if record and record.score == score:
            turn.say("score.equals_record", best=scored(record))
        elif record:
            turn.say("high_score.is", grid=grid(game.size), best=scored(record))
        self.close(turn)

    # Ending

    def decide(self, turn: TrekTurn, stage: Stage) -> None:
        """Record the game as won or lost, though its score may be still to name."""
        turn.game = replace(turn.game, stage=stage)
        result = self.result(turn.game)
        self.record(turn, result)
        turn.reply.events.append(Event.WON if result.won else Event.LOST)

    def close(self, turn: TrekTurn, entry: Entry | None = None) -> None:
        """Send the path as a card, and go on, by way of the initials for any score to post."""
        turn.reply.card = self.card(turn.game)
        if entry:
            ask_for_initials(turn, entry)
        else:
            self.what_next(turn)

    def may_drop(self, game: Game) -> bool:
        return game.unranked is not None or game.stage is not Stage.SCORING

    def result(self, game: Game) -> Result:
        """From the moment that the tile is guessed."""
        won, table = game.stage is not Stage.LOST, self.table(game)
        best = Best(table.name, game.trek.score) if won and table else None
        return Result(won, best=best, gain=self.gain(game))

    def gain(self, game: Game) -> Progress:
        return Progress(sizes=(game.size,) * (game.size > SIZES.start))

    def tell_outcome(self, turn: TrekTurn) -> None:
        is_won = turn.game.stage is Stage.WON
        turn.say("tile.right" if is_won else "tile.wrong", tile=turn.game.trek.tile)

    def card(self, game: Game) -> Card:
        trek, is_won = game.trek, game.stage is Stage.WON
        title = phrase("card.won" if is_won else "card.lost", grid=grid(game.size))
        walk = zip(trek.moves, trek.path[1:], [*accumulate(trek.path)][1:], strict=True)
        if not self.has_a_sum(game):
            steps = [phrase("card.move", way=way(move), tile=tile) for move, tile, _ in walk]
            return Card(title, [phrase("card.first", tile=game.start), *steps])
        steps = [phrase("card.step", way=way(move), tile=tile, sum=n) for move, tile, n in walk]
        total = phrase("card.total", tile=trek.tile, score=trek.score)
        return Card(title, [phrase("card.start", tile=game.start), *steps, total])


def mode(turn: TrekTurn) -> TrekMode:
    """That of the conversation's game."""
    return cast(TrekMode, turn.mode)
