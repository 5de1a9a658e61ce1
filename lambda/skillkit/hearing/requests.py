"""Chooses among the requests that a sentence's words could make."""

from collections.abc import Mapping
from typing import NamedTuple

from skillkit.hearing.intents import HARMLESS, Intent, Risk
from skillkit.hearing.marks import RETRACTIONS, VALUES, Mark, has, only
from skillkit.hearing.matching import Match, matches_in
from skillkit.hearing.sentence import Sentence
from skillkit.model.commands import Listen, Listening

YES, NO, WAIT, CHAT = "AMAZON.YesIntent", "AMAZON.NoIntent", "WaitIntent", "ChatIntent"
# These move, answer or end something, so they must account for every word.
_DECISIVE = {
    *(YES, NO, "AMAZON.StopIntent", "AMAZON.CancelIntent", "AMAZON.NavigateHomeIntent"),
    *("SkipIntent", "GiveUpIntent", "AgainIntent", "OneMoreIntent"),
}
_SLIGHT = {YES, NO, WAIT, CHAT, "AgainIntent", "OneMoreIntent"}
_IMPOSSIBLE = {"ActIntent", "ItemsIntent", "SoundIntent"}
# Some requests often only lead up to another, as in "no, I'm lost, give me a hint".
_FAINT, _ANSWER, _FULL = 1, 2, 5
_RANKS = {
    **{CHAT: 0, "LetsPlayIntent": _FAINT, YES: _ANSWER, NO: _ANSWER, WAIT: _ANSWER},
    **{"DontKnowIntent": 3, "LostIntent": 4, "MisheardIntent": 4},
}
_FEW_STRAYS, _MANY_STRAYS = 2, 4
_BETWEEN_GAMES = (Listen.SIZE, Listen.START, Listen.CHOICE)


class Requests(NamedTuple):
    """The intents that the sentence may mean, the likeliest first."""

    intents: list[str]
    # How many values and unknown words none of them accounts for.
    strays: int


def requests_in(
    sentence: Sentence, listening: Listening, declared: Mapping[str, Intent]
) -> Requests:
    found = matches_in(sentence, listening, sentence.lexicon.rules)
    standing = [
        match
        for match in found
        if not any(map(match.is_part_of, found)) and not _is_denied(sentence, match)
    ]
    ranked = sorted(standing, key=lambda match: _strength(sentence, match, standing), reverse=True)
    answers = [match.intent for match in ranked if match.intent in (YES, NO) and not match.is_faint]
    if listening.aside is Listen.CONSENT and answers == [YES]:
        # "Yes, end it" agrees to what was asked, and asks for nothing new.
        ranked = [m for m in ranked if m.intent == YES or declared[m.intent].risk is HARMLESS]
    strays = _strays(sentence, found, standing)
    intents = [
        match.intent
        for match in ranked
        if strays <= _strays_allowed(sentence, match, declared[match.intent].risk, listening)
        and not _is_only_asked(sentence, match)
    ]
    return Requests(intents, strays)


def sure_requests_in(
    sentence: Sentence, listening: Listening, declared: Mapping[str, Intent]
) -> list[str]:
    """Those that account for every word, and are more than an answer or a step."""
    intents, strays = requests_in(sentence, listening, declared)
    return [] if strays else [intent for intent in intents if intent not in _SLIGHT]


def guesses_at(
    sentence: Sentence, listening: Listening, declared: Mapping[str, Intent]
) -> list[str]:
    """Harmless requests that a sentence may be, going by a word or two of it."""
    is_to_another = any(sentence.is_in(token, "@given_name") for token in sentence.tokens[-1:])
    if is_to_another or sentence.span("@household"):
        return []
    found = matches_in(sentence, listening, sentence.lexicon.guesses)
    found.sort(key=lambda match: (-match.span.bit_count(), sentence.lexicon.intents[match.intent]))
    return [match.intent for match in found if declared[match.intent].risk is HARMLESS]


def _strays(sentence: Sentence, found: list[Match], standing: list[Match]) -> int:
    covered = sentence.span("@courtesy") | sentence.span("@harmless")
    values = sum(token.span for token in only(sentence.tokens, VALUES))
    for match in found:
        # A request that is denied accounts for its words, but not for a direction among them.
        span = match.span if match in standing else match.span & ~values
        covered |= 0 if match.intent == CHAT else span
    return sum(bool(each.span & ~covered) for each in only(sentence.tokens, {*VALUES, Mark.OTHER}))


def _strays_allowed(sentence: Sentence, match: Match, risk: Risk, listening: Listening) -> int:
    is_checking = listening.aside in (Listen.CONSENT, Listen.READ_BACK)
    is_suggesting = listening.aside is Listen.OFFER and listening.phase in _BETWEEN_GAMES
    if match.is_faint:
        return 0
    # A yes or a no that can end nothing may come with any short reason.
    if match.intent == YES:
        return 0 if is_checking else _FEW_STRAYS
    if match.intent == NO:
        return _MANY_STRAYS if is_checking else _FEW_STRAYS if is_suggesting else 0
    if match.intent in _DECISIVE:
        return 0
    if risk is HARMLESS:
        return _MANY_STRAYS
    # A question with an unknown word in it is probably about that word.
    return 0 if sentence.span("@question") & ~match.span else _FEW_STRAYS


def _is_denied(sentence: Sentence, match: Match) -> bool:
    """By a "not" earlier in its clause, "I don't want a hint", or after a yes, "I would not"."""
    after = [token for token in sentence.tokens if token.span > match.span]
    if match.intent == YES and has(after[:1], Mark.NOT):
        return True
    is_denied = False
    for token in sentence.tokens:
        if token.span & match.span:
            return is_denied and token.mark is not Mark.QUESTION
        if token.mark is Mark.NOT:
            is_denied = True
        elif token.mark in RETRACTIONS or sentence.is_in(token, "@new_clause"):
            is_denied = False
    return False


def _is_only_asked(sentence: Sentence, match: Match) -> bool:
    """To ask "should I give up" is not to give up."""
    asked = sentence.span("@question") | sentence.span("@asking")
    asked &= ~(match.span | sentence.span("@courtesy"))
    # What follows a yes or a no is its reason: "no, I know how".
    is_reason = match.intent in (YES, NO) and match.first < asked & -asked
    return match.intent in _DECISIVE and bool(asked) and not is_reason


def _strength(sentence: Sentence, match: Match, rivals: list[Match]) -> tuple[int, ...]:
    # Whatever follows a retraction outweighs what came before it: "hint, no, undo".
    is_withdrawn = any(
        match.span < token.span < rival.first and _rank(sentence, rival) == _FULL
        for token in only(sentence.tokens, RETRACTIONS)
        for rival in rivals
    )
    rank = _rank(sentence, match)
    # Of "yes", "no" and "wait" the last counts: "yeah, nah".
    size = match.span.bit_length() if rank == _ANSWER else match.span.bit_count()
    return not is_withdrawn, rank, size, -sentence.lexicon.intents[match.intent]


def _rank(sentence: Sentence, match: Match) -> int:
    # "No, we're about to eat" asks for no food.
    is_aside = match.intent in _IMPOSSIBLE and not match.span & ~sentence.span("@aside")
    rank = _RANKS.get(match.intent, _FULL)
    return min(rank, _FAINT) if match.is_faint or is_aside else rank
