"""The end of a game: the verdict, the player's standing, and what to play next."""

from prehistoric_escape import modes
from prehistoric_escape.courses import EXPEDITION_LENGTH, classic_pars
from prehistoric_escape.dialog.starting import suggest, suggest_medal
from prehistoric_escape.dialog.words import (
    EscapeTurn,
    crossing_name,
    moves,
    place,
    start_name,
    ways,
)
from prehistoric_escape.engine import Outcome
from prehistoric_escape.modes import Mode
from skillkit.commands import Level
from skillkit.dialog.results import Standing, record
from skillkit.dialog.signing import ask_for_initials
from skillkit.dialog.standings import tell_post, tell_streak
from skillkit.dialog.turn import Card
from skillkit.profile import Profile
from skillkit.speech import Phrase, phrase


def finish(turn: EscapeTurn) -> None:
    game, before = turn.game, turn.profile
    standing = record(turn, game.result())
    turn.events.append("won" if standing.result.won else "lost")
    verdict = _verdict(turn)
    if not game.given_up:
        turn.sound("win" if standing.result.won else "loss")
    turn.lines.append(verdict)
    route = phrase(
        "card.route", start=start_name(game.escape.start), ways=ways(game.escape.route, "comma")
    )
    turn.card = Card(phrase("card.title"), [verdict, route] if game.route else [verdict])
    if standing.result.won:
        _tell_standing(turn, standing, before)
    elif not game.given_up and before.played == before.won:
        turn.say("caught.first_time")
    tell_streak(turn, standing.result)
    if _enters_the_list(standing):
        turn.say("escaped.listed" if standing.settled else "escaped.unsure")
        ask_for_initials(turn, standing.result)
    else:
        _what_next(turn)


def _verdict(turn: EscapeTurn) -> Phrase:
    game, escape = turn.game, turn.game.escape
    if game.given_up:
        return phrase("given_up")
    if escape.outcome is Outcome.ESCAPED:
        key = "escaped.at_par" if escape.moves <= game.par and game.ranked else "escaped.over_par"
        return phrase(key, moves=moves(escape.moves), par=game.par)
    key = "caught.ran_into" if escape.ran_into_flame else "caught.hunted"
    return phrase(key, flame=phrase(f"flames.{escape.caught_by}"), place=place(escape.dinosaur))


def _tell_standing(turn: EscapeTurn, standing: Standing, before: Profile) -> None:
    game, result = turn.game, standing.result
    if game.mode is Mode.EXPEDITION:
        turn.say("escaped.stars" if game.ranked else "escaped.helped", count=game.stars)
        return
    if not standing.ranked:
        turn.say("post.unranked" if game.ranked else "escaped.unranked")
        return
    if result.credited and result.progress.keys() - before.progress.keys():
        starts = len(classic_pars())
        medals = starts - len(modes.open_starts(turn.profile.progress))
        turn.say("escaped.medal", medals=medals, starts=starts)
    if result.score < before.bests.get(result.best, 0):
        turn.say("escaped.personal_best")
    if standing.rank:
        rank, count = standing.rank
        among = (
            phrase("escaped.today")
            if game.day
            else phrase("escaped.on", crossing=crossing_name(result.table))
        )
        turn.say("escaped.rank", rank=rank, count=count, among=among)


def _enters_the_list(standing: Standing) -> bool:
    """With the table out of reach, the player gets the benefit of the doubt."""
    if not (standing.result.table and standing.ranked):
        return False
    shown = modes.table(standing.result.table).shown
    return not standing.settled or (standing.place or shown + 1) <= shown


def signed(turn: EscapeTurn, standing: Standing | None) -> None:
    if standing:
        result = standing.result
        heading = phrase("screen.daily") if result.day else crossing_name(result.table)
        tell_post(turn, standing, heading)
    _what_next(turn)


def _what_next(turn: EscapeTurn) -> None:
    game = turn.latest_game
    if game and game.escape.outcome is not Outcome.ESCAPED:
        turn.go("again")
        return
    if game and game.mode is Mode.CLASSIC and (game.escape.moves > game.par or not game.ranked):
        turn.go("again")
        return
    turn.go("menu")
    if game and game.mode is Mode.CLASSIC:
        suggest_medal(turn)
    elif game and 0 < game.level < EXPEDITION_LENGTH:
        turn.ask("offer_level", Level(game.level + 1))
    else:
        if game and game.level:
            turn.say("expedition_done")
        suggest(turn)
