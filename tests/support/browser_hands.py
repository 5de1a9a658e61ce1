"""The players of hands.py, on the page. Glass works out each press too, and must agree."""

from itertools import cycle

from gridgames.alexa.device import Device
from gridgames.alexa.envelopes import Session
from gridgames.inspecting import Stored
from gridgames.renderer import VIEWPORTS
from gridgames.storage import open_storage
from tests.support.glass import Glass
from tests.support.hands import Playing, way_of

PLACES = """() => [...document.querySelectorAll("#screen [role=button]")].map((target) => {
    const {x, y, width, height} = target.getBoundingClientRect();
    return [target.ariaLabel, [x + width / 2, y + height / 2]];
})"""
HOLD_ANSWERS = """() => {
    const {fetch} = window, held = new Promise((resolve) => (window.release = resolve));
    window.fetch = (...asked) => ((window.fetch = fetch), held.then(() => fetch(...asked)));
}"""


class Finger(Playing):
    def __init__(self, visitor, device):
        self.visitor, self.page, self.viewport = visitor, visitor.page, VIEWPORTS[device]
        self._input = self.page.context.new_cdp_session(self.page)
        self._looks()

    def _looks(self):
        self.answer = self.visitor.inspects("response")
        self.glass = Glass(self.answer["response"]["directives"][0], self.viewport)

    @property
    def labels(self):
        return self.glass.labels

    @property
    def phase(self):
        talk = self.answer["sessionAttributes"]["talk"]
        return talk.get("aside") or talk["phase"]

    @property
    def game(self):
        skill = self.page.url.partition("#")[2]
        device = Device(skill, None)
        device.session = Session("", False, self.answer["sessionAttributes"])
        return Stored(skill, open_storage(skill, self.visitor.data_dir, None)).game(device)

    def presses(self, *labels):
        for label in labels:
            self.visitor.lets_pass()
            glass, places = self.glass, dict(self.page.evaluate(PLACES))
            assert places.keys() == {*glass.labels}
            press = self._aimed_at(label, places)
            if sends := glass.press(glass.target(label)):
                self._takes_a_turn(press)
                assert self.visitor.inspects("request")["request"]["arguments"] == sends
                self._looks()
            else:
                self._takes_no_turn(press)
        return self.page.locator("#transcript .alexa").last.inner_text()

    def taps(self, place):
        # A real finger stays down while the target is drawn as pressed.
        self._touch("touchStart", [dict(zip("xy", place, strict=True))])
        self.visitor.lets_pass(0)
        self._touch("touchEnd", [])

    def _aimed_at(self, label, places):
        return lambda: self.taps(places[label])

    def _touch(self, kind, points):
        self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _takes_a_turn(self, press):
        self.visitor.does(press)

    def _takes_no_turn(self, press):
        press()
        self.visitor.lets_pass(0)


class DoubleTapper(Finger):
    """A tap that makes a turn is repeated while the answer is awaited, and on the next screen."""

    def __init__(self, visitor, device):
        super().__init__(visitor, device)
        self._gaps = cycle([80, 350, 150, 250, 350])
        visitor.stops_the_clock()

    def _takes_a_turn(self, press):
        before, gap = self.page.evaluate("sent"), next(self._gaps)

        def press_twice():
            self.page.evaluate(HOLD_ANSWERS)
            press()
            self.page.wait_for_function("(before) => sent > before", arg=before)
            self._again(press, gap)
            self.page.evaluate("release()")

        self.visitor.does(press_twice)
        self._again(press, gap)
        assert self.page.evaluate("sent") == before + 1

    def _again(self, press, gap):
        self.visitor.lets_pass(gap)
        self._takes_no_turn(press)


class Remote(Finger):
    """Four arrows and Select. A move takes its own arrow, once."""

    def _aimed_at(self, label, places):
        if way := way_of(label):
            self._arrow(way)
            assert self.visitor.focus == label
        tried = set()
        while (focus := self.visitor.focus) != label:
            across, down = (to - at for at, to in zip(places[focus], places[label], strict=True))
            gains = {"Right": across, "Left": -across, "Down": down, "Up": -down}
            ways = [way for way in gains if (focus, way) not in tried]
            assert ways, f"The remote cannot get from {focus!r} to {label!r}"
            tried.add((focus, way := max(ways, key=gains.get)))
            self._arrow(way)
        return lambda: self.page.keyboard.press("Enter")

    def _arrow(self, way):
        self.page.keyboard.press(f"Arrow{way}")
        self.visitor.lets_pass(0)
