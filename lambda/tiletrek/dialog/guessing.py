"""Naming the tile, and then the score."""

from skillkit import (
    Ask,
    Blanks,
    Extreme,
    Family,
    Listing,
    Number,
    Place,
    along,
    grammar,
    out_of_turn,
    phrase,
)
from tiletrek.modes.base import mode
from tiletrek.phases import MOVING, RECAP, SCORE, SKIP_SCORE, SOUND_ALIKE, SUM, TILE, TrekTurn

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
    mode(turn).take_guess(turn, guess.value)


@TILE.fills
def _last_tile(turn: TrekTurn) -> Blanks:
    return {"last": turn.game.trek.grid.tiles[-1]}


@TILE.on(Ask.DONT_KNOW)
@SUM.on(Ask.DONT_KNOW)
def _encourage(turn: TrekTurn) -> None:
    turn.tell(mode(turn).encouragement)


@MOVING.on(Ask.GIVE_UP)
@TILE.on(Ask.GIVE_UP)
def _give_up(turn: TrekTurn) -> None:
    mode(turn).give_up(turn)


@SCORE.on(Number)
def _guess_score(turn: TrekTurn, guess: Number) -> None:
    has_twin = grammar(turn.language).twins_of(guess.value % 100)
    if not has_twin or turn.is_touch or turn.confirms(SOUND_ALIKE, guess):
        turn.talk.played = guess
        mode(turn).take_score(turn, guess.value)


@SCORE.on(Ask.GIVE_UP, Ask.SKIP)
def _forgo_score(turn: TrekTurn) -> None:
    if not mode(turn).stake(turn.game) or turn.confirms_unless_plain(SKIP_SCORE, Ask.SKIP):
        mode(turn).skip_score(turn)


def _stake(turn: TrekTurn, _: object) -> Blanks:
    return {"stake": mode(turn).stake(turn.game)}


RECAP.fills(_stake)
SKIP_SCORE.fills(_stake)


# While she checks one number, "the smallest" is more likely talk than a second guess.
SOUND_ALIKE.on(*Extreme)(out_of_turn)


@SOUND_ALIKE.fills
def _digits(turn: TrekTurn, guess: Number) -> Blanks:
    digits = [_digit(int(digit)) for digit in str(guess.value)]
    return {"number": guess.value, "digits": Listing(digits, "space")}
