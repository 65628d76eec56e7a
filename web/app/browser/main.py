"""Runs the app in the page: one redraw after each event, and one timer."""

import gc
import pkgutil
import traceback
from collections.abc import Callable
from functools import partial

from pyscript import document, window
from pyscript.ffi import create_proxy

from app.browser.controls import Controls, listen
from app.browser.device import Browser
from app.library import Library
from app.quick_html import take_short_cuts
from app.screens import playing
from app.shell import App
from app.sitting import Sitting

USUAL_THRESHOLD = 2000
AFTER_PAINTING_MS = 150
SLICE_MS = 8


def read_data(name: str) -> bytes:
    return pkgutil.get_data("app", f"data/{name}") or b""


class Page:
    def __init__(self) -> None:
        self._language: str = document.documentElement.lang
        self.app = App(Browser(), Library(read_data), self._language)
        self._shown = ""
        self._timer = self._idle_timer = None
        self._idle = create_proxy(self._work_ahead)
        self._wake = create_proxy(partial(self._at_table, Sitting.tick))
        Controls(lambda action: self._after(partial(self.app.act, action)))
        listen(window, "hashchange", lambda _: self.open())
        listen(window, "storage", lambda _: self._at_table(Sitting.check_storage))
        listen(window, "pagehide", lambda _: self._hide(True))
        listen(window, "pageshow", lambda _: self._hide(document.hidden))
        listen(document, "visibilitychange", lambda _: self._hide(document.hidden))

    def open(self) -> None:
        self._after(partial(self.app.open, window.location.hash))
        if document.hidden:
            self._hide(True)

    def _hide(self, hidden: bool) -> None:
        self._at_table(partial(Sitting.hide, hidden=hidden))

    def _at_table(self, change: Callable[[Sitting], None]) -> None:
        if self.app.sitting:
            self._after(partial(change, self.app.sitting))

    def _after(self, change: Callable[[], None]) -> None:
        try:
            change()
            html, wait = self.app.draw(), self.app.sitting and self.app.sitting.wake_in()
        except Exception:  # noqa: BLE001 - whatever it is, the pupils must get a way back to their game.
            error = traceback.format_exc()
            window.console.error(error)
            self.app.mishap(error)
            html, wait = self.app.draw(), None
        self._show(html)
        window.clearTimeout(self._timer)
        self._timer = None if wait is None else window.setTimeout(self._wake, wait)
        self._rest(AFTER_PAINTING_MS)

    def _rest(self, milliseconds: int) -> None:
        window.clearTimeout(self._idle_timer)
        self._idle_timer = window.setTimeout(self._idle, milliseconds) if self.app.sitting else None

    def _work_ahead(self) -> None:
        """In slices, so that a tap never waits long for its turn."""
        until = self.app.device.ticks() + SLICE_MS
        for _ in playing.ahead(self.app, self.app.sitting) if self.app.sitting else ():
            if self.app.device.ticks() > until:
                self._rest(SLICE_MS)
                return

    def _show(self, html: str) -> None:
        texts = self.app.texts
        if self._language != texts.language:
            self._language = document.documentElement.lang = texts.language
            document.title = texts("boot.title")
        if html != self._shown:
            self._shown = html
            window.morphScreen(html)


def start() -> None:
    take_short_cuts()
    Page().open()
    # Modules live for ever, and a collection that looked through them all would be felt in a tap.
    gc.freeze()
    gc.set_threshold(USUAL_THRESHOLD)
    document.documentElement.dataset.state = "ready"
    window.dispatchEvent(window.Event.new("getsmart:ready"))
