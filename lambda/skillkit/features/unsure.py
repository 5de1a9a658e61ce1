"""Asks "Did you mean …?" when hearing is unsure of something that would change the game."""

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.phases import DID_YOU_MEAN, AnyTurn
from skillkit.conversation.routing import agree
from skillkit.features.corrections import in_words, take
from skillkit.model.commands import (
    Ask,
    ClubAsk,
    Command,
    Correction,
    Level,
    Move,
    Plain,
    Run,
    Unsure,
)
from skillkit.model.direction import Direction
from skillkit.speech.catalogue import Family, Phrase, phrase

# The requests that she may ask about, besides those that she can say back.
_NAMED = (
    *(Ask.STOP, Ask.HINT, Ask.TEACH, Ask.PLAY_AGAIN, Ask.NEXT_PUZZLE, Ask.EASIER, Ask.HARDER),
    *(Ask.YESTERDAY, Ask.SWITCH_PLAYER, Ask.BRIEF_MODE, Ask.FULL_MODE, Ask.SLOWER, Ask.FASTER),
    *(Ask.SOUNDS_OFF, Ask.SOUNDS_ON, Ask.NEXT, Ask.CARRY_ON, ClubAsk.START_CLUB),
)
_request = Family("meant", [each.value for each in _NAMED])


def _words_for(command: Command) -> Phrase | None:
    if command == Level():
        return _request(Ask.NEXT.value)
    if isinstance(command, Plain) and command in _NAMED:
        return _request(command.value)
    # "Did you mean yes?" helps nobody: her own question is the better one.
    return None if command in (Ask.YES, Ask.NO) else in_words(command)


@EVERYWHERE.on(Unsure)
def _ask(turn: AnyTurn, unsure: Unsure) -> None:
    if _words_for(unsure.command):
        turn.ask(DID_YOU_MEAN, unsure.command)
    else:
        turn.miss(phrase("unclear"))


DID_YOU_MEAN.fills(lambda turn, command: {"words": _words_for(command) or phrase("heard.that")})


@DID_YOU_MEAN.on(Correction)
def _take_instead(turn: AnyTurn, correction: Correction) -> None:
    """In "no, left" it is her guess that is wrong, and not the last move."""
    turn.drop_aside()
    take(turn, correction.command)


@DID_YOU_MEAN.on(Ask.YES_OR_RIGHT)
def _take_right(turn: AnyTurn) -> None:
    guess = turn.talk.pending
    if isinstance(guess, Move | Run) and guess.direction is not Direction.RIGHT:
        _take_instead(turn, Correction(Move(Direction.RIGHT)))
    else:
        agree(turn)
