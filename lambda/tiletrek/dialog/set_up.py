"""Choosing a game's settings, and introducing it."""

from skillkit.commands import Ask, Extreme, Number
from skillkit.dialog.leaving import may_leave
from skillkit.dialog.phase import Blanks
from skillkit.dialog.starting import begin
from skillkit.speech import phrase
from tiletrek import modes
from tiletrek.commands import SetUp
from tiletrek.dialog.describing import first_tile, recall_twist, teach_chapter, teach_trick
from tiletrek.dialog.marathons import introduce_marathon
from tiletrek.dialog.matches import tell_round
from tiletrek.dialog.words import grid, why_not_a_grid
from tiletrek.engine import LENGTHS, SIZES
from tiletrek.game import Game
from tiletrek.ladder import opens_a_chapter
from tiletrek.modes import Mode
from tiletrek.phases import ANYWHERE, LENGTH, SIZE, TrekTurn


@ANYWHERE.on(SetUp)
def _set_up(turn: TrekTurn, given: SetUp) -> None:
    if given == SetUp(length=given.length):
        change_settings(turn, given)
    else:
        _settle(turn, turn.draft(SetUp()), given)


def change_settings(turn: TrekTurn, given: SetUp) -> None:
    """A game that has only just been set up keeps its other setting."""
    game, chosen = turn.current, turn.draft(SetUp())
    if game and turn.playing and not game.moves and game.mode in (Mode.CLASSIC, Mode.PRACTICE):
        chosen = SetUp(game.size, None, game.length, game.mode is Mode.PRACTICE)
    _settle(turn, chosen, given)


def _settle(turn: TrekTurn, chosen: SetUp, given: SetUp) -> None:
    """Keep each good value, give the reason for each bad one, and ask for what is missing."""
    if not may_leave(turn, given):
        return
    size, length, practice = chosen.size, chosen.length, chosen.practice or given.practice
    if given.size is not None:
        why_not = why_not_a_grid(given.size, given.width)
        size = None if why_not else given.size
        if why_not:
            turn.miss(why_not)
    if given.length is not None:
        length = given.length if given.length in LENGTHS else None
        if length is None:
            is_few = given.length < LENGTHS.start
            turn.miss(
                phrase("set_up.too_few" if is_few else "set_up.too_many", length=given.length)
            )
    if size and length:
        begin(turn, Game.new(turn.deal, Mode.PRACTICE if practice else Mode.CLASSIC, size, length))
    else:
        if given == SetUp(practice=True):
            turn.say("set_up.practice")
        turn.turn_to(None)
        turn.go(LENGTH if size else SIZE, SetUp(size, None, length, practice))
    turn.talk.played = given


@SIZE.on(Number)
def _take_size(turn: TrekTurn, number: Number) -> None:
    _set_up(turn, SetUp(size=number.value))


@LENGTH.on(Number)
def _take_length(turn: TrekTurn, number: Number) -> None:
    _set_up(turn, SetUp(length=number.value))


SIZE.on(Extreme)(lambda turn, extreme: _take_size(turn, extreme.of(SIZES)))
LENGTH.on(Extreme)(lambda turn, extreme: _take_length(turn, extreme.of(LENGTHS)))


@LENGTH.fills
def _grid_chosen(turn: TrekTurn) -> Blanks:
    return {"grid": grid(turn.draft(SetUp()).size or 0)}


@ANYWHERE.on(Ask.TEACH)
def _teach(turn: TrekTurn) -> None:
    if may_leave(turn, Ask.TEACH):
        begin(turn, Game.new(turn.deal, Mode.LESSON, *modes.LESSON))


def introduce(turn: TrekTurn) -> None:
    game = turn.game
    if game.mode is Mode.LESSON:
        turn.say("lesson.numbering")
        return
    if game.match:
        tell_round(turn)
        return
    if game.mode is Mode.PRACTICE:
        turn.say("start.practice")
    if game.marathon:
        introduce_marathon(turn)
    teach_chapter(turn)
    turn.say("start.settings", grid=grid(game.size), length=game.length)
    if game.day and not game.unranked:
        turn.say("start.daily")
    teach_trick(turn)
    if not (game.wraps and opens_a_chapter(game.level)):
        recall_twist(turn)
    is_first = not (turn.profile.played or game.grid.is_twisted)
    turn.tell(phrase("start.first_game") if is_first else first_tile(turn))
