"""The screen of every phase and side question, against what she says there.

tests/e2e/test_every_button.py does the same for each button of the menu, in each phase.
"""

import pytest

from gridgames.skills import SKILLS
from skillkit.model.commands import Level, Move
from skillkit.model.direction import Direction, way
from skillkit.screens import captions, menu
from skillkit.speech.catalogue import voice_of
from tests.support import walk
from tests.support.clubs import code_of
from tests.support.glass import Glass
from tests.support.hands import launched
from tests.support.homes import holds, told
from tests.support.languages import LOCALE, each_language
from tests.support.phases import EVERY_PHASE
from tests.support.playing import ESCAPE, NOON, TREK

# Of many alike, such as starts, a few are enough.
MOST_PRESSED = 7


def faults_in(skill, phase):
    player = walk.arriving_in(skill, phase)
    faults = walk.faults_from(player, dict([*walk.buttons(player).items()][-MOST_PRESSED:]))
    player.say("help")
    return faults + [f"{words!r} has no button" for words in walk.offers_without_a_button(player)]


@pytest.mark.parametrize(("skill", "phase"), EVERY_PHASE)
def test_each_offer_has_a_button_and_each_outcome_its_own_screen(skill, phase):
    assert faults_in(skill, phase) == []


def test_it_finds_an_offer_whose_button_is_gone(monkeypatch):
    monkeypatch.setattr(menu, "GIVE_UP", menu.DAILY)
    monkeypatch.setattr(captions, "offers", lambda turn, voice: [])
    assert "'give up' has no button" in faults_in(ESCAPE, "match_moving")


def test_it_finds_a_refusal_that_is_not_shown(monkeypatch):
    monkeypatch.setattr(captions, "notes", lambda *_: {})
    assert "'' looks like 'Up'" in faults_in(TREK, "moving")


def test_it_finds_a_button_that_is_not_understood(monkeypatch):
    monkeypatch.setattr(menu, "PLAY_AGAIN", (menu.PLAY_AGAIN[0], Level(-1)))
    assert "'Play again' is not understood" in faults_in(TREK, "again")


@pytest.mark.parametrize("skill", [TREK, ESCAPE])
def test_each_button_of_the_menu_works_in_a_game(skill):
    player = walk.arriving_in(skill, "moving")
    assert walk.faults_from(player, dict(walk.buttons_through_the_menu(player))) == []


class TestWhatIsShown:
    def test_a_refused_move_has_its_reason(self):
        trek = walk.arriving_in(TREK, "moving")
        trek.presses("Up")
        assert holds(trek.glass.words, trek, "notes.illegal.reverses")

    @each_language
    @pytest.mark.parametrize("device", ["round", "phone-upright"])
    def test_no_note_hides_her_last_move_or_the_count(self, language, device):
        def refused(skill, *said):
            player = walk.arriving_in(skill, "moving", device)
            player.says("repeat", *said)
            player.at(NOON, locale=LOCALE[language]).touches(Move(Direction.UP))
            assert player.last.screen["datasources"]["d"]["isNote"]
            return player.glass.words, voice_of(SKILLS[skill].package, LOCALE[language])

        words, voice = refused(TREK)
        assert voice.text("screen.last", way=way(Direction.DOWN)) in words
        assert f"3 {voice.fragment('screen.moves_left', count=3)}" in words
        words, voice = refused(ESCAPE, "up")
        assert voice.text("moves", count=3) in words

    def test_a_marathons_later_stretch_marks_no_tile_after_its_first_move(self):
        trek = walk.arriving_in(TREK, "moving, in a marathon")
        while trek.game.grid.start == 1:
            trek.plays_to_win()
        trek.moves()
        data = trek.last.screen["datasources"]["d"]
        assert data["grid"]["first"] == data["grid"]["last"] == "M0 0" and data["hasArrow"]

    @pytest.mark.parametrize(
        ("pressed", "at_once"),
        [(["Left"], {"Up", "Down", "Right"}), (["Left", "Menu", "Back"], set()), ([], set())],
    )
    def test_an_arrow_waits_only_if_the_last_tap_could_land_on_it(self, pressed, at_once):
        trek = walk.arriving_in(TREK, "moving")
        trek.presses(*pressed)
        glasses = {each: Glass(trek.last.screen, trek.setting.viewport) for each in trek.labels}
        assert {each for each, g in glasses.items() if g.press(g.target(each), 100)} == at_once

    def test_the_tile_is_touched_and_giving_up_asks(self):
        trek = walk.arriving_in(TREK, "tile")
        assert {*"123456789"} < {*trek.labels} and not {*"12456789"} & {*trek.glass.words}
        trek.presses("Give up")
        assert trek.phase == "give_up"
        trek.presses("Keep playing")
        trek.keys(8)
        assert told(trek, "tile.right")

    def test_a_helped_game_is_marked(self):
        trek = walk.arriving_in(TREK, "moving", "large")
        assert not holds(trek.glass.words, trek, "screen.for_fun")
        trek.picks("This game", "Recap", "Recap", "Back")
        assert holds(trek.glass.words, trek, "screen.for_fun")

    def test_a_round_of_the_daily_shows_a_wrong_tile_and_then_no_number_of_the_next(self):
        trek = walk.arriving_in(TREK, "sum", "large")
        trek.presses("Skip", "Skip it")
        assert holds(trek.glass.words, trek, "screen.ready")
        assert not holds(trek.glass.words, trek, "screen.round")
        trek.plays_on()
        trek.say(str(trek.game.trek.tile % 9 + 1))
        assert holds(trek.glass.words, trek, "tile.wrong", tile=trek.game.trek.tile)

    def test_another_time_for_a_reminder_can_be_touched(self):
        trek = walk.arriving_in(TREK, "reminder")
        trek.presses("Daily at 4 p.m.")
        assert trek.talk["pending"][1]["minutes"] == 16 * 60 and "Remind me" in trek.labels

    def test_a_clubs_code_is_shown_large(self):
        escape = walk.arriving_in(ESCAPE, "leave_club")
        escape.say("no")
        code = code_of(escape)
        assert escape.last.screen["datasources"]["d"]["headline"].replace(", ", "") == code

    def test_a_corner_starts_from_the_side_that_was_named(self):
        escape = walk.arriving_in(ESCAPE, "column", "large")
        assert not [label for label in escape.labels if "row" in label]
        escape.presses("Start at the top, column 1")
        assert escape.game.escape.start == ("top", 1)

    def test_high_scores_show_each_table_that_she_reads(self):
        escape = walk.arriving_in(ESCAPE, "read_back")
        escape.says("yes", "expedition", "high scores")
        assert "Long crossing" in escape.glass.words
        assert "Short crossing 1 ABC 9" in " ".join(escape.glass.words.split())
        trek = walk.arriving_in(TREK, "read_back")
        trek.says("yes", "open tile trek", "high scores")
        assert "3\N{MULTIPLICATION SIGN}3 ABC 27" in trek.glass.words
        trek.say("high score for four by four")
        assert "Best on 4" in trek.glass.words and "No scores yet" in trek.glass.words

    @pytest.mark.parametrize(
        ("phase", "key", "labels"),
        [
            ("resume", "screen.prompts.resume", {"Resume", "New game"}),
            ("moving", "phases.moving.question", {"Hint", "Undo"}),
            ("go_back, with no escape left", "screen.no_escape", {"Go back", "Start over"}),
            ("initials", "screen.prompts.initials", {"Add initials", "Skip initials"}),
        ],
    )
    def test_the_round_screen_has_the_question_and_its_answers(self, phase, key, labels):
        escape = walk.arriving_in(ESCAPE, phase)
        if phase.startswith("go_back"):
            escape.presses("No")
        assert holds(escape.glass.words, escape, key) and labels < {*escape.labels}

    @pytest.mark.parametrize(
        ("skill", "phase", "way_in", "keys", "sent"),
        [
            (TREK, "score", [], "22", "22"),
            (TREK, "score", [], [*"123", "Erase", "Erase", "7"], "17"),
            (TREK, "initials", ["Add initials"], "JJK", "JJK"),
            (ESCAPE, "initials", ["Add initials"], "JJK", "JJK"),
        ],
    )
    def test_a_keypad_takes_every_press(self, skill, phase, way_in, keys, sent):
        player = walk.arriving_in(skill, phase)
        player.presses(*way_in)
        glass = player.glass
        for key, after in zip(keys, [600, *[30] * len(keys)], strict=False):
            glass.press(glass.target(key), after)
        assert glass.press(glass.target("Enter"), after=30)[1:] == [sent]

    def test_the_document_ignores_a_second_tap(self):
        glass = launched(TREK, "small").glass
        teach = glass.target("Teach me")
        sent = [glass.press(teach, after) for after in (350, 200, 80, 270, 2000)]
        assert [bool(each) for each in sent] == [False, True, False, False, True]
