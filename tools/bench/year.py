"""Households as a year of play leaves them, and the size of their items."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from gridgames.alexa.envelopes import Setting
from gridgames.alexa.household import LONGEST_NAME, person_id
from gridgames.skills import SKILLS
from prehistoric_escape.courses import classic_pars
from skillkit.features.levels import Levels
from skillkit.model.household import Household, new_player_id
from skillkit.storage.database import SAVES, Item
from tools.bench.billing import item_bytes
from tools.bench.function import Broken
from tools.bench.games import DAILY, ESCAPE, NOON, OPENINGS, SPEAKER, Rehearsal
from tools.bench.report import Figure, counted

DAYS = 365
_USER = "veteran"
_NAMES = ("Emma", "Thomas", "Olivia", "Benjamin", "Charlotte", "William", "Isabella", "Alexander")


class Home(NamedTuple):
    # The household's item alone, and the most bytes that it held after any turn.
    items: dict[str, Item]
    most_bytes: int


class Year(NamedTuple):
    one: Home
    eight: Home

    def figures(self) -> Iterator[Figure]:
        for whose, home, most in (
            ("One player's", self.one, 4),
            ("Eight players'", self.eight, 32),
        ):
            measure, size = f"{whose} item, at its largest in a year", home.most_bytes
            yield counted(measure, f"{size:,} bytes", f"under {most} KB", size < most * 1024)


def play(skill: str) -> Year:
    """One player wins the daily and another game every day, up to the day before NOON.

    Eight such years would take too long. So the player is copied eight times on the eve of the
    last day, and then each copy plays that day.
    """
    levels = [f"level {number}" for number in range(1, SKILLS[skill].mode(Levels).count + 1)]
    others = cycle([*levels, *OPENINGS[skill], *["next puzzle"] * 10])
    alone, days = Rehearsal(skill), range(-DAYS, -1)
    most = max(_plays_a_day(alone, 0, day, next(others)) for day in days)
    _check(alone, players=1, days=len(days))

    together, last = Rehearsal(skill, _household_in(alone)), next(others)
    player = together.player(veteran(SPEAKER))
    player.stored.change_household(player, _eightfold)
    most = max(most, _plays_a_day(alone, 0, -1, last))
    most_together = max(_plays_a_day(together, each, -1, last) for each in range(len(_NAMES)))
    _check(together, players=len(_NAMES), days=DAYS)
    return Year(Home(_household_in(alone), most), Home(_household_in(together), most_together))


def veteran(setting: Setting, member: int = 0) -> Setting:
    """That member of the household, known by voice and on a device of their own."""
    name = _NAMES[member]
    return setting._replace(user=_USER, speaker=_speaker(name), device=name)


def _speaker(name: str) -> str:
    """Amazon's id for a voice is long, and the local one is made from the name."""
    return name.ljust(LONGEST_NAME, "a")


def _plays_a_day(rehearsal: Rehearsal, member: int, day: int, other: str) -> int:
    """The most bytes that the item held."""
    player = rehearsal.player(veteran(SPEAKER._replace(now=NOON + timedelta(day)), member))
    return max(
        item_bytes({"id": key.removeprefix(SAVES), "attributes": item})
        for opening in (DAILY, other)
        for _ in player.wins(opening)
        for key, item in _household_in(rehearsal).items()
    )


def _household_in(rehearsal: Rehearsal) -> dict[str, Item]:
    return {key: item for key, item in rehearsal.database.items.items() if key.startswith(SAVES)}


def _eightfold(household: Household) -> Household:
    (first,) = household.players
    players = (
        replace(
            first,
            id=new_player_id(first.id, name),
            number=number,
            name=name,
            voice=person_id(_speaker(name)),
        )
        for number, name in enumerate(_NAMES, 1)
    )
    return replace(household, players=tuple(players), devices=())


def _check(rehearsal: Rehearsal, players: int, days: int) -> None:
    """A year in which play was refused would leave a small item."""
    skill, player = rehearsal.skill, rehearsal.player(veteran(SPEAKER))
    profiles = [each.profile for each in player.stored.household(player).players]
    wanted = days, SKILLS[skill].mode(Levels).count, len(classic_pars()) if skill == ESCAPE else 0
    found = [
        (each.longest_streak, each.levels_won, len(getattr(each.progress, "medals", ())))
        for each in profiles
    ]
    if found != [wanted] * players:
        raise Broken(f"A year's streak, levels and medals were {found}, not {wanted}.")
