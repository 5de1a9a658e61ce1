"""Giving or changing one's initials with no score to sign: "change my initials", or for a club."""

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.phases import OWN_INITIALS, OWN_READ_BACK, AnyTurn
from skillkit.conversation.routing import carry_out
from skillkit.features.greeting import step_back
from skillkit.features.initials import gather_letters, initials_heard
from skillkit.features.scores import spelled
from skillkit.model.commands import Ask, Command, Either, Letters


def ask_for_own_initials(turn: AnyTurn, then: Command = None) -> None:
    """`then` is carried out once they are given."""
    turn.step_out(OWN_INITIALS)
    turn.talk.wish = then


@EVERYWHERE.on(Ask.CHANGE_INITIALS)
def _change(turn: AnyTurn) -> None:
    if turn.talk.signing:
        # The score that is being signed takes the new ones.
        turn.drop_aside()
    else:
        ask_for_own_initials(turn)


@OWN_INITIALS.on(Letters)
def _take_letters(turn: AnyTurn, letters: Letters) -> None:
    if initials := gather_letters(turn, letters, OWN_INITIALS, OWN_INITIALS):
        turn.ask(OWN_READ_BACK, Letters(initials))


OWN_INITIALS.on(Either)(lambda turn, either: carry_out(turn, either.second))
OWN_INITIALS.on(Ask.CANCEL, Ask.NO, Ask.SKIP, Ask.CARRY_ON)(step_back)
OWN_READ_BACK.fills(initials_heard)


@OWN_READ_BACK.on(Ask.YES)
def _keep(turn: AnyTurn) -> None:
    letters, wish = turn.talk.pending, turn.talk.wish
    assert isinstance(letters, Letters)
    turn.profile = replace(turn.profile, initials=letters.text)
    if not wish:
        turn.say("initials.kept", initials=spelled(letters.text))
    step_back(turn)
    if wish:
        carry_out(turn, wish)
