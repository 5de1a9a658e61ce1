"""Whole games on the page of `gridgames serve`, in real Chromium with Amazon's renderer."""

from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from gridgames import renderer
from tests.support.browser import DESKTOP, PHONE, Visitor, visiting
from tests.support.browser_hands import PLACES, DoubleTapper, Finger, Remote
from tests.support.homes import holds
from tests.support.playing import ESCAPE, TREK, World
from tests.support.server import posted, served
from tests.support.walk import arriving_in
from tools.browser import open_browser
from tools.camera import Camera

BOXES = """() => [...document.querySelectorAll("[role=button]")].map((target) => {
    const {left, top, right, bottom} = target.getBoundingClientRect();
    return [target.ariaLabel, [left, top, right, bottom]];
})"""
REFUSALS = {"TileTrek": (TREK, "illegal.leaves"), "Prehistoric Escape": (ESCAPE, "refused.edge")}
# From each kind of place that a button can have: the labels to press, and then the yes.
WAYS_TO_A_CHECK = [
    (TREK, "tile", ["Give up", "Give up"]),
    (TREK, "tile", ["Recap", "Recap"]),
    (TREK, "score", ["Skip", "Skip it"]),
    (TREK, "initials", ["Skip initials", "No initials"]),
    (TREK, "spelling", [*"BC", "Enter", "Post as ABC"]),
    (TREK, "moving", ["Menu", "Play", "New game", "End game"]),
    (TREK, "moving", ["Menu", "Settings", "Delete everyone's data", "Delete it all"]),
    (ESCAPE, "moving", ["Hint", "Take a hint"]),
    (ESCAPE, "again, when caught", ["Undo", "Undo anyway"]),
    (ESCAPE, "again, when caught", ["Best route", "Tell me"]),
    (ESCAPE, "moving", ["Menu", "Play", "Map", "Level 1: 0 stars", "End game"]),
]


@pytest.fixture(scope="module")
def browser():
    with open_browser() as opened:
        yield opened


@pytest.fixture
def visit(browser, tmp_path):
    with ExitStack() as stack:

        def arrive(window=DESKTOP, **environment):
            url = stack.enter_context(served(tmp_path, **environment))
            return stack.enter_context(visiting(browser, url, window, tmp_path))

        yield arrive


def tells(said, skill, key, **blanks):
    return holds(said, World(skill).player(), key, **blanks)


def test_both_games_by_typing(visit, tmp_path):
    visitor = visit()
    visitor.opens("TileTrek")
    said = visitor.types("3x3 with 5 moves", "right", "left", "right", "eight")
    assert tells(said, TREK, "tile.right")
    visitor.types("27", "a b c", "yes")
    assert "ABC 27" in visitor.screen
    expect(visitor.page.locator(".card")).to_contain_text("27")
    assert posted(tmp_path, TREK, "3x3") == [("ABC", 27)]

    visitor.opens("Prehistoric Escape")
    assert tells(visitor.types("top two", *["down"] * 7), ESCAPE, "escaped.at_par")
    visitor.types("x y z", "yes")
    assert posted(tmp_path, ESCAPE, "short") == [("XYZ", 9)]
    visitor.types("stop")
    expect(visitor.page.get_by_role("button", name="Open Prehistoric Escape")).to_be_visible()


def posts_in_tiletrek(hand):
    hand.presses("No", "3 \N{MULTIPLICATION SIGN} 3", "5 moves")
    hand.plays_to_win()
    score = hand.game.trek.score
    hand.signs("ABB")
    return TREK, "3x3", score


def posts_in_an_escape(hand):
    hand.presses("No")
    hand.starts_at_top_two()
    hand.plays_to_win()
    hand.signs("ABB")
    return ESCAPE, "short", 9


GAMES = {"TileTrek": posts_in_tiletrek, "Prehistoric Escape": posts_in_an_escape}


@pytest.mark.parametrize(
    ("kind", "window", "device"),
    [
        (Finger, PHONE, "round"),
        (DoubleTapper, DESKTOP, "small"),
        (Finger, DESKTOP, "large"),
        (Remote, DESKTOP, "tv"),
    ],
    ids=["round", "small, every turn tapped twice", "large", "remote"],
)
def test_both_games_are_won_and_posted_with_no_word(visit, tmp_path, kind, window, device):
    visitor = visit(window)
    for name, posts in GAMES.items():
        visitor.opens(name, device)
        hand = kind(visitor, device)
        skill, table, score = posts(hand)
        assert posted(tmp_path, skill, table) == [("ABB", score)]
        hand.picks("Settings", "Delete my data", "Keep it")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == window["width"]


def taps_quickly(hand, labels, gap):
    """Each label is tapped where it then lies, `gap` milliseconds after the last."""
    for label in labels:
        hand.visitor.lets_pass(gap)
        hand.taps(dict(hand.page.evaluate(PLACES))[label])
    hand.visitor.lets_pass(0)


def test_a_keypad_takes_the_same_key_twice_in_a_row(visit):
    visitor = visit()
    visitor.opens("TileTrek", "small")
    visitor.types("3x3 with 5 moves", "right", "left", "right", "eight")
    hand = Finger(visitor, "small")
    visitor.stops_the_clock()

    def enters(keys):
        visitor.lets_pass()
        visitor.does(lambda: taps_quickly(hand, [*keys, "Enter"], 60))
        return visitor.inspects("request")["request"]["arguments"][1]

    assert enters("22") == "22"
    visitor.opens("Prehistoric Escape")
    visitor.types("top two", *["down"] * 7)
    Finger(visitor, "small").presses("Add initials")
    assert enters("JJK") == "JJK"


def taps_each_twice(visitor, device, labels, pointer="finger"):
    """200 ms apart. Each pair must make one turn."""
    hand, page = Finger(visitor, device), visitor.page
    tap = hand.taps if pointer == "finger" else lambda place: page.mouse.click(*place)
    visitor.stops_the_clock()
    visitor.lets_pass()
    for count, label in enumerate(labels, 1):
        place = dict(page.evaluate(PLACES))[label]
        visitor.does(partial(tap, place))
        visitor.lets_pass(100)
        tap(place)
        visitor.lets_pass(100)
        assert page.evaluate("sent") == count
    return Finger(visitor, device).game


@pytest.mark.parametrize(
    ("window", "device", "pointer"),
    [
        (DESKTOP, "small", "finger"),
        (DESKTOP, "small", "mouse"),
        (DESKTOP, "round", "finger"),
        (PHONE, "phone-upright", "finger"),
    ],
    ids=["finger", "mouse", "round", "phone"],
)
def test_quick_taps_on_five_spaces_are_five_steps(visit, window, device, pointer):
    visitor = visit(window)
    visitor.opens("Prehistoric Escape", device)
    visitor.types("top two")
    assert taps_each_twice(visitor, device, ["Move down"] * 5, pointer).escape.dinosaur == (6, 2)


def test_quick_taps_on_different_arrows_are_each_a_move(visit):
    visitor = visit()
    visitor.opens("TileTrek", "round")
    visitor.types("3x3 with 5 moves")
    assert taps_each_twice(visitor, "round", ["Right", "Left", "Right"]).trek.tile == 8


def test_on_a_small_board_a_doubled_near_miss_is_one_step(visit):
    visitor = visit()
    visitor.opens("Prehistoric Escape", "round")
    visitor.types("top two")
    hand, page = Finger(visitor, "round"), visitor.page
    box = page.get_by_label("Move down").bounding_box()
    # It is on the space beyond the step, which is the next step.
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.92
    visitor.stops_the_clock()
    visitor.lets_pass()
    visitor.does(partial(hand.taps, place))
    visitor.lets_pass(100)
    hand.taps(place)
    visitor.lets_pass(500)
    assert page.evaluate("sent") == 1
    visitor.does(partial(hand.taps, place))
    assert Finger(visitor, "round").game.escape.dinosaur == (3, 2)


def focus_after(visitor, *keys):
    for key in keys:
        visitor.page.keyboard.press(key)
        visitor.lets_pass(0)
    return visitor.focus


@pytest.mark.parametrize(
    ("game", "start", "labels"),
    [
        ("TileTrek", "3x3 with 5 moves", ["Down", "Up", "Right", "Menu"]),
        ("Prehistoric Escape", "top two", ["Move down", "Move up", "Move right", "Hint"]),
    ],
)
def test_a_remotes_focus_follows_the_picture(visit, game, start, labels):
    visitor = visit()
    visitor.opens(game, "tv")
    visitor.types(start)
    visitor.page.get_by_role("button", name=labels[2]).focus()
    arrows = [["ArrowDown"] * 3, ["ArrowUp"] * 2, ["ArrowRight"], ["ArrowRight"]]
    assert [focus_after(visitor, *keys) for keys in arrows] == labels
    assert focus_after(visitor, "ArrowLeft") in {*labels[:3]}
    assert focus_after(visitor, "ArrowRight") == labels[2]
    assert tells(visitor.presses("ArrowUp", "Enter"), *REFUSALS[game], way="up")


def test_number_keys_type_on_a_keypad_and_select_sends(visit):
    def sent_by(keys):
        visitor.page.get_by_role("button", name="1", exact=True).focus()
        visitor.presses(*keys, "Enter")
        return visitor.inspects("request")["request"]["arguments"]

    visitor = visit()
    visitor.opens("TileTrek", "tv")
    visitor.types("three")
    assert sent_by("5") == ["Number", "5"]
    visitor.types("right", "left", "right")
    assert sent_by("18") == ["Number", "8"]
    assert sent_by("2x7") == ["Number", "27"]
    visitor.types("skip", "new game", "four")
    assert sent_by("123") == ["Number", "12"]
    while (hand := Finger(visitor, "tv")).phase == "moving":
        visitor.types(hand.game.trek.legal_moves[0])
    assert sent_by("12") == ["Number", "12"]


@pytest.mark.parametrize("device", ["tv", "small"])
def test_a_key_pressed_twice_is_one_step(visit, device):
    visitor = visit()
    visitor.opens("Prehistoric Escape", device)
    visitor.types("top two")
    visitor.stops_the_clock()
    visitor.page.get_by_role("button", name="Move down").focus()
    visitor.presses("Enter")
    visitor.lets_pass(200)
    assert visitor.focus == "Move down"
    visitor.page.keyboard.press("Enter")
    visitor.lets_pass(0)
    assert visitor.page.evaluate("sent") == 1


def test_two_tabs_lose_nothing(visit, tmp_path):
    first = visit()
    first.opens("Prehistoric Escape", "small")
    first.types("top two", "down")
    one = Finger(first, "small")
    second = Visitor(first.page.context.new_page(), first.url, tmp_path)
    second.opens("Prehistoric Escape", "small")
    other = Finger(second, "small")
    other.presses("Resume", "Move down", "Move down")

    first.page.bring_to_front()
    assert tells(one.presses("Move left"), ESCAPE, "behind.moved_on") and one.game == other.game
    one.plays_to_win()
    second.page.bring_to_front()
    assert tells(other.presses("Move down"), ESCAPE, "welcome.signing")
    other.signs("ABC")
    assert posted(tmp_path, ESCAPE, "short") == [("ABC", 9)] and second.problems == []


def places_of(camera, player):
    """Where each target of the player's screen lies, by its label."""
    camera.show(player.last.screen, player.setting.viewport)
    return dict(camera.page.evaluate(BOXES))


def overlap(one, other):
    return all(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) > 1 for n in (0, 1))


@pytest.mark.parametrize("device", ["round", "small", "large", "portrait", "phone-upright"])
def test_a_yes_that_cannot_be_taken_back_is_never_under_the_finger(browser, device):
    with browser.new_page() as page:
        camera = Camera(page, renderer.bundle())
        for skill, phase, labels in WAYS_TO_A_CHECK:
            player = arriving_in(skill, phase, device)
            player.presses(*labels[:-2])
            pressed, yes = labels[-2:]
            finger = places_of(camera, player)[pressed]
            player.presses(pressed)
            assert not overlap(finger, places_of(camera, player)[yes]), labels


def test_the_device_can_change_in_mid_game(visit):
    visitor = visit()
    visitor.opens("Prehistoric Escape", "speaker")
    said = visitor.types("top two")
    assert "directives" not in visitor.inspects("response")["response"]
    expect(visitor.page.locator("#caption")).to_have_text(said)
    visitor.page.select_option("#device", "small")
    visitor.types("down")
    assert visitor.inspects("request")["context"]["Viewport"]["pixelWidth"] == 960
    move = visitor.page.get_by_role("button", name="Move down")
    visitor.lets_pass()
    visitor.does(lambda: move.click(force=True))
    assert "3 moves" in visitor.screen


def test_it_listens_spells_initials_and_honours_a_break(visit):
    visitor = visit()
    page = visitor.page
    visitor.opens("Prehistoric Escape", "speaker")
    expect(page.get_by_text("may send the audio to its vendor")).to_be_visible()
    page.get_by_role("button", name="Speak").click()
    said = visitor.does(lambda: page.evaluate("microphone.hear('top two')"))
    assert tells(said, ESCAPE, "place", row=1, column=2)
    visitor.types(*["down"] * 7, "c a t")
    page.wait_for_function("() => spoken.some(([words]) => words.includes('C, A, T'))")

    page.evaluate("spoken.length = 0")
    ssml = '<speak>Wait. <break time="0.4s"/><audio src="soundbank://x"/>R &amp; R?</speak>'
    speak = "async (ssml) => (await import('/static/voice.js')).speak(ssml, 'en-US')"
    page.evaluate(speak, ssml)
    (first, before), (second, after) = page.evaluate("spoken.slice(-2)")
    assert (first, second) == ("Wait.", "R & R?") and after - before > 390

    page.get_by_label("Read aloud").uncheck()
    page.evaluate("spoken.length = 0")
    visitor.types("help")
    assert page.evaluate("spoken") == []


def test_without_the_renderer_it_plays_and_says_how_to_get_it(visit, tmp_path):
    visitor = visit(**{renderer.SETTING: str(tmp_path)})
    expect(visitor.page.get_by_text("make renderer")).to_be_visible()
    visitor.opens("TileTrek")
    said = visitor.types("3x3 with 5 moves", "right", "left", "right", "8")
    assert tells(said, TREK, "tile.right")
