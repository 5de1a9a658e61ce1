"""What a conversation does on finding that storage holds more than it knew."""

from skillkit.commands import Ask, Remove, ThisIs
from skillkit.dialog.greeting import take_up
from skillkit.dialog.memory import Found, Reach
from skillkit.dialog.phases import DELETIONS, MENU, AnyTurn
from skillkit.dialog.routing import LEAVING
from skillkit.dialog.seating import read_afresh
from skillkit.dialog.suggesting import suggest
from skillkit.dialog.talk import Talk
from skillkit.speech import phrase

# Nothing that another device did to the game changes what these mean.
_PERSONAL = (
    *(Ask.DELETE_DATA, Ask.DELETE_ALL, Ask.SWITCH_PLAYER, Ask.BRIEF_MODE, Ask.FULL_MODE),
    *(Ask.SLOWER, Ask.FASTER, Ask.USUAL_SPEED, Ask.SOUNDS_OFF, Ask.SOUNDS_ON),
)


def catch_up(turn: AnyTurn) -> bool:
    """Read what others have stored. True if the player's words still stand, to be acted on."""
    memory, kept = turn.memory, turn.memory.kept
    game, initials = memory.game, _initials_stored(turn)
    was_read, was_listed = kept.save_reach is Reach.READ, _is_listed(turn)
    command, aside, pending = turn.command(), turn.aside, turn.talk.pending
    is_leaving = command in LEAVING
    if not read_afresh(turn):
        return False
    if was_read and memory.kept.save_reach is Reach.UNREAD:
        # It is behind, and cannot learn how far.
        turn.reply.ends = is_leaving
        turn.say("behind.out_of_reach")
        return False
    if kept.who and memory.player != kept.player:
        # The player has been removed, and must not find themselves in another's game.
        turn.say("behind.removed")
        turn.talk, turn.reply.ends = Talk(), True
        turn.go(MENU)
        return False
    if memory.found is Found.DELETION:
        news = [phrase("behind.deleted")]
    # A conversation that has dropped off the save's list is older than any that is still open.
    elif memory.found is Found.REPEAT or (was_listed and not _is_listed(turn)):
        news = []
    elif memory.found is Found.OUR_OWN or (memory.game, _initials_stored(turn)) == (game, initials):
        return True
    else:
        news = [phrase("behind.moved_on" if game and turn.playing else "behind.ended")]
    turn.talk = Talk()
    if is_leaving:
        # Nothing else is taken up, or her goodbye would call that the player's game.
        turn.go(MENU)
        turn.reply.ends = True
    else:
        turn.tell(*news)
        _stand(turn)
    if is_leaving or not news or memory.found is Found.DELETION:
        return False
    if aside and aside in DELETIONS and command in (Ask.YES, Ask.DELETE):
        turn.reply.lines.clear()
        turn.ask(aside, pending)
        return True
    return command in _PERSONAL or isinstance(command, Remove | ThisIs)


def _is_listed(turn: AnyTurn) -> bool:
    return turn.memory.stored.last_turn_of(turn.memory.kept.conversation) is not None


def _stand(turn: AnyTurn) -> None:
    """Stay with the conversation's game if it goes on, and otherwise take up what is waiting."""
    if turn.playing:
        turn.dialog.enter(turn)
    else:
        take_up(turn)
    if turn.playing:
        turn.dialog.remind(turn)
    elif turn.talk.signing:
        turn.say("behind.signing", count=turn.talk.signing.score)
    else:
        turn.go(MENU)
        suggest(turn)


def _initials_stored(turn: AnyTurn) -> object:
    """Of the score that is being signed. None once it has left the save."""
    entry = turn.talk.signing and turn.memory.save.entry(turn.talk.signing.game_id)
    return entry and entry.initials
