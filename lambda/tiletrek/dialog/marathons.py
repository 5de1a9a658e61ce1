"""A marathon's checkpoints and lives, and what becomes of its score."""

from dataclasses import replace

from skillkit.commands import Ask
from skillkit.dialog.leaving import may_leave, resume
from skillkit.dialog.phase import Blanks
from skillkit.dialog.recording import is_listed, means_to_give_up, record
from skillkit.dialog.reply import Event, Sound
from skillkit.dialog.signing import ask_for_initials
from skillkit.dialog.starting import begin
from skillkit.player import Entry
from skillkit.speech import Phrase, phrase
from tiletrek.commands import TrekAsk
from tiletrek.dialog.ending import card_of, sum_up, what_next
from tiletrek.dialog.words import grid, points
from tiletrek.engine import SIZES
from tiletrek.game import Game, Stage
from tiletrek.marathon import Marathon
from tiletrek.modes import MARATHONS
from tiletrek.phases import ANYWHERE, END_MARATHON, MOVING, TrekTurn
from tiletrek.progress import Progress


@ANYWHERE.on(TrekAsk.MARATHON)
def _run(turn: TrekTurn) -> None:
    """Asking for the marathon in the middle of one goes back to it."""
    saved = turn.player.unfinished(daily=False)
    if isinstance(saved, Game) and saved.marathon and not turn.talk.signing:
        resume(turn, saved)
    else:
        _run_afresh(turn)


@ANYWHERE.on(TrekAsk.NEW_MARATHON)
def _run_afresh(turn: TrekTurn) -> None:
    if may_leave(turn, TrekAsk.NEW_MARATHON):
        begin(turn, Game.of_marathon(turn.deal))


def introduce_marathon(turn: TrekTurn) -> None:
    best = turn.profile.bests.get(MARATHONS)
    turn.say("marathon.again" if best else "marathon.first", best=points(best or 0))


@ANYWHERE.on(TrekAsk.MARATHON_RULES)
def _tell_rules(turn: TrekTurn) -> None:
    turn.say("marathon.rules")


@ANYWHERE.on(TrekAsk.LIVES)
def _tell_lives(turn: TrekTurn) -> None:
    game = turn.current
    if game and game.marathon and game.in_progress:
        turn.say("marathon.lives", count=game.marathon.lives)
    else:
        turn.say("marathon.over" if game and game.marathon else "marathon.no_lives")


def standing(run: Marathon) -> Phrase:
    return phrase("marathon.standing", count=run.lives, points=points(run.points))


def pass_checkpoint(turn: TrekTurn, before: Marathon, guess: int) -> None:
    game, tile = turn.game, turn.game.trek.tile
    run = before.after(guess == tile)
    # The stretch has gone, so no correction can reach back into it.
    turn.talk.moves_before = None
    if not run.lives:
        turn.game = replace(game, marathon=before._replace(lives=0))
        _finish(turn, phrase("tile.wrong", tile=tile), phrase("marathon.last_life"))
        return
    turn.game = game.past_checkpoint(run)
    turn.go(MOVING)
    if guess == tile:
        turn.sound(Sound.WIN)
        turn.say("marathon.right", tile=tile, points=points(run.points))
        _tell_next_stretch(turn, game.size, run)
        return
    turn.sound(Sound.LOSS)
    turn.say("marathon.wrong", tile=tile)
    turn.say("marathon.lives", count=run.lives)
    turn.say("marathon.back", length=turn.game.length)
    turn.reply.card = card_of(game)


def _tell_next_stretch(turn: TrekTurn, last_size: int, run: Marathon) -> None:
    game, best = turn.game, turn.profile.bests.get(MARATHONS)
    if best and run.points == best + 1 and not game.unranked:
        turn.say("marathon.past_best")
    if game.size == last_size:
        turn.say("marathon.on", length=game.length)
        return
    turn.say("marathon.grows", grid=grid(game.size))
    is_news = last_size == SIZES.start and not Progress.of(turn.profile).sizes
    turn.say("trick.first" if is_news else "trick.again", size=game.size)
    turn.say("marathon.back", length=game.length)


def give_up_marathon(turn: TrekTurn, run: Marathon) -> None:
    """It may be only this tile that the player gives up on, so she asks."""
    if turn.confirms(END_MARATHON, Ask.GIVE_UP) if run.points else means_to_give_up(turn):
        _finish(turn, phrase("tile.given_up", tile=turn.game.trek.tile))


@END_MARATHON.fills
def _points_so_far(turn: TrekTurn, _: Ask) -> Blanks:
    game = turn.current
    return {"points": points(game.marathon.points if game and game.marathon else 0)}


def _entry(game: Game) -> Entry | None:
    if game.unranked or not (game.marathon and game.marathon.points):
        return None
    return Entry(game.id, MARATHONS, game.marathon.points)


def _finish(turn: TrekTurn, *verdict: Phrase) -> None:
    turn.game = game = replace(turn.game, stage=Stage.LOST)
    assert game.marathon
    best, result, entry = turn.profile.bests.get(MARATHONS, 0), game.result(), _entry(game)
    record(turn, result)
    turn.reply.events.append(Event.WON if result.won else Event.LOST)
    turn.sound(Sound.LOSS)
    turn.tell(*verdict)
    turn.say("marathon.scored", points=points(game.marathon.points))
    if entry and entry.score > best:
        turn.say("score.personal_best")
    elif game.unranked and result.won:
        turn.say("marathon.for_fun")
    sum_up(turn)
    if entry and is_listed(turn, entry):
        turn.say("marathon.listed")
        ask_for_initials(turn, entry)
    else:
        what_next(turn)


def keep_score(turn: TrekTurn, left: Game) -> None:
    """A run that is dropped for another game ends as it stands. Initials wait for a launch."""
    if entry := _entry(left):
        record(turn, replace(left, stage=Stage.LOST).result())
        if is_listed(turn, entry):
            turn.player = turn.player.with_entry(entry)
        turn.say("marathon.kept", points=points(entry.score))
