"""Storage in a dictionary, for quick tests. The shelf's contract test covers it too."""

import json

from skillkit.storage.saves import player_key


class InMemory:
    def __init__(self):
        self.texts, self.counts, self.saves = {}, {}, {}
        self.adapter = self

    def read(self, key):
        return self.texts.get(key)

    def swap(self, key, old, new, expires=None):
        if self.texts.get(key) != old:
            return False
        self.texts[key] = new
        return True

    def delete(self, key):
        self.texts.pop(key, None)

    def add_count(self, key, score, expires=None):
        counts = self.counts.setdefault(key, {})
        counts[score] = counts.get(score, 0) + 1
        return dict(counts)

    def read_counts(self, key):
        return dict(self.counts.get(key, {}))

    def get_attributes(self, request_envelope):
        return json.loads(self.saves.get(player_key(request_envelope), "{}"))

    def save_attributes(self, request_envelope, attributes):
        self.saves[player_key(request_envelope)] = json.dumps(attributes)

    def delete_attributes(self, request_envelope):
        self.saves.pop(player_key(request_envelope), None)
