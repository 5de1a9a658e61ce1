"""Puts a turn's reply into the player's language, and ends it on the pending question."""

import re
from typing import NamedTuple

from skillkit.conversation.phases import DELETIONS, AnyTurn
from skillkit.conversation.turn import Dialog
from skillkit.model.game import Game
from skillkit.model.screen import Screen
from skillkit.speech.catalogue import phrase, voice_of

# Percent of her usual speed, by the profile's pace.
RATES = {-2: 70, -1: 85, 1: 115, 2: 130}


class Voiced(NamedTuple):
    speech: str
    # A title and its text.
    card: tuple[str, str] | None
    # None when the conversation is over.
    reprompt: str | None = None
    screen: Screen | None = None


def voiced(turn: AnyTurn) -> Voiced:
    talk, reply = turn.talk, turn.reply
    # Variants follow the game rather than the turn, so a question asked again is the same one.
    variety = turn.profile.played + (turn.game.moves_made if turn.playing else 0)
    voice = voice_of(turn.dialog.package, turn.request.locale, variety, turn.profile.brief)
    speech, card = voice.ssml(*reply.lines), None
    if reply.card:
        card = voice.shown(reply.card.title), "\n".join(map(voice.shown, reply.card.lines))
    if reply.ends:
        return Voiced(_paced(turn, speech), card)
    talk.misses = talk.misses + 1 if reply.missed else 0
    parts = [speech, talk.said] if reply.repeats else [speech]
    if not (reply.missed or reply.repeats or reply.is_passing):
        talk.said = speech
    if talk.misses >= 2 and turn.aside in DELETIONS:
        parts.append(voice.ssml(turn.words("help")))
    elif talk.misses >= 2:
        parts.append(voice.ssml(phrase("yes_or_no") if turn.aside else turn.words("example")))
    if talk.misses >= 3:
        parts.append(voice.ssml(phrase("way_out")))
    blanks = turn.blanks
    question = reprompt = voice.ssml(reply.question or turn.words("question", blanks))
    if not (reply.question or turn.aside):
        reprompt = voice.ssml(turn.words("reprompt", blanks))
    is_shown = turn.request.device.has_screen and not reply.keeps_screen
    screen = turn.dialog.show(turn, voice) if is_shown else None
    speech = " ".join(filter(None, [*parts, question]))
    return Voiced(_paced(turn, speech), card, _paced(turn, reprompt), screen)


def _paced(turn: AnyTurn, ssml: str) -> str:
    rate = RATES.get(turn.profile.pace)
    if not rate:
        return ssml
    # Only her words change pace, so a sound stays outside the tag.
    parts = filter(str.strip, re.split("(<audio[^>]*>)", ssml))
    return "".join(
        part if part.startswith("<audio") else f'<prosody rate="{rate}%">{part}</prosody>'
        for part in parts
    )


def apology(dialog: Dialog[Game], locale: str) -> str:
    return voice_of(dialog.package, locale).ssml(phrase("error"))
