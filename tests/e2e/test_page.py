"""The page itself, in real Chromium: its memory, keyboard, layout, and what it does in trouble."""

import json
import re
from contextlib import ExitStack
from threading import Event

import pytest
from playwright.sync_api import expect

from gridgames.skills import SKILLS
from gridgames.web.server import serving
from tests.support.browser import DESKTOP, PHONE, visiting
from tests.support.homes import holds
from tests.support.playing import World
from tools import outside_tools
from tools.browser import open_browser

AXE = outside_tools.node_modules() / "axe-core" / "axe.min.js"
TREK, ESCAPE = "TileTrek", "Prehistoric Escape"
# A real press's time would depend on the machine's load.
TIME_PRESSES = """for (const type of ["click", "touchstart"]) {
    addEventListener(type, (e) => Object.defineProperty(e, "timeStamp", {value: pressedAt}), true);
}"""


class Skills:
    """The real skills, which can be held up, or made to send another document."""

    def __init__(self):
        self.played, self.running, self.document = [], Event(), None
        self.running.set()

    def handler(self, skill):
        world = World(skill)

        def handle(envelope):
            self.running.wait()
            self.played.append(envelope)
            answer = world.handle(envelope)
            if self.document:
                answer["response"]["directives"][0]["document"] = self.document
            return answer

        return handle


@pytest.fixture(scope="module")
def browser():
    with open_browser() as opened:
        yield opened


@pytest.fixture
def skills():
    return Skills()


@pytest.fixture
def visit(browser, skills):
    with ExitStack() as stack:
        url = stack.enter_context(serving({skill: skills.handler(skill) for skill in SKILLS}))
        stack.callback(skills.running.set)
        yield lambda window=DESKTOP: stack.enter_context(visiting(browser, url, window))


def excuse_failed_loads(visitor):
    visitor.problems[:] = [each for each in visitor.problems if "Failed to load" not in each]


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def is_in_view(visitor, selector):
    box, window = visitor.page.locator(selector).bounding_box(), visitor.page.viewport_size
    right, bottom = box["x"] + box["width"], box["y"] + box["height"]
    return min(box["x"], box["y"], window["width"] - right, window["height"] - bottom) > -1


class TestMemory:
    def test_a_switch_back_and_a_reload_keep_everything(self, visit):
        visitor = visit()
        page = visitor.page

        def everything():
            return visitor.transcript, visitor.screen, visitor.inspects("response")

        page.select_option("#locale", "en-GB")
        page.get_by_label("Read aloud").uncheck()
        visitor.opens(TREK, "small")
        visitor.types("3x3 with 5 moves")
        trek = everything()
        visitor.opens(ESCAPE)
        escape = everything()
        assert not set(trek[0]) & set(escape[0])
        visitor.reloads()
        assert everything() == escape
        page.go_back()
        expect(page).to_have_title(TREK)
        visitor.waits()
        assert everything() == trek

        visitor.types("right")
        sent = visitor.inspects("request")
        assert sent["session"]["attributes"] == trek[2]["sessionAttributes"]
        assert sent["request"]["locale"] == "en-GB"
        assert sent["context"]["Viewport"]["pixelWidth"] == 960
        assert page.evaluate("spoken") == []

    def test_naming_the_other_game_switches_to_it(self, visit):
        visitor = visit()
        visitor.opens(TREK, "speaker")
        before = visitor.transcript
        said = visitor.types("open prehistoric escape")
        assert visitor.page.title() == ESCAPE and ESCAPE in said
        assert visitor.transcript == ["open prehistoric escape", said]
        visitor.chooses(TREK)
        assert visitor.transcript == before

    def test_what_is_said_is_marked_with_its_locale(self, visit):
        visitor = visit()
        visitor.page.select_option("#locale", "en-AU")
        visitor.opens(TREK, "speaker")
        expect(visitor.page.locator("#transcript > :not(.reprompt):lang(en-AU)")).to_have_count(2)
        expect(visitor.page.locator("#suggestions:lang(en-AU)")).to_contain_text("what can I play")


class TestKeyboard:
    def test_a_remotes_arrow_and_enter_move_that_way(self, visit):
        visitor = visit()
        page = visitor.page
        for game, start in [(TREK, "9x9 with 21 moves"), (ESCAPE, "top two")]:
            visitor.opens(game, "tv")
            visitor.types(start)
            visitor.lets_pass()
            page.get_by_role("group", name="The screen").focus()
            for way in ("Right", "Left", "Down"):
                visitor.presses(f"Arrow{way}", "Enter")
                assert way.lower() in page.locator(".touch").last.inner_text().lower()
            visitor.presses("ArrowDown", "Enter")
            assert "down" in page.locator(".touch").last.inner_text().lower()
            assert visitor.inspects("request")["request"]["type"].endswith("UserEvent")

    def test_an_arrow_brings_the_remote_back_from_the_background(self, visit):
        visitor = visit()
        visitor.opens(ESCAPE, "tv")
        visitor.types("top two")
        visitor.page.get_by_role("button", name="Move down").focus()
        visitor.page.mouse.click(2, 2)
        assert visitor.focus != "Move down"
        visitor.page.keyboard.press("ArrowUp")
        assert visitor.focus == "Move down"
        visitor.presses("Enter")
        assert visitor.focus == "Move down"

    def test_tab_reaches_the_screen_and_the_focus_is_never_dropped(self, visit):
        visitor = visit()
        page, keyboard = visitor.page, visitor.page.keyboard
        page.focus("#open")
        visitor.presses("Enter")
        assert visitor.focus == "What you say"
        page.get_by_label("Read aloud").focus()
        keyboard.press("Tab")
        assert visitor.focus == "The screen"
        expect(page.locator("#bezel")).to_have_css("outline-style", "solid")
        keyboard.press("Tab")
        label = visitor.focus
        ring = "getComputedStyle(document.activeElement, '::after').borderStyle"
        assert page.evaluate(ring) == "solid"
        visitor.presses("Space")
        assert f"Touched “{label}”" in visitor.transcript
        keyboard.press("Escape")
        assert visitor.focus == "What you say"

        for phrase, afterwards in [("help", "help"), ("stop", f"Open {TREK}")]:
            page.locator("#suggestions").get_by_text(phrase, exact=True).focus()
            page.wait_for_timeout(400)  # Any sooner, it would be a double press.
            visitor.presses("Enter")
            assert visitor.focus == afterwards

    def test_the_device_list_keeps_the_focus_as_it_passes_the_television(self, visit):
        visitor = visit()
        visitor.opens(ESCAPE, "portrait")
        visitor.page.focus("#device")
        for device in ("tv", "tablet"):
            visitor.page.keyboard.press("ArrowDown")
            visitor.waits()
            visitor.lets_pass()
            expect(visitor.page.locator("#device:focus")).to_have_value(device)

    def test_tab_out_of_the_settings_closes_their_panel(self, visit):
        page = visit({"width": 500, "height": 800}).page
        page.click("#menu")
        page.focus("#zone")
        page.keyboard.press("Tab")
        expect(page.locator("#aloud")).to_be_focused()
        page.keyboard.press("Tab")
        expect(page.locator("#settings")).to_be_hidden()
        expect(page.locator("#stage :focus")).to_have_count(1)

    def test_a_document_can_take_keys_and_focus_and_lock_itself(self, visit, skills):
        def sends(*arguments):
            return {"type": "SendEvent", "arguments": arguments}

        def button(name):
            lock = {"type": "SetValue", "property": "disabled", "value": True}
            return {
                "type": "TouchWrapper",
                "id": name,
                "accessibilityLabel": name,
                "onPress": [lock, sends(name, "${viewport.mode}")],
                "item": {"type": "Text", "text": name},
            }

        skills.document = {
            "type": "APL",
            "version": "1.4",
            "handleKeyDown": [
                {"when": "${event.keyboard.key=='ArrowLeft'}", "commands": [sends("left")]}
            ],
            "mainTemplate": {"item": {"type": "Container", "items": [*map(button, "ABC")]}},
        }
        visitor = visit()
        visitor.opens(TREK, "small")
        visitor.page.get_by_role("group", name="The screen").focus()
        visitor.presses("ArrowLeft")
        visitor.presses("ArrowDown", "ArrowDown", "Enter")
        visitor.presses("Enter")
        sent = [each["request"]["arguments"] for each in skills.played[1:]]
        assert sent == [["left"], ["B", "hub"], ["B", "hub"]]

        skills.document["onMount"] = [{"type": "SetFocus", "componentId": "C"}]
        visitor.presses("Enter")
        expect(visitor.page.get_by_label("C", exact=True)).to_be_focused()
        visitor.types("help")
        assert visitor.focus == "What you say"


class TestTrouble:
    def test_a_stalled_server_is_shown_and_nothing_plays_unseen(self, visit, skills):
        visitor = visit()
        page = visitor.page
        stop_the_clock(page)
        visitor.opens(ESCAPE, "speaker")
        skills.running.clear()
        for sentence in ("top two", "down", "right"):
            page.fill("#sentence", sentence)
            page.keyboard.press("Enter")
        page.clock.run_for(600)
        expect(page.get_by_role("status")).to_contain_text("Waiting")
        page.clock.run_for(8000)
        expect(page.get_by_role("status")).to_contain_text("has not answered")
        expect(page.locator("#sentence")).to_have_value("right")

        page.reload()
        expect(page.locator("#transcript > :last-child")).to_have_text("top two")
        skills.running.set()
        visitor.waits()
        player = World("prehistoric-escape").player()
        assert holds(visitor.transcript[-1], player, "place", row=1, column=2)
        assert len(skills.played) == 2
        expect(page.get_by_role("status")).to_be_empty()

    def test_a_double_press_is_one_turn(self, visit, skills):
        def turns_after(press, time):
            page.evaluate(f"pressedAt = {time}")
            press()
            # The renderer hands over a touch a frame later.
            page.evaluate("new Promise(requestAnimationFrame)")
            page.evaluate("new Promise(requestAnimationFrame)")
            visitor.waits()
            return len(skills.played)

        visitor = visit()
        page = visitor.page
        page.evaluate(TIME_PRESSES)
        button = page.locator("#screen [role=button]").first
        suggestion = page.locator("#suggestions").get_by_text("help", exact=True)
        assert turns_after(page.locator("#open").tap, 0) == 1
        visitor.lets_pass()
        assert turns_after(lambda: button.tap(force=True), 350) == 1
        assert turns_after(suggestion.tap, 450) == 2
        assert turns_after(suggestion.tap, 800) == 2
        # However slow it is, a mouse's double click says what it is.
        page.mouse.move(*(suggestion.bounding_box()[axis] + 15 for axis in "xy"))
        page.mouse.down(click_count=2)
        assert turns_after(lambda: page.mouse.up(click_count=2), 2000) == 2
        assert turns_after(suggestion.click, 2000) == 3

    def test_a_lost_turn_is_explained_and_can_be_sent_again(self, visit, skills):
        def cut_short(route):
            route.fulfill(body=route.fetch().text()[:99])

        visitor = visit()
        page, status = visitor.page, visitor.page.get_by_role("status")
        page.select_option("#device", "speaker")
        page.route("**/turns/*", lambda route: route.abort(), times=1)
        page.click("#open")
        expect(status).to_have_text(re.compile("^The server is not answering. Check that it is"))
        assert (page.input_value("#sentence"), visitor.transcript) == ("", [])
        excuse_failed_loads(visitor)

        page.route("**/turns/*", cut_short, times=1)
        page.fill("#sentence", "help")
        page.keyboard.press("Enter")
        expect(status).to_contain_text("did not arrive whole")
        said = visitor.does(page.get_by_role("button", name="Send").click)
        assert visitor.transcript == ["help", said] and len(skills.played) == 1
        expect(status).to_be_empty()

    def test_pictures_that_fail_to_load_are_tried_again(self, visit):
        visitor = visit()
        page = visitor.page
        page.route("**/renderer.js", lambda route: route.abort())
        visitor.reloads()
        visitor.opens(TREK)
        assert "did not load" in page.inner_text("#stage") and "install" not in page.content()
        page.unroute("**/renderer.js")
        visitor.types("help")
        assert visitor.screen and "did not load" not in page.inner_text("#stage")
        excuse_failed_loads(visitor)


def test_she_reprompts_once_after_a_silence_unless_an_answer_has_begun(visit):
    visitor = visit()
    page = visitor.page
    stop_the_clock(page)
    visitor.opens(ESCAPE, "speaker")

    def spoken_in(milliseconds):
        page.evaluate("spoken.length = 0")
        page.clock.run_for(milliseconds)
        return " ".join(words for words, _ in page.evaluate("spoken"))

    visitor.types("top two")
    reprompt = visitor.inspects("response")["response"]["reprompt"]["outputSpeech"]["ssml"]
    words = re.sub("<.*?>", "", reprompt)
    page.clock.run_for(2000)
    assert spoken_in(5500) == ""
    assert spoken_in(5000) == words == page.inner_text(".reprompt")
    assert spoken_in(60_000) == ""
    visitor.types("down")
    page.fill("#sentence", "do")
    page.clock.run_for(2000)
    assert spoken_in(60_000) == ""


@pytest.mark.parametrize("height", [720, 844])
def test_on_a_phone_the_board_fills_the_width(visit, height):
    visitor = visit(PHONE | {"height": height})
    visitor.opens(ESCAPE)
    visitor.types("top two")
    ground = visitor.page.get_by_label("The board").bounding_box()
    # Its ten spaces, without the numbers that stand beside them.
    assert ground["width"] > 310
    assert visitor.page.locator("#transcript").bounding_box()["height"] > 120


def test_a_change_of_locale_leaves_nothing_to_read_or_press_in_the_old_language(visit):
    visitor = visit()
    page = visitor.page
    visitor.opens(ESCAPE, "small")
    visitor.opens(TREK)
    visitor.types("3x3 with 5 moves", "right")
    visitor.pauses()
    page.select_option("#locale", "de-DE")
    visitor.waits()
    assert (visitor.screen, page.inner_text("#suggestions")) == ("", "")
    expect(page.locator("#open:lang(de-DE)")).to_have_text("Öffne Unsichtbare Felder")
    visitor.does(page.locator("#open").click)
    visitor.types("ja")
    assert "3 Züge übrig" in visitor.screen
    visitor.chooses("Prähistorische Flucht")
    assert visitor.screen == ""


def test_on_a_phone_the_board_the_reply_and_the_box_are_in_view(visit):
    visitor = visit(PHONE)
    page = visitor.page
    visitor.opens(ESCAPE)
    visitor.types("top two", "what are the rules")
    for width, height, least in [
        (320, 568, 245),
        (390, 844, 355),
        (667, 375, 350),
        (844, 390, 550),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        visitor.waits()
        assert page.locator("#glass").bounding_box()["width"] >= least
        assert all(is_in_view(visitor, each) for each in ("#glass", "#say", "nav", "#menu"))
        assert page.evaluate("document.documentElement.scrollWidth") == width
        log = page.locator("#transcript").bounding_box()
        assert -1 < page.locator(".alexa").last.bounding_box()["y"] - log["y"] < log["height"] - 60

    page.get_by_role("button", name="Screen only").tap()
    for width, height, least in [(844, 390, 730), (667, 375, 590), (320, 568, 295)]:
        page.set_viewport_size({"width": width, "height": height})
        visitor.lets_pass()
        visitor.waits()
        glass = page.locator("#glass").bounding_box()
        assert glass["width"] >= least and max(glass["width"], glass["height"]) > 470
        assert all(is_in_view(visitor, each) for each in ("#glass", "#whole", "nav", "#menu"))
        assert page.evaluate("document.documentElement.scrollWidth") == width

    page.get_by_role("button", name="Conversation only").tap()
    assert page.locator("#transcript").bounding_box()["height"] > 350
    page.get_by_role("button", name="Settings").tap()
    assert all(is_in_view(visitor, each) for each in ("#device", "#locale", "#aloud"))


@pytest.mark.parametrize("window", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_inspector_opens_in_view_wraps_and_copies(visit, window):
    visitor = visit(window)
    page = visitor.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.opens(TREK)
    page.get_by_text("Request and response").click()
    expect(page.locator("#response")).to_be_in_viewport(ratio=0.99)
    assert page.locator("#response").evaluate("e => e.scrollWidth === e.clientWidth")
    page.get_by_role("button", name="Copy response").click()
    expect(page.get_by_role("button", name="Copied response")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert json.loads(copied) == visitor.inspects("response")


@pytest.mark.parametrize(("window", "game"), [(DESKTOP, TREK), (PHONE, ESCAPE)], ids=[TREK, ESCAPE])
def test_axe_finds_nothing(visit, window, game):
    def findings():
        # With the glow behind it, axe cannot work out any contrast. This is its brightest colour.
        page.add_style_tag(content="body { background: var(--glow) }")
        found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        return {each["id"]: [n["html"] for n in each["nodes"]] for each in found["violations"]}

    visitor = visit(window)
    page = visitor.page
    page.evaluate(AXE.read_text("utf-8"))
    visitor.chooses(game)
    assert findings() == {}
    visitor.opens(game)
    visitor.types({TREK: "3x3 with 5 moves", ESCAPE: "top two"}[game])
    page.get_by_text("Request and response").click()
    assert findings() == {}
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert "button-name" in findings()
