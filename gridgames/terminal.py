"""How a game looks in the terminal: Alexa's words, and Prehistoric Escape's board."""

import sys
from collections.abc import Callable
from contextlib import suppress

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from gridgames.alexa.device import Exchange
from prehistoric_escape.courses import classic_board
from prehistoric_escape.dialog import DIALOG as ESCAPE
from prehistoric_escape.engine.board import Space
from prehistoric_escape.engine.picture import COLUMNS
from prehistoric_escape.engine.sight import seen_by
from prehistoric_escape.game import Game
from skillkit.model.screen import Scene
from skillkit.storage.database import StorageError

_WIDEST = 88
_STYLES = {
    ".": "grey50",
    "#": "bold grey82",
    "~": "bold cyan",
    "O": "bold magenta",
    "*": "bold yellow",
    "D": "bold bright_green",
    "R": "bold bright_red",
    "B": "bold bright_blue",
    "X": "bold reverse red",
}
_SEEN = " on color(52)"
_LEGEND = {"D": "you", "*": "goal", "R": "red flame", "B": "blue flame"}
_LEGEND |= {"#": "stone", "~": "water", "O": "pit"}


class Terminal:
    def __init__(self, game: Callable[[], object] | None) -> None:
        """`game` finds the conversation's game. Without it, no board is drawn."""
        self._game = game
        self._console = Console(highlight=False)
        self._console.width = min(self._console.width, _WIDEST)
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - loading it gives input() editing and history

            self._console.print("Type what you would say. Ctrl-C leaves.\n", style="dim")

    def listen(self) -> str:
        try:
            while not (sentence := input("> ").strip()):
                pass
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        if not sys.stdin.isatty():
            print(sentence)
        return sentence

    def show(self, exchange: Exchange) -> None:
        board = _board(exchange, self._game) if self._game else None
        if board:
            self._console.print(Padding(board, (1, 2), expand=False))
        speech = Text(exchange.speech, style="cyan")
        speech.highlight_regex(r'"[^"]+"', "bold")
        for line in speech.wrap(self._console, self._console.width - 2):
            line.rstrip()
            self._console.print(Text("  ") + line)


def _board(exchange: Exchange, find_game: Callable[[], object]) -> Text | None:
    attributes = exchange.response.get("sessionAttributes", {})
    if attributes.get("skill") != ESCAPE.name:
        return None
    board, pieces = classic_board(), {}
    flames = board.flames
    try:
        game = find_game()
    except StorageError:
        return None
    if isinstance(game, Game):
        escape = game.escape
        board, flames = escape.board, escape.flames
        pieces = {escape.goal: "*", escape.dinosaur: "X" if escape.caught_by else "D"}
    elif ESCAPE.named[attributes["talk"]["phase"]].scene is not Scene.SET_UP:
        return None
    marks = dict(zip(flames, "RB", strict=True))
    marks |= {space: mark for space, mark in pieces.items() if mark != "*" or space not in marks}
    seen = seen_by(board, flames)
    legend = [Text.assemble((mark, _STYLES[mark]), f" {name}") for mark, name in _LEGEND.items()]
    legend.append(Text.assemble((".", _STYLES["."] + _SEEN), " in a flame's sight"))
    picture = Text("  " + "".join(f"{column:^3}" for column in range(1, COLUMNS + 1)))
    for row, (terrain, key) in enumerate(zip(board.rows, legend, strict=True), 1):
        picture.append(f"\n{row} ")
        for column, ground in enumerate(terrain, 1):
            mark = marks.get(Space(row, column), ground)
            picture.append(f" {mark} ", _STYLES[mark] + (_SEEN if (row, column) in seen else ""))
        picture.append("   ").append(key)
    return picture
