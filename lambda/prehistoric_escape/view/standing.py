"""How a game stands, in a screen's few words."""

from prehistoric_escape.game import Game
from prehistoric_escape.sketches import BestRoute, LostAt
from skillkit import Phrase, phrase, player_number


def summary(game: Game, name: Phrase, sketch: object) -> list[Phrase]:
    """A heading, and then the facts."""
    escape, match = game.escape, game.match
    if isinstance(sketch, BestRoute):
        return [phrase("screen.best_route"), phrase("moves", count=game.par), name]
    if isinstance(sketch, LostAt):
        heading = phrase("screen.no_escape" if game.in_progress else "screen.lost_at")
        return [heading, phrase("screen.move", move=sketch.escape.moves + 1), name]
    facts = [phrase("moves", count=escape.moves), phrase("screen.par", par=game.par)]
    for player, over_par in enumerate(match.results if match else (), 1):
        facts.append(phrase("screen.so_far", player=player_number(player), result=result(over_par)))
    outcome = _outcome(game)
    return [outcome, *facts, name] if outcome else [name, *facts]


def _outcome(game: Game) -> Phrase | None:
    if game.in_progress:
        return phrase("screen.no_escape") if game.told_no_escape else None
    if game.given_up:
        return phrase("screen.given_up")
    return phrase("screen.escaped" if game.is_won else "screen.caught")


def result(over_par: int | None) -> Phrase:
    if over_par is None:
        return phrase("screen.match.lost")
    return phrase("screen.match.over_par" if over_par else "screen.match.at_par", count=over_par)
