"""The baseline: a plain ask-sdk skill that loads and saves one counter."""

import os
from typing import Any

from ask_sdk_core.skill_builder import CustomSkillBuilder
from ask_sdk_dynamodb.adapter import DynamoDbAdapter


def count(handler_input: Any) -> Any:
    attributes = handler_input.attributes_manager
    visits = int(attributes.persistent_attributes.get("visits", 0)) + 1
    attributes.persistent_attributes = {"visits": visits}
    attributes.save_persistent_attributes()
    return handler_input.response_builder.speak(f"That makes {visits}.").ask("Again?").response


builder: Any = CustomSkillBuilder(persistence_adapter=DynamoDbAdapter(os.environ["SAVES_TABLE"]))
builder.request_handler(lambda handler_input: True)(count)
lambda_handler = builder.lambda_handler()
