"""A club is a league across homes, which see each other's initials and points and no more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count
from typing import Any

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE
from skillkit.conversation.names import name_the_player
from skillkit.conversation.phases import CLUB_CODE, EXPEL, JOIN_CLUB, LEAVE_CLUB, MEMBER, AnyTurn
from skillkit.conversation.reply import Card, Row, Scoreboard
from skillkit.conversation.routing import carry_out
from skillkit.features.greeting import step_back
from skillkit.features.initials import gather_letters, own_initials
from skillkit.features.league import WEEK, Standing, listing, monday_of, position, standings
from skillkit.features.scores import spelled
from skillkit.features.signature import ask_for_own_initials
from skillkit.model.commands import (
    Ask,
    ClubAsk,
    Command,
    Either,
    JoinClub,
    Letters,
    Number,
    RemoveMember,
)
from skillkit.model.digest import roll
from skillkit.speech.catalogue import Listing, Phrase, phrase
from skillkit.storage.clubs import Club, Clubs, Member
from skillkit.storage.database import Unreadable

MOST_MEMBERS = 20
# None is nought, which has several names and is lost at the start of a number.
CODE_DIGITS = 9
WRONG_CODES_A_DAY = 5
_GROUP = 3
_TOLD = 4
_Action = Callable[..., None]


def is_code(digits: str) -> bool:
    """As in an ISBN, one wrong digit or any two swapped always spoil the weighted sum."""
    total = sum(place * int(digit) for place, digit in enumerate(digits, 1))
    return len(digits) == CODE_DIGITS and "0" not in digits and total % 11 == 0


def _spoken(code: str) -> Phrase:
    groups = [spelled(code[at : at + _GROUP]) for at in range(0, len(code), _GROUP)]
    return phrase("heard.words", words=Listing(groups, "comma"))


def _clubs(turn: AnyTurn) -> Clubs:
    return turn.scores.clubs(turn.utc_day)


@contextmanager
def _reading(turn: AnyTurn) -> Iterator[None]:
    """A club that cannot be read is left as it is, and must not stop its members' play."""
    try:
        yield
    except Unreadable as fault:
        _clubs(turn).transaction.report(fault)
        turn.say("club.unreadable")


def _own_club(turn: AnyTurn) -> Club | None:
    """With the player's latest points in it. One who is no longer in it is told so."""
    if not turn.player.club:
        return None
    club = _clubs(turn).get(turn.player.club)
    if club and club.has(turn.player.id):
        return _clubs(turn).save(club.with_member(Member.of(turn.player)))
    turn.player = replace(turn.player, club="")
    turn.say("club.removed" if club else "club.lapsed")
    return None


def _for_members(kind: Any) -> Callable[[_Action], _Action]:
    """Binds an action that needs the player's club, and is given it."""

    def bind(action: _Action) -> _Action:
        def with_the_club(turn: AnyTurn, *command: Command) -> None:
            if turn.has_company and not (turn.agreed or turn.phase is MEMBER):
                name_the_player(turn)
            if not turn.player.club:
                turn.say("club.none")
            with _reading(turn):
                if club := _own_club(turn):
                    action(turn, club, *command)

        binding: Callable[[_Action], object] = EVERYWHERE.on(kind)
        binding(with_the_club)
        return action

    return bind


def _has_initials(turn: AnyTurn, command: Command) -> bool:
    if not own_initials(turn):
        turn.say("club.needs_initials")
        ask_for_own_initials(turn, then=command)
    return bool(own_initials(turn))


def _table(turn: AnyTurn, club: Club, first: date, days: int = 7) -> list[Standing]:
    rivals = ((each.player, spelled(each.initials), each.points) for each in club.members)
    return standings(turn, rivals, first, days)


def club_position(turn: AnyTurn, day: date) -> Phrase | None:
    """Give the club the points of a daily challenge that has just ended."""
    with _reading(turn):
        if (club := _own_club(turn)) and (where := position(_table(turn, club, monday_of(day)))):
            return phrase("club.position", position=where)
    return None


@EVERYWHERE.on(ClubAsk.START_CLUB)
def _start(turn: AnyTurn) -> None:
    with _reading(turn):
        if club := _own_club(turn):
            turn.say("club.has_one")
            _tell_code(turn, club)
        elif _has_initials(turn, ClubAsk.START_CLUB):
            turn.player = replace(turn.player, club=turn.request.id)
            turn.say("club.started", initials=spelled(own_initials(turn)))
            _tell_code(turn, Club(turn.request.id, (Member.of(turn.player),)))


@_for_members(ClubAsk.NEW_CLUB_CODE)
def _replace_the_code(turn: AnyTurn, club: Club) -> None:
    turn.say("club.old_code_ended")
    _tell_code(turn, replace(club, code_ends=""))


@_for_members(ClubAsk.CLUB_CODE)
def _tell_code(turn: AnyTurn, club: Club) -> None:
    """A lapsed code is replaced. Only Amazon knows the request's id, from which it is drawn."""
    clubs = _clubs(turn)
    if not clubs.live_code(club):
        drawn = (str(roll(turn.request.id, "code", n))[-CODE_DIGITS:] for n in count())
        club = clubs.give_code(club, next(c for c in drawn if is_code(c) and clubs.is_free(c)))
    code, days = _spoken(club.code), (date.fromisoformat(club.code_ends) - turn.utc_day).days - 1
    turn.say("club.code", code=code)
    turn.say("club.how_to_join")
    invitation = phrase("club.invitation", game=phrase("screen.name"), code=code)
    turn.reply.card = Card(phrase("club.card"), [invitation, phrase("club.lasts", count=days)])


@EVERYWHERE.on(JoinClub)
def _join(turn: AnyTurn, said: JoinClub) -> None:
    with _reading(turn):
        if turn.agreed is JOIN_CLUB:
            _enter(turn, said)
        elif _own_club(turn):
            turn.say("club.only_one")
        elif turn.household.wrong_codes.get(str(turn.utc_day), 0) >= WRONG_CODES_A_DAY:
            turn.say("club.too_many_tries")
        elif _has_initials(turn, said):
            turn.step_out(CLUB_CODE)
            if said.digits:
                _take_digits(turn, said)


@CLUB_CODE.on(JoinClub)
def _take_digits(turn: AnyTurn, said: JoinClub) -> None:
    if turn.agreed is JOIN_CLUB:
        _join(turn, said)
        return
    # A whole code is a fresh answer, whatever came before.
    digits = turn.draft(JoinClub()).digits * (len(said.digits) < CODE_DIGITS) + said.digits
    turn.go(CLUB_CODE, JoinClub(digits) if len(digits) < CODE_DIGITS else None)
    if is_code(digits):
        turn.ask(JOIN_CLUB, JoinClub(digits))
    elif len(digits) >= CODE_DIGITS:
        # The check digit gives nothing away, so a slip costs no try.
        turn.miss(phrase("club.not_a_code", code=_spoken(digits[: 2 * CODE_DIGITS])))
    elif digits:
        turn.reply.question = phrase("club.more_digits", code=_spoken(digits))


CLUB_CODE.on(Number)(lambda turn, typed: _take_digits(turn, JoinClub(str(abs(typed.value)))))
CLUB_CODE.on(Ask.NO, Ask.START_OVER, Ask.MISHEARD)(lambda turn: turn.go(CLUB_CODE))
CLUB_CODE.on(Ask.CANCEL, Ask.SKIP, Ask.CARRY_ON)(step_back)
JOIN_CLUB.fills(
    lambda turn, said: {"code": _spoken(said.digits), "initials": spelled(own_initials(turn))}
)


def _enter(turn: AnyTurn, said: JoinClub) -> None:
    day = str(turn.utc_day)
    tried = turn.household.wrong_codes.get(day, 0)
    if _own_club(turn):
        turn.say("club.only_one")
    elif tried >= WRONG_CODES_A_DAY:
        turn.say("club.too_many_tries")
    elif not (club := _clubs(turn).with_code(said.digits)):
        turn.household = replace(turn.household, wrong_codes={day: tried + 1})
        turn.say("club.unknown_code")
    elif len(club.members) >= MOST_MEMBERS:
        turn.say("club.full", most=MOST_MEMBERS)
    elif club.known_as(own_initials(turn)):
        turn.say("club.initials_taken", initials=spelled(own_initials(turn)))
        ask_for_own_initials(turn, then=said)
        return
    else:
        turn.player = replace(turn.player, club=club.id)
        _clubs(turn).save(club.with_member(Member.of(turn.player)))
        turn.say("club.joined", founder=spelled(club.members[0].initials))
    step_back(turn)


@_for_members(ClubAsk.CLUB_SCORES)
def _tell_scores(turn: AnyTurn, club: Club) -> None:
    turn.say("club.size", count=len(club.members))
    if not (week := _table(turn, club, monday_of(turn.today))):
        turn.say("club.nobody_this_week")
        return
    if today := _table(turn, club, turn.today, days=1):
        _tell_table(turn, phrase("household.today"), today)
    else:
        turn.say("club.nobody_today")
    _tell_table(turn, phrase("screen.league"), week)


@_for_members(ClubAsk.CLUB_LAST_WEEK)
def _tell_last_week(turn: AnyTurn, club: Club) -> None:
    if week := _table(turn, club, monday_of(turn.today) - WEEK):
        _tell_table(turn, phrase("screen.last_week"), week)
    else:
        turn.say("league.none_last_week")


@_for_members(ClubAsk.CLUB_MEMBERS)
def _explain(turn: AnyTurn, club: Club) -> None:
    _tell_members(turn, club)
    turn.say("league.rules")


def _tell_members(turn: AnyTurn, club: Club) -> None:
    names = [spelled(each.initials) for each in club.members]
    turn.say("club.members", names=Listing(names), founder=names[0], count=len(names))


def _tell_table(turn: AnyTurn, when: Phrase, table: list[Standing]) -> None:
    """The best few, and the player wherever they are."""
    own = [each for each in table[_TOLD:] if each.is_own]
    told = [*table[: _TOLD - len(own)], *own]
    turn.say("club.results", when=when, lines=listing(told))
    rows = [
        Row(phrase("scores.place", place=place), str(name.values["letters"]), points, is_own)
        for name, points, place, is_own in told
    ]
    turn.reply.scoreboards.append(Scoreboard(when, rows))


@_for_members(ClubAsk.LEAVE_CLUB)
def _leave(turn: AnyTurn, club: Club) -> None:
    if turn.confirms(LEAVE_CLUB, ClubAsk.LEAVE_CLUB):
        _clubs(turn).save(club.without(turn.player.id))
        turn.player = replace(turn.player, club="")
        turn.say("club.left")


@_for_members(RemoveMember)
def _remove(turn: AnyTurn, club: Club, said: RemoveMember) -> None:
    founder, member = club.members[0], club.known_as(said.initials)
    if founder.player != turn.player.id:
        turn.say("club.founder_only", founder=spelled(founder.initials))
    elif not member or member == founder:
        _tell_members(turn, club)
        if len(club.members) > 1:
            turn.step_out(MEMBER)
    elif turn.confirms(EXPEL, said):
        _clubs(turn).save(club.expelling(member.player))
        turn.say("club.expelled", initials=spelled(member.initials))
        if turn.phase is MEMBER:
            step_back(turn)


@MEMBER.on(Letters)
def _take_letters(turn: AnyTurn, letters: Letters) -> None:
    if initials := gather_letters(turn, letters, MEMBER, MEMBER):
        carry_out(turn, RemoveMember(initials))


MEMBER.on(Either)(lambda turn, either: carry_out(turn, either.second))
MEMBER.on(Ask.CANCEL, Ask.NO, Ask.SKIP, Ask.CARRY_ON)(step_back)
EXPEL.fills(lambda turn, said: {"initials": spelled(said.initials)})


@EVERYWHERE.on(ClubAsk.SHARE)
def _share(turn: AnyTurn) -> None:
    if tried := turn.profile.try_on(str(turn.today)):
        points = phrase("league.points", count=tried.points)
        result = phrase("club.result", game=phrase("screen.name"), points=points)
        turn.reply.card = Card(phrase("screen.daily"), [result])
    turn.say("club.shared" if tried else "club.nothing_to_share")
    if not turn.player.club:
        turn.say("club.suggestion")
