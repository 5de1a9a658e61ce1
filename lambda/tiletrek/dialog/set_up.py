"""Choosing what to play, and starting it."""

from dataclasses import replace

from skillkit.commands import Ask, Command, Level, Number
from skillkit.dialog.phase import Action, Phase
from skillkit.dialog.starting import (
    begin,
    claim_try,
    leaves_the_game,
    level_to_play,
    new_game,
    unless_under_way,
)
from tiletrek import modes
from tiletrek.dialog.words import TrekTurn, grid, why_not_a_grid
from tiletrek.engine import LENGTHS
from tiletrek.game import Game
from tiletrek.hearing import SetUp
from tiletrek.modes import Mode


def _fresh(turn: TrekTurn, mode: Mode, size: int, length: int) -> Game:
    request, _, seed = turn.occasion
    return Game(request, mode, size, length, seed, ranked=mode.is_for_the_record)


def _begin(turn: TrekTurn, game: Game) -> None:
    begin(turn, game, "moving")
    if game.mode is Mode.LESSON:
        turn.say("lesson.numbering")
        return
    if game.mode is Mode.PRACTICE:
        turn.say("start.practice")
    turn.say("start.settings", grid=grid(game.size), length=game.length)
    if game.day and game.ranked:
        turn.say("start.daily")
    turn.say("start.tile" if turn.profile.played else "start.first_game")


def _chosen(turn: TrekTurn) -> SetUp:
    return turn.state.draft if isinstance(turn.state.draft, SetUp) else SetUp()


def _set_up(turn: TrekTurn, given: SetUp) -> None:
    """Keep each good value, give the reason for each bad one, and ask for what is missing."""
    chosen = _chosen(turn)
    size, length = chosen.size, chosen.length
    if given.size is not None:
        why_not = why_not_a_grid(given.size, given.width)
        size = None if why_not else given.size
        if why_not:
            turn.miss(why_not, size=given.size)
    if given.length is not None:
        length = given.length if given.length in LENGTHS else None
        if length is None:
            too = "few" if given.length < LENGTHS.start else "many"
            turn.miss(f"set_up.too_{too}", length=given.length)
    practice = chosen.practice or given.practice
    if size and length:
        _begin(turn, _fresh(turn, Mode.PRACTICE if practice else Mode.CLASSIC, size, length))
        return
    if given == SetUp(practice=True):
        turn.say("set_up.practice")
    turn.state.game = None
    turn.go("length" if size else "size", SetUp(size, None, length, practice))


def _play_again(turn: TrekTurn, command: Command) -> None:
    game = turn.latest_game
    if game is None:
        last = [int(word) for word in turn.profile.settings.split() if word.isdecimal()]
        if command is Ask.PLAY_AGAIN and len(last) == 2:
            _set_up(turn, SetUp(size=last[0], length=last[1]))
        else:
            new_game(turn, command)
    elif game.mode is Mode.DAILY:
        _daily(turn, command)
    elif game.level:
        _climb(turn, Level(game.level))
    else:
        _begin(turn, _fresh(turn, game.mode, game.size, game.length))


def _teach(turn: TrekTurn, _: Command) -> None:
    _begin(turn, _fresh(turn, Mode.LESSON, *modes.LESSON))


def _climb(turn: TrekTurn, wanted: Level) -> None:
    level = level_to_play(turn, wanted, turn.profile.progress.get(modes.RUNG, 0), len(modes.LADDER))
    _begin(turn, replace(_fresh(turn, Mode.LADDER, *modes.LADDER[level - 1]), level=level))


def _daily(turn: TrekTurn, _: Command) -> None:
    day, ranked = turn.occasion.today, claim_try(turn)
    game = _fresh(turn, Mode.DAILY, *modes.daily_settings(day))
    _begin(turn, replace(game, seed=modes.daily_seed(day), ranked=ranked, day=turn.today))


def suggest(turn: TrekTurn) -> None:
    rung = turn.profile.progress.get(modes.RUNG, 0)
    if turn.daily_is_open and turn.profile.won:
        turn.ask("offer_daily", Ask.DAILY)
    elif rung < len(modes.LADDER):
        turn.ask("offer_level", Level(rung + 1))


def _take_size(turn: TrekTurn, number: Number) -> None:
    _set_up(turn, SetUp(size=number.value))


def _take_length(turn: TrekTurn, number: Number) -> None:
    _set_up(turn, SetUp(length=number.value))


STARTS: dict[object, Action] = {
    SetUp: leaves_the_game(_set_up),
    Level: leaves_the_game(_climb),
    Ask.NEW_GAME: leaves_the_game(new_game),
    Ask.PLAY_AGAIN: leaves_the_game(_play_again),
    Ask.START_OVER: leaves_the_game(_play_again),
    Ask.TEACH: leaves_the_game(_teach),
    Ask.DAILY: unless_under_way(leaves_the_game(_daily)),
}

PHASES = (
    Phase("size", {Number: _take_size}),
    Phase(
        "length", {Number: _take_length}, values=lambda turn: {"grid": grid(turn.state.draft.size)}
    ),
)
