"""A player's first words: when a conversation opens, or when their voice takes it over."""

from skillkit.conversation.names import name_the_player
from skillkit.conversation.phases import MENU, AnyTurn
from skillkit.conversation.routing import LEAVING, carry_out
from skillkit.conversation.seating import choose_player, is_for_the_game, return_to_last_game
from skillkit.conversation.talk import Talk
from skillkit.features.corrections import take
from skillkit.features.greeting import go_to_what_waits, greet, is_new
from skillkit.features.players import asks_whose_progress
from skillkit.features.saved_games import drop_past_daily
from skillkit.model.commands import (
    Ask,
    Command,
    Correction,
    Either,
    ForPlayer,
    Listen,
    Listening,
    Move,
    Route,
    Run,
    ThisIs,
)
from skillkit.model.request import Heard, Touch
from skillkit.model.screen import Scene

# As first words these answer nothing, so she simply greets the player.
_MEANINGLESS_AT_FIRST = (
    *(Ask.UNCLEAR, Ask.YES, Ask.NO, Ask.SKIP, Ask.REPEAT, Ask.DONT_KNOW),
    *(Ask.CHAT, Ask.MISHEARD, Ask.NOT_THAT, Ask.WHAT_WAS_HEARD),
)
_WITHOUT_WELCOME = (*LEAVING, Ask.DELETE_DATA, Ask.DELETE_ALL, Ask.SWITCH_PLAYER)


def open_conversation(turn: AnyTurn) -> None:
    is_at_last_game = return_to_last_game(turn)
    if is_at_last_game:
        drop_past_daily(turn)
    else:
        choose_player(turn)
        go_to_what_waits(turn)
    token = turn.request.input.token if isinstance(turn.request.input, Touch) else ""
    # The screen outlives its conversation, so only the position in the token can still match.
    position = turn.screen_token.partition(".")[0]
    command = turn.command() if (token or position).partition(".")[0] == position else Ask.UNCLEAR
    if command is Ask.REPEAT and turn.playing:
        command = Ask.CARRY_ON
    if is_at_last_game and command not in _MEANINGLESS_AT_FIRST:
        _name_the_game(turn)
        take(turn, command)
        return
    if is_at_last_game:
        go_to_what_waits(turn)
    _welcome(turn, command)
    # A late touch of "Resume" answers the very question that has just been put again.
    if command in (Ask.YES, Ask.NO) and token == turn.screen_token:
        carry_out(turn, command)


def welcome_the_speaker(turn: AnyTurn, command: Command) -> None:
    """For a voice that has just taken over."""
    # Whoever finishes choosing a game gets the settings that were chosen so far.
    if turn.scene is not Scene.SET_UP or turn.aside:
        turn.talk = Talk()
        go_to_what_waits(turn)
    _welcome(turn, command)


def _name_the_game(turn: AnyTurn) -> None:
    if turn.is_in_a_match:
        turn.say("match.back")
    elif turn.has_company:
        name_the_player(turn)
        turn.mode.name_the_game(turn, turn.game)


def _may_be_a_move(turn: AnyTurn) -> bool:
    """With no game under way, "down four" would otherwise be heard as a place to start one."""
    given, moving = turn.request.input, Listening(Listen.MOVE)
    heard = isinstance(given, Heard) and turn.dialog.hear(given, moving, turn.language)
    return isinstance(heard, Move | Run | Route)


def _welcome(turn: AnyTurn, command: Command) -> None:
    # In company, a move may have been meant for another's game, so she asks.
    is_doubtful = turn.has_company and (is_for_the_game(turn, command) or _may_be_a_move(turn))
    is_idle = is_doubtful or command in _MEANINGLESS_AT_FIRST
    if command in _WITHOUT_WELCOME or isinstance(command, ThisIs | ForPlayer):
        take(turn, command)
    elif asks_whose_progress(turn):
        turn.talk.wish = None if is_idle or isinstance(command, Correction | Either) else command
    elif is_idle:
        greet(turn)
    else:
        if turn.has_company:
            name_the_player(turn, is_greeting=True)
        if is_new(turn):
            turn.say("welcome.short")
        if turn.phase is turn.dialog.set_up and not turn.phase.action_for(command):
            # Someone who only asks a question has not begun to choose a game.
            turn.go(MENU)
        take(turn, command)
