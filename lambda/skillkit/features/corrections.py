"""Talking about what was heard: saying it back, asking which, and taking a correction."""

from functools import singledispatch

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.phases import AnyTurn
from skillkit.conversation.routing import carry_out
from skillkit.features.scores import spelled
from skillkit.model.commands import (
    Ask,
    Cannot,
    Command,
    Correction,
    Either,
    Letters,
    Level,
    Move,
    Number,
    Place,
    Route,
    Run,
    Unsure,
)
from skillkit.model.direction import Direction, way
from skillkit.speech.catalogue import Family, Listing, Phrase, phrase

_NAMED = Ask.YES, Ask.NO, Ask.SKIP, Ask.GIVE_UP, Ask.UNDO, Ask.NEW_GAME, Ask.START_OVER, Ask.DAILY
_asked = Family("heard", [ask.value for ask in _NAMED])
_cannot = Family("cannot", [each.value for each in Cannot])
# About the sentence before, which therefore stays the last one heard.
_ABOUT_THE_LAST = Ask.WHAT_WAS_HEARD, Ask.MISHEARD, Ask.REPEAT, Ask.WAIT, Ask.CHAT


@singledispatch
def in_words(command: Command) -> Phrase | None:
    """A move or an answer, as a player would say it. A game registers its own."""
    match command:
        case Move(direction):
            return way(direction)
        case Run(direction, None):
            return phrase("heard.all_the_way", way=way(direction))
        case Run(direction, steps):
            return phrase("heard.run", way=way(direction), count=steps)
        case Route(legs):
            return phrase("heard.words", words=Listing([in_words(leg) for leg in legs], "then"))
        case Number(value):
            return phrase("heard.words", words=value)
        case Letters(text):
            return spelled(text)
        case Level(int(number)):
            return phrase("heard.level", level=number)
        case Place(int(row), int(column)) if min(row, column) > 0:
            return phrase("place", row=row, column=column)
    return _asked(command.value) if isinstance(command, Ask) and command in _NAMED else None


def take(turn: AnyTurn, command: Command) -> None:
    """Carry out what the player said or touched, and keep it in case they ask about it."""
    talk = turn.talk
    if talk.is_correcting and not isinstance(command, Ask | Correction | Either | Unsure):
        command = Correction(command)
    if isinstance(command, Correction) and command.instead_of not in (None, *_ways(talk.played)):
        command = command.command
    before = turn.household, turn.session.player, talk.phase
    carry_out(turn, command)
    reply = turn.reply
    if not (reply.missed or reply.repeats or reply.is_passing):
        is_shown = reply.sketch or reply.scoreboards or command in (Ask.RULES, Ask.MODES, Ask.STATS)
        is_unchanged = before == (turn.household, turn.session.player, turn.talk.phase)
        is_question = is_shown and is_unchanged and not turn.agreed
        turn.talk.asked = reply.as_if_asked or (command if is_question else None)
    if command not in _ABOUT_THE_LAST:
        talk.is_correcting &= turn.reply.missed or isinstance(command, Either)
        meant = command.command if isinstance(command, Correction) else command
        talk.heard = Ask.UNCLEAR if isinstance(meant, Either | Unsure) else meant


def _ways(move: Command) -> list[Direction]:
    legs = move.legs if isinstance(move, Route) else [move]
    return [leg.direction for leg in legs if isinstance(leg, Move | Run)]


@EVERYWHERE.on(Ask.WHAT_WAS_HEARD)
def _tell_what_was_heard(turn: AnyTurn) -> None:
    if words := in_words(turn.talk.heard):
        turn.say("heard.was", words=words)
    else:
        turn.say("heard.nothing" if turn.talk.heard in (None, Ask.UNCLEAR) else "heard.no_move")
    turn.reply.is_passing = True


@EVERYWHERE.on(Ask.MISHEARD)
def _ask_what_was_meant(turn: AnyTurn) -> None:
    turn.talk.is_correcting = turn.reply.is_passing = True
    turn.reply.question = phrase("heard.what_was_meant")


@EVERYWHERE.on(Either)
def ask_which(turn: AnyTurn, either: Either) -> None:
    first, second = in_words(either.first), in_words(either.second)
    if first and second:
        turn.reply.question = phrase("heard.which", first=first, second=second)
        turn.reply.is_passing = True
    else:
        turn.miss(phrase("unclear"))


@EVERYWHERE.on(Correction)
def take_as_new(turn: AnyTurn, correction: Correction) -> None:
    """For a correction that has nothing to replace."""
    carry_out(turn, correction.command)


def note_move(turn: AnyTurn, move: Command) -> None:
    """Call before a move, so that a correction can take back all that one sentence did."""
    turn.talk.played, turn.talk.moves_before = move, turn.game.moves_made


def correct_move(turn: AnyTurn, move: Command) -> None:
    """Play `move` in place of the last one."""
    talk, game = turn.talk, turn.game
    if talk.moves_before is None or talk.moves_before >= game.moves_made:
        carry_out(turn, move)
    elif move == talk.played:
        # Saying it again, louder, must not move twice.
        turn.say("heard.already")
        carry_out(turn, Ask.REPEAT)
    elif not game.may_correct:
        turn.say("heard.no_more_corrections")
    else:
        turn.game = game.corrected(talk.moves_before)
        turn.say("heard.corrected", words=in_words(move) or phrase("heard.that"))
        turn.enter()
        carry_out(turn, move)


@EVERYWHERE.on(Ask.NOT_THAT)
def _make_no_move(turn: AnyTurn) -> None:
    turn.say("okay")
    turn.reply.is_passing = True


@EVERYWHERE.on(Ask.CHAT)
def _let_it_pass(turn: AnyTurn) -> None:
    turn.reply.is_passing = True


@EVERYWHERE.on(Ask.TOO_LONG)
def _refuse_at_length(turn: AnyTurn) -> None:
    turn.miss(phrase("too_long"))


@EVERYWHERE.on(Cannot)
def _say_so(turn: AnyTurn, wish: Cannot) -> None:
    turn.tell(_cannot(wish.value))
