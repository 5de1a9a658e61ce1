"""Playing together: one crossing each, in turn."""

from dataclasses import replace

from prehistoric_escape.match import Match
from prehistoric_escape.phases import ANYWHERE, MATCH_MOVING, EscapeTurn
from skillkit.commands import Ask
from skillkit.dialog.names import numbered
from skillkit.dialog.phase import Blanks
from skillkit.dialog.phases import MENU
from skillkit.dialog.routing import carry_out
from skillkit.dialog.starting import tell_winners
from skillkit.speech import Listing, Phrase, phrase


@MATCH_MOVING.fills
def _whose_crossing(turn: EscapeTurn) -> Blanks:
    assert turn.game.match
    return {"player": numbered(turn.game.match.player + 1)}


@MATCH_MOVING.on(Ask.HINT, Ask.UNDO)
def _refuse_help(turn: EscapeTurn) -> None:
    turn.say("match.no_help")


def end_crossing(turn: EscapeTurn, match: Match) -> None:
    game = turn.game
    match = match.after(game.escape.moves - game.par if game.is_won else None)
    # A late "no, I said left" must not move the next player's dinosaur.
    turn.talk.played, turn.talk.moves_before = Ask.SKIP, None
    if not match.is_over:
        turn.game = game.on_next_course(match)
        # The last step was on another board.
        turn.reply.sketch = None
        turn.dialog.introduce(turn)
        return
    turn.game = replace(game, match=match)
    _tell_results(turn, match)
    tell_winners(turn, match.leaders)
    turn.go(MENU)


@ANYWHERE.on(Ask.WHO_LEADS)
def _tell_who_leads(turn: EscapeTurn) -> None:
    if turn.current and turn.game.match:
        _tell_results(turn, turn.game.match)
    else:
        carry_out(turn, Ask.DAILY_SCORES)


def _tell_results(turn: EscapeTurn, match: Match) -> None:
    results = [_result(numbered(n), over_par) for n, over_par in enumerate(match.results, 1)]
    turn.say(
        "match.results" if results else "match.no_results", results=Listing(results, "semicolon")
    )


def _result(player: Phrase, over_par: int | None) -> Phrase:
    if over_par is None:
        return phrase("match.caught", player=player)
    return phrase("match.over_par" if over_par else "match.at_par", player=player, count=over_par)
