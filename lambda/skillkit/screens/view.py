"""Works out any turn's question, notes and buttons, so that a game chooses only its picture."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from typing import Literal

from skillkit.conversation.names import name_of, own_name
from skillkit.conversation.phases import (
    AGAIN,
    INITIALS,
    LAST_INITIALS,
    OWN_NAME,
    SPELLING,
    WHO,
    AnyTurn,
)
from skillkit.conversation.reply import Scoreboard
from skillkit.features.help import KEYPAD, LAST_SHOWN
from skillkit.model.commands import Ask, Letters, Listen, Number, Rename, ThisIs
from skillkit.model.screen import Browse, Choice, Menu
from skillkit.screens import captions, menu
from skillkit.screens.page import (
    MOST_BUTTONS,
    Button,
    Check,
    Choices,
    Keypad,
    Page,
    Panel,
    Reading,
    ScoreRow,
    Scores,
    Title,
)
from skillkit.speech import offensive
from skillkit.speech.catalogue import Phrase, Voice, phrase

_NAME_LENGTHS = range(2, 13)
_ANSWERS = Ask.YES, Ask.NO, Ask.DELETE


class View:
    """`own` is what the game adds to the menu on this turn.

    `shorter` has notes to show in place of long sentences, by the sentence's key.
    """

    def __init__(
        self, turn: AnyTurn, voice: Voice, own: Menu, shorter: Mapping[str, Phrase] | None = None
    ) -> None:
        self._shorter = shorter or {}
        self.turn, self.voice, self.menu = turn, voice, menu.whole(turn, own)
        sketch = turn.reply.sketch
        self.opened = sketch.page if isinstance(sketch, Browse) else ""

    def panel(self, heading: str, *facts: str, choices: list[Choice] | None = None) -> Panel:
        """`choices` are the game's buttons for its own phases. A side question's replace them."""
        answers = self._answers()
        if answers is None:
            # While a game is played the picture is the main thing, and her offers lead.
            answers = [*self._offers, *self.buttons(*choices or ())]
        return self._panel(heading, [*answers, *self._offers])._replace(facts=facts)

    def page(self) -> Page | None:
        """The shared screen that this turn needs, if any. Otherwise the game draws its own."""
        turn, voice, aside = self.turn, self.voice, self.turn.aside
        if choices := self.menu.get(self.opened):
            back = menu.BACK[0], Browse(LAST_SHOWN if self.opened == menu.TOP else menu.TOP)
            panel = self._panel(voice.shown(menu.page_name(self.opened)), self.buttons(back))
            chosen = menu.in_force(turn.profile)
            buttons = self.buttons(*choices)
            return Choices(panel, [b._replace(is_main=b.command in chosen) for b in buttons])
        text = captions.reading(turn, voice)
        # On a round screen a table would hide the rest, such as the household's own scores.
        if turn.reply.scoreboards and not text:
            return self._scores(turn.reply.scoreboards)
        is_check = aside and aside.listens is not Listen.OFFER and aside is not LAST_INITIALS
        # A check's help explains its two buttons, so it is shown beside them.
        if text and not (is_check and turn.reply.lines == [turn.words("help")]):
            return Reading(self.aside_from(voice.text("screen.name"))._replace(notes=()), text)
        if aside and is_check:
            yes, no = self._yes_and_no(is_safe=aside.listens is Listen.READ_BACK)
            panel = self._panel("", [])
            panel = panel._replace(notes=[text]) if text else panel
            return Check(panel, yes, no, is_swapped=turn.agreed is not None)
        if turn.talk.signing and (self.opened == KEYPAD or turn.phase is SPELLING):
            skip = self.buttons(menu.SKIP_INITIALS)
            panel = self._panel(voice.text("screen.initials"), skip)
            panel = panel._replace(question=voice.text("screen.type_initials"))
            lengths = range(offensive.LENGTH, offensive.LENGTH + 1)
            return self._letters(panel, Letters, lengths, turn.draft(Letters("")).text)
        if turn.phase is OWN_NAME and not aside:
            skip = self.buttons((phrase("screen.no"), Ask.NO))
            return self._letters(self._panel("", skip), Rename, _NAME_LENGTHS)
        return self._who() if turn.phase is WHO and not aside else None

    def title(self, *choices: Choice) -> Title:
        name, tagline = self.voice.text("screen.name"), self.voice.text("screen.tagline")
        panel = self.panel(name, choices=[*choices] or [menu.NEW_GAME, menu.NEXT_LEVEL, menu.DAILY])
        return Title(panel._replace(facts=[] if panel.notes else [tagline]))

    def digits(self, panel: Panel, most: int) -> Keypad:
        return self.keypad(panel, Number, [*"1234567890"], 3, range(1, most + 1))

    def keypad(
        self, panel: Panel, kind: type, keys: list[str], columns: int, lengths: range
    ) -> Keypad:
        erase, enter = self.voice.text("screen.erase"), self.voice.text("screen.enter")
        return Keypad(panel, kind, keys, columns, lengths, erase, enter)

    def buttons(self, *choices: Choice, leads: bool = False) -> list[Button]:
        return [
            Button(self.voice.shown(label), command, is_main=leads and not number)
            for number, (label, command) in enumerate(choices)
        ]

    def _panel(self, heading: str, buttons: list[Button]) -> Panel:
        turn, voice = self.turn, self.voice
        question = turn.reply.question or self._own_words("prompts", turn.words("question"))
        once = {button.command: button for button in reversed(buttons)}
        name, notes = self._whose_turn(), captions.notes(turn, voice, self._shorter)
        return Panel(
            heading,
            voice.shown(question),
            self.buttons(menu.door(menu.TOP))[0],
            notes=[*notes],
            vital=[note for note, is_vital in notes.items() if is_vital],
            buttons=[once[each] for each in dict.fromkeys(b.command for b in buttons)][
                :MOST_BUTTONS
            ],
            player=voice.shown(name) if isinstance(name, Phrase) else "",
        )

    def _whose_turn(self) -> object:
        turn = self.turn
        if turn.current in turn.household.matches:
            return turn.phase.blanks(turn).get("player")
        return None if turn.phase is WHO else own_name(turn)

    def aside_from(self, heading: str) -> Panel:
        """For a page that hides the way to answer, unless buttons are that way."""
        answers = self._answers() or self.buttons(menu.BACK, leads=True)
        return self._panel(heading, [*answers, *self._offers])

    def _answers(self) -> list[Button] | None:
        """None in a game's own phases."""
        turn, skip = self.turn, menu.SKIP_INITIALS
        if turn.aside is LAST_INITIALS:
            other = phrase("screen.other_initials"), Browse(KEYPAD)
            return [self._yes_and_no()[0], *self.buttons(other, skip)]
        if turn.aside:
            # A yes that cannot be taken back is given only on its own page.
            return [*self._yes_and_no()] if turn.aside.listens is Listen.OFFER else []
        if turn.phase in (INITIALS, SPELLING):
            return self.buttons((phrase("screen.add_initials"), Browse(KEYPAD)), skip, leads=True)
        if turn.phase is AGAIN:
            return self.buttons(menu.PLAY_AGAIN, *self._offered, menu.NEW_GAME, leads=True)
        if turn.phase.listens is Listen.CHOICE:
            return self.buttons(menu.NEW_GAME, menu.NEXT_LEVEL, menu.DAILY, leads=True)
        return None

    def _yes_and_no(self, is_safe: bool = True) -> tuple[Button, Button]:
        yes = self.voice.shown(self._own_words("agree", phrase("screen.yes")))
        no = self.voice.shown(self._own_words("decline", phrase("screen.no")))
        return Button(yes, Ask.YES, is_safe), Button(no, Ask.NO, not is_safe)

    def _own_words(self, group: Literal["prompts", "agree", "decline"], usual: Phrase) -> Phrase:
        """The pending question's entry in `screen.GROUP`, if it has one."""
        key = f"screen.{group}.{(self.turn.aside or self.turn.phase).name}"
        return Phrase(key, self.turn.blanks) if key in self.voice.catalogue else usual

    @cached_property
    def _offered(self) -> list[Choice]:
        """Her offers, by the menu's names for them. An example, such as "top two", is no offer."""
        if not (offers := captions.offers(self.turn, self.voice)):
            return []
        named = {command: label for page in self.menu.values() for label, command in page}
        return [
            (named.get(command) or phrase("screen.offer", words=words), command)
            for words, command in offers
            if command in named or (isinstance(command, Enum) and command not in _ANSWERS)
        ]

    @property
    def _offers(self) -> list[Button]:
        return self.buttons(*self._offered)

    def _letters(self, panel: Panel, kind: type, lengths: range, typed: str = "") -> Keypad:
        keys = [*self.voice.text("screen.alphabet")]
        return self.keypad(panel, kind, keys, 7, lengths)._replace(typed=typed)

    def _who(self) -> Page:
        heading = self.voice.text("screen.switch_player")
        if self.opened == KEYPAD:
            return self._letters(
                self._panel(heading, self.buttons(menu.BACK)), ThisIs, _NAME_LENGTHS
            )
        players = self.turn.household.players
        names = [(name_of(self.turn, each), ThisIs(number=each.number)) for each in players]
        choices = self.buttons(*names, (phrase("screen.new_player"), Browse(KEYPAD)))
        return Choices(
            self._panel(heading, self.buttons((phrase("screen.cancel"), Ask.CANCEL))), choices
        )

    def _scores(self, tables: list[Scoreboard]) -> Scores:
        voice, rows = self.voice, []
        for heading, lines in tables:
            if len(tables) > 1:
                rows.append(ScoreRow(voice.shown(heading)))
                rows += [ScoreRow(voice.text("screen.no_scores"))] * (not lines)
            rows += [
                ScoreRow(
                    voice.shown(label),
                    letters or voice.text("screen.no_initials"),
                    str(score),
                    is_players,
                )
                for label, letters, score, is_players in lines
            ]
        name = tables[0].heading if len(tables) == 1 else phrase("screen.high_scores")
        return Scores(self.aside_from(voice.shown(name)), rows, voice.text("screen.no_scores"))
