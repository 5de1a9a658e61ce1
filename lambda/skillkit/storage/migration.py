"""Opens what formats 1 and 2 stored. No other module knows of their accounts.

They spread an account over a save and a profile for each player, and an item that listed the
players. A save could hold results and scores that were still owed. Reading settles those in the
transaction and deletes the old items, so the commit that stores the household does all of it.
"""

from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, Generic

from msgspec import convert, field, json
from msgspec.structs import replace

from skillkit.model.digest import digest
from skillkit.model.game import G, Game, P, Progress, Unranked
from skillkit.model.household import MOST_PLAYERS, Household, KnownDevice, Spent
from skillkit.model.player import Entry, Player
from skillkit.model.profile import MOST_POINTS, Best, Profile, Result, Try
from skillkit.model.skill_level import SkillLevel
from skillkit.model.streaks import Streak
from skillkit.model.tables import NO_SCORE, Line, Tally
from skillkit.model.value import Value
from skillkit.storage.database import SAVES, Item
from skillkit.storage.scores import Scores
from skillkit.storage.transaction import value_of

if TYPE_CHECKING:
    from skillkit.storage.households import Account


# Format 2


class _Try(Value, frozen=True):
    day: str
    game_id: str = ""
    score: int = 0


class _Tally(Tally, frozen=True):
    # The game was counted without a score, and its fatal step was then corrected.
    mends_a_miss: bool = False


class _Result(Value, Generic[P], frozen=True):
    game_id: str
    ending: str
    won: bool = False
    is_sequel: bool = False
    best: Best | None = None
    gain: P | None = None
    daily: _Try | None = None
    adds_to_streak: bool = False
    zone: str = "UTC"
    tally: _Tally | None = None
    knack: SkillLevel | None = None


class _Entry(Value, frozen=True):
    game_id: str
    table: str
    score: int
    # "unlisted" and "signed" are owed to the table, and "unsigned" waits for initials.
    step: str
    initials: str = ""


class _Save(Value, Generic[G, P], frozen=True):
    games: tuple[G, ...] = ()
    results: tuple[_Result[P], ...] = ()
    entries: tuple[_Entry, ...] = ()
    spent: tuple[Spent, ...] = ()
    erased: str = ""
    revision: str = ""
    turns: tuple[str, ...] = ()


class _Profile(Value, Generic[P], frozen=True):
    """Today's profile, and what only format 2 kept."""

    profile: Profile[P] = Profile()
    tries: tuple[_Try, ...] = ()
    endings: tuple[str, ...] = ()


class _Player(Value, frozen=True):
    number: int = 1
    name: str = ""
    voice: str = ""


class _Device(Value, frozen=True):
    id: str
    zone: str = ""
    player: int = 1


class Erasure(Value, frozen=True):
    """A deletion that was under way."""

    id: str
    players: tuple[str, ...]
    tables: tuple[str, ...]
    day: str


class _Account(Value, frozen=True):
    players: tuple[_Player, ...] = (_Player(),)
    devices: tuple[_Device, ...] = ()
    match_host: int | None = None
    erasure: Erasure | None = None


def household_of(account: "Account") -> Household:
    read, key = account.transaction.read, account.key
    listing, first_profile = read(f"account/{key}", f"profile/{key}")
    if [listing, first_profile, *read(SAVES + key)] == [None] * 3:
        return Household()
    old = _Account() if listing is None else value_of(listing, _Account, 2)
    erased = old.erasure.players if old.erasure else ()
    read(*_keys(account))
    players: list[Player] = []
    matches: list[Game] = []
    told: list[Spent] = []
    # The host goes first, as the latest match is theirs.
    for listed in sorted(old.players, key=lambda each: each.number != old.match_host):
        if _id(account, listed.number) not in erased:
            player, spent = _player(account, listed)
            told += [each for each in spent if each.puzzle]
            matches += [game for game in player.games if game.players > 1 and game.in_progress]
            players.append(replace(player, games=tuple(g for g in player.games if g.players == 1)))
    if old.erasure:
        unlink(account.scores, old.erasure)
    drop_items(account)
    players = [each for each in players if not each.is_blank] or players[:1]
    devices = (KnownDevice(each.id, each.zone, _id(account, each.player)) for each in old.devices)
    players.sort(key=lambda each: each.number)
    household = Household(tuple(players), tuple(devices), tuple(matches)).spending(*told)
    household.check(account.kinds)
    return household if players else Household()


def drop_items(account: "Account") -> list[str]:
    """Returns every id that a player of this account may have had."""
    keys = _keys(account)
    for key, item in zip(keys, account.transaction.read(*keys), strict=True):
        if item is not None:
            account.transaction.write(key, None)
    return _ids(account)


def unlink(scores: Scores, erasure: Erasure) -> None:
    """Format 2 used a player's id again, so a line from after the deletion is a newcomer's."""

    def is_gone(line: Line) -> bool:
        return line.player in erasure.players and line.posted <= erasure.day

    tables = [*map(scores.tables.named, erasure.tables)]
    scores.read_ahead(*tables)
    for table in tables:
        scores.remove(table, is_gone)


def _id(account: "Account", number: int) -> str:
    return account.key if number == 1 else digest(account.key, number, length=32)


def _ids(account: "Account") -> list[str]:
    return [_id(account, number) for number in range(1, MOST_PLAYERS + 1)]


def _keys(account: "Account") -> list[str]:
    ids = _ids(account)
    return [f"account/{account.key}", *(f"profile/{i}" for i in ids), *(SAVES + i for i in ids)]


def _player(account: "Account", listed: _Player) -> tuple[Player, tuple[Spent, ...]]:
    player_id, tables = _id(account, listed.number), account.scores.tables
    save_item, profile_item = account.transaction.read(SAVES + player_id, f"profile/{player_id}")
    save, old = _save(account, save_item), _profile(account, profile_item)
    owed = [each for each in save.results if f"{each.game_id}:{each.ending}" not in old.endings]
    # The first game to end on a day held its ranked try.
    tries = [*old.tries, *(each.daily for each in owed if each.daily)]
    holders = {each.day: each.game_id for each in reversed(tries)}
    profile = replace(old.profile, tries=tuple(Try(each.day, each.score) for each in old.tries))
    for result in owed:
        profile = _settled(account, profile, result, old.endings, holders)
    for day in [each.day for each in save.spent if not each.puzzle]:
        profile = profile.with_try(Try(day))
    waiting = []
    for entry in save.entries:
        table = tables.named(entry.table)
        if holders.get(table.day, entry.game_id) != entry.game_id:
            continue
        if entry.step != "unsigned" and not table.is_closed(account.today):
            line = Line(entry.game_id, player_id, entry.score, entry.initials, str(account.today))
            lines = account.scores.post(table, line)
            if entry.step == "unlisted" and table.shows(lines or (), entry.game_id):
                entry = replace(entry, step="unsigned")
        if entry.step == "unsigned":
            waiting.append(Entry(entry.game_id, entry.table, entry.score))
        profile = replace(profile, initials=entry.initials or profile.initials)
    games = [
        game if holders.get(game.day, game.id) == game.id else game.unranking(Unranked.SPENT)
        for game in save.games
    ]
    # A try that goes on as an ordinary game leaves the day's challenge still to be played.
    freed = [old.day for old in games if old.is_days_try and old.in_progress]
    games = [game.upgraded() for game in games]
    freed = [day for day in freed if all(game.day != day for game in games)]
    # A score took all that a day's challenge then asked for, so it earns all of the points.
    kept = (replace(each, points=MOST_POINTS * bool(each.score)) for each in profile.tries)
    profile = replace(profile, tries=tuple(each for each in kept if each.day not in freed))
    player = Player(player_id, listed.number, listed.name, listed.voice, profile)
    return replace(player, games=tuple(games), entries=tuple(waiting)), save.spent


def _settled(
    account: "Account",
    profile: Profile,
    owed: _Result,
    endings: tuple[str, ...],
    holders: dict[str, str],
) -> Profile:
    if owed.tally and not account.scores.tables.named(owed.tally.table).is_closed(account.today):
        account.scores.count(owed.tally)
        if owed.tally.mends_a_miss:
            account.scores.count(Tally(owed.tally.table, NO_SCORE), times=-1)
    is_sequel = owed.is_sequel or any(each.startswith(f"{owed.game_id}:") for each in endings)
    if tried := owed.daily:
        score = tried.score if holders[tried.day] == tried.game_id else NO_SCORE
        profile = profile.with_try(Try(tried.day, score))
        if owed.adds_to_streak:
            profile = profile.with_streak_day(tried.day, owed.zone)
    profile = profile.after(Result(owed.won, is_sequel, owed.best, owed.gain))
    return replace(profile, skill_level=owed.knack or profile.skill_level)


def _save(account: "Account", item: Item | None) -> _Save:
    if item is None:
        return _Save()
    # A save had no body of JSON, and DynamoDB gives each of its numbers back as a Decimal.
    fields = json.decode(json.Encoder(decimal_format="number").encode(item))
    if (version := fields.pop("format")) == 1:
        return _save_of_format_1(account, convert(fields, _Save1))
    if version != 2:
        raise ValueError("no release wrote that format")
    return convert(fields, account.kinds.own(_Save))


def _profile(account: "Account", item: Item | None) -> _Profile:
    if item is None:
        return _Profile()
    if item["format"] == 1:
        return _profile_of_format_1(account, value_of(item, _Profile1, 1))
    fields = value_of(item, dict[str, Any], 2)
    fields["skill_level"] = fields.pop("knack", None)
    own = {name: fields.pop(name, []) for name in ("tries", "endings")}
    return convert({"profile": fields, **own}, account.kinds.own(_Profile))


# Format 1


class _Result1(Value, frozen=True):
    game_id: str
    won: bool
    score: int = 0
    day: str = ""
    best: str = ""
    progress: dict[str, int] = field(default_factory=dict)
    settings: str = ""
    table: str = ""
    listed: bool = False
    initials: str | None = None
    credited: bool = False


class _Save1(Value, frozen=True):
    game: dict[str, Any] | None = None
    signing: _Result1 | None = None
    owed: tuple[_Result1, ...] = ()
    request: str = ""


class _Profile1(Value, frozen=True):
    welcomed: bool = False
    brief: bool = False
    initials: str = ""
    settings: str = ""
    played: int = 0
    won: int = 0
    bests: dict[str, int] = field(default_factory=dict)
    progress: dict[str, int] = field(default_factory=dict)
    streak: int = 0
    longest_streak: int = 0
    last_daily: str = ""
    tries: dict[str, str] = field(default_factory=dict)
    finished: tuple[str, ...] = ()


def _profile_of_format_1(account: "Account", old: _Profile1) -> _Profile:
    streaks = []
    if old.streak:
        first = date.fromisoformat(old.last_daily) - timedelta(old.streak - 1)
        streaks = [Streak(str(first), old.last_daily, old.streak)]
    kept = ("welcomed", "brief", "initials", "played", "won", "bests", "longest_streak")
    profile = Profile(**{name: getattr(old, name) for name in kept})
    return _Profile(
        replace(profile, progress=_progress(account, old), streaks=tuple(streaks)),
        tuple(_Try(day, holder) for day, holder in sorted(old.tries.items())),
        old.finished,
    )


def _save_of_format_1(account: "Account", old: _Save1) -> _Save:
    games, entries = [], {}
    if old.game is not None:
        fields = dict(old.game)
        is_ranked = convert(fields.pop("ranked"), bool)
        game = convert(fields, account.kinds.game)
        games = [game if is_ranked else game.unranking(Unranked.FOR_FUN)]
    # A result that was waiting for initials had been credited, or else is among the owed too.
    if each := old.signing:
        entries[each.game_id] = _Entry(each.game_id, each.table, each.score, "unsigned")
    for each in old.owed:
        if each.listed and each.table:
            step, initials = "unlisted" if each.initials is None else "signed", each.initials or ""
            entries[each.game_id] = _Entry(each.game_id, each.table, each.score, step, initials)
    return _Save(
        tuple(games),
        tuple(_result_of_format_1(account, each) for each in old.owed if not each.credited),
        tuple(entries.values()),
        tuple(Spent(game.day) for game in games if game.day),
    )


def _progress(account: "Account", old: _Result1 | _Profile1) -> Progress | None:
    has_any = old.progress or old.settings
    return account.kinds.progress.from_format_1(old.progress, old.settings) if has_any else None


def _result_of_format_1(account: "Account", old: _Result1) -> _Result:
    named = account.scores.tables.named
    return _Result(
        old.game_id,
        str(old.score) if old.won else "lost",
        old.won,
        best=Best(old.best, old.score, named(old.best).lower_wins) if old.best else None,
        gain=_progress(account, old),
        daily=_Try(old.day, old.game_id) if old.day else None,
        adds_to_streak=bool(old.day),
        tally=_Tally(old.table, old.score) if old.table and named(old.table).counted else None,
    )
