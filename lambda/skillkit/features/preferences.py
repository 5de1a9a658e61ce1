"""How she speaks: briefly or in full, how fast, and with or without sounds."""

from typing import Any

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.phases import AnyTurn
from skillkit.conversation.voicing import RATES
from skillkit.model.commands import Ask
from skillkit.speech.catalogue import Phrase, phrase

EVERYWHERE.on(Ask.BRIEF_MODE)(lambda turn: _set(turn, phrase("brief_mode"), brief=True))
EVERYWHERE.on(Ask.FULL_MODE)(lambda turn: _set(turn, phrase("full_mode"), brief=False))
EVERYWHERE.on(Ask.SOUNDS_OFF)(lambda turn: _set(turn, phrase("sounds_off"), sounds=False))
EVERYWHERE.on(Ask.SOUNDS_ON)(lambda turn: _set(turn, phrase("sounds_on"), sounds=True))
EVERYWHERE.on(Ask.USUAL_SPEED)(lambda turn: _set(turn, phrase("pace.usual"), pace=0))
EVERYWHERE.on(Ask.SLOWER)(lambda turn: _change_pace(turn, -1))
EVERYWHERE.on(Ask.FASTER)(lambda turn: _change_pace(turn, 1))


def _change_pace(turn: AnyTurn, way: int) -> None:
    pace = turn.profile.pace + way
    if pace == 0:
        _set(turn, phrase("pace.usual"), pace=pace)
    elif pace in RATES:
        _set(turn, phrase("pace.faster" if way > 0 else "pace.slower"), pace=pace)
    else:
        turn.say("pace.fastest" if way > 0 else "pace.slowest")
    # "Slower", then "repeat", is about what went by too fast.
    turn.reply.is_passing = True


def _set(turn: AnyTurn, said: Phrase, **preference: Any) -> None:
    turn.profile = replace(turn.profile, **preference)
    turn.tell(said)
    if turn.is_guest:
        turn.say("for_now")
