"""Choosing what to play and where to start, and starting it."""

from dataclasses import replace

from prehistoric_escape import courses, modes
from prehistoric_escape.board import COLUMNS, ROWS, Crossing, Side, Space, Start
from prehistoric_escape.courses import EXPEDITION_LENGTH, Course
from prehistoric_escape.dialog.looking import describe, tell_flame_places
from prehistoric_escape.dialog.report import danger, terrain_beside
from prehistoric_escape.dialog.words import EscapeTurn, place, start_name
from prehistoric_escape.game import Game
from prehistoric_escape.hearing import SIDES, ChooseStart, Describe, EscapeAsk, Run
from prehistoric_escape.modes import Mode
from skillkit.commands import Ask, Command, Level, Move, Number
from skillkit.dialog.asides import offer
from skillkit.dialog.phase import Action, Phase
from skillkit.dialog.routing import out_of_turn
from skillkit.dialog.starting import (
    begin,
    claim_try,
    leaves_the_game,
    level_to_play,
    new_game,
    unless_under_way,
)
from skillkit.speech import phrase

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


def _begin_classic(turn: EscapeTurn, start: Start) -> None:
    course = Course(courses.classic_board(), start, courses.classic_pars()[start])
    _begin(turn, _fresh(turn, Mode.CLASSIC, course))


def _chosen(turn: EscapeTurn) -> ChooseStart:
    return turn.state.draft if isinstance(turn.state.draft, ChooseStart) else ChooseStart()


def _choose(turn: EscapeTurn, given: ChooseStart) -> None:
    """Keep each good part of a start, give the reason for a bad one, and ask for the rest."""
    chosen = _chosen(turn)
    side = given.side or chosen.side
    number = chosen.number if given.number is None else given.number
    if side and given.crossing not in (None, side.crossing):
        if given.side or given.number is not None:
            turn.miss(f"start.numbered_{side.crossing}")
            number = None
        else:
            side = None
    longest = side.length if side else ROWS if given.crossing is Crossing.LONG else COLUMNS
    if number is not None and not 1 <= number <= longest:
        turn.miss("start.off_board", number=number)
        number = None
    if side and number and Start(side, number) not in courses.classic_pars():
        turn.miss("start.on_stone", place=place(Start(side, number).space))
        number = None
    if side and number:
        _begin_classic(turn, Start(side, number))
        return
    turn.state.game = None
    draft = ChooseStart(side, number, given.crossing or chosen.crossing)
    if side:
        turn.go("row" if side.crossing is Crossing.LONG else "column", draft)
    else:
        if number and given.number:
            turn.say("start.number", number=number)
        turn.go("side" if number or draft.crossing else "start", draft)


def _choose_place(turn: EscapeTurn, asked: Describe) -> None:
    if not asked.bare:
        describe(turn, asked)
    elif asked.column is None:
        _choose(turn, ChooseStart(None, asked.row, Crossing.LONG))
    elif asked.row is None:
        _choose(turn, ChooseStart(None, asked.column, Crossing.SHORT))
    else:
        edge = [Start(side, n + 1) for side in Side for n in range(side.length)]
        starts = [start for start in edge if start.space == Space(asked.row, asked.column)]
        if len(starts) == 1:
            _choose(turn, ChooseStart(*starts[0]))
        else:
            turn.miss("start.corner" if starts else "start.not_on_edge")


def _choose_for_player(turn: EscapeTurn, _: Command) -> None:
    chosen = _chosen(turn)
    crossing = chosen.side.crossing if chosen.side else chosen.crossing
    start = next(
        start
        for start in (*modes.open_starts(turn.profile.progress), *modes.gentlest_first())
        if chosen.side in (None, start.side) and crossing in (None, start.side.crossing)
    )
    turn.say("start.chosen", start=start_name(start))
    _begin_classic(turn, start)


def _play_again(turn: EscapeTurn, command: Command) -> None:
    game = turn.latest_game
    if game is None:
        last = {str(start): start for start in courses.classic_pars()}.get(turn.profile.settings)
        if command is Ask.PLAY_AGAIN and last:
            _begin_classic(turn, last)
        else:
            new_game(turn, command)
    elif game.mode is Mode.DAILY:
        _daily(turn, command)
    elif game.mode is Mode.EXPEDITION:
        _explore(turn, Level(game.level))
    else:
        _begin_classic(turn, game.escape.start)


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


def _as_start(turn: EscapeTurn, run: Run) -> None:
    _choose(turn, ChooseStart(SIDES[run.direction], run.steps))


def _start_if_a_side(turn: EscapeTurn, run: Run) -> None:
    """Between games "left three" names a start, but "down three" is a move that came too late."""
    if SIDES[run.direction].crossing is Crossing.LONG:
        leaves_the_game(_as_start)(turn, run)
    else:
        out_of_turn(turn, run)


STARTS: dict[object, Action] = {
    ChooseStart: leaves_the_game(_choose),
    Run: _start_if_a_side,
    Level: leaves_the_game(_explore),
    EscapeAsk.YOU_CHOOSE: leaves_the_game(_choose_for_player),
    Ask.NEW_GAME: leaves_the_game(new_game),
    Ask.PLAY_AGAIN: leaves_the_game(_play_again),
    Ask.START_OVER: leaves_the_game(_play_again),
    Ask.TEACH: leaves_the_game(lambda turn, _: _explore(turn, Level(1))),
    Ask.DAILY: unless_under_way(leaves_the_game(_daily)),
}

_TAKES: dict[object, Action] = {
    Move: lambda turn, move: _choose(turn, ChooseStart(SIDES[move.direction])),
    Number: lambda turn, number: _choose(turn, ChooseStart(number=number.value)),
    Run: _as_start,
    Describe: _choose_place,
    Ask.DONT_KNOW: _choose_for_player,
}


def _side_chosen(turn: EscapeTurn) -> dict[str, object]:
    return {"side": phrase(f"sides.{_chosen(turn).side}")}


def _sides_open(turn: EscapeTurn) -> dict[str, object]:
    return {"sides": phrase(f"start.sides_{_chosen(turn).crossing or 'any'}")}


def _start_offered(turn: EscapeTurn) -> dict[str, object]:
    return {"start": start_name(Start(turn.state.pending.side, turn.state.pending.number))}


PHASES = (
    Phase("start", _TAKES),
    Phase("side", _TAKES, values=_sides_open),
    Phase("row", _TAKES, values=_side_chosen),
    Phase("column", _TAKES, values=_side_chosen),
    offer("offer_medal", _start_offered),
)
