"""A browser's storage, with the ways in which the real one refuses, answers late and is shared by tabs."""

import json


class PretendArchive:
    """Like web/runtime/archive.js: a tab reads its own copy, and a change lands only at `answer`."""

    def __init__(self, database):
        self.database, self.asked, self.full, self.opened = database, [], False, True
        self._copy, self._changed, self._refused, self.revision = {}, {}, False, 0
        self.hear()

    @property
    def state(self):
        return "refusing" if self._refused or not self.opened else "busy" if self.asked else "ready"

    def shut(self):
        """The browser would not open it."""
        self.opened, self._copy, self._changed = False, {}, {}

    def hear(self):
        """The copy catches up with the database, as after another tab's message, or a rest."""
        self._refused = False
        for key in {*self._copy, *self.database} if self.opened else ():
            if self._copy.get(key) != self.database.get(key):
                self.revision += 1
                self._changed[key] = self.revision
        self._copy = dict(self.database) if self.opened else {}

    def answer(self):
        asked, self.asked = self.asked, []
        if self.full:
            self._refused = bool(asked) or self._refused
            return
        for key, expected, stamp, label, packed in asked:
            if self.database.get(key, [""])[0] == expected:
                self.database.pop(key, None)
                self.database.update({key: (stamp, label, packed)} if stamp else {})
        self.hear()

    def stamp(self, key):
        return self._copy[key][0] if key in self._copy else ""

    def packed(self, key):
        return self._copy[key][2] if key in self._copy else ""

    def keys(self, prefix):
        return [key for key in self._copy if key.startswith(prefix)]

    def labels(self, prefix, since):
        changed = [
            key for key, revision in self._changed.items() if revision > since and key.startswith(prefix)
        ]
        return {key: json.loads(self._copy[key][1]) if key in self._copy else None for key in changed}

    def change(self, changes):
        assert self.state == "ready"
        self.asked = list(changes)


class PretendStorage:
    """Like localStorage: what it refuses is not there."""

    def __init__(self, storage=None, database=None):
        self.storage = {} if storage is None else storage
        self.archive = PretendArchive({} if database is None else database)
        self.full, self.quota = False, None

    @property
    def revision(self):
        return hash(tuple(self.storage.items()))

    @property
    def used(self):
        return sum(map(len, self.storage)) + sum(map(len, self.storage.values()))

    def stored_sizes(self, prefix):
        return {key: len(text) for key, text in self.storage.items() if key.startswith(prefix)}

    def read(self, key):
        return self.storage.get(key)

    def write(self, key, value):
        if value is None:
            self.storage.pop(key, None)
            return True
        growth = len(value) - len(self.storage[key]) if key in self.storage else len(key) + len(value)
        if self.full or (self.quota is not None and self.used + growth > self.quota):
            return False
        self.storage[key] = value
        return True
