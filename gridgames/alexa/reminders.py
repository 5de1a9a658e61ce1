"""A stand-in for Amazon's reminder service. It lasts as long as the process, and nothing rings."""

import json
from collections import defaultdict
from threading import Lock
from typing import Any
from uuid import uuid4

from gridgames.alexa.household import Bearer, bearer_of
from skillkit.model.request import Device

PATH = "/v1/alerts/reminders"


class ReminderService:
    """One skill's. Call it as the skill calls Amazon."""

    def __init__(self) -> None:
        self.permitted: set[str] = set()
        # By account, and then by token.
        self.reminders: dict[str, dict[str, Any]] = defaultdict(dict)
        self._lock = Lock()

    def __call__(self, device: Device, method: str, path: str, body: Any) -> tuple[int, str]:
        with self._lock:
            token = path.removeprefix(PATH).strip("/")
            status, answer = self._answer(bearer_of(device), method, token, body)
            return status, json.dumps(answer)

    def _answer(self, bearer: Bearer, method: str, token: str, body: Any) -> tuple[int, Any]:
        if bearer.has_just_permitted:
            self.permitted.add(bearer.user)
        if bearer.user not in self.permitted:
            return 401, {"code": "UNAUTHORIZED"}
        own = self.reminders[bearer.user]
        if method == "GET":
            return 200, {"totalCount": str(len(own)), "alerts": [*own.values()]}
        if method != "POST" and token not in own:
            return 404, {"code": "ALERT_NOT_FOUND"}
        if method == "DELETE":
            del own[token]
            return 200, {}
        receipt = {"alertToken": token or str(uuid4()), "status": "ON"}
        own[receipt["alertToken"]] = body | receipt
        return 200, receipt
