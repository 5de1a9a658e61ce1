"""A visitor to the page, in real Chromium."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from skillkit.screens.drawing.touch import AWAITING

DESKTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}

# Headless Chromium has no voices, and its recogniser would call its vendor.
FAKE_VOICE = """
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
        spoken.push([utterance.text, performance.now()]);
        setTimeout(utterance.onend);
    };
    window.SpeechRecognition = class {
        start() { window.microphone = this; }
        abort() { this.onend(); }
        hear(transcript) {
            this.onresult({results: [Object.assign([{transcript}], {isFinal: true})]});
            this.onend();
        }
    };
"""

# A document's guards go by this clock, so a test can set it, however loaded the machine is.
# `sent` counts what documents send, before the page has a chance to drop any of it.
WATCH_DOCUMENTS = """
    const trueNow = Date.now;
    window.clock = {ahead: 0, stoppedAt: null};
    Date.now = () => (clock.stoppedAt ?? trueNow()) + clock.ahead;
    window.sent = 0;
    document.addEventListener("load", ({target}) => {
        if (!target.src?.endsWith("/renderer.js")) return;
        const renderer = AplRenderer.default, create = renderer.create;
        renderer.create = (options) => create.call(renderer, {
            ...options,
            onSendEvent: (event) => (sent++, options.onSendEvent(event)),
        });
    }, true);
"""
# Once a frame, the renderer reads the clock and hands over its events.
LET_PASS = """async (milliseconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    clock.ahead += milliseconds;
    await frame();
}"""

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


class Visitor:
    def __init__(self, page, url, data_dir=None):
        self.page, self.url, self.data_dir, self.problems = page, url, data_dir, []
        self._has_opened = False
        page.set_default_timeout(PATIENCE)
        page.add_init_script(FAKE_VOICE + WATCH_DOCUMENTS)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", self._note_complaint)
        page.on("request", self._note_request)
        page.goto(url)
        self.waits()

    def _note_complaint(self, line):
        if line.type in ("warning", "error"):
            self.problems.append(line.text)

    def _note_request(self, request):
        if not request.url.startswith((f"{self.url}/", "data:")):
            self.problems.append(f"Asked for {request.url}")

    def waits(self):
        self.page.wait_for_selector("#stage[aria-busy=false]", state="attached")

    def lets_pass(self, milliseconds=AWAITING + 1):
        """For the document. By default, until it takes touches again."""
        self.page.evaluate(LET_PASS, milliseconds)

    def stops_the_clock(self):
        """For documents, so that only `lets_pass` moves it."""
        self.page.evaluate("clock.stoppedAt ??= Date.now() - clock.ahead")

    def does(self, action):
        """Alexa's answer to an action that makes a turn."""
        with self.page.expect_response("**/turns/*"):
            action()
        self.waits()
        return self.page.locator("#transcript .alexa").last.inner_text()

    def pauses(self):
        """The page takes a press within 400 ms of another for half of a double click."""
        self.page.wait_for_timeout(450)

    def chooses(self, name):
        tab = self.page.get_by_role("link", name=name)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "true")
        self.waits()

    def opens(self, name, device=None):
        """With no `device`, the page keeps its own choice."""
        if device:
            # On a phone it is behind a button.
            self.page.select_option("#device", device, force=True)
        self.chooses(name)
        if self._has_opened:
            self.pauses()
        self._has_opened = True
        return self.does(self.page.get_by_role("button", name=f"Open {name}").click)

    def types(self, *sentences):
        for sentence in sentences:
            self.page.fill("#sentence", sentence)
            said = self.does(lambda: self.page.keyboard.press("Enter"))
        return said

    def presses(self, *keys):
        """The last key makes a turn."""
        self.lets_pass()
        for key in keys[:-1]:
            self.page.keyboard.press(key)
            self.lets_pass(0)
        return self.does(lambda: self.page.keyboard.press(keys[-1]))

    def reloads(self):
        self.page.reload()
        self.waits()

    def inspects(self, part):
        return json.loads(self.page.text_content(f"#{part}"))

    @property
    def screen(self):
        return " ".join(self.page.inner_text("#screen").split())

    @property
    def transcript(self):
        """Without reprompts, which come when a slow machine lets them."""
        return self.page.locator("#transcript > :not(.reprompt)").all_inner_texts()

    @property
    def focus(self):
        return self.page.evaluate("(({activeElement: e}) => e.ariaLabel ?? e.innerText)(document)")


@contextmanager
def visiting(browser, url, window=DESKTOP, data_dir=None):
    """Fails afterwards if the page complained, or asked for anything from outside."""
    with browser.new_context(viewport=window, has_touch=True) as context:
        visitor = Visitor(context.new_page(), url, data_dir)
        yield visitor
    assert visitor.problems == []
