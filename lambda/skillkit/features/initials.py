"""The score-posting conversation: initials, read-back, post."""

from dataclasses import replace

from skillkit.conversation.actions import Blanks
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
from skillkit.model.commands import Ask, Correction, Either, Letters
from skillkit.model.player import Entry
from skillkit.model.tables import place_of
from skillkit.speech import offensive
from skillkit.speech.catalogue import Family, phrase

_which_letter = Family("initials.letter", range(1, offensive.LENGTH + 1))


def ask_for_initials(turn: AnyTurn, entry: Entry) -> None:
    turn.talk.signing, turn.player = entry, turn.player.with_entry(entry)
    turn.go(INITIALS)
    if turn.profile.initials and not offensive.is_offensive(turn.profile.initials):
        turn.ask(LAST_INITIALS, Letters(turn.profile.initials))


@INITIALS.on(Letters)
@SPELLING.on(Letters)
def _take_letters(turn: AnyTurn, letters: Letters) -> None:
    # Three at once is a fresh answer, whatever came before.
    so_far = "" if len(letters.text) == offensive.LENGTH else turn.draft(Letters("")).text
    text = so_far + letters.text
    if len(text) < offensive.LENGTH:
        turn.go(SPELLING, Letters(text))
        turn.say("initials.so_far", initials=spelled(text))
        return
    turn.go(INITIALS)
    if len(text) > offensive.LENGTH:
        turn.miss(phrase("initials.too_many"))
    elif offensive.is_offensive(text):
        turn.say("initials.refused")
    else:
        turn.ask(READ_BACK, Letters(text))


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
    turn.player = turn.player.without_entry(entry)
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
def _initials_heard(turn: AnyTurn, letters: Letters) -> Blanks:
    return {"initials": spelled(letters.text)}
