"""Carries a conversation from one turn to the next, in its session attributes."""

from collections.abc import Mapping
from typing import Any

from skillkit.codec import decode, encode
from skillkit.commands import Listen, Listening
from skillkit.dialog.memory import Kept
from skillkit.dialog.phase import Aside, Needs, Phase
from skillkit.dialog.phases import AnyTurn
from skillkit.dialog.talk import Talk
from skillkit.request import Heard
from skillkit.save import Step

FORMAT = 2
_TALK_IN_FORMAT_1 = ("phase", "draft", "aside", "pending", "misses", "said")


def packed(turn: AnyTurn) -> dict[str, Any]:
    talk, memory = turn.talk.packed(), encode(turn.memory.kept)
    voices = {"voices": sorted(turn.voices)} if turn.voices else {}
    return {"skill": turn.dialog.name, "format": FORMAT, "talk": talk, "memory": memory, **voices}


def restore(turn: AnyTurn, attributes: Mapping[str, Any]) -> bool:
    """Pick up a conversation. False if there is none, or none that this skill wrote."""
    dialog = turn.dialog
    if attributes.get("skill") != dialog.name or attributes.get("format") not in (1, FORMAT):
        return False
    try:
        turn.voices |= set(decode(tuple[str, ...], attributes.get("voices", [])))
        if attributes["format"] == FORMAT:
            talk = Talk.unpacked(attributes.get("talk"), dialog.commands)
            kept = decode(Kept, attributes.get("memory"), dialog.kinds.classes)
            kept.save.check()
            kept.turn += 1
        else:
            talk, kept = _from_format_1(turn, attributes)
    except (ValueError, RecursionError):
        return False
    game = kept.save.game(kept.game_id)
    holds = Needs.GAME if game and game.in_progress else Needs.NOTHING
    phase, aside = dialog.named.get(talk.phase), dialog.named.get(talk.aside)
    if not isinstance(phase, Phase) or phase.needs != (
        Needs.SCORE_TO_SIGN if talk.signing else holds
    ):
        return False
    if talk.aside and not (isinstance(aside, Aside) and isinstance(talk.pending, aside.about)):
        return False
    turn.talk, turn.memory.kept = talk, kept
    return True


def _from_format_1(turn: AnyTurn, attributes: Mapping[str, Any]) -> tuple[Talk, Kept]:
    """A conversation that was open during the upgrade. It knows no revision, so reads the save."""
    fields = {name: attributes[name] for name in _TALK_IN_FORMAT_1 if name in attributes}
    match fields.get("pending"):
        case [str(), str(intent)]:
            # Format 1 named a plain command by its intent.
            command = turn.dialog.hear(Heard(intent, {}), Listening(Listen.CHOICE), turn.language)
            fields["pending"] = Talk(pending=command).packed()["pending"]
    talk = Talk.unpacked(fields, turn.dialog.commands)
    held = {name: attributes[name] for name in ("game", "signing", "owed") if name in attributes}
    save = stored = turn.memory.records.as_save(1, held)
    game = next(iter(save.games), None)
    if game and not game.in_progress:
        stored = save.without_game(game.id)
    if "signing" in held:
        talk.signing = next(each for each in save.entries if each.step is not Step.SIGNED)
    opening = turn.memory.kept
    kept = Kept(opening.player, opening.conversation, 0, save, stored, game.id if game else "")
    return talk, kept
