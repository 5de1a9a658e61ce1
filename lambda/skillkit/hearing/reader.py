"""The one way from an intent and its slots to a command.

Alexa picks an intent without knowing the phase, and words land in each other's slots. So the
slots are put back into a sentence, which is read as raw words are, for the phase at hand.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from pathlib import Path

from skillkit.hearing.consent import CHECKS, read_consent
from skillkit.hearing.discourse import with_sides, without_idle_right
from skillkit.hearing.intents import HARMLESS, Intent, misheard
from skillkit.hearing.letters import only_letters, read_letters
from skillkit.hearing.lexicon import lexicon
from skillkit.hearing.marks import VALUES, Mark, has, only
from skillkit.hearing.names import read_bare_name, read_handover, read_introduction
from skillkit.hearing.requests import CHAT, NO, WAIT, YES, guesses_at, requests_in, sure_requests_in
from skillkit.hearing.sentence import Sentence
from skillkit.hearing.slots import is_misfilled, sentence_of
from skillkit.hearing.statement import Statement, statement_of
from skillkit.model.commands import Again, Ask, Command, Correction, Either, Listen, Listening
from skillkit.model.request import Heard, Word
from skillkit.speech.offensive import LENGTH

MOST_WORDS = 30
# In characters. A slot is cut here, so one that is this long has lost its end.
_CUT_AT = 200
# A setting is said back and can be changed, so it may come with a few unknown words.
_SETTING_UP = (Listen.SIZE, Listen.LENGTH, Listen.START, Listen.ROW, Listen.COLUMN)
_UNKNOWN_IN_A_SETTING = 3
_SHORTEST_REMARK = 4
# A lone word of three letters is initials, unless it is one of these.
_NEVER_INITIALS = (YES, NO, WAIT, "AMAZON.StopIntent", "AMAZON.RepeatIntent", "SkipIntent")
# The slot of each holds all that was said.
_WHOLE_SENTENCES = ("WordsIntent", "DeleteIntent")
_UNKNOWN = Intent(HARMLESS, Ask.UNCLEAR)
_BARE_RIGHT: dict[Listen | None, Ask] = {
    Listen.READ_BACK: Ask.YES,
    Listen.CONSENT: Ask.YES_OR_RIGHT,
}


@dataclass(frozen=True, eq=False)
class Reader:
    """What a game adds to hearing."""

    package: Path
    intents: Mapping[str, Intent]
    # By slot: the classes or groups of the words that it lists.
    slots: Mapping[str, tuple[str, ...]]
    # Reads an answer to the game's own questions: a move, a number, a place.
    answer: Callable[[Statement, Listening], Command | None]

    def hear(self, heard: Heard, listening: Listening, language: str) -> Command:
        if all(word.ids for word in heard.slots.values()):
            return _read_once(self, heard.intent, tuple(heard.slots.items()), listening, language)
        return self.read(heard, listening, language)

    def read(self, heard: Heard, listening: Listening, language: str) -> Command:
        said = " ".join(word.raw for word in heard.slots.values())
        if len(said) >= _CUT_AT or len(said.split()) > MOST_WORDS:
            return Ask.TOO_LONG
        if heard.intent in _WHOLE_SENTENCES and (answer := read_consent(said, listening, language)):
            return answer
        command = self._read_freely(heard, said, listening, language)
        # Where we have the words, only the closed list agrees to a check.
        if command is Ask.YES and said and listening.aside in CHECKS:
            return read_consent(said, listening, language) or Ask.LOOSE_YES
        return command

    def _read_freely(self, heard: Heard, said: str, listening: Listening, language: str) -> Command:
        risk, meaning, frame = self.intents.get(heard.intent, _UNKNOWN)
        if meaning is not None and not callable(meaning):
            return meaning
        words = lexicon(self.package, language)
        if risk is not HARMLESS and is_misfilled(heard, self.slots, words):
            # Alexa's choice of intent rested on a word that is not there, so only the words count.
            meaning, frame = None, [(name,) for name in heard.slots]
        sentence = sentence_of(heard, frame, words, listening.phase is Listen.LETTERS)
        others = only(sentence.tokens, [Mark.OTHER])
        if meaning and all(words.knows(token.text) for token in others):
            return meaning(sentence, listening) or Ask.UNCLEAR
        return next(filter(None, self._readings(sentence, listening)), Ask.UNCLEAR)

    def _readings(self, sentence: Sentence, listening: Listening) -> Iterator[Command | None]:
        """From the surest reading to the most generous."""
        is_spelling = listening.phase is Listen.LETTERS
        if sentence.is_just("@also_yes"):
            yield _BARE_RIGHT.get(listening.aside)
        if is_spelling:
            yield only_letters(sentence)
        # There, "this is Sam" gives initials.
        if not is_spelling or sentence.span("@removing"):
            yield read_introduction(sentence) or read_handover(sentence)
        elif sentence.span("@taking_over"):
            yield read_handover(sentence)
        rest = without_idle_right(sentence)
        if rest and not self._answer(sentence, listening, unknown_words=0):
            yield from self._meant(sure_requests_in(rest, listening, self.intents), rest, listening)
        intents, strays = requests_in(sentence, listening, self.intents)
        requests = [intent for intent in intents if intent != CHAT]
        if not strays and not (is_spelling and _may_be_a_name(sentence, requests)):
            yield from self._meant(requests, sentence, listening)
        if is_spelling and not sentence.span("@question"):
            yield read_letters(sentence)
        if listening.phase is Listen.NAME:
            yield read_bare_name(sentence)
        yield self._answer(sentence, listening, unknown_words=0)
        yield from self._meant(requests, sentence, listening)
        if listening.phase in _SETTING_UP:
            yield self._answer(sentence, listening, _UNKNOWN_IN_A_SETTING)
        yield from self._meant(guesses_at(sentence, listening, self.intents), sentence, listening)
        if CHAT in intents or _is_to_someone_else(sentence):
            yield Ask.CHAT

    def _meant(
        self, intents: list[str], sentence: Sentence, listening: Listening
    ) -> Iterator[Command | None]:
        for meaning in (self.intents[intent].meaning for intent in intents):
            yield meaning(sentence, listening) if callable(meaning) else meaning

    def _answer(
        self, sentence: Sentence, listening: Listening, unknown_words: int
    ) -> Command | None:
        if listening.phase is Listen.CHOICE:
            sentence = with_sides(sentence)
        statement = statement_of(sentence, unknown_words)
        if statement is None or not (statement.tries or statement.denies):
            return None
        if not statement.tries:
            return misheard(sentence, listening) if sentence.span("@misheard") else Ask.NOT_THAT
        command = self.answer(statement, listening)
        if command is None or isinstance(command, Enum | Either | Again):
            return command
        if statement.corrects:
            return Correction(command)
        if statement.instead_of and not sentence.span("@afresh"):
            return Correction(command, statement.instead_of)
        return command


@lru_cache(maxsize=256)
def _read_once(
    reader: Reader,
    intent: str,
    slots: tuple[tuple[str, Word], ...],
    listening: Listening,
    language: str,
) -> Command:
    """Most turns are the same few words from the model's own lists, such as "left"."""
    return reader.read(Heard(intent, dict(slots)), listening, language)


def _may_be_a_name(sentence: Sentence, requests: list[str]) -> bool:
    """As "Max" and "no, it's Bob" may, where initials are wanted."""
    if [len(word) for word in sentence.words] == [LENGTH]:
        return not any(intent in _NEVER_INITIALS for intent in requests)
    aside = [token.text for token in only(sentence.tokens, [Mark.ASIDE])]
    is_short = any(len(word) <= LENGTH and word not in sentence.lexicon.tokens for word in aside)
    names = [token.text for token in sentence.tokens if sentence.is_in(token, "@given_name")]
    is_short |= any(len(name) == LENGTH for name in names)
    is_spelled = sum(word in sentence.lexicon.letters for word in aside) > 1
    return (is_short or is_spelled) and requests in ([YES], [NO])


def _is_to_someone_else(sentence: Sentence) -> bool:
    """A long sentence with nothing of the game in it."""
    is_long = len(sentence.words) >= _SHORTEST_REMARK
    is_spelled = len("".join(sentence.words[-1:])) == 1
    return is_long and not is_spelled and not has(sentence.tokens, *VALUES, Mark.QUESTION)
