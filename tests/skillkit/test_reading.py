"""Raw words to commands, a kind of sentence at a time."""

from collections import defaultdict
from random import Random

import pytest

from gridgames.skills import SKILLS
from prehistoric_escape.commands import ChooseStart, Describe, EscapeAsk, GoTo
from prehistoric_escape.engine.board import Side
from skillkit.hearing.parsing.lexicon import lexicon
from skillkit.hearing.reader import MOST_WORDS
from skillkit.model.commands import (
    LAST,
    MIDDLE,
    Again,
    Ask,
    Cannot,
    Correction,
    Either,
    Extreme,
    Letters,
    Level,
    Listen,
    Listening,
    Move,
    Number,
    Place,
    Plain,
    PlayTogether,
    Remove,
    Route,
    Run,
    ThisIs,
    Unsure,
    WhatIf,
)
from skillkit.model.direction import Direction
from skillkit.model.request import Heard, Word
from tests.support.playing import ESCAPE, TREK
from tests.support.samples import LISTENINGS
from tiletrek.commands import SetUp

UP, DOWN, LEFT, RIGHT = Direction
AGAIN, MOVING = Listening(Listen.CHOICE), Listening(Listen.MOVE)
RESUME, ABANDON = Listening(Listen.MOVE, Listen.OFFER), Listening(Listen.MOVE, Listen.CONSENT)
INITIALS, READ_BACK = Listening(Listen.LETTERS), Listening(Listen.LETTERS, Listen.READ_BACK)

KINDS = {
    (ESCAPE, MOVING): {
        "erm I'll nip left then, mate": Move(LEFT),
        "right then, let's go down": Move(DOWN),
        "go left right now": Move(LEFT),
        "not up, go left": Move(LEFT),
        "Grandma says left, now shush": Move(LEFT),
        "can I go left please": Move(LEFT),
        "left side": Move(LEFT),
        "to right": Move(RIGHT),
        "right for": Run(RIGHT, 4),
        "down down down": Run(DOWN, 3),
        "down three no two": Run(DOWN, 2),
        "up twice": Run(UP, 2),
        "keep going down until I hit something": Run(DOWN, None),
        "two down three left": Route((Run(DOWN, 2), Run(LEFT, 3))),
        "down two then left no right": Route((Run(DOWN, 2), Run(RIGHT, 1))),
        "again": Again(),
        "two more": Again(2),
        "go down to the fifth row": GoTo(row=5),
        "what's in column ten": Describe(column=10),
        "no I said left": Correction(Move(LEFT)),
        "I didn't say down I said up": Correction(Move(UP)),
        "left, not down": Correction(Move(LEFT), instead_of=DOWN),
        "I didn't say down": Ask.MISHEARD,
        "don't go left or right": Ask.NOT_THAT,
        "would the flames get me if I went down": WhatIf(DOWN),
        "left or right": Either(Move(LEFT), Move(RIGHT)),
        "hang on, where have the flames got to": EscapeAsk.FLAMES,
        "hint, no, undo": Ask.UNDO,
        "um": Ask.WAIT,
        "where in tarnation have you dumped me": Ask.WHERE_AM_I,
        "slow down": Ask.SLOWER,
        "volume down": Cannot.SOUND,
        "north east": Cannot.DIAGONAL,
    },
    (ESCAPE, Listening(Listen.START)): {
        "third row on the left": ChooseStart(Side.LEFT, 3),
        "top two no three": ChooseStart(Side.TOP, 3),
        "the left one": ChooseStart(Side.LEFT),
    },
    (ESCAPE, Listening(Listen.ROW)): {"second": Number(2), "the bottom row": Place(LAST)},
    (TREK, Listening(Listen.SIZE)): {
        "5x5": SetUp(5, 5),
        "the smallest one": Extreme.LEAST,
        "the biggest grid with a dozen moves": SetUp(10, None, 12),
        "four by four, ten moves, no, twelve": SetUp(4, 4, 12),
    },
    (TREK, Listening(Listen.TILE)): {
        "is it eight": Number(8),
        "the eighth one": Number(8),
        "seven, no, eight": Number(8),
        "seven or eight": Either(Number(7), Number(8)),
        "the one in the bottom left": Place(LAST, 1),
        "top middle": Place(1, MIDDLE),
        "second row third column": Place(2, 3),
    },
    (TREK, Listening(Listen.SCORE)): {
        "one two seven": Number(127),
        "two oh five": Number(205),
        "it adds up to a hundred and twenty seven": Number(127),
        "two hundred and": Ask.UNCLEAR,
        "twenty seven plus, um": Ask.UNCLEAR,
    },
    (TREK, INITIALS): {
        "Sam": Letters("SAM"),
        "bad": Letters("BAD"),
        "my initials are jay": Letters("JAY"),
        "kay": Either(Letters("K"), Letters("KAY")),
        "oh, a double b": Letters("ABB"),
        "c as in charlie": Letters("C"),
        "a b c no d": Letters("ABD"),
        "no, d": Correction(Letters("D")),
        "it's Mary Jane's turn": ThisIs("Mary Jane"),
    },
    (TREK, READ_BACK): {"no it's Bob": Letters("BOB"), "spot on": Ask.YES, "not quite": Ask.NO},
    (TREK, ABANDON): {"yes, go ahead please": Ask.YES, "all right": Ask.YES, "I don't": Ask.NO},
    (TREK, MOVING): {
        "hello, this is Priyanka": ThisIs("Priyanka"),
        "my name is Will": ThisIs("Will"),
        "switch to Dad": ThisIs("Dad"),
        "this is Uncle Bob": ThisIs("Uncle Bob"),
        "it's Grandma Sue's turn": ThisIs("Grandma Sue"),
        "this is Grandma, honey": ThisIs("Grandma"),
        "my name is Mary Jane": ThisIs("Mary Jane"),
        "I'm Jean-Luc": ThisIs("Jean Luc"),
        "add my uncle Bob": ThisIs("Bob"),
        "Sam will play": ThisIs("Sam"),
        "remove Auntie Rose": Remove("Auntie Rose"),
        "what was my score yesterday": Ask.YESTERDAYS_SCORES,
        "family scores for yesterday": Ask.YESTERDAYS_SCORES,
        "play yesterday's challenge": Ask.YESTERDAY,
        "what did Uncle Bob get yesterday": Ask.YESTERDAYS_SCORES,
        "what did I get yesterday": Ask.YESTERDAYS_SCORES,
        "have I played today": Ask.HOUSEHOLD_SCORES,
        "you were right, go down": Move(DOWN),
        "go back to level one": Level(1),
        "go back to my level": Level(),
        "go back to the daily": Ask.DAILY,
        "go back to my puzzle": Ask.OTHER_GAME,
        "go back to the match": Ask.RESUME_MATCH,
        "other game": Ask.OTHER_GAME,
        "end the match": Ask.END_MATCH,
        "give up a hint": Ask.HINT,
        "player two": ThisIs(number=2),
        "remove Emma": Remove("Emma"),
        "there are three of us": PlayTogether(3),
        "I'm lost": Ask.LOST,
    },
    (TREK, Listening(Listen.NAME)): {"um, Max": ThisIs("Max"), "two": Number(2), "help": Ask.HELP},
    (ESCAPE, AGAIN): {
        "how did Aunt Sue do": Ask.HOUSEHOLD_SCORES,
        "how did Priyanka get on today": Ask.HOUSEHOLD_SCORES,
        "what was Tom's score today": Ask.HOUSEHOLD_SCORES,
        "is Mary Jane winning": Ask.WHO_LEADS,
        "how old are you": Ask.CHAT,
        "how can anyone get past them": EscapeAsk.BEST_ROUTE,
    },
    (TREK, AGAIN): {"yeah nah": Ask.NO, "nah yeah": Ask.YES, "one more": Ask.PLAY_AGAIN},
}
HARMLESS = (Ask.UNCLEAR, Ask.CHAT, Ask.NOT_THAT, Ask.HELP, Ask.RULES, Ask.WAIT, Ask.REPEAT)
HARMLESS += (*Cannot,)


def read(skill, listening, sentence):
    return SKILLS[skill].hear(Heard("WordsIntent", {"words": Word(sentence)}), listening, "en")


@pytest.mark.parametrize(
    ("skill", "listening", "sentence", "command"),
    [pytest.param(*at, *pair, id=pair[0]) for at, kinds in KINDS.items() for pair in kinds.items()],
)
def test_a_kind_of_sentence(skill, listening, sentence, command):
    assert read(skill, listening, sentence) == command


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(
    "sentence",
    [
        *("go left banana", "left, no, wait", "left is wrong", "left isn't good, go down"),
        *("Bob left", "Zara left"),
        *("Dad left", "right, Dad's home", "sit down", "who left the fridge open"),
        *("I don't think I want to go left", "let me add them up", "up one and over two"),
        *("pick that up", "put those down", "zip it up", "you were right", "you may be so right"),
        *("this is hard", "this is ridiculous", "I'm hungry"),
        *("don't stop", "stop giggling", "should I give up", "how do I quit", "I would not"),
    ],
)
def test_what_is_not_wholly_a_move_or_an_ending_is_neither(skill, sentence):
    command = read(skill, MOVING, sentence)
    assert command in (*HARMLESS, Ask.NO) or isinstance(command, Unsure)
    assert read(skill, ABANDON, sentence) in (*HARMLESS, Ask.NO)


@pytest.mark.parametrize("sentence", ["what is tile eight", "not eight", "tell me a joke"])
def test_what_is_no_guess(sentence):
    assert isinstance(read(TREK, Listening(Listen.TILE), sentence), Plain)


def test_a_sentence_past_the_limit_is_refused():
    longest = "um " * (MOST_WORDS - 1) + "left"
    assert read(TREK, MOVING, longest) == Move(LEFT)
    assert read(TREK, MOVING, f"um {longest}") is read(TREK, MOVING, "u" * 200) is Ask.TOO_LONG


@pytest.mark.parametrize("skill", SKILLS)
def test_any_jumble_of_known_words_is_a_command_that_the_game_takes(skill):
    words, random = lexicon(SKILLS[skill].package, "en"), Random(0)
    classes = defaultdict(list, letters=list(words.letters), alike=list(words.sound_alikes))
    for phrase, token in words.tokens.items():
        classes[token.mark].append(phrase)
    for listening in LISTENINGS[skill] * 100:
        kinds = random.choices([*classes, *["direction", "number"] * 8], k=random.randint(1, 6))
        sentence = " ".join(random.choice(classes[kind]) for kind in kinds)
        assert type(read(skill, listening, sentence)) in SKILLS[skill].commands.values(), sentence
