"""Chooses the screen for a turn, and keeps the tile and the score off it until they are known."""

from skillkit.commands import Ask, Listen, Number
from skillkit.dialog import menu
from skillkit.dialog.menu import Choice, Menu
from skillkit.dialog.view import View
from skillkit.direction import Direction
from skillkit.page import Choices, Page, Panel
from skillkit.screen import Browse, Scene, Screen
from skillkit.speech import Family, Voice, phrase, way
from tiletrek import screens
from tiletrek.commands import HighScore, SetUp, TrekAsk
from tiletrek.engine import LENGTHS, SIZES
from tiletrek.game import Game, Stage
from tiletrek.marathon import LIVES
from tiletrek.modes import Mode
from tiletrek.phases import LENGTH, SIZE, TrekTurn
from tiletrek.sketches import RoundOver

# A larger grid's tiles would be too small for a finger on a round screen.
_LARGEST_TO_TOUCH = 5
_LONGEST_SCORE = len(str(SIZES[-1] ** 2 * (LENGTHS[-1] + 1)))
_USUAL_LENGTHS = 5, 10
_heading = Family("screen.heading", Mode)
# Beside her last move, a guess would be read as the tile that she went to.
_UNSHOWN = {"match.guessed": phrase("notes.okay")}

_RECAP: Choice = phrase("screen.recap"), TrekAsk.RECAP
_EXPLAIN: Choice = phrase("screen.explain"), TrekAsk.EXPLAIN
_SKIP: Choice = phrase("screen.skip"), Ask.SKIP
_PASS: Choice = phrase("screen.pass"), Ask.SKIP


def show(turn: TrekTurn, voice: Voice) -> Screen:
    view, game = View(turn, voice, _menu(turn), _UNSHOWN), turn.current
    page = view.page() or _question(view, turn)
    if page or not game or turn.scene is not Scene.GAME or (turn.playing and turn.aside):
        return screens.PAGES.draw(page or view.title())
    if isinstance(turn.reply.sketch, RoundOver):
        return _between_rounds(view, turn.reply.sketch, game)
    if game.in_progress:
        return _in_play(view, game)
    return _result(view, game)


def _menu(turn: TrekTurn) -> Menu:
    asked: list[Choice] = [
        _RECAP,
        (phrase("screen.moves_to_go"), Ask.MOVE_COUNT),
        (phrase("screen.trick"), TrekAsk.TRICK),
    ]
    return {
        "game": asked if turn.playing else [_EXPLAIN] * bool(turn.current),
        "play": [
            (phrase("screen.marathon"), TrekAsk.MARATHON),
            (phrase("screen.practice"), SetUp(practice=True)),
        ],
        "scores": [menu.door("records"), (phrase("screen.marathons"), TrekAsk.MARATHON_SCORES)],
        "records": [
            (phrase("screen.high_scores"), HighScore()),
            *((phrase("screen.size", size=size), HighScore(size)) for size in SIZES),
        ],
    }


def _question(view: View, turn: TrekTurn) -> Page | None:
    """The page that answers a question with a number."""
    voice = view.voice
    if turn.aside:
        return None
    if turn.phase is SIZE:
        sizes = [(phrase("screen.size", size=size), Number(size)) for size in SIZES]
        panel = view.panel(voice.text("screen.new_game"), choices=[menu.NEXT_LEVEL, menu.DAILY])
        return Choices(panel, view.buttons(*sizes))
    if turn.phase is LENGTH:
        usual: list[Choice] = [
            (phrase("screen.length", length=n), Number(n)) for n in _USUAL_LENGTHS
        ]
        heading = voice.text("screen.size", size=turn.draft(SetUp()).size)
        return view.digits(view.panel(heading, choices=usual), len(str(LENGTHS[-1])))
    if turn.phase.listens is Listen.SCORE:
        return view.digits(_panel(view, turn.game, _SKIP), _LONGEST_SCORE)
    if turn.phase.listens is not Listen.TILE:
        return None
    game = turn.game
    panel, tiles = (
        _panel(view, game, _RECAP, _PASS if game.match else menu.GIVE_UP),
        game.grid.tiles,
    )
    if hers := game.trek.alexas_last_move:
        panel = panel.stressing(voice.text("move.hers_again", way=way(hers)))
    if game.size > _LARGEST_TO_TOUCH or game.missing:
        return view.digits(panel, len(str(tiles[-1])))
    pad = view.keypad(panel, Number, [*map(str, tiles)], game.size, range(1, 2))
    return pad._replace(is_bare=not game.mode.is_narrated)


def _panel(view: View, game: Game, *choices: Choice) -> Panel:
    return view.panel(_name(view.voice, game), *_facts(view.voice, game), choices=[*choices])


def _name(voice: Voice, game: Game) -> str:
    return voice.shown(_heading(game.mode, size=game.size, level=game.level, grade=game.grade))


def _facts(voice: Voice, game: Game) -> list[str]:
    facts = []
    if game.in_progress and game.sum_told is not None:
        facts.append(
            voice.text(
                "screen.sum" if game.trek.moves_left else "screen.sum_so_far", sum=game.sum_told
            )
        )
    if game.marathon:
        facts.append(voice.text("screen.points", count=game.marathon.points))
        if game.in_progress and not game.trek.moves_left:
            facts.append(voice.text("screen.lives", count=game.marathon.lives))
    if game.match:
        facts.append(voice.text("screen.round", round=game.match.round + 1))
        for number, points in enumerate(game.match.points, 1):
            facts.append(voice.text("screen.player_has", number=number, count=points))
    if game.unranked and (game.is_for_the_record or game.day or game.marathon):
        facts.append(voice.text("screen.for_fun"))
    return facts


def _in_play(view: View, game: Game) -> Screen:
    voice, trek, hers = view.voice, game.trek, game.trek.alexas_last_move
    return screens.play(
        _panel(view, game),
        on=game.grid,
        moves_left=trek.moves_left,
        moves_left_label=voice.fragment("screen.moves_left", count=trek.moves_left),
        last_direction=hers,
        last_label=voice.text("screen.last", way=way(hers)) if hers else "",
        direction_labels={each: voice.shown(way(each)) for each in Direction},
        tile=trek.tile if game.shows_its_working else None,
        is_at_start=not trek.moves,
        touched=view.turn.is_touch and view.turn.command(),
        lives=tuple(n < game.marathon.lives for n in range(LIVES)) if game.marathon else (),
    )


def _result(view: View, game: Game) -> Screen:
    voice, trek = view.voice, game.trek
    is_won, facts = game.stage is Stage.WON and not game.match, _facts(voice, game)
    if game.asks_for_score:
        facts.insert(
            0,
            voice.text(
                "screen.score" if is_won else "screen.sum", score=trek.score, sum=trek.score
            ),
        )
    verdict = voice.text("screen.won" if is_won else "screen.lost", tile=trek.tile)
    return _path(voice, view.panel(verdict, *facts, _name(voice, game)), game)


def _between_rounds(view: View, over: RoundOver, game: Game) -> Screen:
    """The round that has ended. A button, or a spoken move, goes on to the next."""
    assert game.match
    voice, onward = view.voice, (phrase("screen.round", round=game.match.round + 1), Browse())
    panel = view.panel(*_facts(voice, over.game))._replace(
        notes=[voice.shown(over.verdict)], buttons=view.buttons(onward, leads=True)
    )
    return _path(voice, panel, over.game)


def _path(voice: Voice, panel: Panel, game: Game) -> Screen:
    label = voice.text("screen.path", tile=game.trek.tile)
    return screens.result(panel, on=game.grid, path=game.trek.path, path_label=label)
