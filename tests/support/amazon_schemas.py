"""Amazon's own description of the Skill Management API, from npm's ask-smapi-model."""

import json
from functools import cache

from jsonschema import Draft4Validator

from tools import outside_tools

MANIFEST = "v1.skill.Manifest.SkillManifestEnvelope"
MODEL = "v1.skill.interactionModel.InteractionModelData"


@cache
def definitions():
    spec = outside_tools.node_modules() / "ask-smapi-model" / "spec.json"
    return json.loads(spec.read_text("utf-8"))["definitions"]


def faults(definition, content):
    """Where and how `content` breaks that definition."""
    schema = {"$ref": f"#/definitions/{definition}", "definitions": definitions()}
    return [f"{e.json_path}: {e.message}" for e in Draft4Validator(schema).iter_errors(content)]
