"""A daily reminder to play. It rings for the whole room, so a household has one.

Amazon alone knows whether there is one, and when. The household notes only who last asked for it,
so that it can go with that player. Amazon is called after that note's commit, and so only once.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.phases import AS_GUEST, OFFER_REMINDER, REMINDER, AnyTurn
from skillkit.conversation.reply import Event
from skillkit.conversation.routing import decline
from skillkit.conversation.seating import choose_player, sit
from skillkit.features.scores import streak_of
from skillkit.model.commands import Ask, Number
from skillkit.model.player import Player
from skillkit.model.reminders import DAY, NotDone, Remind, ReminderAsk
from skillkit.model.request import Permission
from skillkit.model.zones import zone_named
from skillkit.speech.catalogue import Family, Phrase, phrase, voice_of

if TYPE_CHECKING:
    from skillkit.alexa.reminders import Reminders

_DAYS_BEFORE_OFFER = 3
# By the hour at which each way to say a time begins.
_at = Family("reminder.at", (0, 5, 12, 13, 18, 20))


def offer_a_reminder(turn: AnyTurn) -> None:
    is_due = streak_of(turn, turn.player) >= _DAYS_BEFORE_OFFER
    if is_due and not (turn.player.was_offered_reminder or turn.household.reminder):
        turn.player = replace(turn.player, was_offered_reminder=True)
        turn.ask(OFFER_REMINDER, Remind())


@EVERYWHERE.on(Remind)
def _remind(turn: AnyTurn, wish: Remind) -> None:
    asked = turn.talk.pending if turn.aside is REMINDER else None
    minutes = wish.time(asked.minutes if isinstance(asked, Remind) else None)
    if minutes is None and asked:
        turn.miss(phrase("reminder.no_time"))
    elif minutes is None:
        # Whoever plays at this hour today can probably do so tomorrow.
        turn.say("reminder.when")
        turn.ask(REMINDER, Remind(turn.request.now.astimezone(zone_named(turn.zone)).hour * 60))
    elif turn.confirms(REMINDER, Remind(minutes)):
        _set(turn, minutes)


def _time(minutes: int) -> Phrase:
    hour, on_the_clock = minutes // 60, minutes // 60 % 12 or 12
    since = max(each for each in _at.keys if each <= hour)
    return _at(since, clock=f"{on_the_clock}:{minutes % 60:02}", count=on_the_clock)


REMINDER.fills(lambda turn, wish: {"time": _time((wish.minutes or 0) % DAY)})
AS_GUEST.on(Remind)(lambda turn, _: turn.say("reminder.not_now"))


@REMINDER.on(Number)
def _ask_again(turn: AnyTurn, _: Number) -> None:
    """A number that is no time must not reach the game as a guess."""
    turn.miss(phrase("reminder.no_time"))


@REMINDER.on(Ask.NO)
def _decline(turn: AnyTurn) -> None:
    decline(turn)
    turn.say("reminder.another_time")


def _set(turn: AnyTurn, minutes: int, may_ask: bool = True) -> None:
    turn.household = replace(turn.household, reminder=turn.player.id)
    voice = voice_of(turn.dialog.package, turn.request.locale)

    def setting(service: "Reminders") -> Phrase:
        service.set(minutes, voice.text("reminder.rings", game=phrase("screen.name")))
        return phrase("reminder.set", time=_time(minutes))

    def failed(fault: NotDone) -> Phrase:
        if fault.lacks_permission and may_ask:
            # Amazon's question ends the conversation, and this is all that comes back.
            turn.reply.permission_token = f"{minutes}.{turn.player.id}.{turn.session.game}"
        return phrase("reminder.refused" if fault.is_refused else "reminder.unsure")

    _after_the_commit(turn, setting, failed)


def take_permission(turn: AnyTurn, answer: Permission) -> None:
    """Go back to the player and the game that Amazon's question interrupted."""
    minutes, player_id, game_id, *_ = *answer.token.split("."), "", ""
    if player := turn.household.player(player_id):
        sit(turn, player)
        turn.turn_to(turn.saved(game_id))
    else:
        choose_player(turn)
    if player and answer.is_granted and minutes.isdecimal():
        _set(turn, int(minutes) % DAY, may_ask=False)
    else:
        turn.say("reminder.not_permitted")
    if player and not answer.is_granted:
        turn.household = replace(turn.household, reminder="")


@EVERYWHERE.on(ReminderAsk.MY_REMINDER)
def _tell(turn: AnyTurn) -> None:
    def telling(service: "Reminders") -> Phrase:
        if not (times := [*service.listed().values()]):
            return phrase("reminder.none")
        if times[0] is None:
            return phrase("reminder.see_the_app")
        return phrase("reminder.is_at", time=_time(times[0]))

    _after_the_commit(
        turn, telling, lambda fault: _unless_barred(fault, phrase("reminder.unknown"))
    )


@EVERYWHERE.on(ReminderAsk.STOP_REMINDER)
def _stop(turn: AnyTurn) -> None:
    if turn.aside in (OFFER_REMINDER, REMINDER):
        turn.drop_aside()
    _after_the_commit(
        turn,
        lambda service: phrase("reminder.stopped" if service.stop() else "reminder.none"),
        lambda fault: _unless_barred(fault, phrase("reminder.not_stopped")),
    )


def _unless_barred(fault: NotDone, usual: Phrase) -> Phrase:
    return phrase("reminder.no_permission") if fault.lacks_permission else usual


def delete_reminder(turn: AnyTurn, leaving: Player | None = None) -> None:
    """For a player who is being deleted, or for everyone. A guest's household may hide one."""
    household = turn.household
    is_theirs = leaving is None or household.player(household.reminder) in (None, leaving)
    if is_theirs and (household.reminder or turn.is_guest):
        turn.household = replace(household, reminder="")
        _after_the_commit(
            turn,
            lambda service: phrase("reminder.stopped") if service.stop() else None,
            lambda fault: phrase("reminder.not_stopped"),
        )


EVERYWHERE.on(ReminderAsk.SOME_DAYS)(lambda turn: turn.say("reminder.only_daily"))


@EVERYWHERE.on(ReminderAsk.ROUTINE)
def _explain_routines(turn: AnyTurn) -> None:
    turn.say("reminder.routine", game=phrase("screen.name"))


def _after_the_commit(
    turn: AnyTurn,
    task: Callable[["Reminders"], Phrase | None],
    failed: Callable[[NotDone], Phrase],
) -> None:
    """How it went is said at this point in the reply."""
    place = len(turn.reply.lines)

    def errand(service: "Reminders") -> None:
        try:
            outcome = task(service)
        except NotDone as fault:
            outcome = failed(fault)
            turn.reply.events += [] if fault.lacks_permission else [Event.REMINDER_FAILED]
        turn.reply.lines[place:place] = [outcome] if outcome else []

    turn.errand = errand
