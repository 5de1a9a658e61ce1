"""The page at `/`, and the local Alexa behind it. The page carries its own conversation."""

import json
from collections.abc import Callable
from functools import lru_cache
from threading import Lock

from flask import Blueprint, Response, abort, render_template, send_file

from gridgames import renderer
from gridgames.alexa.device import Device, Exchange, Handler
from gridgames.alexa.envelopes import Json, Session, Setting
from gridgames.alexa.household import LONGEST_NAME, complaint_about, with_names
from gridgames.alexa.understanding import phrases_of, understanding
from gridgames.models import complaint_about_locale, invocation, locales
from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from gridgames.web.guard import json_body
from skillkit.alexa.envelope import dig
from skillkit.speech.catalogue import quoted, voice_of
from skillkit.speech.locales import language_of

SPEAKER = "speaker"
LONGEST_SENTENCE = 500
_ANSWERS_KEPT = 32


def routes(handler_of: Callable[[str], Handler]) -> Blueprint:
    page = Blueprint("page", __name__)
    lock = Lock()

    @lru_cache(_ANSWERS_KEPT)
    def play_once(skill: str, asked: str) -> Json:
        return _play(handler_of, skill, json.loads(asked))

    @page.get("/")
    def index() -> str:
        return render_template(
            "index.html",
            games={skill: {each: _billing(skill, each) for each in locales()} for skill in SKILLS},
            viewports={name: viewport._asdict() for name, viewport in VIEWPORTS.items()},
            locales=locales(),
            longest_name=LONGEST_NAME,
            has_renderer=renderer.bundle() is not None,
            renderer=renderer,
            longest_sentence=LONGEST_SENTENCE,
        )

    @page.get("/renderer.js")
    def bundle() -> Response:
        return send_file(renderer.bundle() or abort(404, "The renderer is not installed."))

    @page.post("/turns/<skill>")
    def turn(skill: str) -> Json:
        """A turn with an "id" can be sent again, when its answer is lost, and is played once."""
        handler_of(skill)
        asked = json_body()
        if not dig(asked, "id"):
            return _play(handler_of, skill, asked)
        with lock:
            return play_once(skill, json.dumps(asked))

    return page


def _play(handler_of: Callable[[str], Handler], shown: str, asked: Json) -> Json:
    setting = _setting(asked)
    skill = _addressee(shown, dig(asked, "say")[:LONGEST_SENTENCE], setting.locale)
    device = Device(skill, handler_of(skill), setting)
    if skill == shown and (session := dig(asked, "session", kind=dict)):
        attributes = dig(session, "attributes", kind=dict)
        token = dig(session, "permission_token")
        device.session = Session(dig(session, "id"), False, attributes, token)
    exchange = _act(device, asked)
    return {
        "skill": skill,
        "speech": exchange.speech,
        "offers": quoted(exchange.speech),
        "ssml": with_names(exchange.ssml),
        "screen": exchange.screen,
        "session": device.session and device.session._asdict(),
        **exchange._asdict(),
    }


def _addressee(shown: str, sentence: str, locale: str) -> str:
    """A sentence that names only another game is for that game."""
    for skill in (shown, *SKILLS):
        model = understanding(skill, language_of(locale))
        if model.invocation in " ".join(model.words(sentence)):
            return skill
    return shown


def _billing(skill: str, locale: str) -> Json:
    voice = voice_of(SKILLS[skill].package, locale)
    language = language_of(locale)
    name, opens = voice.text("screen.name"), phrases_of(language)["opens"][0]
    return {
        "name": name,
        "invitation": f"{opens.capitalize()} {name}",
        "tagline": voice.text("screen.tagline"),
        "opening": f"{opens} {invocation(skill, language)}",
        "usual": quoted(voice.text("phases.menu.reprompt")),
        "always": quoted(voice.text("way_out")),
    }


def _setting(asked: Json) -> Setting:
    locale, device = dig(asked, "locale") or "en-US", dig(asked, "device") or SPEAKER
    if complaint := complaint_about_locale(locale):
        abort(400, complaint)
    if device not in (SPEAKER, *VIEWPORTS):
        abort(400, f"There is no device {device!r}: choose {', '.join(VIEWPORTS)} or {SPEAKER}.")
    speaker, zone = dig(asked, "speaker").strip(), dig(asked, "zone") or "UTC"
    if complaint := complaint_about(speaker, zone):
        abort(400, complaint)
    return Setting(locale=locale, viewport=VIEWPORTS.get(device), speaker=speaker, time_zone=zone)


def _act(device: Device, asked: Json) -> Exchange:
    if touch := dig(asked, "touch", kind=dict):
        return device.touch(dig(touch, "arguments", kind=list), dig(touch, "token"))
    sentence = dig(asked, "say").strip()
    if not 0 < len(sentence) <= LONGEST_SENTENCE:
        abort(400, f'A turn needs a "touch", or a "say" of 1 to {LONGEST_SENTENCE} characters.')
    return device.say(sentence)
