"""Finds the action for a command: the side question's, the phase's, the mode's, or any."""

from copy import copy

from skillkit.conversation.actions import EVERYWHERE, Actions
from skillkit.conversation.phases import AS_GUEST, DELETIONS, AnyTurn
from skillkit.conversation.reply import Reply
from skillkit.model.commands import Ask, Command, Listen
from skillkit.speech.catalogue import phrase

LEAVING = Ask.STOP, Ask.CANCEL, Ask.GO_HOME

# How a side question is answered, unless it says otherwise. The player did not ask for an offer,
# so there "cancel" exits as it does elsewhere; from a check it backs out.
_OFFERS, _CHECKS = Actions[AnyTurn](), Actions[AnyTurn]()


def carry_out(turn: AnyTurn, command: Command) -> None:
    action = None
    if aside := turn.aside:
        usual = _OFFERS if aside.listens is Listen.OFFER else _CHECKS
        action = aside.action_for(command) or usual.action_for(command)
    if not action and (action := turn.phase.action_for(command)):
        # Answering the phase is a way of leaving the side question.
        turn.drop_aside()
    mode = [turn.mode] if turn.current else []
    for anywhere in (*[AS_GUEST] * turn.is_guest, *mode, turn.dialog.anywhere, EVERYWHERE):
        action = action or anywhere.action_for(command)
    if action:
        action(turn, command)
    else:
        out_of_turn(turn)


# The phase would give up at once, which may be the very thing that she is checking.
@_CHECKS.on(Ask.GIVE_UP, Ask.LOOSE_YES)
def out_of_turn(turn: AnyTurn) -> None:
    if turn.aside in DELETIONS:
        turn.miss(phrase("answer_first"))
    else:
        turn.miss(phrase("yes_or_no_first") if turn.aside else turn.words("not_now"))


@_OFFERS.on(Ask.YES, Ask.CARRY_ON, Ask.LETS_PLAY)
@_CHECKS.on(Ask.YES)
def agree(turn: AnyTurn) -> None:
    turn.agreed, command = turn.aside, turn.talk.pending
    turn.drop_aside()
    carry_out(turn, command)


def _agree_by_touch_alone(turn: AnyTurn) -> None:
    if turn.is_touch:
        agree(turn)
    else:
        turn.miss(phrase("yes_is_not_enough"))


for _deletion in DELETIONS:
    _deletion.on(Ask.DELETE)(agree)
    _deletion.on(Ask.YES)(_agree_by_touch_alone)


@_OFFERS.on(Ask.NO, Ask.SKIP)
@_CHECKS.on(Ask.NO, Ask.SKIP, Ask.CANCEL, Ask.CARRY_ON, Ask.MISHEARD, Ask.NOT_THAT)
def decline(turn: AnyTurn) -> None:
    turn.drop_aside()
    turn.say("okay")


@_OFFERS.on(Ask.REPEAT)
@_CHECKS.on(Ask.REPEAT)
def say_again(turn: AnyTurn) -> None:
    if turn.talk.asked is None:
        turn.reply.repeats = True
    else:
        turn.reply = last_answer(turn)


def last_answer(turn: AnyTurn) -> Reply:
    """A turn only works out values, so the question can be put again to a copy of this one."""
    again = copy(turn)
    again.talk, again.session, again.reply = copy(turn.talk), copy(turn.session), Reply()
    if turn.talk.asked is not None:
        carry_out(again, turn.talk.asked)
    return Reply(
        again.reply.lines,
        scoreboards=again.reply.scoreboards,
        sketch=again.reply.sketch,
        is_passing=True,
    )


@_OFFERS.on(Ask.DONT_KNOW)
@_CHECKS.on(Ask.DONT_KNOW)
def give_help(turn: AnyTurn) -> None:
    turn.tell(turn.words("help"))
