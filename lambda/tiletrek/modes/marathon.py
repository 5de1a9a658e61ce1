"""A game with no set length: stretches of moves, each ending at a checkpoint, on three lives."""

from typing import ClassVar

from msgspec.structs import replace

from skillkit import (
    Ask,
    Best,
    Blanks,
    Card,
    Entry,
    Menu,
    Phrase,
    Result,
    Sound,
    Table,
    is_listed,
    may_leave,
    out_of_turn,
    phrase,
    resume,
    tell_list,
)
from tiletrek.commands import TrekAsk
from tiletrek.engine import FIRST_TILE, SIZES
from tiletrek.game import LIVES, Game, Marathon, Stage
from tiletrek.modes.base import TrekMode
from tiletrek.phases import ANYWHERE, END_MARATHON, MOVING, TILE, TrekTurn
from tiletrek.phrases import grid, points
from tiletrek.progress import Progress

TABLE = Table("marathon", phrase("marathon.table"), shown=5)


class MarathonMode(TrekMode):
    name = "marathon"
    tables = (TABLE,)
    last_move = phrase("marathon.checkpoint")
    encouragement = phrase("marathon.unsure")
    rules = phrase("marathon.rules")
    menu: ClassVar[Menu] = {
        "play": [(phrase("screen.marathon"), TrekAsk.MARATHON)],
        "scores": [(phrase("screen.marathons"), TrekAsk.MARATHON_SCORES)],
    }

    def facts(self, game: Game) -> list[Phrase]:
        facts = [phrase("screen.points", count=_run(game).points)]
        if game.in_progress and not game.trek.moves_left:
            facts.append(phrase("screen.lives", count=_run(game).lives))
        return facts + super().facts(game)

    def title(self, game: Game) -> Phrase:
        return phrase("marathon.title")

    def again(self, turn: TrekTurn, game: Game | None = None) -> Game:
        return replace(self.new(turn.deal, *Marathon().settings), marathon=Marathon())

    def introduce(self, turn: TrekTurn) -> None:
        best = turn.profile.bests.get(TABLE.name)
        turn.say("marathon.again" if best else "marathon.first", best=points(best or 0))
        super().introduce(turn)

    def check(self, game: Game) -> None:
        super().check(game)
        run = game.marathon
        is_counted = run and min(run) >= 0 and game.in_progress <= run.lives <= LIVES
        if not (run and is_counted and run.settings == (game.size, game.length)):
            raise ValueError("play could not have led to this marathon")

    def remind(self, turn: TrekTurn) -> None:
        turn.say("marathon.resumed")
        _tell_standing(turn)
        super().remind(turn)

    def repeat(self, turn: TrekTurn) -> None:
        if turn.game.moves_made and not turn.game.moves:
            _tell_standing(turn)
            self.tell_settings(turn)
        super().repeat(turn)

    def tell_moves_left(self, turn: TrekTurn) -> None:
        left = turn.game.trek.moves_left
        turn.say("marathon.moves_left" if left else "marathon.at_checkpoint", count=left)

    def has_a_sum(self, game: Game) -> bool:
        return False

    def take_guess(self, turn: TrekTurn, tile: int) -> None:
        game, right_tile = turn.game, turn.game.trek.tile
        run = _run(game).after(tile == right_tile)
        # The stretch has gone, so no correction can reach back into it.
        turn.talk.moves_before = None
        if not run.lives:
            turn.game = replace(game, marathon=_run(game)._replace(lives=0))
            self._finish(turn, phrase("tile.wrong", tile=right_tile), phrase("marathon.last_life"))
            return
        # It goes on from the tile that was named, if the grid is the same.
        goes_on = (tile, run.settings.size) == (right_tile, game.size)
        stretch = game.followed_by(run.settings, tile if goes_on else FIRST_TILE)
        turn.game = replace(stretch, marathon=run)
        turn.go(MOVING)
        if tile == right_tile:
            turn.sound(Sound.WIN)
            turn.say("marathon.right", tile=tile, points=points(run.points))
            _tell_next_stretch(turn, game.size)
        else:
            turn.sound(Sound.LOSS)
            turn.say("tile.wrong", tile=right_tile)
            turn.say("marathon.lives", count=run.lives)
            turn.say("marathon.back", length=stretch.length)
            turn.reply.card = self.card(game)

    def give_up(self, turn: TrekTurn) -> None:
        """It may be only this tile that the player gives up on, so she asks."""
        has_points = _run(turn.game).points > 0
        if turn.confirms(END_MARATHON, Ask.GIVE_UP) if has_points else self.means_to_give_up(turn):
            self._finish(turn, phrase("tile.given_up", tile=turn.game.trek.tile))

    def _finish(self, turn: TrekTurn, *verdict: Phrase) -> None:
        best, entry = turn.profile.bests.get(TABLE.name, 0), _entry(turn.game)
        self.decide(turn, Stage.LOST)
        turn.sound(Sound.LOSS)
        turn.tell(*verdict)
        self.tell_outcome(turn)
        if entry and entry.score > best:
            turn.say("score.personal_best")
        elif turn.game.unranked and _run(turn.game).points:
            turn.say("marathon.for_fun")
        if entry and is_listed(turn, entry):
            turn.say("marathon.listed")
            self.close(turn, entry)
        else:
            self.close(turn)

    def may_drop(self, game: Game) -> bool:
        return _entry(game) is None

    def on_leaving(self, turn: TrekTurn, game: Game) -> None:
        """The run ends as it stands. Its initials wait for a launch."""
        if entry := _entry(game):
            self.record(turn, self.result(game))
            if is_listed(turn, entry):
                turn.player = turn.player.with_entry(entry)
            turn.say("marathon.kept", points=points(entry.score))

    def result(self, game: Game) -> Result:
        entry, sizes = _entry(game), tuple(range(SIZES.start + 1, game.size + 1))
        best = Best(TABLE.name, entry.score) if entry else None
        return Result(_run(game).points > 0, best=best, gain=Progress(sizes=sizes))

    def tell_outcome(self, turn: TrekTurn) -> None:
        turn.say("marathon.scored", points=points(_run(turn.game).points))

    def card(self, game: Game) -> Card:
        title = phrase("card.marathon", points=points(_run(game).points))
        return super().card(game)._replace(title=title)

    def tell_high_scores(self, turn: TrekTurn) -> None:
        tell_list(turn, TABLE, phrase("marathon.best_five"))


MODE = MarathonMode()


def _run(game: Game) -> Marathon:
    assert game.marathon
    return game.marathon


def _entry(game: Game) -> Entry | None:
    score = _run(game).points
    return Entry(game.id, TABLE.name, score) if score and not game.unranked else None


def _tell_standing(turn: TrekTurn) -> None:
    run = _run(turn.game)
    turn.say("marathon.standing", count=run.lives, points=points(run.points))


def _tell_next_stretch(turn: TrekTurn, last_size: int) -> None:
    game, best = turn.game, turn.profile.bests.get(TABLE.name)
    if best and _run(game).points == best + 1 and not game.unranked:
        turn.say("marathon.past_best")
    if game.size == last_size:
        turn.say("marathon.on", length=game.length)
        return
    turn.say("marathon.grows", grid=grid(game.size))
    MODE.tell_trick(turn)
    turn.say("marathon.back", length=game.length)


@END_MARATHON.fills
def _points_so_far(turn: TrekTurn, _: Ask) -> Blanks:
    return {"points": points(_run(turn.game).points)}


@ANYWHERE.on(TrekAsk.MARATHON)
def _start_or_resume(turn: TrekTurn) -> None:
    saved = turn.player.unfinished(daily=False)
    if saved and saved.mode == MODE.name and not turn.talk.signing:
        resume(turn, saved)
    else:
        _start(turn)


@ANYWHERE.on(TrekAsk.NEW_MARATHON)
def _start(turn: TrekTurn) -> None:
    if may_leave(turn, TrekAsk.NEW_MARATHON):
        MODE.begin(turn, MODE.again(turn))


@ANYWHERE.on(TrekAsk.MARATHON_RULES)
@MODE.on(TrekAsk.TWIST)
def _explain(turn: TrekTurn) -> None:
    turn.tell(MODE.rules)


@ANYWHERE.on(TrekAsk.MARATHON_SCORES)
@MODE.on(Ask.WHO_LEADS)
def _tell_the_best(turn: TrekTurn) -> None:
    MODE.tell_high_scores(turn)


ANYWHERE.on(TrekAsk.LIVES)(lambda turn: turn.say("marathon.no_lives"))


@MODE.on(TrekAsk.LIVES)
def _tell_lives(turn: TrekTurn) -> None:
    turn.say("marathon.lives" if turn.playing else "marathon.over", count=_run(turn.game).lives)


@MODE.on(TrekAsk.SCORE_SO_FAR)
def _tell_points(turn: TrekTurn) -> None:
    so_far = points(_run(turn.game).points)
    turn.say("points_so_far" if turn.playing else "marathon.scored", points=so_far)


@MODE.on(Ask.SKIP)
def _refuse_to_skip(turn: TrekTurn) -> None:
    if turn.phase is TILE:
        turn.tell(MODE.encouragement)
    else:
        out_of_turn(turn)
