"""Commands and phases that work the same way in both games."""

from dataclasses import replace
from typing import Any

from skillkit.commands import Ask, Command
from skillkit.dialog import signing, starting
from skillkit.dialog.asides import confirmation, decline, offer, say_again
from skillkit.dialog.conversation import Conversation
from skillkit.dialog.phase import Action, Phase
from skillkit.dialog.routing import carry_out, words_of
from skillkit.dialog.standings import tell_daily_scores
from skillkit.dialog.turn import Turn


def saying(key: str) -> Action:
    return lambda turn, _: turn.say(key)


def meaning(command: Command) -> Action:
    """An action that treats one command as another."""
    return lambda turn, _: carry_out(turn, command)


def _help(turn: Turn[Any], _: Command) -> None:
    turn.lines.append(words_of(turn, "help"))


def _stop(turn: Turn[Any], _: Command) -> None:
    # The goodbye waits until it is known whether the game was saved.
    turn.ended = True


def say_goodbye(turn: Turn[Any]) -> None:
    state = turn.state
    is_saved = not state.unsaved and not state.save_locked
    turn.say("goodbye.saved" if is_saved and (turn.playing or state.signing) else "goodbye.plain")


def _set_brief(turn: Turn[Any], command: Command) -> None:
    brief = command is Ask.BRIEF_MODE
    stored = turn.memory.change_profile(lambda profile: replace(profile, brief=brief))
    turn.say("brief_mode" if brief else "full_mode")
    if not stored:
        turn.say("for_now")


def _delete_data(turn: Turn[Any], command: Command) -> None:
    if not turn.confirms("delete_data", command):
        return
    if turn.memory.erase(turn.occasion.today):
        turn.memory.state = Conversation()
        turn.events.append("erased")
        turn.ended = True
        turn.say("deleted")
    else:
        turn.say("not_deleted")


def _lets_play(turn: Turn[Any], _: Command) -> None:
    carry_out(turn, Ask.CARRY_ON if turn.playing else Ask.NEW_GAME)


def _decline_resume(turn: Turn[Any], command: Command) -> None:
    # "No" has answered the question about an ordinary game, but not about a ranked try.
    turn.agreed = "abandon"
    decline(turn, command)
    carry_out(turn, Ask.NEW_GAME)


ANYWHERE: dict[object, Action] = {
    Ask.HELP: _help,
    Ask.DONT_KNOW: _help,
    Ask.STOP: _stop,
    Ask.CANCEL: _stop,
    Ask.GO_HOME: _stop,
    Ask.REPEAT: say_again,
    Ask.WAIT: saying("pause"),
    Ask.RULES: saying("rules"),
    Ask.MODES: saying("modes"),
    Ask.BRIEF_MODE: _set_brief,
    Ask.FULL_MODE: _set_brief,
    Ask.DELETE_DATA: _delete_data,
    Ask.CARRY_ON: starting.carry_on,
    Ask.LETS_PLAY: _lets_play,
    Ask.DAILY_SCORES: tell_daily_scores,
}

_RESUME = offer("resume")

PHASES = (
    # Between games: "again" asks whether to play the same once more, "menu" asks what to play.
    Phase(
        "again",
        {Ask.YES: meaning(Ask.PLAY_AGAIN), Ask.LETS_PLAY: meaning(Ask.PLAY_AGAIN), Ask.NO: _stop},
    ),
    Phase("menu", {Ask.YES: saying("modes"), Ask.NO: _stop, Ask.DONT_KNOW: saying("modes")}),
    _RESUME._replace(takes={**_RESUME.takes, Ask.NO: _decline_resume, Ask.SKIP: _decline_resume}),
    offer("offer_lesson"),
    offer("offer_daily"),
    offer("offer_level", lambda turn: {"level": turn.state.pending.number}),
    confirmation("delete_data"),
    *starting.PHASES,
    *signing.PHASES,
)
