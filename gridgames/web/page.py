"""The page at `/`, and the local Alexa behind it. The page carries its own conversation."""

from collections.abc import Callable

from flask import Blueprint, Response, abort, render_template, send_file

from gridgames import renderer
from gridgames.alexa.device import Device, Exchange, Handler
from gridgames.alexa.envelopes import Json, Session, Setting
from gridgames.alexa.understanding import understanding
from gridgames.models import locales
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from gridgames.web.guard import json_body
from skillkit.alexa.envelope import dig
from skillkit.speech import Voice, catalogue

SPEAKER = "speaker"
LONGEST_SENTENCE = 500


def routes(handler_of: Callable[[str], Handler]) -> Blueprint:
    page = Blueprint("page", __name__)

    @page.get("/")
    def index() -> str:
        return render_template(
            "index.html",
            games={skill: _billing(skill) for skill in SKILLS},
            viewports={name: viewport._asdict() for name, viewport in VIEWPORTS.items()},
            locales=locales(),
            has_renderer=renderer.bundle() is not None,
            renderer=renderer,
            longest_sentence=LONGEST_SENTENCE,
        )

    @page.get("/renderer.js")
    def bundle() -> Response:
        return send_file(renderer.bundle() or abort(404, "The renderer is not installed."))

    @page.post("/turns/<skill>")
    def turn(skill: str) -> Json:
        handler, asked = handler_of(skill), json_body()
        device = Device(skill, handler, _setting(asked))
        if session := dig(asked, "session", kind=dict):
            attributes = dig(session, "attributes", kind=dict)
            device.session = Session(dig(session, "id"), False, attributes)
        exchange = _act(device, asked)
        return {
            "speech": exchange.speech,
            "ssml": exchange.ssml,
            "screen": exchange.screen,
            "session": device.session and device.session._asdict(),
            **exchange._asdict(),
        }

    return page


def _billing(skill: str) -> Json:
    voice = Voice(catalogue(SKILLS[skill].package, "en"))
    return {
        "name": voice.text("screen.name"),
        "tagline": voice.text("screen.tagline"),
        "opening": f"open {understanding(skill, 'en').invocation}",
    }


def _setting(asked: Json) -> Setting:
    locale, device = dig(asked, "locale") or "en-US", dig(asked, "device") or SPEAKER
    if locale not in locales():
        abort(400, f"There is no model for {locale!r}: choose one of {', '.join(locales())}.")
    if device not in (SPEAKER, *VIEWPORTS):
        abort(400, f"There is no device {device!r}: choose {', '.join(VIEWPORTS)} or {SPEAKER}.")
    return Setting(locale=locale, viewport=VIEWPORTS.get(device))


def _act(device: Device, asked: Json) -> Exchange:
    if touch := dig(asked, "touch", kind=dict):
        return device.touch(dig(touch, "arguments", kind=list), dig(touch, "token"))
    sentence = dig(asked, "say").strip()
    if not 0 < len(sentence) <= LONGEST_SENTENCE:
        abort(400, f'A turn needs a "touch", or a "say" of 1 to {LONGEST_SENTENCE} characters.')
    return device.say(sentence)
