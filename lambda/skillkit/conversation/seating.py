"""Who is playing. Every request passes through here, and `sit` is how the player changes."""

from msgspec.structs import replace

from skillkit.conversation.actions import Needs
from skillkit.conversation.phases import RESUME, RESUME_MATCH, AnyTurn
from skillkit.conversation.routing import LEAVING
from skillkit.model.commands import (
    Ask,
    Cannot,
    ClubAsk,
    Command,
    Correction,
    ForPlayer,
    JoinClub,
    Level,
    Listen,
    PlayTogether,
    Remove,
    RemoveMember,
    ThisIs,
    Unsure,
)
from skillkit.model.household import MOST_PLAYERS, new_player_id
from skillkit.model.player import Player

# Whoever asks for one of these means their own, even in the middle of another's game.
_OWN = Ask.DAILY, Ask.YESTERDAY, Ask.NEXT_PUZZLE, Ask.CHANGE_INITIALS
_OWN_KINDS = Level, ClubAsk, JoinClub, RemoveMember
# These mean the same from anyone, so a voice from across the room takes nothing over.
_ANYONES = (
    *LEAVING,
    *(Ask.UNCLEAR, Ask.CHAT, Ask.TOO_LONG, Ask.WAIT, Ask.REPEAT, Ask.DONT_KNOW, Ask.NOT_THAT),
    *(Ask.MISHEARD, Ask.WHAT_WAS_HEARD, Ask.HELP, Ask.RULES, Ask.MODES, Ask.RESUME_MATCH),
    *(Ask.END_MATCH, Ask.WHO_LEADS, Ask.DAILY_SCORES, Ask.YESTERDAYS_SCORES, Ask.HOUSEHOLD_SCORES),
    *(Ask.WHO_IS_PLAYING, Ask.SWITCH_PLAYER, Ask.MY_VOICE, Ask.DELETE_DATA, Ask.DELETE_ALL),
    *(Ask.LEAGUE, Ask.LAST_WEEK, Ask.MATCH_WINS),
)
_ANSWERING = Listen.NAME, Listen.LETTERS, Listen.CODE
_ANYONES_KINDS = Cannot, Correction, ForPlayer, PlayTogether, Remove, ThisIs, Unsure


def choose_player(turn: AnyTurn) -> None:
    """For a conversation's first request, short of asking."""
    household = turn.household
    last = household.player(household.device(turn.request.device.key).player)
    # A speaker whom Alexa does not know is probably not someone whom she does.
    voiceless = (each for each in (last, *household.players) if each and not each.voice)
    likely = (last if turn.is_touch else None) or next(voiceless, last)
    speaker = _speaker(turn)
    player = speaker or likely or next(iter(household.players), None) or place_for_newcomer(turn)
    assert player
    sit(turn, player)


def return_to_last_game(turn: AnyTurn) -> bool:
    """A move that opens a conversation is for the game last played on that device, if anything.

    It is not taken from a recognised voice that is another's than that game's player.
    """
    device, voice = turn.household.device(turn.request.device.key), turn.request.person
    player = turn.household.player(device.player)
    game = turn.household.game(device.player, device.game)
    if not (player and game and game.in_progress) or turn.is_past(game):
        return False
    if voice and voice != player.voice and game.players == 1:
        return False
    sit(turn, turn.household.with_voice(voice) or player)
    turn.turn_to(game)
    turn.enter()
    return is_for_the_game(turn, turn.command())


def is_for_the_game(turn: AnyTurn, command: Command) -> bool:
    """Whether it is a move or an answer, rather than a request that works anywhere."""
    is_taken = turn.phase.action_for(command) or isinstance(command, Correction)
    return bool(is_taken) and turn.phase.needs is not Needs.NOTHING


def follow_the_voice(turn: AnyTurn, command: Command) -> bool:
    """For each later request. True if its voice has taken over from the player."""
    if turn.request.person in (None, turn.player.voice, turn.session.helper):
        return False
    if turn.is_guest or not _is_the_speakers_own(turn, command):
        return False
    before, speaker = turn.session.player, _speaker(turn)
    if speaker:
        sit(turn, speaker)
    else:
        turn.session.helper = turn.request.person
    return turn.session.player != before


def _is_the_speakers_own(turn: AnyTurn, command: Command) -> bool:
    is_code = turn.phase.listens is Listen.CODE
    if command in _OWN or (isinstance(command, _OWN_KINDS) and not is_code):
        return True
    if command in _ANYONES or isinstance(command, _ANYONES_KINDS):
        return False
    if turn.aside:
        is_offer = turn.aside.listens is Listen.OFFER and turn.aside is not RESUME_MATCH
        return turn.aside is RESUME or (is_offer and not turn.playing)
    is_match = turn.current in turn.household.matches
    is_answer = command is Ask.NO or turn.phase.listens in _ANSWERING
    return turn.phase.needs is Needs.NOTHING and not (is_match or is_answer)


def _speaker(turn: AnyTurn) -> Player | None:
    """A voice that Alexa recognises is a player of its own, if there is room."""
    voice = turn.request.person
    if not voice or turn.is_guest:
        return None
    player = turn.household.with_voice(voice) or place_for_newcomer(turn)
    return player and replace(player, voice=voice)


def place_for_newcomer(turn: AnyTurn) -> Player | None:
    place = turn.household.place_for(new_player_id(turn.request.account, turn.request.id))
    if place is None:
        turn.say("household.full", most=MOST_PLAYERS)
    return place


def sit(turn: AnyTurn, player: Player) -> None:
    """Hand the conversation to a player, who joins the household if need be."""
    if player.id != turn.session.player:
        turn.session.player, turn.session.game, turn.session.helper = player.id, "", None
    turn.household = turn.household.with_player(player)
