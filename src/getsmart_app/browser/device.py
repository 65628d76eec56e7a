"""The browser as a `Device`."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import is_none, to_js

from getsmart_app.device import PREFIX


class Browser:
    def __init__(self) -> None:
        self.touch: bool = window.matchMedia("(pointer: coarse)").matches
        self.frame_address: str | None = window.location.hash if window.boot.framed else None
        self._unsaved: dict[str, str] = {}
        """What the browser refused lasts until a reload, so that a summary or a hand-in can still be made."""

    @property
    def complete(self) -> bool:
        return bool(document.documentElement.hasAttribute("data-complete"))

    def ticks(self) -> int:
        return int(window.performance.now())

    def date(self) -> int:
        return int(window.Date.now())

    def date_words(self, date: int, language: str) -> str:
        # Chrome has no dates in Nynorsk, and Bokmål's are nearly the same.
        style = to_js({"dateStyle": "medium", "timeStyle": "short"})
        return str(window.Date.new(date).toLocaleString(to_js([language, "nb"]), style))

    def random(self) -> int:
        return int(window.crypto.getRandomValues(window.Uint32Array.new(1))[0])

    def stored_keys(self) -> list[str]:
        keys = dict.fromkeys(self._unsaved)
        with suppress(JsException):
            keys |= {key: None for key in window.Object.keys(window.localStorage) if key.startswith(PREFIX)}
        return list(keys)

    def read(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            value = window.localStorage.getItem(key)
        except JsException:
            return None
        return None if is_none(value) else str(value)

    def write(self, key: str, value: str | None) -> bool:
        self._unsaved.pop(key, None)
        try:
            if value is None:
                window.localStorage.removeItem(key)
            else:
                window.localStorage.setItem(key, value)
        except JsException:
            if value is not None:
                self._unsaved[key] = value
            return False
        return True

    def show_address(self, address: str, *, replace: bool) -> None:
        (window.history.replaceState if replace else window.history.pushState)(None, "", address)

    def site_address(self) -> str:
        return str(window.location.href).partition("#")[0]

    def copy(self, text: str) -> None:
        window.copyText(text)

    def print(self) -> None:
        window.print()

    def start_work(self, request: str) -> None:
        window.startWork(request)

    def cancel_work(self) -> None:
        window.cancelWork()

    def download(self, name: str, content: str | bytes) -> None:
        link = document.createElement("a")
        link.download = name
        # A backup is too long for a data: address.
        link.href = window.URL.createObjectURL(window.Blob.new(to_js([content])))
        link.click()
