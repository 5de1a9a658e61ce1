"""When storage fails, she says so and offers a guest game.

A guest's turn is the same as any other, over a household that lives in the session attributes.
It has no tables and no daily challenge, and is never stored.
"""

from skillkit.conversation.phases import AS_GUEST, DELETE_ALL, MENU, OFFER_GUEST, AnyTurn
from skillkit.conversation.routing import LEAVING, carry_out
from skillkit.conversation.seating import choose_player
from skillkit.conversation.talk import Trouble
from skillkit.model.commands import (
    Ask,
    ClubAsk,
    Command,
    ForPlayer,
    JoinClub,
    Remove,
    RemoveMember,
    Rename,
    ThisIs,
)
from skillkit.model.screen import Browse
from skillkit.speech.catalogue import Family, Phrase, phrase

_trouble = Family("trouble", Trouble)
# These need no storage.
_ANSWERS = (
    *(Ask.YES, Ask.NO, Ask.LETS_PLAY, Ask.HELP, Ask.REPEAT, Ask.WAIT, Ask.DONT_KNOW, Ask.RULES),
    *(Ask.UNCLEAR, Ask.CHAT, Ask.TOO_LONG, Ask.SLOWER, Ask.FASTER, Ask.SOUNDS_OFF, Ask.BRIEF_MODE),
)
_DELETING = Ask.DELETE_DATA, Ask.DELETE_ALL


def tell_trouble(turn: AnyTurn, command: Command, outcome: Phrase | None, is_again: bool) -> None:
    """`outcome` says what became of the `command`, if a conversation was under way."""
    trouble = turn.session.trouble
    assert trouble
    choose_player(turn)
    turn.go(MENU)
    turn.session.position = turn.position
    if command in LEAVING:
        turn.reply.ends = True
        turn.say("goodbye.plain")
    elif trouble is Trouble.DAMAGED and command in _DELETING:
        turn.interrupted = None
        carry_out(turn, command)
    elif outcome and turn.interrupted and not is_again:
        turn.tell(outcome)
        turn.reply.question, turn.reply.keeps_screen = phrase("trouble.again"), True
    else:
        turn.tell(outcome or _trouble(trouble))
        turn.ask(OFFER_GUEST, Ask.NEW_GAME)


def answers_the_offer(turn: AnyTurn) -> bool:
    """Anything else is for the conversation that was interrupted, and tries storage again."""
    command = turn.command()
    return turn.aside is OFFER_GUEST and (command in _ANSWERS or isinstance(command, Browse))


@OFFER_GUEST.on(Ask.NO)
def _leave(turn: AnyTurn) -> None:
    turn.reply.ends = True


@AS_GUEST.on(*_DELETING)
def _delete_what_is_damaged(turn: AnyTurn) -> None:
    """Nothing tells one player's data from another's, so she says that it would all go."""
    if turn.session.trouble is not Trouble.DAMAGED:
        turn.say("guest.cannot_delete")
    elif turn.confirms(DELETE_ALL, Ask.DELETE_ALL):
        turn.erases_all = True


def _refuse(turn: AnyTurn, _: Command = None) -> None:
    turn.say("guest.cannot")


for _kind in (ThisIs, ForPlayer, Rename, Remove, ClubAsk, JoinClub, RemoveMember):
    AS_GUEST.on(_kind)(_refuse)
AS_GUEST.on(
    *(Ask.DAILY, Ask.YESTERDAY, Ask.DAILY_SCORES, Ask.YESTERDAYS_SCORES, Ask.HOUSEHOLD_SCORES),
    *(Ask.STATS, Ask.SWITCH_PLAYER, Ask.WHO_IS_PLAYING, Ask.MY_VOICE, Ask.WHO_LEADS),
    *(Ask.LEAGUE, Ask.LAST_WEEK, Ask.CHANGE_INITIALS),
)(_refuse)
