"""A way to play, and starting a game of any mode.

Shared code asks a game's mode what to do, and so knows nothing of any one of them.
"""

import pkgutil
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar, TypeVar

from skillkit.conversation.actions import EVERYWHERE, Actions, Aside
from skillkit.conversation.phases import ABANDON, AGAIN, GIVE_UP, RESUME, AnyTurn
from skillkit.conversation.reply import Event
from skillkit.conversation.routing import decline
from skillkit.conversation.turn import Turn
from skillkit.features.saved_games import carry_on, may_end, may_leave, waiting
from skillkit.features.scores import tell_list
from skillkit.model.commands import Ask, Command
from skillkit.model.game import Game, Unranked
from skillkit.model.profile import Result
from skillkit.model.screen import Menu
from skillkit.model.tables import Rank, Table
from skillkit.speech.catalogue import Phrase, phrase

G = TypeVar("G", bound=Game)


class Mode(Actions[Turn[G]]):
    """Each has a file in its game's `modes/`, which calls it `MODE`.

    `@MODE.on(...)` binds an action that, in a game of this mode, replaces the usual one.
    """

    # Its games are stored under this name.
    name = ""
    # Its permanent score tables, and what it adds to the pages of the menu.
    tables: tuple[Table, ...] = ()
    menu: ClassVar[Menu] = {}
    # Between games she makes the first offer that any mode has, in this order.
    offer_order = 0

    # Starting

    def again(self, turn: Turn[G], game: G) -> G:
        """A new game like that one."""
        raise NotImplementedError

    def play_again(self, turn: Turn[G], game: G, command: Command) -> None:
        if may_leave(turn, command):
            self.begin(turn, self.again(turn, game))

    def like_the_last(self, turn: Turn[G]) -> G | None:
        """For "play again" when no game is saved."""
        return None

    def offer(self, turn: Turn[G]) -> None:
        """Ask whether to play, if this is a good moment."""

    def begin(self, turn: Turn[G], game: G) -> None:
        if self.is_spent(turn, game):
            game = game.unranking(Unranked.SPENT)
        elif turn.is_guest and self.table(game):
            game = game.unranking(Unranked.FOR_FUN)
        turn.game = game
        turn.talk.played = turn.talk.moves_before = None
        turn.reply.events.append(Event.STARTED)
        turn.enter()
        self.introduce(turn)

    def is_spent(self, turn: Turn[G], game: G) -> bool:
        """Whether the player has had their ranked try at it, or been told its answer."""
        return False

    def introduce(self, turn: Turn[G]) -> None:
        """Say how the game starts."""

    # Playing

    def enter(self, turn: Turn[G]) -> None:
        """Go to the phase that the game is in."""

    def on_change(self, turn: Turn[G], game: G) -> None:
        """The game has just been set as `turn.game`."""

    def title(self, game: G) -> Phrase:
        """What she calls a saved game when she offers to resume it."""
        return phrase("level.title", level=game.level) if game.level else phrase("kept.a_game")

    def remind(self, turn: Turn[G]) -> None:
        """Say where the game stands."""

    def tell_outcome(self, turn: Turn[G]) -> None:
        """Say how the game ended, to a player who did not hear."""

    def name_the_game(self, turn: Turn[G], game: G) -> None:
        """For a player who comes back to it, and might take it for another."""

    def accepts_help(self, turn: Turn[G], aside: Aside[Any, Any], command: Command) -> bool:
        """Help costs a game its ranking, so it is given once the player agrees."""
        if self.help_is_free(turn.game) or turn.confirms(aside, command):
            turn.game = turn.game.unranking(Unranked.HELPED)
            return True
        return False

    def help_is_free(self, game: G) -> bool:
        return game.unranked is not None

    def check(self, game: G) -> None:
        """Raise ValueError unless play could have led to that stored game."""

    # Leaving

    def means_to_give_up(self, turn: Turn[G]) -> bool:
        return turn.confirms_unless_plain(GIVE_UP, Ask.GIVE_UP)

    def question_before_leaving(self, game: G) -> Aside[Any, Any] | None:
        return ABANDON if game.moves_made else None

    def may_drop(self, game: G) -> bool:
        """Whether a no to "shall we resume it?" is enough to end it."""
        return True

    def on_leaving(self, turn: Turn[G], game: G) -> None:
        """It is being dropped for another, so keep whatever it has earned."""

    def tell_kept(self, turn: Turn[G], game: G) -> None:
        turn.say("kept.other")

    # Ending

    def table(self, game: G) -> Table | None:
        """The one that the game competes on."""
        return next(iter(self.tables), None)

    def record(self, turn: Turn[G], result: Result) -> Rank | None:
        """Add an ending to the profile. Returns its rank among all, if it is counted."""
        turn.profile = turn.profile.after(result)
        return turn.scores.count(result.tally) if result.tally else None

    def what_next(self, turn: Turn[G]) -> None:
        """The game and its initials are done with."""
        turn.go(AGAIN)

    def tell_high_scores(self, turn: Turn[G]) -> None:
        """Of its table, or if it has several, that of the conversation's game."""
        table = self.table(turn.game) if len(self.tables) > 1 else self.tables[0]
        assert table
        tell_list(turn, table, table.heading)


def import_all(package: str) -> list[ModuleType]:
    """Importing a module binds its actions to their phases."""
    found = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    return [import_module(each.name) for each in found]


def modes_in(package: str) -> dict[str, Mode[Any]]:
    """The `MODE` of each of the package's modules that has one, by name."""
    modes: dict[str, Mode[Any]] = {}
    for module in import_all(package):
        if not (mode := getattr(module, "MODE", None)):
            continue
        if not isinstance(mode, Mode) or not mode.name:
            raise ValueError(f"{module.__file__}: MODE must be an instance with a name.")
        if (other := modes.setdefault(mode.name, mode)) is not mode:
            raise ValueError(f"{other.__module__} and {module.__name__} give their modes one name.")
    return modes


@EVERYWHERE.on(Ask.NEW_GAME)
def new_game(turn: AnyTurn) -> None:
    # Leaving a match need not cost the player their own game.
    ending = turn.game if turn.is_in_a_match else turn.player.unfinished(daily=False)
    if may_end(turn, Ask.NEW_GAME, ending):
        set_up_afresh(turn)


def set_up_afresh(turn: AnyTurn) -> None:
    turn.turn_to(None)
    turn.enter()


@EVERYWHERE.on(Ask.LETS_PLAY)
def _lets_play(turn: AnyTurn) -> None:
    (carry_on if turn.playing else new_game)(turn)


@RESUME.on(Ask.NO, Ask.SKIP, Ask.NEW_GAME)
def _decline_resume(turn: AnyTurn) -> None:
    game = waiting(turn)
    decline(turn)
    if game and turn.mode_of(game).may_drop(game) and not turn.is_touch:
        turn.drop(game)
    if game and game.takes_daily_slot:
        # It has a place of its own, so a new game need not end it.
        if turn.saved(game.id):
            turn.mode_of(game).tell_kept(turn, game)
        set_up_afresh(turn)
    else:
        new_game(turn)


@EVERYWHERE.on(Ask.PLAY_AGAIN)
@AGAIN.on(Ask.YES, Ask.LETS_PLAY)
def _play_again(turn: AnyTurn) -> None:
    alike = (mode.like_the_last(turn) for mode in turn.dialog.modes.values())
    if game := turn.latest_game or next(filter(None, alike), None):
        turn.mode_of(game).play_again(turn, game, Ask.PLAY_AGAIN)
    else:
        new_game(turn)


@EVERYWHERE.on(Ask.START_OVER)
def _start_over(turn: AnyTurn) -> None:
    if turn.current:
        turn.mode.play_again(turn, turn.game, Ask.START_OVER)
    else:
        new_game(turn)
