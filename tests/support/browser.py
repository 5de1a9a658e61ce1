"""A visitor to the page, in real Chromium."""

import json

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


class Visitor:
    def __init__(self, page, url):
        self.page, self.url, self.problems = page, url, []
        page.set_default_timeout(20_000)
        page.add_init_script(FAKE_VOICE)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", self._note_complaint)
        page.on("request", self._note_request)
        page.goto(url)

    def _note_complaint(self, line):
        if line.type in ("warning", "error"):
            self.problems.append(line.text)

    def _note_request(self, request):
        if not request.url.startswith((f"{self.url}/", "data:")):
            self.problems.append(f"Asked for {request.url}")

    def waits(self):
        self.page.wait_for_selector("#stage[aria-busy=false]")

    def does(self, action):
        """Alexa's answer to an action that makes a turn."""
        with self.page.expect_response("**/turns/*"):
            action()
        self.waits()
        return self.page.locator("#transcript .alexa").last.inner_text()

    def opens(self, name, device="large"):
        self.page.select_option("#device", device)
        self.page.locator("nav").get_by_role("button", name=name).click()
        return self.does(self.page.get_by_role("button", name=f"Open {name}").click)

    def types(self, *sentences):
        for sentence in sentences:
            self.page.fill("#sentence", sentence)
            said = self.does(lambda: self.page.keyboard.press("Enter"))
        return said

    def touches(self, *labels):
        for label in labels:
            target = self.page.locator("#screen").get_by_role("button", name=label, exact=True)
            said = self.does(lambda target=target: target.tap(force=True))
            assert self.inspects("request")["request"]["type"].endswith("UserEvent")
        return said

    def inspects(self, part):
        return json.loads(self.page.text_content(f"#{part}"))

    @property
    def screen(self):
        return " ".join(self.page.inner_text("#screen").split())
