"""Reads initials, spelled or as a word. They are read back before use, so it can be generous."""

import re

from skillkit.hearing.parsing.marks import RETRACTIONS, UNKNOWN, VALUES, Mark, Token, has, only
from skillkit.hearing.parsing.sentence import Sentence
from skillkit.model.commands import Ask, Command, Correction, Either, Letters
from skillkit.speech.offensive import LENGTH

# A lone word of three letters is initials, unless it is a no or asks for one of these.
_NEVER_INITIALS = (Ask.YES, Ask.LOOSE_YES, Ask.WAIT, Ask.STOP, Ask.REPEAT, Ask.SKIP)
_LEADING_UP = (None, Ask.YES, Ask.LOOSE_YES, Ask.NO, Ask.MISHEARD)
_NOTHING_ELSE = UNKNOWN | {Mark.BY}
_REPEATS = {(Mark.DOUBLE, 0): 2, (Mark.TRIPLE, 0): 3, (Mark.NUMBER, 2): 2, (Mark.NUMBER, 3): 3}
_SIGNS = {
    **dict.fromkeys((Mark.PAUSE, Mark.AND, Mark.THEN), ""),
    **dict.fromkeys(RETRACTIONS, "/"),
    **dict.fromkeys((Mark.NOT, Mark.MISHEARD), "!"),
}


def only_letters(sentence: Sentence) -> Command | None:
    """A sentence of nothing but letters' names, in which "you" and "why" are letters."""
    signs = _signs(sentence, is_bare=True)
    if not signs.replace("&", "").isalpha():
        return None
    if len(sentence.words) == 1 and sentence.span("@also_initials"):
        return Either(Letters(signs.upper()), Letters(sentence.words[0].upper()))
    return Letters(_letters_in(signs))


def is_surely_spelled(sentence: Sentence, request: Command) -> bool:
    """Whether initials outweigh what else the sentence may ask, as in "Max" and "no, it's Bob"."""
    if [len(word) for word in sentence.words] == [LENGTH]:
        return request not in _NEVER_INITIALS and not sentence.span("@no")
    if sentence.is_in(sentence.tokens[-1], "@given_name") and request in _LEADING_UP:
        return True
    return request is not Ask.CHAT and len(_letters_in(_signs(sentence))) == LENGTH


def read_letters(sentence: Sentence) -> Command | None:
    text = ""
    for attempt in re.sub(r"!\w*", "/", _signs(sentence)).split("/"):
        # Fewer letters than before amend the last of them: "a b c, no, d".
        if new := _letters_in(attempt):
            text = new if len(new) >= LENGTH else text[: -len(new)] + new
    if not text or (len(text) < LENGTH and sentence.span("@initials")):
        text = _as_a_word(sentence) or text
    # In "the last is t, a b t" the three at the end are the answer.
    text = text[-LENGTH:] if sentence.span("@most") else text
    # While spelling, "no, d" is not the next letter.
    if 0 < len(text) < LENGTH and has(sentence.tokens[:1], Mark.NO, Mark.WRONG, Mark.MEANT):
        return Correction(Letters(text))
    return Letters(text) if text else None


def _signs(sentence: Sentence, is_bare: bool = False) -> str:
    """A sign for each word: "no, it's a double b" is "/  aBB".

    A letter is small if its name is also an everyday word, as "a" and "you" are. It has an "&"
    before it if that word is "and". A retraction is "/", a denial "!", and any other word a space.
    """
    words, names = sentence.words, sentence.lexicon.letters
    tokens = {token.start: token for token in sentence.tokens}
    carriers = 0 if is_bare else sentence.span("@before_letters")
    signs, times, at = "", 1, 0
    while at < len(words):
        token, pair = tokens.get(at, Token(Mark.FILLER)), " ".join(words[at : at + 2])
        name = pair if pair in names else words[at]
        end, repeats = at + name.count(" ") + 1, _REPEATS.get((token.mark, token.number), 1)
        if name in names and not carriers >> at & 1:
            letter, after = names[name], _after_example(sentence, end, names[name])
            is_sure = after > at + 1 or token.mark in _NOTHING_ELSE or times > 1
            is_sure |= is_bare and len(name) == 1 and token.mark is not Mark.AND
            # In "a p c, p as in Peter" the last adds nothing.
            if not (after > end and re.search(f"(?i)(?=.{{0,2}}{letter})[a-z]{{3}} *$", signs)):
                signs += (
                    letter * times if is_sure else "&" * (token.mark is Mark.AND) + letter.lower()
                )
            end, repeats = after, 1
        elif re.fullmatch("[a-z]{2}", name) and not sentence.lexicon.knows(name):
            # Two letters may be written as one word: "jr x".
            signs += name.upper()
        elif repeats == 1 or names.keys().isdisjoint(words[end : end + 1]):
            signs += " " if is_bare else _SIGNS.get(token.mark, " ")
        times, at = repeats, end
    return signs


def _after_example(sentence: Sentence, at: int, letter: str) -> int:
    """Past the words that only illustrate a letter, as "as in bravo" does."""
    end = at
    while sentence.span("@as_in") >> end & 1:
        end += 1
    is_example = at < end < len(sentence.words) and sentence.words[end].upper().startswith(letter)
    return end + 1 if is_example else at


def _letters_in(signs: str) -> str:
    """The last whole run of letters, or else all that are sure, or else a last small one."""
    *_, last = runs = re.split("[ /!]", signs)
    sure = [run for run in runs if run.lower() != run]
    run = next((run for run in reversed(sure) if len(run) >= LENGTH), "".join(sure) or last)
    # A small one that makes a fourth is its everyday word: Spanish "a, be y ce", or "oh, a b c".
    for everyday in ("&[a-z]", "^[a-z]", "^[a-z]"):
        if len(run.replace("&", "")) > LENGTH:
            run = re.sub(everyday, "", run, count=1)
    return run.replace("&", "").upper()


def _as_a_word(sentence: Sentence) -> str:
    """A word of three letters: one that means nothing else, or the last, as in "put Ace"."""
    if sentence.span("@asking") & ~sentence.span("@courtesy"):
        return ""
    said = [token for token in sentence.tokens if not sentence.is_in(token, "@please")]
    short = [token for token in said if re.fullmatch("[a-z]{3}", token.text)]
    is_carried, knows = sentence.span("@before_letters"), sentence.lexicon.knows
    strange = [
        each for each in short if sentence.is_in(each, "@given_name") or not knows(each.text)
    ]
    if strange and (is_carried or all(each in short for each in only(said, [Mark.OTHER]))):
        return strange[-1].text.upper()
    is_plain = len(only(said, VALUES)) < 2 and (is_carried or len(said) == 1)
    return said[-1].text.upper() if is_plain and said and said[-1] in short else ""
