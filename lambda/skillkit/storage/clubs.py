"""What a few homes share: a club, and the code that leads to it."""

from datetime import date, timedelta
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from skillkit.model.codec import decode
from skillkit.model.player import Player
from skillkit.storage.database import Unreadable
from skillkit.storage.transaction import Transaction, body_of, item_of, reading

CLUBS = "club/"
CODE_LIFE = timedelta(days=7)
# After its last change.
CLUB_LIFE = timedelta(days=90)


class Member(Struct, frozen=True):
    """All that other homes can learn of a player."""

    player: str
    initials: str
    # By day.
    points: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, player: Player) -> "Member":
        """A challenge that is under way and has earned nothing yet is not a score of nought."""
        game, points = player.unfinished(daily=True), player.profile.points_by_day
        if game and game.is_days_try and not points.get(game.day):
            points.pop(game.day, None)
        return cls(player.id, player.profile.initials, points)


class Club(Struct, frozen=True):
    id: str
    # In the order that they joined, so the first leads it once the founder has left.
    members: tuple[Member, ...] = ()
    code: str = ""
    # The days on which the code and the club lapse. DynamoDB deletes an item some days late.
    code_ends: str = ""
    ends: str = ""

    def has(self, player_id: str) -> bool:
        return any(each.player == player_id for each in self.members)

    def known_as(self, initials: str) -> Member | None:
        return next((each for each in self.members if each.initials == initials), None)

    def with_member(self, new: Member) -> "Club":
        """Initials tell members apart, so one cannot change to another's."""
        if not self.has(new.player):
            return replace(self, members=(*self.members, new))
        if self.known_as(new.initials):
            (initials,) = (each.initials for each in self.members if each.player == new.player)
            new = replace(new, initials=initials)
        members = (new if each.player == new.player else each for each in self.members)
        return replace(self, members=tuple(members))

    def without(self, player_id: str) -> "Club":
        return replace(self, members=tuple(m for m in self.members if m.player != player_id))

    def expelling(self, player_id: str) -> "Club":
        """They know the code, so it ends too."""
        return replace(self.without(player_id), code_ends="")


class Clubs(NamedTuple):
    """Changes wait in the transaction. Reading a club may raise Unreadable."""

    transaction: Transaction
    today: date

    def get(self, club_id: str) -> Club | None:
        (item,) = self.transaction.read(CLUBS + club_id)
        with reading("a club"):
            club = None if item is None else decode(Club, body_of(item))
        return club if club and club.ends > str(self.today) else None

    def with_code(self, code: str) -> Club | None:
        (item,) = self.transaction.read(_code_key(code))
        with reading("a club's code"):
            club = None if item is None else self.get(decode(str, body_of(item)))
        return club if club and self.live_code(club) == code else None

    def live_code(self, club: Club) -> str:
        return club.code if club.code_ends > str(self.today) else ""

    def is_free(self, code: str) -> bool:
        return self.transaction.read(_code_key(code)) == [None]

    def give_code(self, club: Club, code: str) -> Club:
        """The one before it no longer matches the club, and so leads nowhere."""
        ends = self.today + CODE_LIFE + timedelta(1)
        self.transaction.write(_code_key(code), item_of(club.id), ends)
        return self.save(replace(club, code=code, code_ends=str(ends)))

    def save(self, club: Club) -> Club:
        if club != self.get(club.id):
            ends = self.today + CLUB_LIFE
            club = replace(club, ends=str(ends))
            self.transaction.write(CLUBS + club.id, item_of(club) if club.members else None, ends)
        return club

    def take_out(self, player: Player) -> bool:
        """For a player who is being deleted. False if their club could not be read."""
        try:
            if player.club and (club := self.get(player.club)):
                self.save(club.without(player.id))
        except Unreadable as fault:
            self.transaction.report(fault)
            return False
        return True


def _code_key(code: str) -> str:
    return f"code/{code}"
