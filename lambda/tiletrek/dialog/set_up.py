"""Choosing a game's settings."""

from skillkit import Blanks, Extreme, Number, may_leave, out_of_turn, phrase
from tiletrek.commands import SetUp, TrekAsk
from tiletrek.engine import LENGTHS, SIZES
from tiletrek.modes import classic, practice
from tiletrek.modes.ladder import CHAPTERS
from tiletrek.phases import ANYWHERE, LENGTH, SIZE, TrekTurn
from tiletrek.phrases import grid, why_not_a_grid


@ANYWHERE.on(SetUp)
def _set_up(turn: TrekTurn, given: SetUp) -> None:
    if given == SetUp(length=given.length):
        change_settings(turn, given)
    else:
        _settle(turn, turn.draft(SetUp()), given)


def change_settings(turn: TrekTurn, given: SetUp) -> None:
    """A game that has only just been set up keeps its other setting."""
    game, chosen = turn.current, turn.draft(SetUp())
    if game and turn.playing and not game.moves and turn.mode in (classic.MODE, practice.MODE):
        chosen = SetUp(game.size, None, game.length, turn.mode is practice.MODE)
    _settle(turn, chosen, given)


def _settle(turn: TrekTurn, chosen: SetUp, given: SetUp) -> None:
    """Keep each good value, give the reason for each bad one, and ask for what is missing."""
    if not may_leave(turn, given):
        return
    size, length, is_practice = chosen.size, chosen.length, chosen.practice or given.practice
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
        chosen_mode = practice.MODE if is_practice else classic.MODE
        chosen_mode.begin(turn, chosen_mode.new(turn.deal, size, length))
    else:
        if given == SetUp(practice=True):
            turn.say("set_up.practice")
        turn.turn_to(None)
        turn.go(LENGTH if size else SIZE, SetUp(size, None, length, is_practice))
    turn.talk.played = given


@SIZE.on(Number)
def _take_size(turn: TrekTurn, number: Number) -> None:
    _set_up(turn, SetUp(size=number.value))


@LENGTH.on(Number)
def _take_length(turn: TrekTurn, number: Number) -> None:
    _set_up(turn, SetUp(length=number.value))


SIZE.on(Extreme)(lambda turn, extreme: _take_size(turn, extreme.of(SIZES)))
LENGTH.on(Extreme)(lambda turn, extreme: _take_length(turn, extreme.of(LENGTHS)))


@ANYWHERE.on(TrekAsk.YOU_CHOOSE)
def _choose(turn: TrekTurn) -> None:
    """Whatever is still to be chosen, from the level that suits the player or their grid."""
    if turn.playing:
        out_of_turn(turn)
        return
    chosen, levels = turn.draft(SetUp()), CHAPTERS[0]
    suited = levels[min(turn.profile.levels_won, len(levels) - 1)]
    on, length = next((each for each in levels if each.grid.size == chosen.size), suited)
    _set_up(turn, SetUp(on.size, None, chosen.length or length))


@LENGTH.fills
def _grid_chosen(turn: TrekTurn) -> Blanks:
    return {"grid": grid(turn.draft(SetUp()).size or 0)}
