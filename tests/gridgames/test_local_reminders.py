"""The local Alexa stands in for Amazon's consent and service, in the terminal and the page."""

import json

from flask import Flask
from typer.testing import CliRunner

from gridgames.cli import app
from gridgames.web import page
from tests.support.homes import holds
from tests.support.playing import TREK, World

SAID = ["remind me every day at seven", "yes", "yes", "when is my reminder"]


def check(turns):
    asking, done, checked = turns[-3:]
    assert asking["response"]["response"]["directives"][0]["name"] == "AskFor" and asking["speech"]
    assert done["request"]["request"]["type"] == "Connections.Response"
    assert holds(checked["speech"], World(TREK).player(), "reminder.is_at")


def test_in_the_terminal(tmp_path):
    arguments = ["play", TREK, "--json", f"--data-dir={tmp_path}"]
    done = CliRunner().invoke(app, arguments, input="\n".join(SAID) + "\n")
    check([json.loads(line) for line in done.stdout.splitlines()])


def test_in_the_page():
    world, site, turns = World(TREK), Flask(__name__), [{"session": None}]
    site.register_blueprint(page.routes(lambda _: world.handle))
    for sentence in SAID:
        asked = {"say": sentence, "session": turns[-1]["session"], "device": "large"}
        turns.append(site.test_client().post(f"/turns/{TREK}", json=asked).json)
    check(turns)
    assert turns[-3]["offers"] == ["yes", "no"] and turns[-3]["screen"] is None
