"""Two to four people on one device. A match is the household's, and only its wins are kept."""

from datetime import date
from typing import Any, TypeVar

from msgspec.structs import replace

from skillkit.conversation.actions import EVERYWHERE, Aside
from skillkit.conversation.names import as_name, player_number
from skillkit.conversation.phases import ABANDON, EVERYONE, LINE_UP, RESUME_MATCH, AnyTurn
from skillkit.conversation.reply import Row, Scoreboard
from skillkit.conversation.routing import decline
from skillkit.conversation.turn import Turn
from skillkit.features.greeting import step_back
from skillkit.features.modes import Mode, new_game, set_up_afresh
from skillkit.features.saved_games import may_end, offer_own_game, resume, waiting
from skillkit.model.commands import Ask, Command, PlayTogether, ThisIs
from skillkit.model.game import Deal, Game
from skillkit.speech.catalogue import Listing, Phrase, phrase
from skillkit.speech.sound_alike import sounds

G = TypeVar("G", bound=Game)

_PLAYERS = range(2, 5)
_WINNERS_TOLD = 8


class Matches(Mode[G]):
    name = "match"

    def of_players(self, deal: Deal, players: int, near: date) -> G:
        """It must give away no daily challenge of the days around `near`."""
        raise NotImplementedError

    def start(self, turn: Turn[G], players: int, names: tuple[str, ...], command: Command) -> None:
        if may_end(turn, command, turn.household.unfinished_match):
            game = replace(self.of_players(turn.deal, players, turn.utc_day), names=names)
            turn.say("match.between", players=_line_up(game))
            turn.say("match.begins")
            self.begin(turn, game)

    def play_again(self, turn: Turn[G], game: G, command: Command) -> None:
        self.start(turn, game.players, game.names, command)

    def title(self, game: G) -> Phrase:
        return phrase("kept.a_match")

    def question_before_leaving(self, game: G) -> Aside[Any, Any] | None:
        return ABANDON

    def tell_kept(self, turn: Turn[G], game: G) -> None:
        turn.say("kept.match_waits")

    def tell_leaders(self, turn: Turn[G], leaders: list[int]) -> None:
        winners = Listing([contestant(turn.game, index) for index in leaders])
        turn.say("match.won" if leaders else "match.drawn", players=winners, count=len(leaders))

    def tell_winners(self, turn: Turn[G], leaders: list[int]) -> None:
        """The match has just ended, so the win is recorded too."""
        self.tell_leaders(turn, leaders)
        names = [name for index, name in enumerate(turn.game.names) if name and index in leaders]
        for name in names:
            turn.household = turn.household.with_win(name)
        if len(leaders) == len(names) == 1 and (count := turn.household.wins[names[0]]) > 1:
            turn.say("match.record", name=names[0], count=count)

    def check(self, game: G) -> None:
        super().check(game)
        if game.players not in _PLAYERS:
            raise ValueError("a match has two to four players")


def contestant(game: Game, index: int) -> Phrase:
    """What she calls the player in that place of a match, counting from nought."""
    name = game.names[index] if index < len(game.names) else ""
    return phrase("household.name", name=name) if name else player_number(index + 1)


def _line_up(game: Game) -> Listing:
    return Listing([contestant(game, index) for index in range(game.players)])


def tell_the_line_up(turn: AnyTurn) -> None:
    turn.say("match.between", players=_line_up(turn.game))
    turn.say("match.to_leave")


@EVERYWHERE.on(PlayTogether)
def _play_together(turn: AnyTurn, wanted: PlayTogether) -> None:
    names = _known_as(turn, wanted.names)
    players = max(wanted.players or 0, len(names)) if names else wanted.players
    at_home = tuple(each.name for each in turn.household.players if each.name)
    if players == 1 and not names:
        new_game(turn)
    elif players is not None and players not in _PLAYERS:
        turn.miss(phrase("match.size"))
    elif names or len(at_home) < _PLAYERS.start or turn.agreed is ABANDON:
        names = names or (turn.player.name,) * (len(at_home) == 1)
        turn.dialog.mode(Matches).start(turn, players or _PLAYERS.start, names, wanted)
    else:
        turn.step_out(LINE_UP, wanted)
        if len(at_home) in _PLAYERS and players in (None, len(at_home)):
            turn.ask(EVERYONE, PlayTogether(names=at_home))


def _known_as(turn: AnyTurn, said: tuple[str, ...]) -> tuple[str, ...]:
    """Each name once, spelled as it was before. Speech has no commas to part "Mary Jane, Tom"."""
    known = [*turn.household.wins, *(each.name for each in turn.household.players)]
    by_sound = {sounds(name): name for name in known}
    names: list[str] = []
    for name in (as_name(each) if each else turn.player.name for each in said):
        if names and name and sounds(f"{names[-1]} {name}") in by_sound:
            name = f"{names.pop()} {name}"
        names.append(name if name in known else by_sound.get(sounds(name), name))
    return tuple(name for at, name in enumerate(names) if not name or name not in names[:at])


EVERYONE.fills(lambda turn, wanted: {"players": Listing([*wanted.names])})


@LINE_UP.on(PlayTogether)
def _take_names(turn: AnyTurn, said: PlayTogether) -> None:
    """They may come all at once, or one at a time."""
    so_far = turn.draft(PlayTogether())
    if not said.names:
        _play_together(turn, said)
        return
    names = _known_as(turn, (*so_far.names, *said.names))
    wanted = PlayTogether(so_far.players, names)
    if len(names) >= (wanted.players or _PLAYERS.start):
        turn.go(turn.dialog.set_up)
        _play_together(turn, wanted)
    else:
        turn.go(LINE_UP, wanted)
        turn.reply.question = phrase("match.who_else", players=Listing([*names]))


@LINE_UP.on(ThisIs)
def _take_a_name(turn: AnyTurn, said: ThisIs) -> None:
    player = turn.household.numbered(said.number)
    if name := player.name if player else as_name(said.name):
        is_several = all(map(turn.household.named, name.split()))
        _take_names(turn, PlayTogether(names=tuple(name.split()) if is_several else (name,)))
    else:
        turn.miss(phrase("household.not_a_name"))


@LINE_UP.on(Ask.SKIP, Ask.NO, Ask.DONT_KNOW, Ask.LETS_PLAY)
def _go_by_numbers(turn: AnyTurn) -> None:
    so_far = turn.draft(PlayTogether())
    players = so_far.players or _PLAYERS.start
    turn.go(turn.dialog.set_up)
    turn.dialog.mode(Matches).start(turn, players, so_far.names, replace(so_far, players=players))


LINE_UP.on(Ask.CANCEL)(step_back)


@EVERYWHERE.on(Ask.MATCH_WINS)
def _tell_the_record(turn: AnyTurn) -> None:
    wins = sorted(turn.household.wins.items(), key=lambda each: -each[1])[:_WINNERS_TOLD]
    if not wins:
        turn.say("match.no_record")
        return
    lines = [phrase("league.line", name=name, count=count) for name, count in wins]
    turn.say("match.wins", lines=Listing(lines, "semicolon"))
    rows = [
        Row(phrase("household.name", name=name), None, count, name == turn.player.name)
        for name, count in wins
    ]
    turn.reply.scoreboards.append(Scoreboard(phrase("screen.match_wins"), rows))


@EVERYWHERE.on(Ask.RESUME_MATCH)
def _resume_the_match(turn: AnyTurn) -> None:
    resume(turn, turn.household.unfinished_match or waiting(turn))


@RESUME_MATCH.on(Ask.NO, Ask.SKIP)
def _pass_over_the_match(turn: AnyTurn) -> None:
    decline(turn)
    if match := turn.household.unfinished_match:
        turn.player = replace(turn.player, declined_match=match.id)
    offer_own_game(turn)


@EVERYWHERE.on(Ask.END_MATCH)
def _end_the_match(turn: AnyTurn) -> None:
    is_elsewhere = turn.playing and not turn.is_in_a_match
    if not (match := turn.household.unfinished_match):
        new_game(turn)
    elif may_end(turn, Ask.END_MATCH, match) and not is_elsewhere:
        set_up_afresh(turn)
