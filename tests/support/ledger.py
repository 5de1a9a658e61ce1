"""A database that fails on cue, and checks each commit that it applies against the one before."""

import json
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from gridgames.alexa.household import person_id
from gridgames.inspecting import Stored
from gridgames.skills import SKILLS
from skillkit.model.game import Unranked
from skillkit.model.household import Household
from skillkit.storage.clubs import CLUBS, Club
from skillkit.storage.database import SAVES, Unavailable
from skillkit.storage.transaction import Transaction, value_of
from tools.in_memory import InMemory

FAULTS = ("refusal", "lost reply", "late write")
PEOPLE = ("Emma", "Bob", "Ben")


def table_of(game):
    dialog = next(each for each in SKILLS.values() if isinstance(game, each.game))
    return dialog.modes[game.mode].table(game)


class Act(NamedTuple):
    """A request, as the household knows it: who made it, and whose deletion they agreed to."""

    id: str
    person: str
    deletes: tuple[str, ...] = ()
    day: str = ""


def owner(player):
    """None for a player whom nobody has claimed."""
    return next((p for p in PEOPLE if player.name == p or player.voice == person_id(p)), None)


def _has_escaped(game):
    return getattr(game, "is_won", False)


def _earned(player, today):
    """A greeting or news that reaches the wrong ears costs nobody anything.

    Nor does dropping a past day's challenge, and help that one player hears is heard by all.
    """
    streaks = [replace(each, is_told=False) for each in player.profile.streaks]
    games = [replace(g, at_home=False) for g in player.games if not g.day or g.day >= today]
    profile = replace(player.profile, welcomed=True, records={}, streaks=streaks)
    return replace(player, profile=profile, games=games)


class Ledger:
    def __init__(self, skill, database, reached):
        self.skill, self.database, self.reached = skill, database, reached
        # A copy of the database after each commit, so that checks cost it no calls.
        self.states = [InMemory()]
        self.act, self.applied, self.held = None, set(), []
        # Each is (calls to let through first, what happens). A function is another's turn.
        self.cues = []
        self._gone, self._ended, self._tries, self._counted = set(), {}, {}, {}
        self._households = {}
        # The skill apologises for any exception, so a failed check is kept here too.
        self.complaint = None

    @contextmanager
    def _complaining(self):
        try:
            yield
        except AssertionError as complaint:
            self.complaint = complaint
            raise

    def read(self, keys):
        if self._cue():
            raise Unavailable("read")
        return self.database.read(keys)

    def commit(self, writes, expired_by=None):
        act, fault = self.act, self._cue()
        if fault == "late write":
            self.held.append((act, writes))
        with self._complaining():
            is_applied = fault in (None, "lost reply") and self._apply(act, writes)
        if fault:
            self.reached[fault] += 1
            raise Unavailable("commit")
        self.reached["collision"] += not is_applied
        return is_applied

    def thaw(self):
        held, self.held = self.held, []
        for act, writes in held:
            self.reached["landed late" if self._apply(act, writes) else "refused late"] += 1

    def household(self, key, state=-1):
        items = self.states[state].items
        revision = items.get(SAVES + key, {}).get("revision"), key
        if revision not in self._households:
            stored = Stored(self.skill, self.states[state])
            self._households[revision] = stored.account(key, Transaction(stored.store, 0)).load()
        return self._households[revision]

    def clubs(self, state=-1):
        items = self.states[state].items
        return [value_of(item, Club) for key, item in items.items() if key.startswith(CLUBS)]

    def _cue(self):
        due = [what for calls, what in self.cues if calls == 0]
        self.cues = [(calls - 1, what) for calls, what in self.cues if calls]
        for turn in filter(callable, due):
            act, cues, self.cues = self.act, self.cues, []
            with self._complaining():
                turn()
            self.act, self.cues = act, cues
        return next((what for what in due if not callable(what)), None)

    def _apply(self, act, writes):
        if not self.database.commit(writes):
            return False
        self.states.append(state := InMemory())
        state.items = dict(self.states[-2].items)
        assert state.commit(writes), "lost: a write went over a version that it had not read"
        # A disabling has no speaker, and erasing again after a lost reply changes nothing.
        is_new = act.id not in self.applied or not act.person
        assert is_new, "twice: one request was stored two times"
        self.applied.add(act.id)
        (key,) = (each.key.removeprefix(SAVES) for each in writes if each.key.startswith(SAVES))
        self._check(act, self.household(key, -2), self.household(key))
        return True

    def _check(self, act, before: Household, after: Household):
        for old in before.players:
            new, whose = after.player(old.id), owner(old)
            if new is None:
                self._gone.add(old.id)
                is_merged = whose in (None, act.person) and not old.has_played
                assert is_merged or whose in act.deletes, f"another's: {whose} was deleted"
                self.reached["deletion"] += old.has_played
                self.reached["member deleted"] += bool(old.club)
            else:
                is_own = whose in (None, act.person)
                is_same = _earned(new, act.day) == _earned(old, act.day)
                assert is_own or is_same, f"another's: {act.person} changed {whose}'s"
        everything = json.dumps([i.get("body") for i in self.states[-1].items.values()])
        assert not [each for each in self._gone if each in everything], "back: a deleted player"
        for player in after.players:
            self._check_games(player)
        self._check_counts()
        self._check_clubs()

    def _check_clubs(self):
        keys = [key.removeprefix(SAVES) for key in self.states[-1].items if key.startswith(SAVES)]
        players = {each.id: each for key in keys for each in self.household(key).players}
        for club in self.clubs():
            ids = [member.player for member in club.members]
            assert ids and len({*ids}) == len(ids), "twice: a member of a club"
            for member in club.members:
                player = players[member.player]
                assert player.club == club.id, "back: a member who had left"
                earned = player.profile.points_by_day
                assert all(n <= earned[day] for day, n in member.points.items()), "miscounted: club"

    def _check_games(self, player):
        ended = self._ended.setdefault(player.id, set())
        for game in player.games:
            # An ordinary game of TileTrek is won once its tile is named.
            is_won = getattr(game, "stage", None) == "scoring" and not game.day
            if is_won or not game.in_progress:
                ended.add(game.id)
            is_try = game.day and game.unranked in (None, Unranked.HELPED)
            if is_try and game.moves_made:
                first = self._tries.setdefault((player.id, game.day), game.id)
                assert first == game.id, "twice: two ranked tries in a day"
            if is_try and not (game.in_progress or game.at_home):
                score = player.profile.try_on(game.day).score
                self._counted[game.id] = table_of(game).name, score
            elif _has_escaped(game) and table_of(game) and not (game.unranked or game.day):
                self._counted[game.id] = table_of(game).name, game.escape.moves
        assert player.profile.played == len(ended), "miscounted: games played"

    def _check_counts(self):
        scores = Stored(self.skill, self.states[-1]).scores()
        keys = self.states[-1].items
        names = {key.split("/")[1] for key in keys if key.startswith("counts/")}
        for name in names:
            for line in scores.lines(scores.tables.named(name)):
                is_ranked = self._counted.get(line.game_id) == (name, line.score)
                assert is_ranked and line.score, "miscounted: a line of a game that is not ranked"
        stored = {
            (name, score): count
            for name in names
            for score, count in scores.counts(scores.tables.named(name)).items()
            if count
        }
        assert stored == Counter(self._counted.values()), "miscounted: ranks"
        self.reached["count"] += bool(stored)
