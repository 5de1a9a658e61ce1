"""A household's players: who is speaking, switching, and whose the earlier progress is."""

from dataclasses import replace

from skillkit.commands import Ask
from skillkit.dialog.deleting import discard
from skillkit.dialog.greeting import greet, is_new, match_host, own_name, take_up
from skillkit.dialog.leaving import carry_on, resume, waiting
from skillkit.dialog.names import name_of
from skillkit.dialog.phases import EVERYWHERE, IS_IT_YOURS, WHO, AnyTurn
from skillkit.dialog.routing import carry_out
from skillkit.dialog.seating import sit
from skillkit.dialog.talk import Talk
from skillkit.household import FIRST, MOST_PLAYERS, Account, Player
from skillkit.speech import Listing


def welcome_the_voice(turn: AnyTurn) -> bool:
    """At a launch, a voice that Alexa recognises is its own player. False if it cannot be."""
    memory, voice = turn.memory, turn.request.person
    account, who = memory.account, memory.kept.who
    if not (account and who):
        return True
    if voice and not account.with_voice(voice):
        return sit(turn, newcomer(turn, account, Player(voice=voice)) or who)
    if account.device(turn.request.device.key).player != who.number:
        sit(turn, who)
    return True


def newcomer(turn: AnyTurn, account: Account, player: Player) -> Player | None:
    """The first to arrive takes the first place, if nothing has been played in it."""
    is_unused = not (turn.profile.played or turn.memory.save.games)
    if account.players == (Player(),) and turn.memory.is_known and is_unused:
        return player
    if number := account.free_number():
        return replace(player, number=number)
    turn.say("household.full", most=MOST_PLAYERS)
    return None


def may_be_theirs(turn: AnyTurn) -> bool:
    """Whether a newcomer could be the first player, who had no name or no voice until now."""
    account, who = turn.memory.account, turn.memory.kept.who
    first = account.numbered(FIRST) if account else None
    if not (account and who and first and first != who and is_new(turn)):
        return False
    # A voice that has just handed over would say yes of its own progress, and so give it away.
    is_handing_over = turn.is_touch or turn.request.person == first.voice
    is_other = (first.name and who.name) or (first.voice and (who.voice or is_handing_over))
    return first == Player() or (len(account.players) == 2 and not is_other)


@IS_IT_YOURS.on(Ask.YES, Ask.CARRY_ON)
def _claim_the_first_place(turn: AnyTurn) -> None:
    memory, wanted, who = turn.memory, turn.talk.pending, turn.memory.kept.who
    account = account_to_change(turn)
    first = account.numbered(FIRST) if account else None
    if who and first:
        _move_in(turn, who, Player(FIRST, first.name or who.name, first.voice or who.voice))
    if memory.kept.who and memory.kept.who.number == FIRST:
        _go_on(turn, wanted)


@IS_IT_YOURS.on(Ask.NO, Ask.SKIP, Ask.LETS_PLAY)
def _start_afresh(turn: AnyTurn) -> None:
    _go_on(turn, turn.talk.pending)


def _go_on(turn: AnyTurn, wanted: object) -> None:
    take_up(turn)
    if wanted is Ask.UNCLEAR:
        greet(turn, has_said_hello=True)
    else:
        carry_out(turn, wanted)


def _move_in(turn: AnyTurn, spare: Player, player: Player) -> None:
    """Become that player, and give up a place in which nothing was played."""
    if sit(turn, player):
        discard(turn, spare)


def account_to_change(turn: AnyTurn) -> Account | None:
    """For a change of player, which waits until the present one's game is safe."""
    account = turn.memory.read_account() if turn.memory.lock() else None
    if account is None:
        turn.say("household.out_of_reach")
    return account


def hand_over(turn: AnyTurn, player: Player, spare: Player | None = None) -> None:
    before = turn.memory.player
    if spare and spare.number != player.number:
        _move_in(turn, spare, player)
    else:
        sit(turn, player)
    if turn.memory.kept.who != player:
        turn.say("household.out_of_reach")
    elif turn.memory.player == before and turn.phase is not WHO:
        turn.say("welcome.hello", name=name_of(turn, player))
    else:
        turn.talk = Talk()
        take_up(turn)
        if may_be_theirs(turn):
            turn.say("welcome.hello", name=name_of(turn, player))
            turn.ask(IS_IT_YOURS, Ask.UNCLEAR)
        else:
            greet(turn)


def is_mid_match(turn: AnyTurn) -> bool:
    """Not one that is only on offer, or that an opening sentence finds waiting."""
    is_under_way = turn.memory.kept.turn > 0 and not (turn.aside or turn.agreed)
    return is_under_way and turn.playing and turn.game.players > 1


@EVERYWHERE.on(Ask.SWITCH_PLAYER)
def _switch_player(turn: AnyTurn) -> None:
    if not (account := account_to_change(turn)):
        return
    who, voice = turn.memory.kept.who, turn.request.person
    speaker = account.with_voice(voice)
    if voice and not speaker:
        speaker = newcomer(turn, account, Player(voice=voice))
    if speaker and speaker != who:
        hand_over(turn, speaker)
    else:
        turn.talk = Talk(at_stake=turn.game.id if turn.playing else "")
        turn.memory.turn_to(None)
        turn.go(WHO)


@WHO.on(Ask.CANCEL, Ask.NO, Ask.SKIP, Ask.CARRY_ON)
def _stay_as_before(turn: AnyTurn) -> None:
    game = turn.memory.save.game(turn.talk.at_stake)
    if game and game.in_progress:
        resume(turn, game)
    else:
        _go_on(turn, Ask.UNCLEAR)


@EVERYWHERE.on(Ask.WHO_IS_PLAYING)
def _tell_who_is_playing(turn: AnyTurn) -> None:
    account, who = turn.memory.read_account(), turn.memory.kept.who
    if is_mid_match(turn):
        turn.say("match.by_number")
    elif not (account and who):
        turn.say("household.out_of_reach")
    elif name := own_name(turn):
        turn.say("household.playing", name=name)
        if others := [name_of(turn, each) for each in account.players if each.number != who.number]:
            turn.say("household.others", names=Listing(others))
    else:
        turn.say("household.alone")


@EVERYWHERE.on(Ask.MY_VOICE)
def _take_the_voice(turn: AnyTurn) -> None:
    voice, who = turn.request.person, turn.memory.kept.who
    if not voice:
        turn.say("household.unknown_voice")
    elif (account := account_to_change(turn)) and who:
        is_taken = sit(turn, replace(account.numbered(who.number) or who, voice=voice))
        turn.say("household.voice_taken" if is_taken else "household.out_of_reach")


@EVERYWHERE.on(Ask.OTHER_GAME)
def _resume_the_other(turn: AnyTurn) -> None:
    others = (game for game in turn.memory.save.games if game != turn.memory.game)
    if game := next((game for game in others if game.in_progress), None):
        resume(turn, game)
    else:
        _resume_the_match(turn)


@EVERYWHERE.on(Ask.RESUME_MATCH)
def _resume_the_match(turn: AnyTurn) -> None:
    own = turn.memory.save.unfinished(daily=False)
    if own and own.players > 1:
        resume(turn, own)
        return
    if account_to_change(turn) and (host := match_host(turn)) and sit(turn, host):
        turn.talk = Talk()
        turn.memory.turn_to(turn.memory.save.unfinished(daily=False))
        turn.dialog.enter(turn)
    carry_on(turn)


@EVERYWHERE.on(Ask.CARRY_ON)
def _resume_what_waits(turn: AnyTurn) -> None:
    has_own = waiting(turn) or turn.talk.signing or not turn.memory.kept.has_company
    (carry_on if has_own else _resume_the_match)(turn)
