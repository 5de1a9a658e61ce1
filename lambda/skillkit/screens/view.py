"""Works out any turn's question, notes and buttons, so that a game chooses only its picture."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cached_property
from typing import Literal

from skillkit.conversation import phases
from skillkit.conversation.names import name_of, own_name
from skillkit.conversation.phases import AnyTurn
from skillkit.conversation.reply import Scoreboard
from skillkit.features.clubs import CODE_DIGITS
from skillkit.features.help import KEYPAD, LAST_SHOWN
from skillkit.model.commands import (
    Ask,
    JoinClub,
    Letters,
    Listen,
    Number,
    PlayTogether,
    Rename,
    ThisIs,
)
from skillkit.model.screen import Browse, Choice, Menu, Screen
from skillkit.screens import captions, menu
from skillkit.screens.captions import Captions
from skillkit.screens.drawing import keypad, pages, scores
from skillkit.screens.drawing.frame import Theme
from skillkit.screens.drawing.keypad import Keys
from skillkit.screens.panel import Button, Panel
from skillkit.speech import offensive
from skillkit.speech.catalogue import Phrase, Voice, phrase

_NAME_LENGTHS = 2, 12
_WAYS_IN = menu.NEW_GAME, menu.NEXT_LEVEL, menu.DAILY
_ANSWERS = Ask.YES, Ask.NO, Ask.DELETE
_NO: Choice = phrase("screen.no"), Ask.NO
_NAMING = phases.WHO, phases.LINE_UP
# The questions that have a keypad: its heading, what it sends, and the way out.
_KEYPADS: dict[object, tuple[Phrase, type, Choice]] = {
    phases.INITIALS: (phrase("screen.initials"), Letters, menu.SKIP_INITIALS),
    phases.SPELLING: (phrase("screen.initials"), Letters, menu.SKIP_INITIALS),
    phases.OWN_INITIALS: (phrase("screen.initials"), Letters, menu.CANCEL),
    phases.MEMBER: (phrase("screen.remove_member"), Letters, menu.CANCEL),
    phases.CLUB_CODE: (phrase("screen.join_club"), Number, menu.CANCEL),
    phases.OWN_NAME: (phrase("screen.name"), Rename, _NO),
    phases.WHO: (phrase("screen.switch_player"), ThisIs, menu.BACK),
    phases.LINE_UP: (phrase("screen.pages.together"), ThisIs, menu.BACK),
}
# These show something else first, with a button that brings up the keypad.
_KEYPAD_ON_REQUEST = phases.INITIALS, *_NAMING


class View:
    """`own` gives what the game adds to the menu, which most turns have no need of."""

    def __init__(
        self, theme: Theme, turn: AnyTurn, voice: Voice, own: Callable[[], Menu], words: Captions
    ) -> None:
        self.theme, self.turn, self.voice = theme, turn, voice
        self._own, self._words = own, words
        sketch = turn.reply.sketch
        self._opened = sketch.page if isinstance(sketch, Browse) else ""

    def panel(self, heading: str, *facts: str, choices: Sequence[Choice] = ()) -> Panel:
        """`choices` are the game's buttons for its own phases. A side question's replace them."""
        answers = self._answers()
        if answers is None:
            # While a game is played the picture is the main thing, and her offers lead.
            answers = [*self._offers, *self.buttons(*choices)]
        return self._panel(heading, [*answers, *self._offers])._replace(facts=facts)

    def page(self) -> Screen | None:
        """The shared screen that this turn needs, if any. Otherwise the game draws its own."""
        turn, voice, aside = self.turn, self.voice, self.turn.aside
        if self._opened and (choices := self._menu.get(self._opened)):
            back = menu.BACK[0], Browse(LAST_SHOWN if self._opened == menu.TOP else menu.TOP)
            panel = self._panel(voice.shown(menu.page_name(self._opened)), self.buttons(back))
            chosen = menu.in_force(turn.profile)
            buttons = [b._replace(is_main=b.command in chosen) for b in self.buttons(*choices)]
            return pages.choices(self.theme, panel, buttons)
        text = captions.reading(turn, voice, self._words)
        # On a round screen a table would hide the rest, such as the household's own scores.
        if turn.reply.scoreboards and not text:
            return self._scores(turn.reply.scoreboards)
        # A check's help explains its two buttons, so it is shown beside them.
        if text and not (self._is_check and turn.reply.lines == [turn.words("help")]):
            panel = self.aside_from(voice.text("screen.name"))._replace(notes=())
            return pages.reading(self.theme, panel, text, captions.headline(turn, voice))
        if self._is_check:
            panel = self._panel("", [])
            panel = panel._replace(notes=[text]) if text else panel
            is_second = turn.agreed is not None
            return pages.check(self.theme, panel, *self._yes_and_no(), is_second=is_second)
        # An answer about something else needs the room that the times would take.
        if aside is phases.REMINDER and all(
            s.key.startswith("reminder.") for s in turn.reply.lines
        ):
            panel = self.aside_from(voice.shown(menu.page_name("reminder")))
            return pages.choices(self.theme, panel, self.buttons(*menu.TIMES))
        if aside or turn.phase not in _KEYPADS:
            return None
        heading, kind, way_out = _KEYPADS[turn.phase]
        if self._opened == KEYPAD or turn.phase not in _KEYPAD_ON_REQUEST:
            panel = self._panel(voice.shown(heading), self.buttons(way_out))
            return self.keypad(panel, self._keys(kind))
        return self._who(voice.shown(heading)) if turn.phase in _NAMING else None

    def title(self, fact: str = "") -> Screen:
        panel = self.panel(self.voice.text("screen.name"), choices=_WAYS_IN)
        fact = fact or ("" if panel.notes else self.voice.text("screen.tagline"))
        return pages.title(self.theme, panel._replace(facts=[fact] if fact else []))

    def keypad(self, panel: Panel, keys: Keys) -> Screen:
        erase, enter = self.voice.text("screen.erase"), self.voice.text("screen.enter")
        return keypad.draw(self.theme, panel, keys, erase, enter)

    def buttons(self, *choices: Choice, leads: bool = False) -> list[Button]:
        return [
            Button(self.voice.shown(label), command, is_main=leads and not number)
            for number, (label, command) in enumerate(choices)
        ]

    def _panel(self, heading: str, buttons: list[Button]) -> Panel:
        turn, voice = self.turn, self.voice
        question = turn.reply.question or self._own_words("prompts", turn.words("question"))
        name, notes = self._whose_turn(), captions.notes(turn, voice, self._words)
        return Panel(
            heading,
            voice.shown(question),
            self.buttons(menu.door(menu.TOP))[0],
            notes=[*notes],
            vital=[note for note, is_vital in notes.items() if is_vital],
            player=voice.shown(name) if isinstance(name, Phrase) else "",
        ).with_buttons(*buttons)

    def _whose_turn(self) -> object:
        turn = self.turn
        if turn.current in turn.household.matches:
            return turn.phase.blanks(turn).get("player")
        return None if turn.phase in _NAMING else own_name(turn)

    def aside_from(self, heading: str) -> Panel:
        """For a page that hides the way to answer, unless buttons are that way."""
        answers = self._answers() or self.buttons(menu.BACK, leads=True)
        return self._panel(heading, [*answers, *self._offers])

    def _answers(self) -> list[Button] | None:
        """None in a game's own phases."""
        turn, skip = self.turn, menu.SKIP_INITIALS
        if turn.aside is phases.LAST_INITIALS:
            other = phrase("screen.other_initials"), Browse(KEYPAD)
            return [self._yes_and_no()[0], *self.buttons(other, skip)]
        if turn.aside:
            return [] if self._is_check else [*self._yes_and_no()]
        if turn.phase in (phases.INITIALS, phases.SPELLING):
            return self.buttons((phrase("screen.add_initials"), Browse(KEYPAD)), skip, leads=True)
        if turn.phase is phases.AGAIN:
            again, new = self.buttons(menu.PLAY_AGAIN, menu.NEW_GAME, leads=True)
            return [again, *self._offers, new]
        if turn.phase.listens is Listen.CHOICE:
            return self.buttons(*_WAYS_IN, leads=True)
        return None

    @property
    def _is_check(self) -> bool:
        """Whether she waits for a yes that cannot be taken back, which has a page of its own."""
        aside = self.turn.aside
        listens = aside and aside is not phases.LAST_INITIALS and aside.listens
        return listens in (Listen.CONSENT, Listen.READ_BACK)

    def _yes_and_no(self) -> tuple[Button, Button]:
        """The safe answer leads. Whose progress it is, only the player can know."""
        aside = self.turn.aside
        is_risky = bool(aside and aside.listens is Listen.CONSENT)
        is_safe = not is_risky and aside is not phases.IS_IT_YOURS
        yes = self.voice.shown(self._own_words("agree", phrase("screen.yes")))
        no = self.voice.shown(self._own_words("decline", phrase("screen.no")))
        return Button(yes, Ask.YES, is_safe), Button(no, Ask.NO, is_risky)

    def _own_words(self, group: Literal["prompts", "agree", "decline"], usual: Phrase) -> Phrase:
        """The pending question's entry in `screen.GROUP`, if it has one."""
        key = f"screen.{group}.{(self.turn.aside or self.turn.phase).name}"
        return Phrase(key, self.turn.blanks) if key in self.voice.catalogue else usual

    @cached_property
    def _menu(self) -> Menu:
        return menu.whole(self.turn, self._own())

    @cached_property
    def _offers(self) -> list[Button]:
        """Her offers, by the menu's names for them. An example, such as "top two", is no offer."""
        if not (offers := captions.offers(self.turn, self.voice)):
            return []
        named = {command: label for page in self._menu.values() for label, command in page}
        choices = [
            (named.get(command) or phrase("screen.offer", words=words), command)
            for words, command in offers
            if command in named or (isinstance(command, Enum) and command not in _ANSWERS)
        ]
        return self.buttons(*choices)

    def _keys(self, kind: type) -> Keys:
        """With what the player has said so far."""
        if kind is Number:
            digits = self.turn.draft(JoinClub()).digits
            return Keys(kind, "123456789", 3, CODE_DIGITS, CODE_DIGITS, digits)
        least, most = (offensive.LENGTH,) * 2 if kind is Letters else _NAME_LENGTHS
        letters = self.turn.draft(Letters("")).text
        return Keys(kind, self.voice.text("screen.alphabet"), 7, least, most, letters)

    def _who(self, heading: str) -> Screen:
        turn, is_match = self.turn, self.turn.phase is phases.LINE_UP
        chosen = turn.draft(PlayTogether()).names
        players = [p for p in turn.household.players if not is_match or p.name not in ("", *chosen)]
        names = [(name_of(turn, each), ThisIs(number=each.number)) for each in players]
        choices = self.buttons(*names, (phrase("screen.new_player"), Browse(KEYPAD)))
        no_names = phrase("screen.no_names"), Ask.SKIP
        panel = self._panel(heading, self.buttons(*[no_names] * is_match, menu.CANCEL))
        return pages.choices(self.theme, panel, choices)

    def _scores(self, tables: list[Scoreboard]) -> Screen:
        voice, rows = self.voice, []
        empty, nobody = voice.text("screen.no_scores"), voice.text("screen.no_initials")
        for heading, lines in tables:
            if len(tables) > 1:
                rows.append(scores.Row(voice.shown(heading)))
                rows += [scores.Row(empty)] * (not lines)
            for label, letters, score, is_own in lines:
                letters = "" if letters is None else letters or nobody
                rows.append(scores.Row(voice.shown(label), letters, str(score), is_own))
        name = tables[0].heading if len(tables) == 1 else menu.page_name("scores")
        panel = self.aside_from(voice.shown(name))
        if not self._answers():
            panel = panel._replace(question=voice.text("screen.ready"))
        return scores.draw(self.theme, panel, rows, empty)
