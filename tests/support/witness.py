"""Holds Alexa to her word. It reads speech and raw items, and uses none of the product's rules."""

import json
import re
from collections import Counter, defaultdict

from tests.support.claims import check_claims, lines_of, lines_on

HELP = r"Try going|You're back on|From tile 1:"
ANSWER = r"Not this time|it was tile|We were on tile|[Yy]our score (is|was) \d"
BEST_ROUTE = r"counting the step onto the board"
WIN = r"You win!|You escaped in"
SCORE = r"\d is correct!|You escaped in"
DELETED = r"^Done\.|I've finished deleting"


class Exchange:
    """A request and its response, as the witness reads them."""

    def __init__(self, request, response, speech):
        session = request.get("session", {})
        self.id, self.conversation = request["request"]["requestId"], session.get("sessionId")
        self.day, self.speech = request["request"]["timestamp"][:10], speech
        self.intent = request["request"].get("intent", {}).get("name", request["request"]["type"])
        self.before = session.get("attributes", {})
        self.after = response.get("sessionAttributes") or self.before
        talk = self.before.get("talk", {})
        self.question, self.signing = talk.get("aside"), talk.get("signing")

    def says(self, pattern):
        return re.search(pattern, self.speech)

    def agrees_to(self, *questions):
        return self.question in questions and self.intent in ("AMAZON.YesIntent", "DeleteIntent")

    @property
    def game(self):
        """The one that the reply is about."""
        games = games_in(self.after)
        return games.get(self.after.get("memory", {}).get("game_id"))


def games_in(attributes):
    games = attributes.get("memory", {}).get("save", {}).get("games", [])
    return {game["id"]: game for game in games}


def path(game):
    return game.get("moves", "") + game.get("route", "")


class Witness:
    """Follows one account. `items` is all of storage as JSON, with each save under "save/"."""

    def __init__(self, key, items, is_over, reached):
        self.key, self.items, self.is_over, self.reached = key, items, is_over, reached
        self.warned, self.obeyed = set(), set()
        self.ever_stored, self.condemned, self.deleted = set(), set(), set()
        self.is_deleting, self._held_before = False, set()
        self.games, self.let_go, self.earned, self.all_wins = {}, [], {}, set()
        self.helped = set()
        self._start_afresh()

    def _start_afresh(self):
        self.saved, self.posted, self.owed, self.wins = {}, {}, {}, set()
        # Deleting the data also deletes the note of what was told or tried that day.
        self.told, self.ranked_tries = set(), defaultdict(set)

    @property
    def save(self):
        return self.items.get(f"save/{self.key}", {})

    @property
    def profile(self):
        return self.items.get(f"profile/{self.key}", {})

    def lines(self, table):
        return lines_on(self.items, table)

    def own_lines(self):
        return lines_of(self.items, self.key)

    def hear(self, exchange, states, is_heard):
        """A reply that reaches no device promises nothing and gives nothing away."""
        self.games |= games_in(exchange.after)
        self._follow_deletion(exchange)
        self._note_consent(exchange)
        self._note_wins(exchange)
        self.reached.update(check_claims(exchange, self.key, states))
        if is_heard:
            self._note_help(exchange)
            self._note_promises(exchange)

    def _follow_deletion(self, exchange):
        is_disabling = exchange.intent.endswith("SkillDisabled")
        if is_disabling or (exchange.agrees_to("delete_data") and exchange.id not in self.obeyed):
            self.is_deleting = True
        # A deletion that she could not surely note promises nothing, and may go either way.
        if exchange.says("I haven't finished deleting") or (is_disabling and not exchange.speech):
            self.is_deleting = True
            self.condemned |= self.ever_stored
        if exchange.says(DELETED):
            self.obeyed.add(exchange.id)
            self.condemned |= self.ever_stored
            self.reached["deletion by voice"] += 1
            self._close_deletion()

    def after_the_hour(self):
        """The schedule has run with storage well, so no deletion is left under way."""
        self.reached["deletion by the schedule"] += bool(self.condemned & self._held_before)
        if self.is_deleting:
            self._close_deletion()

    def _close_deletion(self):
        self.deleted |= self.condemned
        self.condemned, self.is_deleting = set(), False
        self._start_afresh()

    def _note_consent(self, exchange):
        before, after = games_in(exchange.before), games_in(exchange.after)
        is_asked = exchange.agrees_to("abandon", "abandon_daily") or exchange.question == "resume"
        self.let_go += [game for name, game in before.items() if is_asked and name not in after]
        if exchange.says("You're back on"):
            self.let_go += [before.get(exchange.game["id"]) or self.saved[exchange.game["id"]]]

    def _note_wins(self, exchange):
        if exchange.says(WIN):
            self.all_wins.add(exchange.game["id"])
        if exchange.says(SCORE):
            game = exchange.game
            if game["id"] not in self.helped and _puzzle(game, exchange.day) not in self.told:
                self.earned[game["id"]] = game

    def _note_help(self, exchange):
        if exchange.says(f"{HELP}|{ANSWER}|{BEST_ROUTE}"):
            game = exchange.game or next(iter(games_in(exchange.after).values()))
            self.helped.add(game["id"])
            if game.get("day") or exchange.says(BEST_ROUTE):
                self.told.add(_puzzle(game, exchange.day))
            self.reached["help"] += 1

    def _note_promises(self, exchange):
        self.reached["conflict"] += bool(exchange.says("on another device"))
        if exchange.says("not being saved"):
            self.warned.add(exchange.conversation)
            self.reached["warning"] += 1
        game, is_trusted = exchange.game, exchange.conversation not in self.warned
        is_called_saved = exchange.says("Your game is saved")
        has_moved = game and game != games_in(exchange.before).get(game["id"])
        if game and not self.is_deleting and (is_called_saved or (is_trusted and has_moved)):
            stored = {each["id"]: each for each in self.save.get("games", [])}
            is_there = game["id"] in stored and path(stored[game["id"]]) == path(game)
            # A device that cannot read may be behind, but its game must have been there.
            was_there = not has_moved and game["id"] in self.ever_stored
            assert is_there or was_there, "lost: a game that passed for saved is not in storage"
        if is_trusted and exchange.says(WIN):
            self.wins.add(game["id"])
        if is_trusted and exchange.says("I'll keep trying") and exchange.signing:
            self.owed[exchange.signing["game_id"]] = exchange.signing

    def check(self):
        """After every request, whoever sent it."""
        self._held_before = held = self._held()
        self.ever_stored |= held
        assert not held & self.deleted, f"returned: {held & self.deleted} had been deleted"
        self._check_games()
        self._check_lines()
        self._check_ranking()

    def _held(self):
        """The games and initials that storage links to this account."""
        save = {name: self.save.get(name) for name in ("games", "results", "entries")}
        text = json.dumps([save, self.profile, self.own_lines()], default=str)
        initials = re.findall(r'"initials": "(\w+)"', text)
        return {*initials, *(name for name in self.games if name in text)}

    def _check_games(self):
        stored = {game["id"]: game for game in self.save.get("games", [])}
        for name, old in self.saved.items():
            goes_on = name in stored and path(stored[name]).startswith(path(old))
            is_let_go = any(g["id"] == name and path(g).startswith(path(old)) for g in self.let_go)
            is_precious = path(old) or (old.get("day") and not old.get("unranked"))
            is_spare = name not in stored and (not is_precious or self.is_over(name))
            assert goes_on or is_let_go or is_spare or self.is_deleting, f"lost: the game {old}"
        self.saved = stored

    def _check_lines(self):
        for table, old in self.posted.values():
            heirs = [line for line in self._as_good_as(table, old) if line["player"] == self.key]
            is_signed = any(line.get("initials") for line in heirs) or not old.get("initials")
            assert (heirs and is_signed) or self.is_deleting, f"lost: the line {old}"
        self.posted = {line["game_id"]: (table, line) for table, line in self.own_lines()}

    def _as_good_as(self, table, old):
        """An escape is better for being shorter, and a trek for being longer."""
        sign = -1 if "board" in self.games[old["game_id"]] else 1
        return [line for line in self.lines(table) if sign * line["score"] >= sign * old["score"]]

    def _check_ranking(self):
        scores = [*self.own_lines(), *((e["table"], e) for e in self.save.get("entries", []))]
        for _, score in scores:
            assert score["game_id"] in self.earned, f"helped, and yet ranked: {score}"
        for table, line in self.own_lines():
            self.ranked_tries[table].add(line["game_id"])
            is_second = table.startswith("daily") and len(self.ranked_tries[table]) > 1
            assert not is_second or self.is_deleting, f"a second try is ranked on {table}"
        medals = {
            " ".join(map(str, each)) for each in self.profile.get("progress", {}).get("medals", [])
        }
        assert medals <= {g.get("start") for g in self.earned.values()}, "helped, and yet a medal"

    def check_settled(self):
        """Storage is well, and a launch has had the chance to pay what was owed."""
        assert len(self.wins) <= self.profile.get("won", 0), "lost: a win"
        assert self.profile.get("won", 0) <= len(self.all_wins), "a win is counted twice"
        for entry in self.owed.values():
            assert self._as_good_as(entry["table"], entry), f"lost: the owed score {entry}"
        counted = Counter(line["game_id"] for _, line in self.own_lines())
        assert max(counted.values(), default=1) == 1, "a game is posted twice"


def _puzzle(game, today):
    return game.get("day") or (game.get("start"), game.get("level"), today)
