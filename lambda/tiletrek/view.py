"""Chooses the screen for a turn, and keeps the tile and the score off it until they are known."""

from typing import cast

from skillkit import (
    Ask,
    Browse,
    Choice,
    Direction,
    Listen,
    Menu,
    Number,
    Scene,
    Screen,
    Voice,
    phrase,
    way,
)
from skillkit.screens import DAILY, GIVE_UP, NEXT_LEVEL, Captions, Panel, View, door, keypad, pages
from tiletrek.commands import HighScore, SetUp, TrekAsk
from tiletrek.engine import LENGTHS, SIZES
from tiletrek.game import LIVES, Game, Stage
from tiletrek.modes.base import TrekMode
from tiletrek.phases import LENGTH, SIZE, TrekTurn
from tiletrek.screens import art, trek
from tiletrek.sketches import Explained

# A larger grid's tiles would be too small for a finger on a round screen.
_LARGEST_TO_TOUCH = 5
_LONGEST_SCORE = len(str(SIZES[-1] ** 2 * (LENGTHS[-1] + 1)))
_USUAL_LENGTHS = 5, 10
_CAPTIONS = Captions(
    shorter={},
    vital=("twist", "illegal", "marathon.back", "marathon.grows", "round.total"),
    read=(
        *("recap.moves", "trick.asked", "trick.any_grid"),
        *("twist.moving", "twist.moving_within", "round.rules"),
    ),
)

# Of all that she says between two treks, these fit beside the path.
_BETWEEN_ROUNDS = (
    *("round.right", "tile.wrong", "score.right", "round.wrong_sum", "round.sum"),
    *("points_so_far", "match.found"),
)

_RECAP: Choice = phrase("screen.recap"), TrekAsk.RECAP
_EXPLAIN: Choice = phrase("screen.explain"), TrekAsk.EXPLAIN
_SKIP: Choice = phrase("screen.skip"), Ask.SKIP
_PASS: Choice = phrase("screen.pass"), Ask.SKIP


def show(turn: TrekTurn, voice: Voice) -> Screen:
    view, game = View(art.THEME, turn, voice, lambda: _menu(turn), _CAPTIONS), turn.current
    if isinstance(turn.reply.sketch, Explained) and not turn.talk.signing:
        ended = turn.reply.sketch.game
        return (_between_rounds if ended.in_progress else _result)(view, ended)
    if page := view.page() or _question(view, turn):
        return page
    if turn.playing and turn.aside:
        left = turn.game.trek.moves_left
        return view.title(voice.text("moves_left", count=left) if left else "")
    if not game or turn.scene is not Scene.GAME:
        return view.title()
    if game.in_progress:
        return _in_play(view, game)
    return _result(view, game)


def _menu(turn: TrekTurn) -> Menu:
    has_moves = bool(turn.current and turn.game.moves_made)
    asked: list[Choice] = [
        *[_RECAP] * has_moves,
        (phrase("screen.moves_to_go"), Ask.MOVE_COUNT),
        (phrase("screen.trick"), TrekAsk.TRICK),
    ]
    return {
        "game": asked if turn.playing else [_EXPLAIN] * has_moves,
        "scores": [door("records")],
        "records": [
            (phrase("screen.every_size"), HighScore()),
            *((phrase("screen.size_record", size=size), HighScore(size)) for size in SIZES),
        ],
    }


def _question(view: View, turn: TrekTurn) -> Screen | None:
    """The page that answers a question with a number."""
    voice = view.voice
    if turn.aside:
        return None
    if turn.phase is SIZE:
        sizes = [(phrase("screen.size", size=size), Number(size)) for size in SIZES]
        panel = view.panel(voice.text("screen.new_game"), choices=[NEXT_LEVEL, DAILY])
        return pages.choices(art.THEME, panel, view.buttons(*sizes))
    if turn.phase is LENGTH:
        usual: list[Choice] = [
            (phrase("screen.length", length=n), Number(n)) for n in _USUAL_LENGTHS
        ]
        heading = voice.text("screen.size", size=turn.draft(SetUp()).size)
        return _digits(view, view.panel(heading, choices=usual), len(str(LENGTHS[-1])))
    if turn.phase.listens is Listen.SCORE:
        return _digits(
            view, view.panel(*_summary(view, turn.game), choices=[_SKIP]), _LONGEST_SCORE
        )
    if turn.phase.listens is not Listen.TILE:
        return None
    game = turn.game
    way_out = _PASS if game.match or game.day else GIVE_UP
    panel = view.panel(*_summary(view, game), choices=[_RECAP, way_out])
    if hers := game.trek.alexas_last_move:
        panel = panel.stressing(voice.text("move.hers_again", way=way(hers)))
    if game.size > _LARGEST_TO_TOUCH or game.missing:
        return _digits(view, panel, len(str(game.grid.tiles[-1])))
    tiles, is_bare = [*map(str, game.grid.tiles)], not _mode(view, game).is_narrated
    return view.keypad(panel, keypad.Keys(Number, tiles, game.size, is_bare=is_bare))


def _digits(view: View, panel: Panel, most: int) -> Screen:
    return view.keypad(panel, keypad.Keys(Number, "1234567890", 3, most=most))


def _mode(view: View, game: Game) -> TrekMode:
    return cast(TrekMode, view.turn.mode_of(game))


def _summary(view: View, game: Game) -> list[str]:
    """A heading, and then the facts."""
    its_mode = _mode(view, game)
    return [*map(view.voice.shown, (its_mode.heading(game), *its_mode.facts(game)))]


def _in_play(view: View, game: Game) -> Screen:
    voice, left, hers = view.voice, game.trek.moves_left, game.trek.alexas_last_move
    return trek.play(
        view.panel(*_summary(view, game)),
        on=game.grid,
        moves_left=left,
        moves_left_label=voice.fragment("screen.moves_left", count=left),
        last_direction=hers,
        last_label=voice.text("screen.last", way=way(hers)) if hers else "",
        direction_labels={each: voice.shown(way(each)) for each in Direction},
        tile=game.trek.tile if _mode(view, game).shows_the_tile(game) else None,
        is_at_start=not game.trek.moves,
        touched=view.turn.is_touch and view.turn.command(),
        lives=tuple(n < game.marathon.lives for n in range(LIVES)) if game.marathon else (),
    )


def _result(view: View, game: Game) -> Screen:
    voice, its_mode = view.voice, _mode(view, game)
    name, *facts = _summary(view, game)
    if its_mode.has_a_sum(game) and not game.match:
        is_score, n = game.stage is Stage.WON and not game.day, game.trek.score
        facts.insert(0, voice.text("screen.score" if is_score else "screen.sum", score=n, sum=n))
    verdict = voice.shown(its_mode.verdict(game))
    return _path(voice, view.panel(verdict, *facts, name), game)


def _between_rounds(view: View, ended: Game) -> Screen:
    """The trek that has ended. A button, or a spoken move, goes on to the next."""
    voice, onward = view.voice, (phrase("screen.onward"), Browse())
    lines = [each for each in view.turn.reply.lines if each.key in _BETWEEN_ROUNDS]
    # The round's number is already the next one's.
    _name, _round, *points = _summary(view, ended)
    panel = view.panel(voice.text("screen.lost", tile=ended.trek.tile), *points)._replace(
        question=voice.text("screen.ready"),
        notes=[*map(voice.shown, lines)],
        buttons=view.buttons(onward, leads=True),
    )
    return _path(voice, panel, ended)


def _path(voice: Voice, panel: Panel, game: Game) -> Screen:
    label = voice.text("screen.path", tile=game.trek.tile)
    return trek.result(panel, on=game.grid, path=game.trek.path, path_label=label)
