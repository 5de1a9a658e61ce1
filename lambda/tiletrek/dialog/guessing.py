"""Naming the tile, and then the score."""

from dataclasses import replace

from skillkit.commands import Ask, Command, Number
from skillkit.dialog.asides import confirmation
from skillkit.dialog.common import saying
from skillkit.dialog.phase import Phase
from skillkit.dialog.results import record
from skillkit.dialog.signing import ask_for_initials
from skillkit.dialog.standings import scored
from skillkit.dialog.starting import forfeit_try
from skillkit.hearing import Listen
from skillkit.speech import Listing, phrase
from skillkit.tables import Line, Lines, place_of
from tiletrek import modes
from tiletrek.dialog.ending import finish, what_next
from tiletrek.dialog.words import TrekTurn, grid, tell_last_move
from tiletrek.game import Stage

# Thirteen and thirty, and so on, sound alike.
_TWINS = {teen: (teen - 10) * 10 for teen in range(13, 20)}
_TWINS |= {ten: teen for teen, ten in _TWINS.items()}


def _guess_tile(turn: TrekTurn, guess: Number) -> None:
    tiles = turn.game.trek.grid.tiles
    if guess.value not in tiles:
        turn.miss("tile.off_grid", last=tiles[-1])
    # Checked whether right or wrong, so that being asked tells the player nothing.
    elif _TWINS.get(guess.value, 0) in tiles and not turn.confirms("sound_alike", guess):
        return
    elif guess.value == turn.game.trek.tile:
        _win(turn)
    else:
        _lose(turn, "tile.wrong")


def give_up(turn: TrekTurn, _: Command) -> None:
    _lose(turn, "tile.given_up")


def _lose(turn: TrekTurn, verdict: str) -> None:
    record(turn, turn.game.result(won=False))
    turn.events.append("lost")
    turn.sound("loss")
    turn.say(verdict, tile=turn.game.trek.tile)
    if turn.game.moves:
        turn.say("tile.explain")
    finish(turn, Stage.LOST)
    what_next(turn)


def _win(turn: TrekTurn) -> None:
    standing = record(turn, turn.game.result(won=True))
    turn.events.append("won")
    turn.sound("win")
    turn.say("tile.right", tile=turn.game.trek.tile)
    if turn.game.ranked and not standing.ranked:
        turn.say("post.unranked")
        turn.game = replace(turn.game, ranked=False)
    if turn.game.mode.is_for_the_record:
        lines = _lines(turn)
        if not (turn.game.ranked and _would_be_shown(turn, lines)):
            _tell_score(turn, "score.told", lines)
            return
        turn.say("score.maybe_record" if lines is None else "score.record")
    else:
        turn.say("lesson.add_last" if turn.game.mode.is_narrated else "score.wanted")
    turn.game = replace(turn.game, stage=Stage.SCORING)
    turn.go("score")


def _guess_score(turn: TrekTurn, guess: Number) -> None:
    if guess.value % 100 in _TWINS and not turn.confirms("sound_alike", guess):
        return
    game = turn.game
    if guess.value != game.trek.score:
        _forgo_score(turn, guess)
        return
    turn.say("score.right", score=guess.value)
    result = game.result(won=True)
    # A record was checked at the win. Whoever beats it since is found when the line is posted.
    if game.ranked and (not game.day or _would_be_shown(turn, _lines(turn))):
        finish(turn, Stage.WON)
        ask_for_initials(turn, result)
        return
    if game.ranked:
        # Below the best five, but next in line if one of them is removed.
        record(turn, replace(result, listed=True))
        turn.say("score.not_listed")
    finish(turn, Stage.WON)
    what_next(turn)


def _forgo_score(turn: TrekTurn, command: Command) -> None:
    forfeit_try(turn)
    _tell_score(turn, "score.wrong" if isinstance(command, Number) else "score.told", None)


def _tell_score(turn: TrekTurn, verdict: str, holders: Lines | None) -> None:
    game = turn.game
    turn.say(verdict, score=game.trek.score)
    if game.mode.is_for_the_record and turn.profile.bests.get(game.table_name) == game.trek.score:
        turn.say("score.personal_best")
    if holders:
        is_equal = holders[0].score == game.trek.score
        key = "score.equals_record" if is_equal else "high_score.is"
        turn.say(key, grid=grid(game.size), best=scored(holders[0]))
    finish(turn, Stage.WON)
    what_next(turn)


def _lines(turn: TrekTurn) -> Lines | None:
    return turn.memory.lines(modes.table(turn.game.table_name))


def _would_be_shown(turn: TrekTurn, lines: Lines | None) -> bool:
    """With the table out of reach, the player gets the benefit of the doubt."""
    game, table = turn.game, modes.table(turn.game.table_name)
    after = table.with_line(lines or (), Line(game.id, turn.player, game.trek.score))
    return place_of(after[: table.shown], game.id) is not None


def _digits(turn: TrekTurn) -> dict[str, object]:
    number = turn.state.pending.value
    digits = [phrase(f"digits.{digit}") for digit in str(number)]
    return {"number": number, "digits": Listing(digits, "space")}


PHASES = (
    Phase(
        "tile",
        {
            Number: _guess_tile,
            Ask.REPEAT: tell_last_move,
            Ask.GIVE_UP: give_up,
            Ask.DONT_KNOW: saying("tile.unsure"),
        },
        values=lambda turn: {"last": turn.game.trek.grid.tiles[-1]},
        needs="game",
    ),
    Phase(
        "score",
        {Number: _guess_score, Ask.GIVE_UP: _forgo_score, Ask.SKIP: _forgo_score},
        needs="game",
    ),
    confirmation("sound_alike", _digits, Listen.READ_BACK),
)
