"""The end of a game: the verdict, the player's standing, and what to play next."""

from prehistoric_escape.courses import classic_pars
from prehistoric_escape.dialog.describing import map_of
from prehistoric_escape.dialog.matches import end_crossing
from prehistoric_escape.dialog.starting import suggest_medal
from prehistoric_escape.dialog.words import flame_name, moves, place, start_name, ways
from prehistoric_escape.game import Game
from prehistoric_escape.modes import Mode, crossing_name
from prehistoric_escape.phases import EscapeTurn
from prehistoric_escape.progress import Progress
from skillkit import ranking
from skillkit.dialog.dailies import close_the_day
from skillkit.dialog.phases import AGAIN, MENU
from skillkit.dialog.recording import is_listed, record
from skillkit.dialog.reply import Card, Event, Sound
from skillkit.dialog.signing import ask_for_initials
from skillkit.dialog.suggesting import suggest, suggest_after_level, suggest_puzzle
from skillkit.game import Unranked
from skillkit.player import Entry
from skillkit.profile import Profile
from skillkit.speech import Phrase, phrase
from skillkit.tables import Rank


def finish(turn: EscapeTurn) -> None:
    if turn.game.match:
        _tell_verdict(turn)
        end_crossing(turn, turn.game.match)
        return
    turn.game = game = ranking.at_finish(turn.game, turn.game.table, turn.utc_day)
    before, result = turn.profile, game.result()
    rank = record(turn, result)
    turn.reply.events.append(Event.WON if game.is_won else Event.LOST)
    _tell_verdict(turn)
    picture = map_of(game.escape.board, game.escape)
    turn.reply.card = Card(phrase("card.title"), [verdict(turn), *_route(game), *picture])
    if game.is_won:
        _tell_standing(turn, before, rank)
    elif not (game.given_up or game.grade) and before.played == before.won:
        turn.say("caught.first_time")
    if game.day:
        outcome = phrase(
            "card.escaped" if game.is_won else "card.caught",
            moves=moves(game.escape.moves),
            par=game.par,
        )
        close_the_day(turn, outcome, rank, played_out=not game.given_up)
    tally = result.tally
    entry = Entry(game.id, tally.table, tally.score) if tally and tally.score else None
    if entry and is_listed(turn, entry):
        turn.say("escaped.listed")
        ask_for_initials(turn, entry)
    else:
        what_next(turn)


def _tell_verdict(turn: EscapeTurn) -> None:
    if not turn.game.given_up:
        turn.sound(Sound.WIN if turn.game.is_won else Sound.LOSS)
    turn.tell(verdict(turn))


def _route(game: Game) -> list[Phrase]:
    steps = ways(game.escape.route, "comma")
    if game.waypoint:
        return [phrase("card.last_steps", ways=steps)]
    return [phrase("card.route", start=start_name(game.escape.start), ways=steps)] * bool(
        game.route
    )


def verdict(turn: EscapeTurn) -> Phrase:
    game, escape = turn.game, turn.game.escape
    if game.given_up:
        return phrase("given_up")
    if escape.caught_by:
        flame, where = flame_name(escape.caught_by), place(escape.dinosaur)
        is_own_doing = escape.ran_into_flame
        return phrase(
            "caught.ran_into" if is_own_doing else "caught.hunted", flame=flame, place=where
        )
    if escape.moves <= game.par and game.unranked in (None, Unranked.FOR_FUN):
        return phrase("escaped.at_par", moves=moves(escape.moves))
    return phrase("escaped.over_par", moves=moves(escape.moves), par=game.par)


def _tell_standing(turn: EscapeTurn, before: Profile, rank: Rank | None) -> None:
    game, crossing = turn.game, turn.game.escape.start.side.crossing
    if game.grade:
        return
    if game.level:
        turn.say("escaped.helped" if game.unranked else "escaped.stars", count=game.stars)
        return
    if game.unranked:
        turn.say("post.closed" if game.unranked is Unranked.CLOSED else "escaped.unranked")
        return
    medals = Progress.of(turn.profile).medals
    if medals != Progress.of(before).medals:
        turn.say("escaped.medal", medals=len(medals), starts=len(classic_pars()))
    if not game.day and game.escape.moves < before.bests.get(crossing, 0):
        turn.say("escaped.personal_best")
    if rank and not game.day:
        turn.say(
            "escaped.rank", rank=rank.place, count=rank.among, crossing=crossing_name(crossing)
        )


def what_next(turn: EscapeTurn) -> None:
    game = turn.current
    turn.go(MENU)
    if game and game.grade:
        suggest_puzzle(turn)
    elif game and not game.is_won:
        turn.go(AGAIN)
    elif game is None or game.mode is Mode.DAILY:
        suggest(turn)
    elif game.level:
        suggest_after_level(turn, game.level)
    elif game.escape.moves > game.par or game.unranked:
        turn.go(AGAIN)
    else:
        suggest_medal(turn)
