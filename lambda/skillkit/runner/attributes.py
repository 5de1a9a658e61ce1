"""Carries a conversation from one turn to the next, in its session attributes."""

from typing import Any, NamedTuple

from msgspec import convert, to_builtins

from skillkit.conversation.actions import Aside, Phase
from skillkit.conversation.phases import AnyTurn
from skillkit.conversation.talk import Session, Talk
from skillkit.conversation.turn import Dialog
from skillkit.model.game import Game
from skillkit.model.household import Household


class Carried(NamedTuple):
    session: Session
    talk: Talk
    # A guest's household lives here, and nowhere else.
    guest: Household
    # The attributes of a conversation that storage has interrupted, until it goes on or gives way.
    interrupted: dict[str, Any] | None = None


def packed(turn: AnyTurn) -> dict[str, Any]:
    attributes = pack(turn.dialog, turn.session, turn.talk)
    if turn.is_guest:
        attributes["guest"] = to_builtins(turn.household)
    if turn.interrupted:
        attributes["interrupted"] = turn.interrupted
    return attributes


def pack(dialog: Dialog[Game], session: Session, talk: Talk) -> dict[str, Any]:
    return {"skill": dialog.name, "session": to_builtins(session), "talk": talk.packed()}


def unpack(dialog: Dialog[Game], attributes: dict[str, Any]) -> Carried | None:
    """None for attributes that this release of this skill did not write."""
    try:
        # Not strict, as JSON may turn 3 into 3.0 on its way round.
        carried = Carried(
            convert(attributes.get("session"), Session, strict=False),
            Talk.unpacked(attributes.get("talk"), dialog.commands),
            convert(attributes.get("guest", {}), dialog.kinds.own(Household), strict=False),
            convert(attributes.get("interrupted", {}), dict) or None,
        )
        carried.guest.check(dialog.kinds)
    except (ValueError, OverflowError, RecursionError):
        return None
    talk = carried.talk
    phase, aside = dialog.named.get(talk.phase), dialog.named.get(talk.aside)
    is_asked = isinstance(aside, Aside) and isinstance(talk.pending, aside.about)
    is_sound = (isinstance(phase, Phase) and (is_asked or not talk.aside)) or talk.packed() == {}
    return carried if is_sound and attributes.get("skill") == dialog.name else None
