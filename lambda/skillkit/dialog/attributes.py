"""Carries a conversation from one turn to the next, in its session attributes."""

from typing import Any, NamedTuple

from skillkit.codec import decode, encode
from skillkit.dialog.phase import Aside, Phase
from skillkit.dialog.phases import AnyTurn
from skillkit.dialog.talk import Session, Talk
from skillkit.dialog.turn import Dialog
from skillkit.game import Game
from skillkit.household import Household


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
        attributes["guest"] = encode(turn.household)
    if turn.interrupted:
        attributes["interrupted"] = turn.interrupted
    return attributes


def pack(dialog: Dialog[Game], session: Session, talk: Talk) -> dict[str, Any]:
    return {"skill": dialog.name, "session": encode(session), "talk": talk.packed()}


def unpack(dialog: Dialog[Game], attributes: dict[str, Any]) -> Carried | None:
    """None for attributes that this release of this skill did not write."""
    try:
        carried = Carried(
            decode(Session, attributes.get("session")),
            Talk.unpacked(attributes.get("talk"), dialog.commands),
            decode(Household, attributes.get("guest", {}), dialog.kinds.classes),
            decode(dict[str, Any], attributes.get("interrupted", {})) or None,
        )
        carried.guest.check()
    except (ValueError, OverflowError, RecursionError):
        return None
    talk = carried.talk
    phase, aside = dialog.named.get(talk.phase), dialog.named.get(talk.aside)
    is_asked = isinstance(aside, Aside) and isinstance(talk.pending, aside.about)
    is_sound = (isinstance(phase, Phase) and (is_asked or not talk.aside)) or talk.packed() == {}
    return carried if is_sound and attributes.get("skill") == dialog.name else None
