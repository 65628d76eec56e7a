"""Runs the app in the page: one redraw after each event, and one timer."""

import gc
import pkgutil
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import chain
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from getsmart_app.browser.device import Browser
from getsmart_app.browser.elements import closest, listen
from getsmart_app.browser.fingers import Fingers
from getsmart_app.browser.keys import Keys
from getsmart_app.haste import Haste
from getsmart_app.library import Library
from getsmart_app.pages.page import Rehearsal
from getsmart_app.quick_html import take_short_cuts
from getsmart_app.shell import App
from getsmart_app.widgets.remembering import draw_ahead
from getsmart_text.speech import with_signs_spoken

AFTER_PAINTING_MS = 150
SLICE_MS = 8
LONGEST_TAP_MS = 200


def read_data(name: str) -> bytes:
    """Raises FileNotFoundError for what is in the second download, until that has come."""
    return pkgutil.get_data("getsmart_app", f"data/{name}") or b""


class Window:
    def __init__(self) -> None:
        self._language: str = document.documentElement.lang
        self.app = App(Browser(), Library(read_data), self._language)
        self._shown = ""
        self._rehearsed: dict[str, Rehearsal] = {}
        """For the action that a finger is down on, until anything else happens."""
        self._timer = self._idle_timer = None
        self._chores: Iterator[object] = iter(())
        self._tidied = self.app.page
        self._unimported: deque[str] | None = None
        self._idle = create_proxy(self._do_chores)
        self._wake = create_proxy(lambda: self._after(self.app.page.tick))
        self._haste = Haste()
        Fingers(self._haste, self._act, self._expect)
        Keys(self._haste, self._act, self.app.store)
        window.withSignsSpoken = create_proxy(lambda text: with_signs_spoken(self.app.texts, text))
        listen(document, "input", self._input)
        listen(document, "getsmart:drop", lambda event: self._act(event.detail))
        listen(document, "getsmart:act", lambda event: self._act(event.detail))
        listen(window, "hashchange", lambda _: self.open())
        listen(window, "storage", lambda _: self._after(self.app.look_again))
        listen(window, "getsmart:archive", lambda _: self._after(self.app.look_again))
        listen(window, "pagehide", lambda _: self._hide(True))
        listen(window, "pageshow", lambda _: self._hide(document.hidden))
        listen(document, "visibilitychange", lambda _: self._hide(document.hidden))

    def _act(self, action: str) -> None:
        self._after(partial(self.app.act, action), action)

    def _input(self, event: Any) -> None:
        if field := closest(event.target, "[data-input]"):
            self._act(f"{field.getAttribute('data-input')} {field.value}")

    def open(self) -> None:
        self._after(partial(self.app.open, window.location.hash))
        self._haste.start_afresh(self._shown)
        if document.hidden:
            self._hide(True)

    def _hide(self, hidden: bool) -> None:
        self._after(partial(self.app.page.hide, hidden))

    def _after(self, change: Callable[[], None], action: str = "") -> None:
        rehearsed, self._rehearsed = self._rehearsed.get(action), {}
        try:
            change()
            ready = str(rehearsed.screen) if rehearsed and rehearsed.came_true() else None
            html, wait = ready or self.app.draw(), self.app.page.wake_in()
        except Exception as cause:  # noqa: BLE001 - whatever it is, the pupils must get back to their game.
            if not self.app.waits_for_code(cause):
                error = traceback.format_exc()
                window.console.error(error)
                self.app.mishap(error)
            ready, html, wait = None, self.app.draw(), None
        self._show(html)
        self._wake_in(wait)
        self._plan(chain(self._draw_again() if ready else (), self._tidy_and_look_ahead()), AFTER_PAINTING_MS)

    def _draw_again(self) -> Iterator[object]:
        """A rehearsed drawing has the clocks as they were when the finger went down. Then on to the next."""
        self._show(self.app.draw())
        yield None
        with suppress(ModuleNotFoundError):
            yield from self.app.rehearse_onward(self._shown)

    def _expect(self, action: str) -> None:
        """While the finger is down, its table is worked out, and no tick of the clock gets in its way."""
        wait = self.app.page.wake_in()
        self._wake_in(None if wait is None else max(wait, LONGEST_TAP_MS))
        window.clearTimeout(self._idle_timer)
        # The tap itself waits for what has not come.
        with suppress(ModuleNotFoundError):
            if rehearsed := self.app.rehearse(action):
                self._rehearsed = {action: rehearsed}
                window.prepareScreen(rehearsed.screen)

    def _wake_in(self, wait: int | None) -> None:
        window.clearTimeout(self._timer)
        self._timer = None if wait is None else window.setTimeout(self._wake, wait)

    def _tidy_and_look_ahead(self) -> Iterator[object]:
        page = self.app.page
        left, self._tidied = self._tidied is not page and self._tidied.record is not None, page
        if left:
            # A match that has been left is old garbage, and the heap would grow before Python found it.
            yield gc.collect()
        unsaved = len(self.app.store.entries.unsaved)
        yield from self.app.store.tidy()
        if len(self.app.store.entries.unsaved) < unsaved:
            self._after(self.app.look_again)
        elif (yield from self._import_ahead()):
            yield from draw_ahead()

    def _import_ahead(self) -> Generator[object, None, bool]:
        """A module at a time, going on from where the last tap broke in. False until they have come."""
        if self._unimported is None:
            try:
                self._unimported = deque(self.app.library.modules())
            except FileNotFoundError:
                return False
        while self._unimported:
            yield import_module(self._unimported.popleft())
        return True

    def _plan(self, chores: Iterator[object], wait: int) -> None:
        window.clearTimeout(self._idle_timer)
        self._chores, self._idle_timer = chores, window.setTimeout(self._idle, wait)

    def _do_chores(self) -> None:
        """In slices, so that a tap never waits long for its turn. The game goes on if one fails."""
        until = self.app.device.ticks() + SLICE_MS
        for _ in self._chores:
            if self.app.device.ticks() > until:
                self._plan(self._chores, SLICE_MS)
                return

    def _show(self, html: str) -> None:
        texts = self.app.texts
        if self._language != texts.language:
            self._language = document.documentElement.lang = texts.language
            document.title = texts("boot.title")
        if html != self._shown:
            self._shown = html
            window.morphScreen(html)
            self._haste.drew(html, window.performance.now())


def start() -> None:
    take_short_cuts()
    Window().open()
    document.documentElement.dataset.state = "ready"
    window.dispatchEvent(window.Event.new("getsmart:ready"))
