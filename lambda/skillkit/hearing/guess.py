"""Chooses the likeliest intent for raw words, and judges how far to trust it."""

from collections.abc import Mapping
from typing import NamedTuple

from skillkit.hearing.intents import RAW, Intent
from skillkit.hearing.model import model
from skillkit.hearing.parsing.marks import Mark
from skillkit.hearing.parsing.sentence import Sentence
from skillkit.model.commands import CHANGES, DESTROYS, HARMLESS, Listen, Listening

# The scores at which she acts, and asks "did you mean". They were set on parts of the corpus that
# were not yet among the examples.
_ACT_AT = {HARMLESS: -0.6, CHANGES: -0.15, DESTROYS: 0.0}
_ASK_AT = -0.35
_SURE_AT = 0.0
_ANSWER_AT = 0.15
_REMARK_AT = 0.2
# An answer that accounts for every word stands unless another intent is this far ahead.
_BEHIND = 0.4
# Each word that no example has is a reason to doubt whatever would change the game.
_STRANGE = 0.15
# By what she is listening for: the intents that start ahead, and by how much.
_LEANING = 0.2
_REPLIES = ("AgreeIntent", "AMAZON.NoIntent")
Likely = Mapping[Listen, tuple[str, ...]]
_LIKELY: Likely = {
    **dict.fromkeys((Listen.OFFER, Listen.CONSENT, Listen.READ_BACK, Listen.CHOICE), _REPLIES),
    Listen.TIME: _REPLIES,
    Listen.LETTERS: (RAW, "SkipIntent", "AMAZON.HelpIntent"),
}


class Guess(NamedTuple):
    intent: Intent
    # Enough to overrule the grammar, which reads "level four" as four.
    is_sure: bool
    # Enough to act on, given the intent's risk, and else to ask about.
    is_enough: bool
    is_worth_asking: bool
    # As a move, a number, a place or letters: likely enough to set chatter aside, or possible.
    is_an_answer: bool
    may_be_an_answer: bool
    is_remark: bool


def guess_at(
    sentence: Sentence, listening: Listening, intents: Mapping[str, Intent], own: Likely
) -> Guess:
    learned = model(sentence.lexicon.package, sentence.lexicon.language)
    scores = learned.scores(sentence)
    asked = [listen for listen in listening if listen]
    likely = {name for each in (_LIKELY, own) for listen in asked for name in each.get(listen, ())}
    for name in likely & scores.keys():
        scores[name] += _LEANING
    best = max(scores, key=scores.__getitem__)
    others = (each.text for each in sentence.tokens if each.mark is Mark.OTHER)
    strangers = sum(" " not in word and not learned.knows(word) for word in others)
    risk = intents[best].risk
    trust = scores[best] - (0 if risk is HARMLESS else _STRANGE * strangers)
    is_chat = best == "ChatIntent"
    return Guess(
        intents[best],
        is_sure=trust >= _SURE_AT and not is_chat,
        is_enough=trust >= _ACT_AT[risk],
        is_worth_asking=trust >= _ASK_AT and risk is not DESTROYS and not is_chat,
        is_an_answer=best == RAW and trust >= _ANSWER_AT,
        may_be_an_answer=scores[best] - scores[RAW] <= _BEHIND,
        # A word or two is more likely a slip than a remark, unless it is a familiar one.
        is_remark=(is_chat and not strangers and trust >= _REMARK_AT)
        or (best != RAW and len(sentence.words) > 2),
    )
