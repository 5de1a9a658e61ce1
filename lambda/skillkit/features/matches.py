"""Two to four people on one device. A match is the household's, and counts toward nothing."""

from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from skillkit.conversation.actions import EVERYWHERE, Aside
from skillkit.conversation.names import player_number
from skillkit.conversation.phases import ABANDON, RESUME, RESUME_MATCH, AnyTurn
from skillkit.conversation.routing import decline
from skillkit.conversation.turn import Turn
from skillkit.features.modes import Mode, new_game, set_up_afresh
from skillkit.features.saved_games import may_end, resume, waiting
from skillkit.model.commands import Ask, Command, PlayTogether
from skillkit.model.game import Deal, Game
from skillkit.speech.catalogue import Listing, phrase

G = TypeVar("G", bound=Game)

_PLAYERS = range(2, 5)


class Matches(Mode[G]):
    name = "match"

    def of_players(self, deal: Deal, players: int, near: date) -> G:
        """It must give away no daily challenge of the days around `near`."""
        raise NotImplementedError

    def start(self, turn: Turn[G], players: int, command: Command) -> None:
        if may_end(turn, command, turn.household.unfinished_match):
            turn.say("match.begins", count=players)
            self.begin(turn, self.of_players(turn.deal, players, turn.utc_day))

    def play_again(self, turn: Turn[G], game: G, command: Command) -> None:
        self.start(turn, game.players, command)

    def question_before_leaving(self, game: G) -> Aside[Any, Any] | None:
        return ABANDON

    def tell_kept(self, turn: Turn[G], game: G) -> None:
        turn.say("kept.match_waits")

    def tell_winners(self, turn: Turn[G], leaders: list[int]) -> None:
        winners = Listing([player_number(player + 1) for player in leaders])
        turn.say("match.won" if leaders else "match.drawn", players=winners, count=len(leaders))

    def check(self, game: G) -> None:
        super().check(game)
        if game.players not in _PLAYERS:
            raise ValueError("a match has two to four players")


@EVERYWHERE.on(PlayTogether)
def _play_together(turn: AnyTurn, wanted: PlayTogether) -> None:
    players = _PLAYERS.start if wanted.players is None else wanted.players
    if players == 1:
        new_game(turn)
    elif players in _PLAYERS:
        turn.dialog.mode(Matches).start(turn, players, wanted)
    else:
        turn.miss(phrase("match.size"))


@EVERYWHERE.on(Ask.RESUME_MATCH)
def _resume_the_match(turn: AnyTurn) -> None:
    resume(turn, turn.household.unfinished_match or waiting(turn))


@RESUME_MATCH.on(Ask.NO, Ask.SKIP)
def _pass_over_the_match(turn: AnyTurn) -> None:
    decline(turn)
    if match := turn.household.unfinished_match:
        turn.player = replace(turn.player, declined_match=match.id)
    if own := turn.player.unfinished():
        turn.turn_to(own)
        turn.enter()
        turn.ask(RESUME, Ask.CARRY_ON)


@EVERYWHERE.on(Ask.END_MATCH)
def _end_the_match(turn: AnyTurn) -> None:
    is_elsewhere = turn.playing and not turn.is_in_a_match
    if not (match := turn.household.unfinished_match):
        new_game(turn)
    elif may_end(turn, Ask.END_MATCH, match) and not is_elsewhere:
        set_up_afresh(turn)
