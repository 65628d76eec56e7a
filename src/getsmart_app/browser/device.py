"""The browser as a `Device`."""

from pyscript import document, window
from pyscript.ffi import to_js

from getsmart_app.browser.storage import BrowserStorage


class Browser(BrowserStorage):
    def __init__(self) -> None:
        super().__init__()
        self.touch: bool = window.matchMedia("(pointer: coarse)").matches
        self.frame_address: str | None = window.location.hash if window.boot.framed else None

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
