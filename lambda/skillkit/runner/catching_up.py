"""If the stored game is not where the player last heard it, she makes no move and says why."""

from skillkit.conversation.actions import Needs
from skillkit.conversation.names import name_the_player
from skillkit.conversation.offers import suggest
from skillkit.conversation.phases import DELETIONS, MENU, AnyTurn
from skillkit.conversation.routing import LEAVING
from skillkit.conversation.talk import Talk
from skillkit.features.greeting import go_to_what_waits
from skillkit.model.commands import Ask, Command, ForPlayer, Remove, ThisIs
from skillkit.model.direction import way
from skillkit.speech.catalogue import Listing, Phrase, phrase

# Nothing that another device did to the game changes what these mean.
_PERSONAL = (
    *(Ask.DELETE_DATA, Ask.DELETE_ALL, Ask.SWITCH_PLAYER, Ask.BRIEF_MODE, Ask.FULL_MODE),
    *(Ask.SLOWER, Ask.FASTER, Ask.USUAL_SPEED, Ask.SOUNDS_OFF, Ask.SOUNDS_ON),
)
_ANSWERS = Ask.YES, Ask.NO, Ask.DELETE


def catch_up(turn: AnyTurn, command: Command) -> bool:
    """True if the player's words still stand, to be acted on."""
    session = turn.session
    aside, pending = turn.aside, turn.talk.pending
    player_heard, game_heard = session.player, session.game
    if turn.is_repeat:
        # The write that this conversation missed also noted where it had got to.
        device = turn.household.device(turn.request.device.key)
        session.player, session.game, session.helper = device.player, device.game, None
    if not turn.household.player(session.player):
        # They must not find themselves in another player's game.
        is_by_another = turn.household.players and not turn.is_repeat
        turn.say("behind.removed" if is_by_another else "behind.deleted")
        turn.talk, turn.reply.ends = Talk(MENU.name), True
        turn.turn_to(None)
        return False
    if not turn.is_repeat and session.position == turn.position and _fits_its_phase(turn):
        return True
    is_between_games = not (turn.is_repeat or turn.playing) and _fits_its_phase(turn)
    if is_between_games and not turn.talk.signing and command not in _ANSWERS:
        # Only a finished game has changed, so nothing is at stake but her question about it.
        turn.drop_aside()
        return True
    turn.talk = Talk(MENU.name)
    if command in LEAVING:
        turn.reply.ends = True
        return False
    turn.tell(_news(turn, game_heard))
    if session.player != player_heard:
        name_the_player(turn)
    stand(turn)
    if turn.is_repeat:
        return False
    if aside and aside in DELETIONS:
        turn.reply.lines.clear()
        turn.ask(aside, pending)
        return True
    return command in _PERSONAL or isinstance(command, Remove | ThisIs | ForPlayer)


def _fits_its_phase(turn: AnyTurn) -> bool:
    holds = Needs.GAME if turn.playing else Needs.NOTHING
    return turn.phase.needs is (Needs.SCORE_TO_SIGN if turn.talk.signing else holds)


def _news(turn: AnyTurn, game_heard: str) -> Phrase:
    if not turn.is_repeat:
        return phrase("behind.moved_on" if turn.playing else "behind.ended")
    game = turn.current
    if game and game.id == game_heard and (steps := game.steps_since(turn.session.moves_made)):
        return phrase("behind.move", ways=Listing([way(step) for step in steps], "then"))
    return phrase("behind.answer")


def stand(turn: AnyTurn) -> None:
    """Stay with the conversation's game if it goes on, and otherwise offer what is waiting."""
    if turn.playing:
        turn.enter()
        turn.mode.remind(turn)
        return
    if turn.is_repeat and turn.current:
        turn.mode.tell_outcome(turn)
    go_to_what_waits(turn)
    if turn.talk.signing:
        turn.say("welcome.signing", count=turn.talk.signing.score)
        return
    if not turn.playing:
        turn.go(MENU)
    suggest(turn)
