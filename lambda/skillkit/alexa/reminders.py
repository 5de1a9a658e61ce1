"""Amazon's reminder service, through ask-sdk's client. Only a turn that needs it loads this."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ask_sdk_core.serialize import DefaultSerializer
from ask_sdk_model import services
from ask_sdk_model.interfaces.connections import SendRequestDirective
from ask_sdk_model.services import reminder_management as sdk

from skillkit.alexa.envelope import dig
from skillkit.model.reminders import NotDone
from skillkit.model.request import Request

SCOPE = "alexa::alerts:reminders:skill:readwrite"
_TIME = re.compile(r"BYHOUR=([01]?[0-9]|2[0-3]);BYMINUTE=([0-5]?[0-9])\b")


def permission_request(token: str) -> SendRequestDirective:
    payload: dict[str, object] = {"@type": "AskForPermissionsConsentRequest", "@version": "2"}
    payload["permissionScopes"] = [{"permissionScope": SCOPE, "consentLevel": "ACCOUNT"}]
    return SendRequestDirective("AskFor", payload, token)


class Reminders(DefaultSerializer, services.ApiClient):
    """The account's reminders from this skill. Each method raises NotDone if it fails."""

    def __init__(self, request: Request, send: Callable[[str, str, Any], tuple[int, str]]) -> None:
        self._request, self._send = request, send
        # The host and the token are left to `send`.
        configuration = services.ApiConfiguration(self, self, "", "")
        self._client = sdk.ReminderManagementServiceClient(configuration)

    def listed(self) -> dict[str, int | None]:
        """Each one's minutes since midnight, by token, in an order that all devices agree on."""
        answer, found = self._call(self._client.get_reminders), {}
        alerts = dig(answer, "alerts", kind=list)
        is_empty = answer.get("alerts") == [] or answer.get("totalCount") in (0, "0")
        if not (is_empty or (alerts and all(dig(each, "alertToken") for each in alerts))):
            raise NotDone
        for each in (each for each in alerts if dig(each, "status") != "COMPLETED"):
            time = _TIME.search(str(dig(each, "trigger", "recurrence", kind=dict)))
            found[dig(each, "alertToken")] = int(time[1]) * 60 + int(time[2]) if time else None
        return dict(sorted(found.items()))

    def set(self, minutes: int, text: str) -> None:
        """Leave exactly one. It names no zone, so Amazon takes the device's."""
        rule = f"FREQ=DAILY;BYHOUR={minutes // 60};BYMINUTE={minutes % 60};BYSECOND=0"
        daily = sdk.Recurrence(recurrence_rules=[rule])
        wanted = sdk.ReminderRequest(
            self._request.now.replace(tzinfo=None),
            sdk.Trigger(sdk.TriggerType.SCHEDULED_ABSOLUTE, recurrence=daily),
            sdk.AlertInfo(sdk.SpokenInfo([sdk.SpokenText(self._request.locale, text=text)])),
            sdk.PushNotification(sdk.PushNotificationStatus.ENABLED),
        )
        made = ""
        if not (tokens := [*self.listed()]):
            tokens = [made := self._write(self._client.create_reminder, wanted)]
            # Another device may have found none at the same moment.
            with suppress(NotDone):
                tokens = sorted({made, *self.listed()})
        try:
            if tokens[0] != made:
                self._write(self._client.update_reminder, tokens[0], wanted)
            self._delete(tokens[1:])
        except NotDone as fault:
            # Among several, a refusal does not mean that nothing has changed.
            raise NotDone if tokens[1:] else fault from None

    def stop(self) -> bool:
        """False if there was none."""
        self._delete(tokens := [*self.listed()])
        return bool(tokens)

    def _delete(self, tokens: list[str]) -> None:
        for token in tokens:
            self._call(self._client.delete_reminder, token, also_fine=(404,))

    def _write(self, method: Callable[..., Any], *arguments: object) -> str:
        if not (token := dig(self._call(method, *arguments), "alertToken")):
            raise NotDone
        return str(token)

    def _call(
        self, method: Callable[..., Any], *arguments: object, also_fine: tuple[int, ...] = ()
    ) -> Any:
        try:
            return dig(method(*arguments), kind=dict)
        except services.ServiceException as error:
            if error.status_code not in also_fine:
                raise NotDone(error.status_code) from None

    def invoke(self, request: Any) -> services.ApiClientResponse:
        status, body = self._send(request.method, request.url, request.body)
        return services.ApiClientResponse([], body, status)

    def deserialize(self, payload: Any, obj_type: Any) -> Any:
        """As plain JSON: the SDK cannot read a reminder's words, or the empty dates in a list."""
        with suppress(ValueError, RecursionError):
            return json.loads(payload)
