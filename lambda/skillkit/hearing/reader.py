"""The one way from an intent and its slots to a command.

Alexa picks an intent without knowing the phase, and words land in each other's slots. So the
slots are put back into a sentence, which is read as raw words are, for the phase at hand.
"""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from skillkit.hearing.consent import CHECKS, read_consent
from skillkit.hearing.guess import Guess, Likely, guess_at
from skillkit.hearing.intents import ANSWER, FOR_A_PLAYER, RAW, Intent, misheard
from skillkit.hearing.names import player_in, read_line_up, read_name
from skillkit.hearing.parsing.codes import digits_in
from skillkit.hearing.parsing.discourse import (
    is_plainly_chatter,
    with_sides,
    without_chatter,
    without_discourse,
)
from skillkit.hearing.parsing.letters import is_surely_spelled, only_letters, read_letters
from skillkit.hearing.parsing.lexicon import lexicon
from skillkit.hearing.parsing.sentence import Sentence, parse
from skillkit.hearing.parsing.statement import Statement, statement_of
from skillkit.hearing.slots import fitting, sentence_of
from skillkit.hearing.sounds import nearest
from skillkit.hearing.times import read_time
from skillkit.model.commands import (
    HARMLESS,
    Again,
    Ask,
    Command,
    Correction,
    Either,
    ForPlayer,
    JoinClub,
    Listen,
    Listening,
    Unsure,
)
from skillkit.model.request import LONGEST_SLOT, Heard, Word

MOST_WORDS = 30
# The slot of each holds all that was said.
_WHOLE_SENTENCES = (RAW, "DeleteIntent")
_UNKNOWN = Intent(HARMLESS, Ask.UNCLEAR)
_BARE_RIGHT: dict[Listen | None, Ask] = {
    Listen.READ_BACK: Ask.YES,
    Listen.CONSENT: Ask.YES_OR_RIGHT,
    Listen.TIME: Ask.YES_OR_RIGHT,
}
# How alike two sounds must be, and how alike to act on, or to outweigh another reading.
_NEAR, _VERY_NEAR = 0.5, 0.65


class Reader(Struct, frozen=True, eq=False):
    """What a game adds to hearing."""

    package: Path
    intents: Mapping[str, Intent]
    # By slot: the classes or groups of the words that it lists.
    slots: Mapping[str, tuple[str, ...]]
    # By question: the intents that are likelier there.
    likely: Likely
    # Reads an answer to the game's own questions: a move, a number, a place.
    answer: Callable[[Statement, Listening], Command | None]

    def hear(self, heard: Heard, listening: Listening, language: str) -> Command:
        if all(word.ids for word in heard.slots.values()):
            return _read_once(self, heard.intent, tuple(heard.slots.items()), listening, language)
        return self.read(heard, listening, language)

    def read(self, heard: Heard, listening: Listening, language: str) -> Command:
        said = " ".join(word.raw for word in heard.slots.values())
        if len(said) >= LONGEST_SLOT or len(said.split()) > MOST_WORDS:
            return Ask.TOO_LONG
        if heard.intent in _WHOLE_SENTENCES and (answer := read_consent(said, listening, language)):
            return answer
        command = next(filter(None, self._readings(heard, listening, language)), Ask.UNCLEAR)
        if listening.aside not in CHECKS:
            return command
        # Where we have the words, only the closed list agrees to a check.
        if command in (Ask.YES, Ask.LOOSE_YES) and said:
            return read_consent(said, listening, language) or Ask.LOOSE_YES
        # One question at a time: a yes must not be in doubt about which it answers.
        return Ask.UNCLEAR if isinstance(command, Unsure) else command

    def _readings(
        self, heard: Heard, listening: Listening, language: str
    ) -> Iterator[Command | None]:
        """Alexa's choice of intent stands if its slots hold the words that they list."""
        intent = self.intents.get(heard.intent, _UNKNOWN)
        if intent.meaning is not None and not callable(intent.meaning):
            yield intent.meaning
        words, is_spelling = lexicon(self.package, language), listening.phase is Listen.LETTERS
        if listening.aside is Listen.TIME and intent.meaning is ANSWER:
            said = " ".join(word.raw for word in heard.slots.values())
            yield read_time(said, words, is_alone=True)
        fits = fitting(heard, self.slots, words)
        if heard.intent not in _WHOLE_SENTENCES and (any(fits) or not fits):
            sentence = sentence_of(heard, intent.frame, words, is_spelling)
            yield intent.command(sentence, listening) if all(fits) else None
            yield from self._exactly(sentence, listening)
            yield read_letters(sentence) if is_spelling else None
            yield self._answer(sentence, listening)
        if heard.slots and not any(fits):
            sentence = sentence_of(heard, [(name,) for name in heard.slots], words, is_spelling)
            yield from self._exactly(sentence, listening)
            yield from self._by_likeness(sentence, listening)

    def _exactly(self, sentence: Sentence, listening: Listening) -> Iterator[Command | None]:
        """Readings that leave the model nothing to add."""
        if sentence.is_just("@also_yes"):
            yield _BARE_RIGHT.get(listening.aside)
        if listening.phase is Listen.LETTERS:
            yield only_letters(sentence)
        if listening.phase is Listen.CODE and (digits := digits_in(sentence)):
            yield JoinClub(digits)
        yield read_name(sentence, listening.phase)
        yield read_line_up(sentence, listening.phase)

    def _by_likeness(self, sentence: Sentence, listening: Listening) -> Iterator[Command | None]:
        """From the surest reading to the most generous."""
        if named := player_in(sentence):
            name, rest = named
            guess = guess_at(rest, listening, self.intents, self.likely)
            request = guess.intent.command(rest, listening)
            if isinstance(request, Ask) and request in FOR_A_PLAYER and guess.is_enough:
                yield ForPlayer(name, request)
        guess = guess_at(sentence, listening, self.intents, self.likely)
        request = guess.intent.command(sentence, listening)
        is_spelling = listening.phase is Listen.LETTERS
        if is_spelling and is_surely_spelled(sentence, request if guess.is_enough else None):
            yield read_letters(sentence)
        if guess.is_sure:
            yield request
        exact = loose = None
        if guess.may_be_an_answer:
            yield read_letters(sentence) if is_spelling else None
            exact, loose = (self._answer(sentence, listening, each) for each in (False, True))
        # In "I'm not brave, so left" the grammar alone finds only a denial.
        yield None if exact is Ask.NOT_THAT and guess.is_an_answer else exact
        yield self._near_miss(sentence, listening, guess)
        if guess.is_an_answer and not listening.aside and is_plainly_chatter(sentence):
            yield loose
        if guess.is_enough and request is not Ask.CHAT:
            yield request
        if guess.is_worth_asking and (meant := request or loose):
            yield Unsure(meant)
        if guess.is_remark:
            yield Ask.CHAT

    def _near_miss(self, sentence: Sentence, listening: Listening, guess: Guess) -> Command | None:
        likeness, said = nearest(sentence, listening.phase)
        if likeness < (_VERY_NEAR if guess.is_enough else _NEAR):
            return None
        meant = parse(sentence.lexicon, said)
        intent = guess_at(meant, listening, self.intents, self.likely).intent
        command = intent.command(meant, listening) or self._answer(meant, listening)
        if not command or (
            guess.is_enough and command == guess.intent.command(sentence, listening)
        ):
            return None
        if intent.risk is HARMLESS:
            return command if likeness >= _VERY_NEAR else None
        return Unsure(command)

    def _answer(
        self, sentence: Sentence, listening: Listening, is_loose: bool = False
    ) -> Command | None:
        tokens = without_discourse(sentence)
        if is_loose:
            tokens = without_chatter(sentence, tokens)
        if listening.phase is Listen.CHOICE:
            tokens = with_sides(sentence, tokens)
        statement = statement_of(sentence, tokens)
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
    reader: Reader, intent: str, slots: tuple[tuple[str, Word], ...], *asked: Any
) -> Command:
    """Most turns are the same few words from the model's own lists, such as "left"."""
    return reader.read(Heard(intent, dict(slots)), *asked)
