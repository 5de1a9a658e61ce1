"""One Alexa device talking to one skill. It never looks at the game's state."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridgames.alexa.envelopes import (
    Json,
    Session,
    Setting,
    envelope,
    intent_request,
    new_session,
    permission_answer,
)
from gridgames.alexa.household import with_names
from gridgames.alexa.understanding import Understood, Words, phrases_of, understanding
from skillkit.speech.catalogue import plain
from skillkit.speech.locales import language_of

Handler = Callable[[Json], Json]
_ANSWERS = {"AMAZON.YesIntent": "ACCEPTED", "AgreeIntent": "ACCEPTED", "AMAZON.NoIntent": "DENIED"}


class Exchange(NamedTuple):
    request: Json
    response: Json

    @property
    def ssml(self) -> str:
        if self.permission_token:
            phrases = phrases_of(language_of(self.request["request"]["locale"]))
            return f"<speak>{phrases['permission']}</speak>"
        return str(self.response["response"].get("outputSpeech", {}).get("ssml", ""))

    @property
    def speech(self) -> str:
        return plain(with_names(self.ssml))

    @property
    def ended(self) -> bool:
        is_open = self.response["response"].get("shouldEndSession") is False
        return not (is_open or self.permission_token)

    @property
    def screen(self) -> Json | None:
        """The RenderDocument directive, if there is one."""
        return self._directive("Alexa.Presentation.APL.RenderDocument")

    @property
    def permission_token(self) -> str:
        """Set if the skill has left Alexa to ask for a permission, in her own words."""
        return str((self._directive("Connections.SendRequest") or {}).get("token", ""))

    def _directive(self, kind: str) -> Json | None:
        directives = self.response["response"].get("directives", [])
        return next((each for each in directives if each["type"] == kind), None)


class Device:
    def __init__(self, skill: str, handler: Handler, setting: Setting | None = None) -> None:
        self.setting = setting or Setting()
        self.handler = handler
        self.session: Session | None = None
        self._token = ""
        # Picks the intents. Another stand-in may take its place.
        self.alexa = understanding(skill, language_of(self.setting.locale))

    def open(self) -> Exchange:
        self.session = None
        return self.send({"type": "LaunchRequest"})

    def say(self, sentence: str) -> Exchange:
        """Naming the skill starts a new conversation, as does any sentence when none is open."""
        phrases, words = self.alexa.phrases, self.alexa.spoken(sentence)
        words = words[1:] if words[:1] == (phrases["wake_word"],) else words
        request = self._after_invocation(words)
        if request is not None:
            self.session = None
            return self._intend(self._understand_request(request)) if request else self.open()
        if self.alexa.after(phrases["exits"], words) == ():
            return self.close()
        return self._intend(self.alexa.understand(words))

    def touch(self, arguments: Sequence[object], token: str | None = None) -> Exchange:
        """What a SendEvent on the latest screen sends, or on an older one given its token."""
        return self.send(
            {
                "type": "Alexa.Presentation.APL.UserEvent",
                "token": self._token if token is None else token,
                "arguments": list(arguments),
                "source": {"type": "TouchWrapper", "handler": "Press"},
            }
        )

    def close(self, reason: str = "USER_INITIATED") -> Exchange:
        return self.send({"type": "SessionEndedRequest", "reason": reason})

    def send(self, request: Json) -> Exchange:
        session = self.session or new_session()
        sent = envelope(request, self.setting, session)
        # Through JSON both ways, as on the wire.
        exchange = Exchange(
            sent, json.loads(json.dumps(self.handler(json.loads(json.dumps(sent)))))
        )
        attributes = exchange.response.get("sessionAttributes", {})
        self.session = None if exchange.ended else Session(session.id, False, attributes)
        if token := exchange.permission_token:
            self.session = session._replace(permission_token=token)
        if exchange.screen:
            self._token = exchange.screen["token"]
        return exchange

    def _intend(self, understood: Understood) -> Exchange:
        if token := self.session and self.session.permission_token:
            # The answer comes in a new session, with none of the old one's attributes.
            self.session = None
            status = _ANSWERS.get(understood.intent, "NOT_ANSWERED")
            return self.send(permission_answer(token, status))
        return self.send(intent_request(understood, [*self.alexa.slots[understood.intent]]))

    def _after_invocation(self, words: Words) -> Words | None:
        """What follows "ask tile trek", or None if the sentence does not open the skill."""
        alexa, name = self.alexa, self.alexa.invocation
        opened, asked = (
            alexa.after([f"{verb} {name}" for verb in alexa.phrases[verbs]], words)
            for verbs in ("opens", "asks")
        )
        if alexa.after([name], words) == () or self._is_courtesy(opened):
            return ()
        return None if self._is_courtesy(asked) else asked

    def _is_courtesy(self, words: Words | None) -> bool:
        while words:
            words = self.alexa.after(self.alexa.phrases["courtesies"], words)
        return words == ()

    def names_the_skill(self, sentence: str) -> bool:
        name, said = (
            " ".join(self.alexa.words(each)) for each in (self.alexa.invocation, sentence)
        )
        return name in said

    def _understand_request(self, words: Words) -> Understood:
        """A connector is no part of the request, unless a sample has it."""
        is_sample = self.alexa.readings(self.alexa.words(" ".join(words)))
        rest = self.alexa.after(self.alexa.phrases["connectors"], words)
        return self.alexa.understand(words if is_sample or rest is None else rest)
