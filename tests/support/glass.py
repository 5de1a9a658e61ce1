"""What an APL document shows on a device and what a press does, worked out with no browser.

It lays nothing out. tests/e2e/test_browser.py holds its targets to those of Amazon's renderer.
"""

from collections import ChainMap
from html import unescape
from typing import NamedTuple

from tests.support.apl_expressions import BUILT_IN, evaluate, is_true

_UNSEEN = {"type", "when", "bind", "data", "item", "items", "accessibilityLabel"}
_HANDLERS = {"onDown", "onPress", "onMount", "handleKeyDown"}


class Target(NamedTuple):
    label: str
    id: str
    component: dict
    scope: ChainMap


class Glass:
    def __init__(self, directive, viewport):
        self._document = document = directive["document"]
        self.targets, self._shown, self._focus = [], [], None
        device = viewport._asdict() | {"shape": viewport.shape.lower()}
        self._globals = {**BUILT_IN, **directive["datasources"], "elapsedTime": 0}
        self._globals["viewport"] = device | {"mode": viewport.mode.lower()}
        scope = ChainMap(self._globals)
        for block in document["resources"]:
            if is_true(evaluate(block.get("when", True), scope)):
                for kind in ("booleans", "numbers", "strings", "colors"):
                    for name, value in block.get(kind, {}).items():
                        self._globals[f"@{name}"] = evaluate(value, scope)
        self._inflate(document["mainTemplate"]["item"], scope)
        self._run(document["onMount"], scope)

    @property
    def labels(self):
        return [target.label for target in self.targets if target.label]

    @property
    def words(self):
        texts = (evaluate(c["text"], scope) for c, scope in self._shown if c["type"] == "Text")
        return unescape(" ".join(str(text) for text in texts if text is not None))

    @property
    def picture(self):
        """Equal for two screens that look the same."""
        return repr(
            [
                [evaluate(v, scope) for k, v in component.items() if k not in _UNSEEN | _HANDLERS]
                for component, scope in self._shown
            ]
        )

    @property
    def focused(self):
        return next((each for each in self.targets if each.id == self._focus), None)

    def target(self, label):
        found = [each for each in self.targets if each.label == label]
        assert found, f"There is no {label!r} among {self.labels}"
        return found[0]

    def press(self, target, after=1000):
        """The arguments that it sends, if any, when pressed that many milliseconds later."""
        self._globals["elapsedTime"] += after
        if on_down := target.component.get("onDown"):
            width, height = evaluate(
                [target.component[k] for k in ("width", "height")], target.scope
            )
            middle = {"component": {"x": width / 2, "y": height / 2}}
            self._run(on_down, target.scope.new_child({"event": middle}))
        return self._run(target.component["onPress"], target.scope)

    def arrow(self, way):
        """False if the document leaves this key to the device."""
        if not self.focused:
            return False
        keyboard = dict.fromkeys(("code", "key"), f"Arrow{way}")
        scope = self.focused.scope.new_child({"event": {"keyboard": keyboard}})
        for handler in self.focused.component.get("handleKeyDown", []):
            if is_true(evaluate(handler["when"], scope)):
                self._run(handler["commands"], scope)
                return True
        return False

    def _inflate(self, component, scope):
        if not is_true(evaluate(component.get("when", True), scope)):
            return
        if layout := self._document["layouts"].get(component["type"]):
            own = {k: v for k, v in component.items() if k not in ("type", "when")}
            self._inflate(layout["item"] | own, scope)
            return
        for each in _listed(component.get("bind")):
            scope = scope.new_child({each["name"]: evaluate(each["value"], scope)})
        self._shown.append((component, scope))
        if "onPress" in component:
            label, name = (evaluate(component.get(k), scope) for k in ("accessibilityLabel", "id"))
            self.targets.append(Target(label or "", name or "", component, scope))
        data = evaluate(component.get("data"), scope)
        for item in _listed(component.get("items") or component.get("item")):
            for index, entry in enumerate(data or ()):
                named = {"data": entry, "index": index, "length": len(data)}
                self._inflate(item, scope.new_child(named))
            if not data:
                self._inflate(item, scope)

    def _run(self, commands, scope):
        sent = None
        for command in commands:
            if not is_true(evaluate(command.get("when", True), scope)):
                continue
            match command["type"]:
                case "Sequential":
                    sent = self._run(command["commands"], scope) or sent
                case "SendEvent":
                    sent = evaluate(command["arguments"], scope)
                case "SetFocus":
                    self._focus = evaluate(command["componentId"], scope)
                case "SetValue":
                    name = command["property"]
                    holder = next(names for names in scope.maps if name in names)
                    holder[name] = evaluate(command["value"], scope)
        return sent


def _listed(some):
    return some if isinstance(some, list) else [some] if some else []
