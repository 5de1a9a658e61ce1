"""Random commands, drop-outs and resumes, against a simple model of what must be remembered."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from prehistoric_escape.courses import classic_board, classic_pars
from prehistoric_escape.engine.board import Start
from prehistoric_escape.engine.escape import Escape, Outcome, Refused
from prehistoric_escape.engine.solver import best_route
from skillkit.model.direction import Direction
from tests.support.homes import told
from tests.support.playing import ESCAPE, TREK, World
from tiletrek.engine import Grid, IllegalMove, Trek

HARMLESS = (
    "help",
    "repeat",
    "blah blah",
    "wait",
    "my stats",
    "high scores",
    "where am I",
    "rules",
    "brief mode",
    "full mode",
)


class Conversations(RuleBasedStateMachine):
    """The model: the game in progress, a score awaiting initials, a tally, and one table."""

    def __init__(self):
        super().__init__()
        self.player = World(self.skill).player()
        self.player.say("new game")
        self.game, self.unsigned, self.played, self.won, self.top = None, None, 0, 0, {}

    @rule(sentence=st.sampled_from(HARMLESS))
    def chatter(self, sentence):
        self.player.say(sentence)

    @rule(how=st.sampled_from(["vanish", "stop", "time out"]))
    def drop_out_and_return(self, how):
        if how != "vanish":
            self.player.say("stop") if how == "stop" else self.player.close(
                "EXCEEDED_MAX_REPROMPTS"
            )
        self.player.open()
        offered = self.player.phase == "resume"
        assert offered == (self.game is not None)
        if offered:
            self.player.say("yes")

    @precondition(lambda self: self.game)
    @rule()
    def think_better_of_deleting(self):
        self.player.says("delete my data", "no")

    @precondition(lambda self: self.unsigned)
    @rule(initials=st.sampled_from(["ABC", "XYZ"]))
    def sign(self, initials):
        self.player.says(initials, "yes")
        assert self.told("post.record", "post.listed")
        (table, score), self.unsigned = self.unsigned, None
        self.top[table] = (initials, score)

    def told(self, *keys):
        return any(told(self.player, key) for key in keys)

    def start(self, sentence, game):
        self.player.say(sentence)
        if self.player.phase.startswith("abandon"):
            self.player.say("yes")
        if self.unsigned and self.skill == TREK:
            # Leaving a record posts it without initials.
            self.top[self.unsigned[0]] = ("", self.unsigned[1])
        self.game, self.unsigned = game, None

    def finished(self, won):
        self.game, self.played, self.won = None, self.played + 1, self.won + won

    @invariant()
    def storage_agrees_with_the_model(self):
        profile, game = self.player.profile, self.player.game
        assert (profile.played, profile.won) == (self.played, self.won)
        assert (self.position(game) if game and game.in_progress else None) == self.game
        for table, line in self.top.items():
            assert self.player.world.lines(table)[0] == line


class Treks(Conversations):
    skill = TREK

    def position(self, game):
        return game.trek

    @rule(size=st.integers(3, 4), length=st.integers(5, 8))
    def new_game(self, size, length):
        self.start(f"{size} by {size} with {length} moves", None)
        self.game = Trek(Grid(size), length, self.player.game.seed)

    @precondition(lambda self: self.game)
    @rule(directions=st.lists(st.sampled_from(Direction), min_size=1, max_size=4))
    def move(self, directions):
        for direction in directions:
            self.player.say(direction)
            try:
                self.game = self.game.after_round(direction)
            except IllegalMove:
                over = "phases.tile.not_now", "moves_over"
                assert self.told("illegal.reverses", "illegal.leaves", *over)

    @precondition(lambda self: self.game)
    @rule(is_right=st.booleans())
    def play_out_and_guess(self, is_right):
        while self.game.moves_left:
            self.move([self.game.legal_moves[0]])
        trek, table = self.game, f"{self.game.grid.size}x{self.game.grid.size}"
        self.player.guesses(trek.tile if is_right else trek.tile % 9 + 1)
        assert self.told("tile.right") == is_right
        self.finished(is_right)
        if is_right and trek.score > self.top.get(table, ("", 0))[1]:
            self.player.guesses(trek.score)
            self.unsigned = table, trek.score


class Escapes(Conversations):
    skill = ESCAPE

    def position(self, game):
        return game.escape

    @rule(start=st.sampled_from(sorted(map(str, classic_pars()))))
    def new_game(self, start):
        self.start(f"start on the {start}", Escape.begin(classic_board(), Start.parse(start)))

    @precondition(lambda self: self.game)
    @rule(direction=st.sampled_from(Direction))
    def move(self, direction):
        self.player.say(direction)
        try:
            escape = self.game = self.game.step(direction)
        except Refused:
            assert self.told("refused.edge", "refused.stone", "refused.pit")
            return
        assert self.told("caught.hunted", "caught.ran_into") == (escape.outcome is Outcome.CAUGHT)
        if escape.outcome is not Outcome.PLAYING:
            self.finished(escape.outcome is Outcome.ESCAPED)
        table = escape.start.side.crossing.value
        initials, best = self.top.get(table, ("", escape.moves))
        if escape.outcome is Outcome.ESCAPED and escape.moves <= best:
            self.top[table], self.unsigned = (initials, escape.moves), (table, escape.moves)

    @precondition(lambda self: self.game)
    @rule()
    def run_for_it(self):
        for direction in best_route(self.game) or ():
            self.move(direction)


@pytest.mark.parametrize("machine", [Treks, Escapes])
def test_whole_conversations(machine):
    run_state_machine_as_test(machine, settings=settings(max_examples=12, stateful_step_count=30))
