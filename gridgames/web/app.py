"""Puts the routes together, and answers `POST /skills/SKILL`."""

from collections.abc import Mapping
from threading import Lock

from flask import Flask, abort
from werkzeug.exceptions import HTTPException

from gridgames.alexa.device import Handler
from gridgames.alexa.envelopes import Json
from gridgames.web import guard, page, simulation
from skillkit.alexa.envelope import dig


def create_app(skills: Mapping[str, Handler]) -> Flask:
    handlers = {name: _one_at_a_time(skill) for name, skill in skills.items()}

    def handler_of(skill: str) -> Handler:
        if skill not in handlers:
            abort(404, f"There is no skill {skill!r}: choose {' or '.join(handlers)}.")
        return handlers[skill]

    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(guard.refuse_other_sites)
    app.before_request(guard.refuse_large_bodies)
    app.after_request(guard.confine_the_page)
    app.register_blueprint(page.routes(handler_of))
    app.register_blueprint(simulation.routes(handler_of))

    @app.post("/skills/<skill>")
    def invoke(skill: str) -> Json:
        handler, envelope = handler_of(skill), guard.json_body()
        if not dig(envelope, "request", "type"):
            abort(400, "The body is not a request envelope: it has no request.type.")
        return handler(envelope)

    # ask-cli shows an error's "message", so every error has one.
    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> tuple[Json, int]:
        return {"message": error.description}, error.code or 500

    @app.errorhandler(RecursionError)
    def explain_depth(_: RecursionError) -> tuple[Json, int]:
        return {"message": "The body is nested too deeply."}, 400

    return app


def _one_at_a_time(skill: Handler) -> Handler:
    """As in a Lambda instance. boto3's resources are not safe to share between threads."""
    lock = Lock()

    def handle(envelope: Json) -> Json:
        with lock:
            return skill(envelope)

    return handle
