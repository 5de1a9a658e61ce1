"""One member of a household, and all that is theirs. No I/O."""

from typing import Generic

from msgspec.structs import replace

from skillkit.model.game import G, Game, P
from skillkit.model.profile import Profile
from skillkit.model.tables import day_of_table
from skillkit.model.value import Value
from skillkit.model.zones import check_day


class Entry(Value, frozen=True):
    """A score that is waiting for its initials."""

    game_id: str
    table: str
    score: int

    def __post_init__(self) -> None:
        if day := day_of_table(self.table):
            check_day(day)


class Player(Value, Generic[G, P], frozen=True):
    # Links the player to their lines on the score tables. It is never used again.
    id: str
    # What she calls a player who has no name. A removed player's number is free again.
    number: int = 1
    name: str = ""
    # Amazon's id for a voice. Alexa can say its name, which the skill never learns.
    voice: str = ""
    profile: Profile[P] = Profile()
    # The latest first: a daily challenge and one other game, finished or not.
    games: tuple[G, ...] = ()
    entries: tuple[Entry, ...] = ()
    # The id of their club. The club's own item says whether they are still in it.
    club: str = ""
    was_asked_name: bool = False
    was_asked_initials: bool = False
    was_offered_reminder: bool = False
    # The match that the player said no to, which is not offered to them again.
    declined_match: str = ""

    @property
    def has_played(self) -> bool:
        profile = self.profile
        return bool(self.club or self.games or profile.played or profile.tries or profile.progress)

    @property
    def is_blank(self) -> bool:
        """Nothing tells such a player from the next person to arrive."""
        return not (self.name or self.voice or self.has_played)

    def unfinished(self, daily: bool | None = None) -> Game | None:
        """The latest game in progress: of the daily's place, of the other, or of either."""
        games = (game for game in self.games if daily in (None, game.takes_daily_slot))
        return next((game for game in games if game.in_progress), None)

    def with_game(self, game: Game) -> "Player":
        """A finished game gives up its place to a new one."""
        others = (
            old
            for old in self.games
            if old.id != game.id
            and (old.in_progress or old.takes_daily_slot != game.takes_daily_slot)
        )
        return replace(self, games=(game, *others))

    def without_game(self, game_id: str) -> "Player":
        return replace(self, games=tuple(game for game in self.games if game.id != game_id))

    def with_entry(self, entry: Entry) -> "Player":
        """A player has one line on a table, so one score at most waits for each."""
        others = (old for old in self.entries if old.table != entry.table)
        return replace(self, entries=(*others, entry))

    def without_entry(self, entry: Entry) -> "Player":
        return replace(self, entries=tuple(old for old in self.entries if old != entry))
