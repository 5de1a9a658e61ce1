"""A skill's Lambda entry point. It imports next to nothing itself, so as to control the loading."""

import gc
import os
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from skillkit.storage.database import Database

_SETTINGS = ("SKILL_ID", "SAVES_TABLE", "RECORDS_TABLE")

Handler = Callable[[Any, Any], dict[str, Any]]


def entry_point(dialog_module: str) -> Handler:
    @cache
    def skill() -> Handler:
        from skillkit.alexa.settings import call_amazon, zone_of
        from skillkit.alexa.skill import Skill

        skill_id = os.environ.get("SKILL_ID") or None
        dialog = import_module(dialog_module).DIALOG
        log = partial(print, flush=True)
        return Skill(
            dialog, _storage(), skill_id=skill_id, log=log, zones=zone_of, amazon=call_amazon
        )

    def lambda_handler(event: Any, context: Any) -> dict[str, Any]:
        return skill()(event, context)

    if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
        missing = [name for name in _SETTINGS if not os.environ.get(name, "").strip()]
        if missing:
            raise RuntimeError(f"Refusing to start without {', '.join(missing)}")
        # Built during Lambda's init phase, which does not count against the function's time-out.
        # Modules last as long as the process, so the collector need never look through them.
        gc.disable()
        skill()
        gc.freeze()
        gc.enable()
    return lambda_handler


def _storage() -> "Database | None":
    saves, records = os.environ.get("SAVES_TABLE"), os.environ.get("RECORDS_TABLE")
    if not (saves and records):
        return None
    # Imported only here: the SDK's adapter needs an AWS region just to load.
    from skillkit.storage.dynamodb import DynamoDb

    return DynamoDb(saves, records)
