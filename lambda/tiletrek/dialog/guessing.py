"""Naming the tile, and then the score."""

from dataclasses import replace

from skillkit import ranking
from skillkit.commands import Ask, Extreme, Number, Place, along
from skillkit.dialog.phase import Blanks
from skillkit.dialog.recording import means_to_give_up, post, record
from skillkit.dialog.reply import Event, Sound
from skillkit.dialog.routing import out_of_turn
from skillkit.dialog.signing import ask_for_initials
from skillkit.dialog.standings import scored
from skillkit.game import Unranked
from skillkit.grammar import grammar
from skillkit.player import Entry
from skillkit.speech import Family, Listing, Phrase, phrase
from skillkit.tables import Line, Lines
from tiletrek.dialog.ending import sum_up, what_next
from tiletrek.dialog.marathons import give_up_marathon, pass_checkpoint
from tiletrek.dialog.matches import take_guess
from tiletrek.dialog.words import grid
from tiletrek.game import Stage
from tiletrek.phases import MOVING, SCORE, SKIP_SCORE, SOUND_ALIKE, TILE, TrekTurn

_digit = Family("digits", range(10))


@TILE.on(Number)
def _guess_tile(turn: TrekTurn, guess: Number) -> None:
    tiles = turn.game.trek.grid.tiles
    is_clear = turn.is_touch or grammar(turn.language).twins_of(guess.value).isdisjoint(tiles)
    if guess.value not in tiles:
        turn.miss(phrase("tile.off_grid", last=tiles[-1]))
    # Checked whether right or wrong, so that being asked tells the player nothing.
    elif is_clear or turn.confirms(SOUND_ALIKE, guess):
        _judge_tile(turn, guess)


@TILE.on(Place)
def _guess_place(turn: TrekTurn, place: Place) -> None:
    size = turn.game.size
    row, column = (along(each, size) or 0 for each in (place.row, place.column))
    if 1 <= row <= size and 1 <= column <= size:
        _judge_tile(turn, Number((row - 1) * size + column))
    else:
        turn.miss(phrase("tile.which_place", size=size))


TILE.on(Extreme)(lambda turn, extreme: _judge_tile(turn, extreme.of(turn.game.trek.grid.tiles)))


def _judge_tile(turn: TrekTurn, guess: Number) -> None:
    if guess.value in turn.game.missing:
        turn.miss(phrase("tile.missing", tile=guess.value))
        return
    turn.talk.played = guess
    if turn.game.match:
        take_guess(turn, guess)
    elif turn.game.marathon:
        pass_checkpoint(turn, turn.game.marathon, guess.value)
    elif guess.value == turn.game.trek.tile:
        _win(turn)
    else:
        _lose(turn, phrase("tile.wrong", tile=turn.game.trek.tile))


@TILE.fills
def _last_tile(turn: TrekTurn) -> Blanks:
    return {"last": turn.game.trek.grid.tiles[-1]}


@TILE.on(Ask.DONT_KNOW)
def _encourage(turn: TrekTurn) -> None:
    turn.say("marathon.unsure" if turn.game.marathon else "tile.unsure")


@TILE.on(Ask.SKIP)
def _pass(turn: TrekTurn) -> None:
    (_encourage if turn.game.marathon else out_of_turn)(turn)


@MOVING.on(Ask.GIVE_UP)
@TILE.on(Ask.GIVE_UP)
def _give_up(turn: TrekTurn) -> None:
    if turn.game.marathon:
        give_up_marathon(turn, turn.game.marathon)
    elif means_to_give_up(turn):
        _lose(turn, phrase("tile.given_up", tile=turn.game.trek.tile))


def _lose(turn: TrekTurn, verdict: Phrase) -> None:
    turn.game = replace(turn.game, stage=Stage.LOST)
    rank = record(turn, turn.game.result())
    turn.reply.events.append(Event.LOST)
    turn.sound(Sound.LOSS)
    turn.tell(verdict, *[phrase("tile.explain")] * bool(turn.game.moves))
    sum_up(turn, rank)
    what_next(turn)


def _win(turn: TrekTurn) -> None:
    game = replace(turn.game, stage=Stage.SCORING if turn.game.asks_for_score else Stage.WON)
    turn.game = game = ranking.at_finish(game, game.table, turn.utc_day)
    record(turn, game.result())
    turn.reply.events.append(Event.WON)
    turn.sound(Sound.WIN)
    turn.say("tile.right", tile=game.trek.tile)
    if not game.asks_for_score:
        if game.grade and game.unranked:
            turn.say("puzzle.helped")
        sum_up(turn)
        what_next(turn)
        return
    if game.is_for_the_record:
        lines = turn.scores.lines(game.table)
        if game.unranked or not _would_be_shown(turn, lines):
            _tell_score(turn, phrase("score.told", score=game.trek.score), lines)
            return
        turn.say("score.record")
    else:
        turn.say("lesson.add_last" if game.mode.is_narrated else "score.wanted", sum=game.sum_told)
    turn.go(SCORE)


@SCORE.on(Number)
def _guess_score(turn: TrekTurn, guess: Number) -> None:
    has_twin = grammar(turn.language).twins_of(guess.value % 100)
    if has_twin and not turn.is_touch and not turn.confirms(SOUND_ALIKE, guess):
        return
    turn.talk.played = guess
    if guess.value != turn.game.trek.score:
        _tell_score(turn, phrase("score.wrong", score=turn.game.trek.score))
        return
    game = replace(turn.game, stage=Stage.WON)
    turn.game = game = ranking.at_finish(game, game.table, turn.utc_day)
    turn.say("score.right", score=guess.value)
    entry = Entry(game.id, game.table.name, guess.value)
    sum_up(turn, record(turn, game.scored(is_right=True)) if game.day else None, is_scored=True)
    # A record was checked at the win. Whoever beats it since is found when the line is posted.
    if not game.unranked and (not game.day or _would_be_shown(turn, turn.scores.lines(game.table))):
        ask_for_initials(turn, entry)
        return
    if not game.unranked:
        # Below the best five, but next in line if one of them is removed.
        turn.say("post.unreadable" if post(turn, entry) is None else "score.not_listed")
    elif game.unranked is Unranked.CLOSED:
        turn.say("post.closed")
    what_next(turn)


@SCORE.on(Ask.GIVE_UP, Ask.SKIP)
def _forgo_score(turn: TrekTurn) -> None:
    if turn.confirms_a_touch(SKIP_SCORE, Ask.SKIP):
        _tell_score(turn, phrase("score.told", score=turn.game.trek.score))


def _tell_score(turn: TrekTurn, verdict: Phrase, holders: Lines | None = None) -> None:
    turn.game = game = replace(turn.game, stage=Stage.WON)
    rank = record(turn, game.scored(is_right=False)) if game.day else None
    turn.tell(verdict)
    if game.is_for_the_record and turn.profile.bests.get(game.table.name) == game.trek.score:
        turn.say("score.personal_best")
    if holders and holders[0].score == game.trek.score:
        turn.say("score.equals_record", best=scored(holders[0]))
    elif holders:
        turn.say("high_score.is", grid=grid(game.size), best=scored(holders[0]))
    if game.day and not game.unranked:
        turn.say("score.misses_table")
    sum_up(turn, rank)
    what_next(turn)


def _would_be_shown(turn: TrekTurn, lines: Lines | None) -> bool:
    game = turn.game
    line = Line(game.id, turn.player.id, game.trek.score)
    return lines is not None and game.table.shows(game.table.with_line(lines, line), game.id)


@SOUND_ALIKE.fills
def _digits(turn: TrekTurn, guess: Number) -> Blanks:
    digits = [_digit(int(digit)) for digit in str(guess.value)]
    return {"number": guess.value, "digits": Listing(digits, "space")}
