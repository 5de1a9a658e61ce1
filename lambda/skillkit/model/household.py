"""All that an Amazon account has: its players, its devices and its match. No I/O."""

from collections.abc import Sequence
from typing import Generic

from msgspec import field
from msgspec.structs import replace

from skillkit.model.digest import digest
from skillkit.model.game import G, Game, Kinds, P
from skillkit.model.player import Player
from skillkit.model.value import Value
from skillkit.speech.sound_alike import ALIKE, likeness, spelling

MOST_PLAYERS = 8
DEVICES_KEPT = 12
WINNERS_KEPT = 12
DAYS_SPENT_KEPT = 3
_ACCOUNT_DIGITS = 16


def new_player_id(account: str, request_id: str) -> str:
    """It begins as the account does, so its lines can be found even if the household is damaged."""
    return account[:_ACCOUNT_DIGITS] + digest(request_id, length=8)


def is_player_of(account: str, player_id: str) -> bool:
    return player_id.startswith(account[:_ACCOUNT_DIGITS])


class KnownDevice(Value, frozen=True):
    """What is remembered of one device."""

    id: str
    zone: str = ""
    # The ids of the player who was on it last, and of the game that was last played on it.
    player: str = ""
    game: str = ""


class Spent(Value, frozen=True):
    """A puzzle whose answer was told. Anyone at home may have heard, so it is out for that day."""

    day: str
    puzzle: str = ""


class Household(Value, Generic[G, P], frozen=True):
    players: tuple[Player[G, P], ...] = ()
    devices: tuple[KnownDevice, ...] = ()
    # The latest first. A match is everyone's, and counts toward nobody's progress. Only a
    # household from format 2, where each player could host one, has more than one.
    matches: tuple[G, ...] = ()
    # How many matches each name has won, whether or not it is a player's. The latest is last.
    wins: dict[str, int] = field(default_factory=dict)
    spent: tuple[Spent, ...] = ()
    # The Monday of the last week whose winner she has announced.
    announced: str = ""
    # How many club codes that led nowhere were tried, on the last day that any was.
    wrong_codes: dict[str, int] = field(default_factory=dict)
    # For each of the last few conversations, the revision that it wrote last. A conversation that
    # does not know its own receipt has missed a reply, or is sending an old request again.
    receipts: dict[str, str] = field(default_factory=dict)
    # The id of the player who last asked for the daily reminder. Amazon may hold one if it is set.
    reminder: str = ""

    def player(self, player_id: str) -> Player | None:
        return next((each for each in self.players if each.id == player_id), None)

    def numbered(self, number: int | None) -> Player | None:
        return next((each for each in self.players if each.number == number), None)

    def named(self, name: str) -> Player | None:
        return next((p for p in self.players if name and spelling(p.name) == spelling(name)), None)

    def named_like(self, name: str) -> Player | None:
        """As "Sarah" is to "Sara" and "Uncle Bob" to "Bob", but not to "Uncle Joe"."""
        nearest = max(self.players, key=lambda each: likeness(name, each.name))
        return nearest if likeness(name, nearest.name) >= ALIKE else None

    def with_voice(self, voice: str | None) -> Player | None:
        return next((each for each in self.players if voice and each.voice == voice), None)

    def game(self, player_id: str, game_id: str) -> Game | None:
        """One of that player's games, or the match."""
        player = self.player(player_id)
        games: list[Game] = [*(player.games if player else ()), *self.matches]
        return next((game for game in games if game.id == game_id), None)

    @property
    def unfinished_match(self) -> Game | None:
        return next((match for match in self.matches if match.in_progress), None)

    def with_match(self, match: Game) -> "Household":
        others = (old for old in self.matches if old.in_progress and old.id != match.id)
        return replace(self, matches=(match, *others))

    def without_match(self, match: Game) -> "Household":
        return replace(self, matches=tuple(old for old in self.matches if old.id != match.id))

    def with_win(self, name: str) -> "Household":
        others = [each for each in self.wins.items() if each[0] != name]
        wins = [*others, (name, self.wins.get(name, 0) + 1)]
        return replace(self, wins=dict(wins[-WINNERS_KEPT:]))

    def renaming(self, old: str, new: str) -> "Household":
        """In the matches and their record. With no new name, nothing is left of the old."""
        if not old:
            return self
        wins = {new if name == old else name: count for name, count in self.wins.items()}
        wins.pop("", None)
        matches = tuple(
            replace(match, names=tuple(new if name == old else name for name in match.names))
            for match in self.matches
        )
        return replace(self, wins=wins, matches=matches)

    def spending(self, *puzzles: Spent) -> "Household":
        spent = [*dict.fromkeys((*self.spent, *puzzles))]
        days = [*dict.fromkeys(each.day for each in reversed(spent))][:DAYS_SPENT_KEPT]
        return replace(self, spent=tuple(each for each in spent if each.day in days))

    def device(self, device_id: str) -> KnownDevice:
        return next((each for each in self.devices if each.id == device_id), KnownDevice(device_id))

    def last_zone(self, device_id: str) -> str:
        """The device's own, or else one from elsewhere in the home."""
        zones = (each.zone for each in (self.device(device_id), *reversed(self.devices)))
        return next(filter(None, zones), "")

    def place_for(self, player_id: str) -> Player | None:
        """A newcomer takes a blank player's place, with its settings. None if there is no room."""
        blank = next((each for each in self.players if each.is_blank), None)
        free = (Player(player_id, n) for n in range(1, MOST_PLAYERS + 1) if not self.numbered(n))
        return blank or next(free, None)

    def with_player(self, player: Player) -> "Household":
        """A voice belongs to one player, and one who is left blank without it is dropped."""
        others = (
            replace(each, voice="") if each.voice and each.voice == player.voice else each
            for each in self.players
            if each.id != player.id
        )
        players: list[Player] = [*(each for each in others if not each.is_blank), player]
        return self._with_only(sorted(players, key=lambda each: each.number))

    def without_player(self, player_id: str) -> "Household":
        players = [each for each in self.players if each.id != player_id]
        return self._with_only(players) if players else self.emptied()

    def _with_only(self, players: Sequence[Player]) -> "Household":
        """No device goes on remembering someone who has gone."""
        gone = {each.id for each in self.players} - {each.id for each in players}
        devices = (KnownDevice(d.id, d.zone) if d.player in gone else d for d in self.devices)
        return replace(self, players=tuple(players), devices=tuple(devices))

    def emptied(self) -> "Household":
        """Deleting everything must not be a way to go on guessing codes."""
        return Household(wrong_codes=self.wrong_codes, receipts=self.receipts)

    def with_device(self, device: KnownDevice) -> "Household":
        if device == self.device(device.id):
            return self
        others = (each for each in self.devices if each.id != device.id)
        return replace(self, devices=(*others, device)[-DEVICES_KEPT:])

    def check(self, kinds: Kinds) -> None:
        """Raise ValueError unless play could have led here."""
        for game in (*self.matches, *(game for player in self.players for game in player.games)):
            kinds.check(game)
