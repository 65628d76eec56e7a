"""Runs the app in the page: one redraw after each event, and one timer."""

import pkgutil
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from app.browser.controls import Controls, listen
from app.browser.device import Browser
from app.library import Library
from app.shell import App


def read_data(name: str) -> bytes:
    return pkgutil.get_data("app", f"data/{name}") or b""


class Page:
    def __init__(self) -> None:
        self.app = App(Browser(), Library(read_data), document.documentElement.lang)
        self._shown = ""
        self._timer = None
        self._wake = create_proxy(self._tick)
        Controls(self._act)
        listen(window, "hashchange", self.open)
        listen(window, "storage", self._storage_changed)
        listen(window, "pagehide", lambda _: self._hide(True))
        listen(window, "pageshow", self._visibility_changed)
        listen(document, "visibilitychange", self._visibility_changed)

    def open(self, _: Any = None) -> None:
        self.app.open(window.location.hash)
        if document.hidden:
            self._hide(True)
        self._redraw()

    def _act(self, action: str) -> None:
        self.app.act(action)
        self._redraw()

    def _tick(self) -> None:
        if self.app.sitting:
            self.app.sitting.tick()
        self._redraw()

    def _visibility_changed(self, _: Any) -> None:
        self._hide(document.hidden)

    def _hide(self, hidden: bool) -> None:
        if self.app.sitting:
            self.app.sitting.hide(hidden)
        self._redraw()

    def _storage_changed(self, _: Any) -> None:
        if self.app.sitting:
            self.app.sitting.check_storage()
        self._redraw()

    def _redraw(self) -> None:
        html, texts = self.app.draw(), self.app.texts
        if html != self._shown:
            window.morphScreen(html)
            self._shown = html
        if document.documentElement.lang != texts.language:
            document.documentElement.lang, document.title = texts.language, texts("boot.title")
        window.clearTimeout(self._timer)
        wait = self.app.sitting.wake_in() if self.app.sitting else None
        if wait is not None:
            self._timer = window.setTimeout(self._wake, wait)


def start() -> None:
    Page().open()
    document.documentElement.dataset.state = "ready"
    window.dispatchEvent(window.Event.new("getsmart:ready"))
