"""The browser's localStorage, and the archive that web/runtime/archive.js keeps in IndexedDB."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import is_none

from getsmart_app.browser.elements import listen
from getsmart_app.device import Change


class BrowserArchive:
    def __init__(self) -> None:
        self._archive = window.archive

    @property
    def opened(self) -> bool:
        return bool(self._archive.opened)

    @property
    def state(self) -> Literal["ready", "busy", "refusing"]:
        state: Literal["ready", "busy", "refusing"] = self._archive.state
        return state

    @property
    def revision(self) -> int:
        return int(self._archive.revision)

    def stamp(self, key: str) -> str:
        return str(self._archive.stamp(key))

    def packed(self, key: str) -> str:
        return str(self._archive.packed(key))

    def keys(self, prefix: str) -> list[str]:
        return list(json.loads(self._archive.keysUnder(prefix)))

    def labels(self, prefix: str, since: int) -> dict[str, Any]:
        return dict(json.loads(self._archive.labels(prefix, since)))

    def change(self, changes: Sequence[Change]) -> None:
        self._archive.change(json.dumps(changes))


class BrowserStorage:
    def __init__(self) -> None:
        self.archive, self._changes = BrowserArchive(), 0
        listen(window, "storage", self._changed)
        # A tab that has slept may have missed the news.
        listen(window, "pageshow", self._changed)
        listen(document, "visibilitychange", self._changed)

    def _changed(self, _: object = None) -> None:
        self._changes += 1

    @property
    def revision(self) -> int:
        """No event tells of what another script in this very page adds or clears, so the keys are counted."""
        try:
            return hash((self._changes, window.localStorage.length))
        except JsException:
            return self._changes

    def stored_sizes(self, prefix: str) -> dict[str, int]:
        try:
            return dict(json.loads(window.storedSizes(prefix)))
        except JsException:
            return {}

    def read(self, key: str) -> str | None:
        try:
            value = window.localStorage.getItem(key)
        except JsException:
            return None
        return None if is_none(value) else str(value)

    def write(self, key: str, value: str | None) -> bool:
        self._changed()
        try:
            if value is None:
                window.localStorage.removeItem(key)
            else:
                window.localStorage.setItem(key, value)
        except JsException:
            return False
        return True
