"""The original game: any of the classic board's starts, for a medal and its crossing's table."""

from collections.abc import Iterator

from msgspec.structs import replace

from prehistoric_escape.commands import ChooseStart
from prehistoric_escape.courses import Course, classic_board, classic_pars, gentlest_first
from prehistoric_escape.engine.board import Crossing, Start
from prehistoric_escape.game import Game
from prehistoric_escape.modes.base import EscapeMode, suggest_asking_why
from prehistoric_escape.phases import OFFER_MEDAL, EscapeTurn
from prehistoric_escape.phrases import crossing_name, start_name
from prehistoric_escape.progress import Progress
from prehistoric_escape.report import opening
from prehistoric_escape.sketches import Prize
from skillkit import (
    AGAIN,
    MENU,
    Best,
    Blanks,
    Deal,
    Entry,
    Phrase,
    Profile,
    Rank,
    Result,
    Table,
    Tally,
    Unranked,
    ask_for_initials,
    is_listed,
    phrase,
)

# The board never changes, so unless the latest came first, ten perfect games would close a list.
CROSSINGS = {
    each: Table(
        each.value, crossing_name(each), 10, lower_wins=True, latest_first=True, counted=True
    )
    for each in Crossing
}


class Classic(EscapeMode):
    name = "classic"
    tables = tuple(CROSSINGS.values())
    offer_order = 3

    def heading(self, game: Game) -> Phrase:
        return phrase("screen.heading.classic", crossing=self.table(game).heading)

    def prize(self, game: Game, profile: Profile) -> Prize | None:
        medals = Progress.of(profile).medals
        label = phrase("screen.medals", medals=len(medals), starts=len(classic_pars()))
        return Prize("medal", 1, 1, label) if _is_perfect(game) else None

    def from_start(self, deal: Deal, start: Start) -> Game:
        return self.new(deal, Course(classic_board(), start, classic_pars()[start]))

    def like_the_last(self, turn: EscapeTurn) -> Game | None:
        start = Progress.of(turn.profile).start
        return self.from_start(turn.deal, start) if start and start in classic_pars() else None

    def worth_trying(self, turn: EscapeTurn) -> Iterator[Start]:
        """The starts that can still earn a medal today, gentlest first."""
        medals = Progress.of(turn.profile).medals
        starts = (start for start in gentlest_first() if start not in medals)
        return (s for s in starts if not self.is_spent(turn, self.from_start(turn.deal, s)))

    def offer(self, turn: EscapeTurn) -> None:
        if start := next(self.worth_trying(turn), None):
            turn.ask(OFFER_MEDAL, ChooseStart(*start))

    def course_name(self, turn: EscapeTurn, game: Game) -> str:
        return game.start

    def introduce(self, turn: EscapeTurn) -> None:
        if turn.game.unranked is Unranked.SPENT:
            turn.say("start.told")
        turn.tell(*opening(turn.game, explains_par=not turn.profile.played))
        if not turn.profile.played:
            turn.say("start.first_game")

    def table(self, game: Game) -> Table:
        return CROSSINGS[game.escape.start.side.crossing]

    def result(self, game: Game) -> Result:
        start, table, score = game.escape.start, self.table(game).name, game.escape.moves
        gain = Progress(medals=(start,) * _is_perfect(game), start=start)
        result = replace(super().result(game), gain=gain)
        if game.unranked or not game.is_won:
            return result
        return replace(result, best=Best(table, score, lower_wins=True), tally=Tally(table, score))

    def finish(self, turn: EscapeTurn) -> None:
        game, before = turn.game, turn.profile
        rank = self.conclude(turn)
        suggest_asking_why(turn, before)
        self._tell_standing(turn, before, rank)
        entry = Entry(game.id, self.table(game).name, game.escape.moves)
        if game.is_won and not game.unranked and is_listed(turn, entry):
            turn.say("escaped.listed")
            ask_for_initials(turn, entry)
        else:
            self.what_next(turn)

    def _tell_standing(self, turn: EscapeTurn, before: Profile, rank: Rank | None) -> None:
        table, medals = self.table(turn.game), Progress.of(turn.profile).medals
        if turn.game.is_won and turn.game.unranked:
            turn.say("escaped.unranked")
        if medals != Progress.of(before).medals:
            turn.say("escaped.medal", medals=len(medals), starts=len(classic_pars()))
        if turn.profile.bests.get(table.name, 0) < before.bests.get(table.name, 0):
            turn.say("escaped.personal_best")
        if rank:
            turn.say("escaped.rank", rank=rank.place, count=rank.among, crossing=table.heading)

    def what_next(self, turn: EscapeTurn) -> None:
        turn.go(MENU if _is_perfect(turn.game) else AGAIN)
        if _is_perfect(turn.game):
            self.offer(turn)


MODE = Classic()


def _is_perfect(game: Game) -> bool:
    return game.is_won and not game.unranked and game.escape.moves <= game.par


@OFFER_MEDAL.fills
def _start_offered(turn: EscapeTurn, start: ChooseStart) -> Blanks:
    assert start.side and start.number
    return {"start": start_name(Start(start.side, start.number))}
