"""Each rule on its own."""

from prehistoric_escape.commands import Rule
from prehistoric_escape.courses import Idea, idea_of
from prehistoric_escape.phases import ANYWHERE, EscapeTurn
from skillkit.speech import Family

_rule = Family("rule", [each.value for each in Rule])
_taught = Family("idea.taught", Idea)


@ANYWHERE.on(Rule)
def _tell_rule(turn: EscapeTurn, rule: Rule) -> None:
    if rule is Rule.TRICK and (idea := _idea_needed(turn)):
        turn.tell(_taught(idea))
        return
    if rule is Rule.RANKING and turn.playing:
        is_for_fun = turn.game.unranked or turn.game.grade
        turn.say("this_game.for_fun" if is_for_fun else "this_game.counts")
    turn.tell(_rule(rule.value))


def _idea_needed(turn: EscapeTurn) -> Idea | None:
    """She names it as the level begins, so it is no hint."""
    game = turn.current
    return idea_of(game.level) if game and game.shipped_level else None
