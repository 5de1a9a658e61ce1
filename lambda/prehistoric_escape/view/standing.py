"""How a game stands, in a screen's few words, and what it has won."""

from prehistoric_escape.courses import classic_pars
from prehistoric_escape.game import Game
from prehistoric_escape.modes import MOST_STARS, Mode, crossing_name
from prehistoric_escape.progress import Progress
from prehistoric_escape.screens import Award
from prehistoric_escape.sketches import BestRoute, LostAt
from skillkit.dialog.names import numbered
from skillkit.game import Unranked
from skillkit.grading import GRADES
from skillkit.player import is_daily
from skillkit.profile import Profile
from skillkit.speech import Family, Phrase, Voice, phrase

_heading = Family("screen.heading", Mode)
_mark = Family("screen.mark", Unranked)


def summary(game: Game, sketch: object) -> list[Phrase]:
    """A heading, and then the facts."""
    escape, match = game.escape, game.match
    name = _heading(game.mode, crossing=crossing_name(escape.start.side.crossing), level=game.level)
    if game.unranked is Unranked.PAST:
        name = phrase("screen.past_challenge")
    if isinstance(sketch, BestRoute):
        return [phrase("screen.best_route"), phrase("moves", count=game.par), name]
    if isinstance(sketch, LostAt):
        heading = phrase("screen.no_escape" if game.in_progress else "screen.lost_at")
        return [heading, phrase("screen.move", move=sketch.escape.moves + 1), name]
    facts = [phrase("moves", count=escape.moves), phrase("screen.par", par=game.par)]
    for player, over_par in enumerate(match.results if match else (), 1):
        facts.append(phrase("screen.so_far", player=numbered(player), result=result(over_par)))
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


def mark(game: Game) -> Phrase | None:
    """Whose crossing it is, how hard a puzzle is, or why the game does not count."""
    if game.match:
        return phrase("screen.crossing", player=numbered(game.match.player + 1))
    if game.grade:
        grade = phrase("screen.grade", grade=game.grade, grades=len(GRADES))
        return phrase("screen.helped", grade=grade) if game.unranked is Unranked.HELPED else grade
    if game.unranked and game.level:
        return phrase("screen.one_star")
    if game.unranked is Unranked.SPENT and game.day:
        return phrase("screen.second_try")
    return _mark(game.unranked) if game.unranked else None


def award(game: Game, sketch: object, profile: Profile, voice: Voice) -> Award | None:
    if game.in_progress or game.given_up or isinstance(sketch, BestRoute | LostAt):
        return None
    if is_daily(game):
        days = max((s.days for s in profile.streaks if s.first <= game.day <= s.last), default=0)
        label = voice.text("screen.streak", count=days)
        return Award("footprint", days, days, label) if days else None
    if game.is_won and game.level:
        return Award("star", game.stars, MOST_STARS, voice.text("stars", count=game.stars))
    medals = Progress.of(profile).medals
    is_at_par = game.is_won and not game.unranked and game.escape.moves <= game.par
    if game.mode is Mode.CLASSIC and is_at_par and game.escape.start in medals:
        label = voice.text("screen.medals", medals=len(medals), starts=len(classic_pars()))
        return Award("medal", 1, 1, label)
    return None
