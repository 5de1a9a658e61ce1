"""Reads a player's name: "this is Emma", "it's Bob's turn", "remove Emma", "the daily for Ben"."""

from collections.abc import Callable, Iterator

from skillkit.hearing.model import model
from skillkit.hearing.parsing.marks import IDLE, RETRACTIONS, VALUES, Mark, Token, Tokens
from skillkit.hearing.parsing.sentence import Sentence, parse
from skillkit.model.commands import Command, Listen, PlayTogether, Remove, Rename, ThisIs
from skillkit.speech.locales import unaccented

_AROUND = IDLE | RETRACTIONS
# The groups that carry a name: before it, and after it.
_Carriers = dict[str, Callable[[str], Command]]
_BEFORE: _Carriers = {"@renaming": Rename, "@naming": ThisIs, "@removing": Remove}
_BEFORE |= dict.fromkeys(("@introducing", "@it_is", "@adding"), ThisIs)
_AFTER: _Carriers = dict.fromkeys(("@taking_over", "@owned", "@joining"), ThisIs)
_AFTER |= {"@after_name": Remove}
# Much follows these that is no name, so an unlisted word is not taken for one.
_WEAK = ("@it_is", "@adding", "@joining")


def read_name(sentence: Sentence, phase: Listen) -> Command | None:
    """A name with its carrier, and nothing else of weight. "Who's playing?" needs no carrier."""
    tokens = _with_whole_names(sentence)
    joining = sentence.span("@joining")
    idle = sentence.span("@relation") | (sentence.span("@letting") if joining else 0)
    for group, name, token in _carried(sentence, tokens, [*_BEFORE], [*_AFTER]):
        used = token.span | sentence.span(group) | idle
        is_alone = all(each.span & used or each.mark in _AROUND for each in tokens)
        is_alone &= not sentence.span("@no_name") & ~idle
        # Where initials are wanted, "it's Bob" and "call me Bob" give them.
        is_initials = phase is Listen.LETTERS and group in ("@it_is", "@renaming")
        if is_alone and not is_initials:
            return (_BEFORE | _AFTER)[group](name)
    if phase is not Listen.NAME:
        return None
    said = [each for each in tokens if each.mark not in _AROUND] or [
        each for each in tokens if _is_listed(sentence, each)
    ]
    is_name = len(said) == 1 and len(said[0].text) > 1 and _may_be_a_name(sentence, said[0], ())
    return ThisIs(sentence.name(said[0])) if is_name else None


def read_line_up(sentence: Sentence, phase: Listen) -> PlayTogether | None:
    """Names with words about playing, and nothing else: "Sarah, Tom and Ellie want to play"."""
    if not (joints := sentence.span("@versus") | sentence.span("@and")):
        return None
    myself, about = sentence.span("@myself"), sentence.span("@to_play")
    about_or_beside = about | joints | sentence.span("@beside_players")
    names: list[str] = []
    for token in _with_whole_names(sentence, is_list=True):
        if not token.span & (about_or_beside | myself) and _fits(sentence, token, "@taking_over"):
            # In "play against Ellie" the speaker goes without saying.
            names += [""] * (not names and bool(token.span & joints << 1)) + [sentence.name(token)]
        elif token.span & ~(about_or_beside | myself) and token.mark not in _AROUND:
            return None
        elif token.span & myself & (joints << 1 | joints >> 1):
            names.append("")
    is_asked = about or phase is Listen.NAME
    return PlayTogether(names=tuple(names)) if is_asked and len({*names}) > 1 else None


def player_in(sentence: Sentence) -> tuple[str, Sentence] | None:
    """The player for whom something else is asked, and the sentence without them."""
    before, after = ["@naming", "@introducing", "@it_is", "@for_player"], ["@wanting", "@belonging"]
    for group, name, token in _carried(sentence, _with_whole_names(sentence), before, after):
        # "What's Ben's streak" is read as "what's my streak".
        mine = sentence.lexicon.mine if group in ("@for_player", *after) else ""
        gone = token.span | (0 if group == "@belonging" else sentence.span(group))
        words = ["" if gone >> at & 1 else word for at, word in enumerate(sentence.words)]
        words[token.start] = mine
        return name, parse(sentence.lexicon, " ".join(words).strip())
    return None


def _carried(
    sentence: Sentence, tokens: Tokens, before: list[str], after: list[str]
) -> Iterator[tuple[str, str, Token]]:
    """Each name that stands beside a carrier, with the carrier's group and the name's token."""
    relation = sentence.span("@relation")
    for group in (*before, *after):
        carrier = sentence.span(group)
        # In "add my brother Sam" the carrier reaches past the relation.
        beside = (carrier | relation) << 1 & ~relation if group in before else carrier >> 1
        for token in tokens if carrier else ():
            if token.span & beside and not token.span & carrier:
                name = sentence.name(token)
                if group in ("@owned", "@belonging") and not _is_listed(sentence, token):
                    # Speech has no apostrophes: "it's Noras turn".
                    token = token._replace(text=token.text.removesuffix("s"))
                    name = name.removesuffix("s")
                if _fits(sentence, token, group):
                    yield group, name, token


def _fits(sentence: Sentence, token: Token, group: str) -> bool:
    if group in ("@naming", "@renaming"):
        return token.mark not in VALUES and token.text.replace(" ", "").isalpha()
    if group in _WEAK and not sentence.span("@no" if group == "@it_is" else "@relation"):
        return _is_listed(sentence, token) and not sentence.is_in(token, "@no_name")
    return _may_be_a_name(sentence, token, sentence.lexicon.describing_endings)


def _with_whole_names(sentence: Sentence, is_list: bool = False) -> Tokens:
    """A name such as "Mary Jane" or "Uncle Bob" becomes one token."""
    tokens: Tokens = []
    for token in sentence.tokens:
        if tokens and _go_together(sentence, tokens[-1], token, is_list):
            first = tokens.pop()
            text = f"{first.text} {token.text}"
            token = Token(Mark.FULL_NAME, text, span=first.span | token.span)
        tokens.append(token)
    return tokens


def _go_together(sentence: Sentence, first: Token, second: Token, is_list: bool) -> bool:
    if sentence.is_in(first, "@relation"):
        return False
    if sentence.is_in(first, "@title"):
        is_plain = second.mark is not Mark.PERSON and not sentence.is_in(second, "@endearment")
        return is_plain and _may_be_a_name(sentence, second, sentence.lexicon.describing_endings)
    if "-" in sentence.raw and f"{first.text}-{second.text}" in unaccented(sentence.raw):
        return _may_be_a_name(sentence, first, ())
    # "Pierre" can be the second half of a name, but the "will" of "Sam will play" is not.
    is_second = second.mark is Mark.OTHER and sentence.is_in(second, "@first_name")
    is_first = sentence.is_in(first, "@first_name") or sentence.is_in(first, "@given_name")
    return is_first and not is_list and (is_second or sentence.is_in(second, "@given_name"))


def _is_listed(sentence: Sentence, token: Token) -> bool:
    groups = sentence.lexicon.groups.get(token.text, ())
    is_person = token.mark is Mark.PERSON and token.text.isalpha() and "@no_name" not in groups
    return (
        token.mark is Mark.FULL_NAME
        or is_person
        or bool({"@given_name", "@first_name"} & {*groups})
    )


def _may_be_a_name(sentence: Sentence, token: Token, barred_endings: tuple[str, ...]) -> bool:
    """A listed name, or a word that neither the lists nor the examples have."""
    words, word = sentence.lexicon, token.text
    if _is_listed(sentence, token):
        return True
    is_new = word.isalpha() and not words.knows(word) and not word.endswith(barred_endings)
    return is_new and not model(words.package, words.language).knows(word)
