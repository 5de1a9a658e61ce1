"""The score-posting conversation: initials, read-back, post."""

from dataclasses import replace
from typing import Any

from skillkit import initials
from skillkit.commands import Ask, Command, Letters
from skillkit.dialog.asides import confirmation
from skillkit.dialog.phase import Action, Phase
from skillkit.dialog.results import record
from skillkit.dialog.turn import Turn
from skillkit.hearing import Listen
from skillkit.profile import Result
from skillkit.speech import Phrase, phrase


def spelled(letters: str) -> Phrase:
    return phrase("spelled", letters=letters)


def ask_for_initials(turn: Turn[Any], result: Result) -> None:
    turn.state.signing = result
    turn.go("initials")
    if turn.profile.initials and not initials.is_offensive(turn.profile.initials):
        turn.ask("last_initials", Letters(turn.profile.initials))


def _so_far(turn: Turn[Any]) -> str:
    return turn.state.draft.text if turn.state.draft else ""


def _take_letters(turn: Turn[Any], letters: Letters) -> None:
    # Three at once is a fresh answer, whatever came before.
    text = letters.text if len(letters.text) == initials.LENGTH else _so_far(turn) + letters.text
    if len(text) < initials.LENGTH:
        turn.go("spelling", Letters(text))
        turn.say("initials.so_far", initials=spelled(text))
        return
    turn.go("initials")
    if len(text) > initials.LENGTH:
        turn.miss("initials.too_many")
    elif initials.is_offensive(text):
        turn.say("initials.refused")
    else:
        turn.ask("read_back", Letters(text))


def _spell_afresh(turn: Turn[Any], _: Command) -> None:
    turn.go("spelling")
    turn.say("initials.one_at_a_time")


def _post(turn: Turn[Any], _: Command) -> None:
    _sign(turn, turn.state.pending.text)


def _skip(turn: Turn[Any], _: Command) -> None:
    _sign(turn, "")


def _sign(turn: Turn[Any], letters: str) -> None:
    result, turn.state.signing = turn.state.signing, None
    assert result is not None
    # A line that is on its table already stays there without initials; any other is not posted.
    if letters or result.listed:
        standing = record(turn, replace(result, listed=True, initials=letters))
        if standing.place:
            turn.events.append("posted")
        turn.dialog.signed(turn, standing)
    else:
        turn.dialog.signed(turn, None)


def _letter_wanted(turn: Turn[Any]) -> dict[str, object]:
    return {"which": phrase(f"initials.letter_{len(_so_far(turn)) + 1}")}


def _checking(name: str, no: Action | None = None) -> Phase:
    phase = confirmation(name, lambda turn: {"initials": spelled(turn.state.pending.text)})
    takes = {**phase.takes, Ask.YES: _post, Ask.SKIP: _skip, Ask.NO: no or phase.takes[Ask.NO]}
    return phase._replace(takes=takes, listens=Listen.LETTERS)


_TAKES: dict[object, Action] = {Letters: _take_letters, Ask.SKIP: _skip, Ask.GIVE_UP: _skip}

PHASES = (
    Phase("initials", _TAKES, Listen.LETTERS, needs="signing"),
    Phase(
        "spelling",
        {**_TAKES, Ask.NO: _spell_afresh, Ask.START_OVER: _spell_afresh},
        Listen.LETTERS,
        _letter_wanted,
        needs="signing",
    ),
    _checking("read_back", no=_spell_afresh),
    _checking("last_initials"),
)
