"""Help, the rules, pausing, stopping, and turning the pages of a screen's menu."""

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.phases import AGAIN, LAST_INITIALS, MENU, AnyTurn
from skillkit.conversation.routing import LEAVING, give_help, last_answer, say_again
from skillkit.model.commands import Ask, Listen
from skillkit.model.screen import Browse
from skillkit.speech.catalogue import phrase

EVERYWHERE.on(Ask.DONT_KNOW)(give_help)
EVERYWHERE.on(Ask.REPEAT)(say_again)


@EVERYWHERE.on(Ask.HELP)
def _help(turn: AnyTurn) -> None:
    give_help(turn)
    # A check wants its answer, and nothing else to think about.
    if (turn.aside or turn.phase).listens not in (Listen.CONSENT, Listen.READ_BACK, Listen.TIME):
        turn.say("how_i_talk")
    if turn.phase is MENU and not turn.aside:
        turn.say("reminder.hint")


@EVERYWHERE.on(Ask.UNCLEAR)
def _miss(turn: AnyTurn) -> None:
    turn.miss(phrase("unclear"))


@EVERYWHERE.on(*LEAVING)
@AGAIN.on(Ask.NO)
@MENU.on(Ask.NO)
def _stop(turn: AnyTurn) -> None:
    # The goodbye waits until it is known whether the game was saved.
    turn.reply.ends = True


@EVERYWHERE.on(Ask.WAIT)
def _pause(turn: AnyTurn) -> None:
    turn.say("pause")
    turn.reply.is_passing = True


@EVERYWHERE.on(Ask.RULES)
def _tell_rules(turn: AnyTurn) -> None:
    turn.say("rules")


@EVERYWHERE.on(Ask.MODES)
@MENU.on(Ask.YES, Ask.DONT_KNOW)
def _tell_modes(turn: AnyTurn) -> None:
    turn.say("modes")
    if turn.profile.tries and not turn.player.club:
        turn.say("club.suggestion")


# Not a page of choices but a way to answer, so she asks the pending question.
KEYPAD = "keypad"
# Out of the menu, to whatever was shown before it.
LAST_SHOWN = "last"


@EVERYWHERE.on(Browse)
def _browse(turn: AnyTurn, wanted: Browse) -> None:
    turn.reply.sketch, turn.reply.is_passing = wanted, True
    if wanted.page == LAST_SHOWN:
        turn.reply.sketch = last_answer(turn).sketch
    elif wanted.page == KEYPAD and turn.aside is LAST_INITIALS:
        turn.drop_aside()
    elif wanted.page not in ("", KEYPAD):
        turn.reply.question = phrase("screen.browsing")
