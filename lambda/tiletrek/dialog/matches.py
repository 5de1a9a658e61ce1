"""Playing together: whose turn it is, the guesses, and the rounds."""

from dataclasses import replace

from skillkit.commands import Ask, Command, Number
from skillkit.dialog.names import numbered
from skillkit.dialog.phase import Blanks
from skillkit.dialog.phases import AGAIN
from skillkit.dialog.reply import Sound
from skillkit.dialog.routing import carry_out
from skillkit.dialog.starting import tell_winners
from skillkit.speech import Listing, phrase
from tiletrek.commands import TrekAsk
from tiletrek.dialog.words import grid
from tiletrek.game import Stage
from tiletrek.match import Match
from tiletrek.phases import ANYWHERE, MATCH_MOVING, MATCH_TILE, MOVING, TILE, TrekTurn
from tiletrek.sketches import RoundOver


def _match(turn: TrekTurn) -> Match:
    assert turn.game.match
    return turn.game.match


def tell_round(turn: TrekTurn, has_grown: bool = False) -> None:
    game = turn.game
    turn.say("match.round", round=_match(turn).round + 1, grid=grid(game.size), length=game.length)
    if has_grown:
        turn.say("trick.first", size=game.size)
    turn.say("start.tile", tile=game.start)


@MATCH_MOVING.fills
def _whose_move(turn: TrekTurn) -> Blanks:
    player = _match(turn).whose_turn(turn.game.moves_made // 2)
    return {**MOVING.blanks(turn), "player": numbered(player + 1)}


@MATCH_TILE.fills
def _whose_guess(turn: TrekTurn) -> Blanks:
    player = _match(turn).whose_turn(len(_match(turn).guesses))
    return {**TILE.blanks(turn), "player": numbered(player + 1)}


@MATCH_MOVING.on(Ask.GIVE_UP)
def _leave_the_match(turn: TrekTurn) -> None:
    carry_out(turn, Ask.NEW_GAME)


@MATCH_TILE.on(Ask.GIVE_UP, Ask.SKIP, Ask.DONT_KNOW)
def _pass(turn: TrekTurn) -> None:
    take_guess(turn, Number(0))


def correct_guess(turn: TrekTurn, match: Match, meant: Command) -> None:
    """Nothing has been told yet, so the last guess can still change."""
    if isinstance(meant, Number) and meant.value in turn.game.trek.grid.tiles:
        turn.game = replace(turn.game, match=replace(match, guesses=match.guesses[:-1]))
        turn.say("heard.corrected")
        carry_out(turn, meant)
    else:
        turn.say("match.stands")


@ANYWHERE.on(Ask.WHO_LEADS)
def _tell_who_leads(turn: TrekTurn) -> None:
    if turn.current and turn.game.match:
        _tell_points(turn, turn.game.match)
    elif turn.current and turn.game.marathon:
        carry_out(turn, TrekAsk.MARATHON_SCORES)
    else:
        carry_out(turn, Ask.DAILY_SCORES)


def _tell_points(turn: TrekTurn, match: Match) -> None:
    points = [
        phrase("match.has", player=numbered(n), count=had) for n, had in enumerate(match.points, 1)
    ]
    turn.say("match.points", points=Listing(points, "comma"))


def take_guess(turn: TrekTurn, guess: Number) -> None:
    game, match = turn.game, _match(turn)
    guesses = (*match.guesses, guess.value)
    if len(guesses) < len(match.points):
        turn.game = replace(game, match=replace(match, guesses=guesses))
        turn.say("match.guessed" if guess.value else "okay", tile=guess.value)
        return
    finders = match.finders(guesses, game.trek.tile)
    match = match.scoring(finders)
    turn.sound(Sound.WIN if finders else Sound.LOSS)
    names = Listing([numbered(player + 1) for player in finders])
    verdict = phrase(
        "match.found" if finders else "match.missed", tile=game.trek.tile, players=names
    )
    turn.tell(verdict)
    _tell_points(turn, match)
    turn.talk.moves_before = None
    if match.is_decided:
        turn.game = replace(game, match=match, stage=Stage.WON)
        tell_winners(turn, match.leaders)
        turn.go(AGAIN)
    else:
        turn.game = game.in_round(replace(match, round=match.round + 1))
        turn.reply.sketch = RoundOver(replace(game, match=match, stage=Stage.WON), verdict)
        turn.go(MATCH_MOVING)
        tell_round(turn, has_grown=turn.game.size > game.size)
