"""What is no secret about a grid: its size, its first tile, its twist, and what each move adds."""

from skillkit.commands import Ask
from skillkit.speech import Family, Listing, Phrase, phrase
from tiletrek.commands import Rule, TrekAsk
from tiletrek.dialog.words import grid
from tiletrek.engine import FIRST_TILE, SIZES, Grid
from tiletrek.ladder import opens_a_chapter
from tiletrek.phases import ANYWHERE, TrekTurn
from tiletrek.progress import Progress

_rule = Family("rule", [each.value for each in Rule])


def teach_chapter(turn: TrekTurn) -> None:
    game = turn.game
    if not (game.level and game.grid.is_twisted and opens_a_chapter(game.level)):
        return
    turn.say("twist.new_chapter")
    turn.tell(_twist_in_full(game.grid))


def _twist_in_full(twisted: Grid) -> Phrase:
    if twisted.wraps:
        bottom_left = twisted.tiles[-twisted.size]
        return phrase("twist.wraps_taught", top_right=twisted.size, bottom_left=bottom_left)
    return phrase("twist.missing_taught" if twisted.missing else "twist.start_taught")


def recall_twist(turn: TrekTurn) -> None:
    """Another first tile needs no more than `first_tile`, and only before the first move."""
    if turn.game.wraps:
        turn.say("twist.wraps")
    if turn.game.missing:
        _tell_missing(turn)


def first_tile(turn: TrekTurn) -> Phrase:
    game = turn.game
    if game.start == FIRST_TILE or game.marathon:
        return phrase("start.tile", tile=game.start)
    row, column = divmod(game.start - FIRST_TILE, game.size)
    return phrase("start.elsewhere", tile=game.start, row=row + 1, column=column + 1)


def teach_trick(turn: TrekTurn) -> None:
    """In full on a player's first larger grid, and in three words on each size that is new."""
    game, known = turn.game, Progress.of(turn.profile).sizes
    if game.size > SIZES.start and game.size not in known and not game.wraps:
        turn.say("trick.again" if known else "trick.first", size=game.size)


@ANYWHERE.on(TrekAsk.TRICK)
def _tell_trick(turn: TrekTurn) -> None:
    game = turn.current
    if game is None:
        turn.say("trick.any_grid")
        return
    turn.say("trick.asked", size=game.size)
    if game.wraps:
        turn.say("trick.over_an_edge")


@ANYWHERE.on(TrekAsk.GRID_SIZE)
def tell_size(turn: TrekTurn) -> None:
    if turn.current:
        turn.say("resume.grid", grid=grid(turn.game.size))
    else:
        turn.miss(phrase("no_game"))


@ANYWHERE.on(TrekAsk.FIRST_TILE)
def _tell_first_tile(turn: TrekTurn) -> None:
    if turn.current is None:
        turn.say("start.first_game")
    elif turn.game.moves:
        turn.say("start.stretch" if turn.game.marathon else "start.past", tile=turn.game.start)
    else:
        turn.tell(first_tile(turn))


@ANYWHERE.on(TrekAsk.MISSING_TILES)
def _tell_missing(turn: TrekTurn) -> None:
    gaps = [*turn.game.missing] if turn.current else []
    turn.say("twist.missing" if gaps else "twist.whole", count=len(gaps), tiles=Listing(gaps))


@ANYWHERE.on(TrekAsk.EDGES)
def _tell_edges(turn: TrekTurn) -> None:
    game = turn.current
    turn.tell(_twist_in_full(game.grid) if game and game.wraps else phrase("twist.edges_hold"))


@ANYWHERE.on(TrekAsk.TWIST)
def _tell_twist(turn: TrekTurn) -> None:
    game = turn.current
    if game is None or game.marathon or not game.grid.is_twisted:
        turn.say("marathon.rules" if game and game.marathon else "twist.none")
        return
    turn.tell(_twist_in_full(game.grid))
    if game.missing:
        _tell_missing(turn)
    elif not game.wraps:
        _tell_first_tile(turn)


@ANYWHERE.on(Rule)
def _tell_rule(turn: TrekTurn, rule: Rule) -> None:
    game = turn.current
    if rule is Rule.SCORING and game and game.marathon:
        turn.say("marathon.rules")
        return
    if rule is Rule.SCORING and turn.playing and not turn.game.asks_for_score:
        turn.say("score.none")
        return
    if rule is Rule.RANKING and turn.playing:
        is_for_fun = turn.game.unranked or turn.game.grade
        turn.say("this_game.sets_no_score" if is_for_fun else "this_game.counts")
    turn.tell(_rule(rule.value))


@ANYWHERE.on(Ask.RULES)
def _tell_rules(turn: TrekTurn) -> None:
    """The original rules would be untrue of these games."""
    game = turn.current
    if game is None or game.asks_for_score or game.match:
        turn.say("rules")
        return
    turn.say("twist.moving" if game.wraps else "twist.moving_within")
    if not game.marathon:
        turn.say("twist.winning")
    (_tell_twist if game.marathon or game.grid.is_twisted else _tell_first_tile)(turn)
