"""What she calls a player. A name is spoken within the household and goes nowhere else."""

import re

from skillkit.conversation.phases import AnyTurn
from skillkit.model.player import Player
from skillkit.speech.catalogue import Phrase, phrase

_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,2}")
_LONGEST_NAME = 24


def as_name(words: str) -> str:
    """Nothing if the words could not be a name."""
    words = " ".join(words.split())
    return words.title() if len(words) <= _LONGEST_NAME and _NAME.fullmatch(words) else ""


def name_of(turn: AnyTurn, player: Player) -> Phrase:
    if player.name:
        return phrase("household.name", name=player.name)
    # Amazon lets Alexa name only a voice that has spoken in this conversation.
    if player.voice in turn.session.voices:
        return phrase("household.voice", voice=player.voice, number=player.number)
    return player_number(player.number)


def own_name(turn: AnyTurn) -> Phrase | None:
    """None for someone who plays alone, unknown by name or voice."""
    player = turn.player
    is_known = player.name or player.voice in turn.session.voices
    return name_of(turn, player) if is_known or turn.has_company else None


def name_the_player(turn: AnyTurn, is_greeting: bool = False) -> None:
    """Once a reply at most."""
    name = own_name(turn)
    if name and all(said.values.get("name") != name for said in turn.reply.lines):
        turn.say("welcome.hello" if is_greeting else "household.playing", name=name)


def player_number(number: int) -> Phrase:
    return phrase("household.number", number=number)
