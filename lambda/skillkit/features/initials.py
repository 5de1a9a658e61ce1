"""The score-posting conversation: initials, read-back, post."""

from typing import Any

from msgspec.structs import replace

from skillkit.conversation.actions import Blanks, Phase
from skillkit.conversation.offers import suggest
from skillkit.conversation.phases import (
    ABANDON_SCORE,
    INITIALS,
    LAST_INITIALS,
    MENU,
    READ_BACK,
    SPELLING,
    AnyTurn,
)
from skillkit.conversation.reply import Event
from skillkit.conversation.routing import carry_out
from skillkit.features.scores import post, spelled, tell_post
from skillkit.model.commands import Ask, Correction, Either, Letters, ThisIs
from skillkit.model.player import Entry
from skillkit.model.tables import place_of
from skillkit.speech import offensive
from skillkit.speech.catalogue import Family, phrase

_which_letter = Family("initials.letter", range(1, offensive.LENGTH + 1))


def own_initials(turn: AnyTurn) -> str:
    """The list of refused initials may have grown since they were given."""
    return "" if offensive.is_offensive(turn.profile.initials) else turn.profile.initials


def has_given_initials(turn: AnyTurn) -> bool:
    """Or has chosen to go without."""
    return bool(own_initials(turn)) if turn.profile.initials else turn.player.was_asked_initials


def ask_for_initials(turn: AnyTurn, entry: Entry, always: bool = False) -> None:
    """A known player is asked once. One with no name may be a different person each time."""
    turn.talk.signing, turn.player = entry, turn.player.with_entry(entry)
    turn.go(INITIALS)
    if (turn.player.name or turn.player.voice) and has_given_initials(turn) and not always:
        sign(turn, own_initials(turn))
        _go_on(turn)
    elif own_initials(turn):
        turn.ask(LAST_INITIALS, Letters(own_initials(turn)))


def gather_letters(turn: AnyTurn, letters: Letters, whole: Phase[Any], part: Phase[Any]) -> str:
    """Three that will do, or nothing yet. She asks for the rest in the phase `part`."""
    # Three at once is a fresh answer, whatever came before.
    so_far = "" if len(letters.text) == offensive.LENGTH else turn.draft(Letters("")).text
    text = so_far + letters.text
    if len(text) < offensive.LENGTH:
        turn.go(part, Letters(text))
        turn.say("initials.so_far", initials=spelled(text))
        if part is whole:
            turn.reply.question = phrase(
                "phases.spelling.question", which=_which_letter(len(text) + 1)
            )
        return ""
    turn.go(whole)
    if len(text) > offensive.LENGTH:
        turn.miss(phrase("initials.too_many"))
    elif offensive.is_offensive(text):
        turn.say("initials.refused")
    else:
        return text
    return ""


@INITIALS.on(Letters)
@SPELLING.on(Letters)
def _take_letters(turn: AnyTurn, letters: Letters) -> None:
    if turn.household.named(letters.text) not in (None, turn.player):
        # "It's Tom again" is another player asking for a turn, and not three letters.
        carry_out(turn, ThisIs(letters.text))
    elif initials := gather_letters(turn, letters, INITIALS, SPELLING):
        turn.ask(READ_BACK, Letters(initials))


# "Jay" is a letter while she asks for one, and otherwise three, which she reads back.
INITIALS.on(Either)(lambda turn, either: carry_out(turn, either.second))
SPELLING.on(Either)(lambda turn, either: carry_out(turn, either.first))


@SPELLING.on(Correction)
@READ_BACK.on(Correction)
def _correct_letter(turn: AnyTurn, correction: Correction) -> None:
    """Letters that came a few at a time are corrected the same way."""
    meant, heard = correction.command, turn.talk.heard
    if isinstance(meant, Letters) and isinstance(heard, Letters):
        so_far = turn.talk.pending if turn.aside else turn.draft(Letters(""))
        if isinstance(so_far, Letters) and len(heard.text) < offensive.LENGTH:
            turn.go(SPELLING, Letters(so_far.text.removesuffix(heard.text)))
    carry_out(turn, meant)


@SPELLING.on(Ask.NO, Ask.START_OVER)
@READ_BACK.on(Ask.NO, Ask.MISHEARD)
def _spell_afresh(turn: AnyTurn) -> None:
    turn.go(SPELLING)
    turn.say("initials.one_at_a_time")


@READ_BACK.on(Ask.YES)
@LAST_INITIALS.on(Ask.YES)
def _post(turn: AnyTurn) -> None:
    assert isinstance(turn.talk.pending, Letters)
    sign(turn, turn.talk.pending.text)
    _go_on(turn)


@INITIALS.on(Ask.SKIP, Ask.NO)
@SPELLING.on(Ask.SKIP)
def _skip(turn: AnyTurn) -> None:
    if turn.confirms_unless_plain(ABANDON_SCORE, Ask.SKIP):
        sign(turn, "")
        _go_on(turn)


@INITIALS.on(Ask.GIVE_UP)
@SPELLING.on(Ask.GIVE_UP)
@READ_BACK.on(Ask.SKIP, Ask.GIVE_UP)
@LAST_INITIALS.on(Ask.SKIP, Ask.GIVE_UP)
def _check_the_skip(turn: AnyTurn) -> None:
    """These only sound like a wish for no initials, and posting is for good."""
    turn.ask(ABANDON_SCORE, Ask.SKIP)


def _go_on(turn: AnyTurn) -> None:
    """A score that waited for a later conversation has no game to follow on from."""
    if turn.current:
        turn.mode.what_next(turn)
    else:
        turn.go(MENU)
        suggest(turn)


def sign(turn: AnyTurn, letters: str) -> None:
    """Post the score, with these initials or with none."""
    assert turn.talk.signing
    entry, turn.talk.signing = turn.talk.signing, None
    turn.player = replace(turn.player.without_entry(entry), was_asked_initials=True)
    turn.profile = replace(turn.profile, initials=letters or turn.profile.initials)
    lines = post(turn, entry, letters)
    if place_of(lines or (), entry.game_id):
        turn.reply.events.append(Event.POSTED)
    tell_post(turn, entry, letters, lines)


@SPELLING.fills
def _letter_wanted(turn: AnyTurn) -> Blanks:
    return {"which": _which_letter(len(turn.draft(Letters("")).text) + 1)}


@READ_BACK.fills
@LAST_INITIALS.fills
def initials_heard(turn: AnyTurn, letters: Letters) -> Blanks:
    return {"initials": spelled(letters.text)}
