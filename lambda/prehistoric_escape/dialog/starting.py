"""Starting a game in any mode, and suggesting the next."""

from dataclasses import replace

from prehistoric_escape import courses, modes
from prehistoric_escape.board import Start
from prehistoric_escape.courses import EXPEDITION_LENGTH, Course
from prehistoric_escape.dialog.looking import tell_flame_places
from prehistoric_escape.dialog.report import danger, terrain_beside
from prehistoric_escape.dialog.words import EscapeTurn, place, start_name
from prehistoric_escape.game import Game
from prehistoric_escape.hearing import ChooseStart
from prehistoric_escape.modes import Mode
from skillkit.commands import Ask, Command, Level
from skillkit.dialog.asides import offer
from skillkit.dialog.phase import Action
from skillkit.dialog.starting import (
    begin,
    claim_try,
    leaves_the_game,
    level_to_play,
    new_game,
    unless_under_way,
)

_LEVELS_WITH_A_LESSON = 4


def _fresh(turn: EscapeTurn, mode: Mode, course: Course) -> Game:
    board, start, par = course
    return Game(turn.occasion.request, mode, board.picture, str(start), par, ranked=True)


def _begin(turn: EscapeTurn, game: Game) -> None:
    begin(turn, game, "moving")
    escape = game.escape
    turn.say("start.at", place=place(escape.dinosaur), goal=place(escape.goal), par=game.par)
    # The first level's flames are walled in, and a beginner has enough to take in.
    if game.level != 1:
        tell_flame_places(turn, escape.flames)
    turn.lines += [*danger(escape), *terrain_beside(escape)]
    if 0 < game.level <= _LEVELS_WITH_A_LESSON:
        turn.say(f"lesson.{game.level}")
    elif game.day:
        turn.say("start.new_board")
    elif not turn.profile.played:
        turn.say("start.first_game")


def begin_classic(turn: EscapeTurn, start: Start) -> None:
    course = Course(courses.classic_board(), start, courses.classic_pars()[start])
    _begin(turn, _fresh(turn, Mode.CLASSIC, course))


def _play_again(turn: EscapeTurn, command: Command) -> None:
    game = turn.latest_game
    if game is None:
        last = {str(start): start for start in courses.classic_pars()}.get(turn.profile.settings)
        if command is Ask.PLAY_AGAIN and last:
            begin_classic(turn, last)
        else:
            new_game(turn, command)
    elif game.mode is Mode.DAILY:
        _daily(turn, command)
    elif game.mode is Mode.EXPEDITION:
        _explore(turn, Level(game.level))
    else:
        begin_classic(turn, game.escape.start)


def _explore(turn: EscapeTurn, wanted: Level) -> None:
    won = len(modes.stars_won(turn.profile.progress))
    level = level_to_play(turn, wanted, won, EXPEDITION_LENGTH)
    _begin(turn, replace(_fresh(turn, Mode.EXPEDITION, courses.expedition(level)), level=level))


def _daily(turn: EscapeTurn, _: Command) -> None:
    ranked = claim_try(turn)
    game = _fresh(turn, Mode.DAILY, courses.daily(turn.occasion.today))
    _begin(turn, replace(game, ranked=ranked, day=turn.today))


def suggest(turn: EscapeTurn) -> None:
    won = len(modes.stars_won(turn.profile.progress))
    # The daily boards assume that the lessons are known, one way or another.
    is_ready = won >= _LEVELS_WITH_A_LESSON or bool(turn.profile.bests)
    if turn.daily_is_open and is_ready:
        turn.ask("offer_daily", Ask.DAILY)
    elif won < EXPEDITION_LENGTH:
        turn.ask("offer_level", Level(won + 1))
    else:
        suggest_medal(turn)


def suggest_medal(turn: EscapeTurn) -> None:
    for start in modes.open_starts(turn.profile.progress)[:1]:
        turn.ask("offer_medal", ChooseStart(*start))


def _start_offered(turn: EscapeTurn) -> dict[str, object]:
    return {"start": start_name(Start(turn.state.pending.side, turn.state.pending.number))}


STARTS: dict[object, Action] = {
    Level: leaves_the_game(_explore),
    Ask.NEW_GAME: leaves_the_game(new_game),
    Ask.PLAY_AGAIN: leaves_the_game(_play_again),
    Ask.START_OVER: leaves_the_game(_play_again),
    Ask.TEACH: leaves_the_game(lambda turn, _: _explore(turn, Level(1))),
    Ask.DAILY: unless_under_way(leaves_the_game(_daily)),
}

PHASES = (offer("offer_medal", _start_offered),)
